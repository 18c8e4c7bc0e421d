import type { Mark } from "../generated/study.js";
import type { Controls } from "./actions.ts";
import { byId, onClick, setShown, setText } from "./dom.ts";
import { t } from "./language.ts";
import { showNotice } from "./notice.ts";

const dialog = byId("comment-dialog", HTMLDialogElement);
const comment = byId("typed-comment", HTMLTextAreaElement);
const mark = byId("mark", HTMLSelectElement);

export function setUpCommentDialog(controls: Controls): void {
  /** Keeps what has been typed. It is not set while the dialog is closed. */
  let keep: (() => void) | undefined;

  onClick("annotate", () => {
    const { side_game: side, can } = controls.view;
    if (!side) return;
    const move = side.line[side.annotated - 1];
    const subject = move ? `${side.annotated}. ${move.square}` : t("ui-the-game");
    setText("comment-title", t("ui-comment-on", { subject }));
    setShown({ "mark-field": can.mark });
    const before = [side.annotation ?? "", move?.mark ?? ""] as const;
    [comment.value, mark.value] = before;
    keep = () => {
      const [text, chosen] = [comment.value, (mark.value || undefined) as Mark | undefined];
      keep = undefined;
      if (text === before[0] && mark.value === before[1]) return;
      controls.change((study) => {
        // A review that has ended meanwhile may have put another move on show.
        if (controls.view.side_game?.annotated !== side.annotated) {
          study.apply({ line: { show_move: side.annotated } });
        }
        const refusal = study.apply({ line: { comment: text } });
        if (refusal) showNotice(t("ui-the-comment-was-not-saved", { cause: refusal }));
        else if (can.mark) study.apply({ line: { mark: chosen } });
      });
    };
    dialog.showModal();
  });
  // However the dialog or the page is closed, the comment is kept.
  onClick("save-comment", () => {
    keep?.();
    dialog.close();
  });
  dialog.addEventListener("close", () => dialog.open || keep?.());
  addEventListener("pagehide", () => keep?.());
}
