/** What costs a player the most discs, with an example of each to open. */

import type { Weakness, WeaknessesView } from "../generated/study.js";
import type { Controls } from "./actions.ts";
import { byId, capitalised, create, onClickWithin, setChildren, setText } from "./dom.ts";
import { decimal, say, sentences, t } from "./language.ts";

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

function draw({ player, games, reviewed, rows }: WeaknessesView): void {
  setText(
    "weaknesses-title",
    player ? t("ui-what-costs-them", { player }) : t("ui-what-costs-you-most"),
  );
  const outcome = rows.length > 0 ? t("ui-choose-a-row-to-see") : t("ui-there-were-no-errors");
  setText(
    "weaknesses-progress",
    reviewed < games
      ? t("ui-reviewing-the-latest", { games, reviewed })
      : sentences([t("ui-from-the-latest", { games }), outcome]),
  );
  const items = rows.map((row, index) => [row.is_phase, itemFor(row, index)] as const);
  const among = (isPhase: boolean) => items.flatMap(([is, item]) => (is === isPhase ? item : []));
  setChildren("weak-phases", among(true));
  setChildren("weak-ideas", among(false));
}

function itemFor({ topic, discs_a_game, errors, example }: Weakness, index: number): HTMLElement {
  const worst = t("ui-errors-and-example", {
    errors,
    played: `${example.number}. ${example.move}`,
    loss: Math.round(example.loss),
  });
  const button = create(
    "button",
    { type: "button", value: String(index) },
    create("b", {}, capitalised(say(topic))),
    create("span", { class: "percent" }, t("ui-discs-a-game", { discs: decimal(discs_a_game, 1) })),
    create("span", { class: "muted" }, worst),
  );
  return create("li", {}, button);
}
