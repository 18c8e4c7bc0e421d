import type { Mark } from "../generated/study.js";
import type { Controls } from "./actions.ts";
import { byId, onClick, setShown, setText } from "./dom.ts";
import { showNotice } from "./notice.ts";

const dialog = byId("comment-dialog", HTMLDialogElement);
const comment = byId("typed-comment", HTMLTextAreaElement);
const mark = byId("mark", HTMLSelectElement);

export function setUpCommentDialog(controls: Controls): void {
  onClick("annotate", () => {
    const { side_game: side, can } = controls.view;
    if (!side) return;
    const move = side.line[side.at - 1];
    setText("comment-title", `Comment on ${move ? `${side.at}. ${move.square}` : "the game"}`);
    setShown({ "mark-field": can.mark });
    comment.value = side.note ?? "";
    mark.value = move?.mark ?? "";
    dialog.showModal();
  });
  onClick("save-comment", () => {
    dialog.close();
    const chosen = (mark.value || undefined) as Mark | undefined;
    controls.change((study) => {
      const refusal = study.apply({ line: { comment: comment.value } });
      if (refusal) showNotice(`the comment was not saved: ${refusal}`);
      else if (controls.view.can.mark) study.apply({ line: { mark: chosen } });
    });
  });
}
