import type { View } from "../generated/study.js";
import { byId, setAttributes, setShown, setText } from "./dom.ts";

const dialog = byId("end-dialog", HTMLDialogElement);

/** The ending that has yet to be shown, and whether the present one has been. */
let waiting: View | undefined;
let isShown = false;

/** Shows each ending once, as soon as no other dialog is in the way. */
export function drawEnding(view: View): void {
  isShown &&= view.ending !== undefined;
  waiting = isShown ? undefined : view;
  if (!view.ending) dialog.close();
  if (!view.ending || isShown || document.querySelector("dialog[open]")) return;
  setText("end-title", view.ending.verdict);
  setText("end-detail", view.ending.detail);
  setShown({ "end-new": view.can.new_game, "end-back": !view.can.new_game });
  for (const color of ["black", "white"] as const) {
    setText(`end-${color}-count`, String(view[color]));
    setAttributes(byId(`end-${color}`), { "data-winner": view.ending.winner === color });
  }
  dialog.showModal();
  byId(view.can.new_game ? "end-new" : "end-back").focus();
  [isShown, waiting] = [true, undefined];
}

export function setUpEndDialog(): void {
  document.addEventListener("close", () => waiting && drawEnding(waiting), { capture: true });
}
