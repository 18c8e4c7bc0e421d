/** The list of unfinished games that were replaced. */

import type { Controls } from "./actions.ts";
import { byId, create, onClick, setShown } from "./dom.ts";

const dialog = byId("restore-dialog", HTMLDialogElement);

export function setUpRestoreDialog(controls: Controls): void {
  /** What was last drawn, so that a clock's tick does not rebuild the buttons under the focus. */
  let drawn = "";

  const itemFor = (description: string, index: number) => {
    const button = create("button", { type: "button" }, description);
    button.addEventListener("click", () => {
      dialog.close();
      scrollTo(0, 0);
      controls.apply({ restore: index });
    });
    return create("li", {}, button);
  };

  controls.watch(({ restorable }) => {
    if (JSON.stringify(restorable) === drawn) return;
    drawn = JSON.stringify(restorable);
    byId("restorable").replaceChildren(
      ...restorable.map(({ text }, index) => itemFor(text, index)),
    );
    setShown({ restorable: restorable.length > 0, "none-restorable": restorable.length === 0 });
  });
  onClick("unfinished", () => dialog.showModal());
}
