/** What costs a player the most discs, with an example of each to open. */

import type { Weakness, WeaknessesView } from "../generated/study.js";
import type { Controls } from "./actions.ts";
import { byId, capitalised, counted, create, onClickWithin, setChildren, setText } from "./dom.ts";

const dialog = byId("weaknesses-dialog", HTMLDialogElement);

export function setUpWeaknessesDialog(controls: Controls): void {
  onClickWithin("weaknesses", (row) => controls.apply({ open_weakness: Number(row) }));
  dialog.addEventListener("close", () => {
    if (controls.view.weaknesses) controls.apply("close_weaknesses");
  });
  let wasOpen = false;
  controls.watch(({ weaknesses }) => {
    if (weaknesses) draw(weaknesses);
    if (weaknesses && !wasOpen) dialog.showModal();
    if (!weaknesses) dialog.close();
    wasOpen = weaknesses !== undefined;
  });
}

function draw({ player = "you", games, reviewed, rows }: WeaknessesView): void {
  setText("weaknesses-title", `What costs ${player} most`);
  const scope = `the latest ${counted(games, "game")}`;
  const outcome = rows.length > 0 ? "Choose a row to see its example." : "There were no errors.";
  setText(
    "weaknesses-progress",
    reviewed < games ? `Reviewing ${scope}: ${reviewed} done…` : `From ${scope}. ${outcome}`,
  );
  const items = rows.map((row, index) => [row.is_phase, itemFor(row, index)] as const);
  const among = (isPhase: boolean) => items.flatMap(([is, item]) => (is === isPhase ? item : []));
  setChildren("weak-phases", among(true));
  setChildren("weak-ideas", among(false));
}

function itemFor({ topic, discs_a_game, errors, example }: Weakness, index: number): HTMLElement {
  const worst = `as at ${example.number}. ${example.move}, which loses ${Math.round(example.loss)}`;
  const button = create(
    "button",
    { type: "button", value: String(index) },
    create("b", {}, capitalised(topic.text)),
    create("span", { class: "percent" }, `${discs_a_game.toFixed(1)} discs a game`),
    create("span", { class: "muted" }, `${counted(errors, "error")}, ${worst}`),
  );
  return create("li", {}, button);
}
