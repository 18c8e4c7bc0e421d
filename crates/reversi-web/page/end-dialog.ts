import type { View } from "../generated/table.js";
import { byId, setAttributes, setShown, setText } from "./dom.ts";

export function showEnding(view: View): void {
  if (!view.ending || document.querySelector("dialog[open]")) return;
  setText("end-title", view.ending.verdict);
  setText("end-detail", view.study ? "A side game does not count." : view.tally.summary);
  setShown({ "end-new": !view.study, "end-back": view.study });
  for (const color of ["black", "white"] as const) {
    setText(`end-${color}-count`, String(view[color]));
    setAttributes(byId(`end-${color}`), { "data-winner": view.ending.winner === color });
  }
  byId("end-dialog", HTMLDialogElement).showModal();
}
