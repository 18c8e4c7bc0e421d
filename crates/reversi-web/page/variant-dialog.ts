/** Chooses the board and the goal. */

import { boardChoices, type Settings } from "../generated/study.js";
import type { Controls } from "./actions.ts";
import { byId, capitalised, create, onClick } from "./dom.ts";
import { nameOf, phrases, t } from "./language.ts";

const dialog = byId("variant-dialog", HTMLDialogElement);

const radios = (name: string) => [...dialog.querySelectorAll<HTMLInputElement>(`[name=${name}]`)];
const chosen = (name: string) => radios(name).find((radio) => radio.checked)?.value;

const boardName = (board: string) => capitalised(nameOf(board).replace(/(\d)x/, "$1×"));

/** Such as "6×6, fewest discs". */
export const describeVariant = ({ board, goal }: Pick<Settings, "board" | "goal">) =>
  phrases([boardName(board), t(goal === "most" ? "ui-most-discs-lower" : "ui-fewest-discs-lower")]);

function picture(squares: [number, number][]): HTMLElement {
  const margin = (axis: 0 | 1) => (7 - Math.max(...squares.map((square) => square[axis]))) / 2;
  const path = squares.map(([x, y]) => `M${x + margin(0)} ${y + margin(1)}h.9v.9h-.9z`).join("");
  const holder = create("span", { "aria-hidden": "true" });
  holder.innerHTML = `<svg viewBox="0 0 7.9 7.9"><path d="${path}"/></svg>`;
  return holder;
}

function open(settings: Settings): void {
  const choices = boardChoices().map(([value, squares]) => {
    const radio = create("input", { type: "radio", name: "board", value });
    return create("label", {}, radio, picture(squares), boardName(value));
  });
  byId("boards").replaceChildren(...choices);
  for (const name of ["board", "goal"] as const) {
    for (const radio of radios(name)) radio.checked = radio.value === settings[name];
  }
  dialog.showModal();
}

async function begin(controls: Controls): Promise<void> {
  const { board, goal } = controls.view.settings;
  await controls.change((it) => it.playVariant(chosen("board") ?? board, chosen("goal") ?? goal));
  dialog.close();
  scrollTo(0, 0);
}

export function setUpVariantDialog(controls: Controls): void {
  onClick("board-and-goal", () => open(controls.view.settings));
  onClick("begin-variant", () => begin(controls));
}
