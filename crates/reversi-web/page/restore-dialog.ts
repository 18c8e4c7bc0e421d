/** The list of unfinished games that were replaced. */

import type { UnfinishedRow } from "../generated/study.js";
import type { Controls } from "./actions.ts";
import { localTime } from "./dates.ts";
import { byId, create, onClick, setShown, setText } from "./dom.ts";
import { fingerprint, say } from "./language.ts";

const dialog = byId("restore-dialog", HTMLDialogElement);

export function setUpRestoreDialog(controls: Controls): void {
  /** What was last drawn, so that a clock's tick does not rebuild the buttons under the focus. */
  let drawn = "";

  const itemFor = ({ caption, date }: UnfinishedRow, index: number) => {
    const button = create("button", { type: "button" }, say(caption));
    if (date) button.append(" ", create("span", { class: "muted" }, localTime(date)));
    button.addEventListener("click", () => {
      dialog.close();
      scrollTo(0, 0);
      controls.apply({ restore: index });
    });
    return create("li", {}, button);
  };

  controls.watch(({ restorable }) => {
    if (fingerprint(restorable) === drawn) return;
    drawn = fingerprint(restorable);
    byId("restorable").replaceChildren(...restorable.map(itemFor));
    setText("unfinished-count", restorable.length > 0 ? `(${restorable.length})` : "");
    setShown({ restorable: restorable.length > 0, "none-restorable": restorable.length === 0 });
  });
  onClick("unfinished", () => dialog.showModal());
}
