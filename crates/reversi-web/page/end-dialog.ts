import type { View } from "../generated/study.js";
import { byId, setAttributes, setShown, setText } from "./dom.ts";
import { say } from "./language.ts";

const dialog = byId("end-dialog", HTMLDialogElement);

/** The ending that has yet to be shown, and whether the present one has been. */
let waiting: View | undefined;
let isShown = false;

const mainButton = () => byId(byId("end-new").hidden ? "end-back" : "end-new");

/** Call it as soon as the game goes on, since the next ending may be only a redo away. */
export function forgetEnding(): void {
  [isShown, waiting] = [false, undefined];
  dialog.close();
}

/** Shows each ending once, as soon as no other dialog is in the way. */
export function drawEnding(view: View): void {
  if (!view.ending) return;
  // Another tab may change the ending, or the tally, under the open dialog.
  setText("end-title", say(view.ending.verdict));
  setText("end-detail", say(view.ending.detail));
  setShown({ "end-new": view.can.new_game, "end-back": !view.can.new_game });
  setShown({ "end-review": view.can.review });
  for (const color of ["black", "white"] as const) {
    setText(`end-${color}-count`, String(view[color]));
    setAttributes(byId(`end-${color}`), { "data-winner": view.ending.winner === color });
  }
  waiting = isShown ? undefined : view;
  if (isShown || document.querySelector("dialog[open]")) return;
  dialog.showModal();
  mainButton().focus();
  [isShown, waiting] = [true, undefined];
}

export function setUpEndDialog(): void {
  document.addEventListener("close", () => waiting && drawEnding(waiting), { capture: true });
  // A click beside the buttons leaves the focus on the dialog itself.
  dialog.addEventListener("keydown", (event) => {
    // The key that played the last move may still be held down.
    if (event.repeat && [" ", "Enter"].includes(event.key)) return event.preventDefault();
    if (event.key !== "Enter" || event.target !== dialog) return;
    event.preventDefault();
    mainButton().click();
  });
}
