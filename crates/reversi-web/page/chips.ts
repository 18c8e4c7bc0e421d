import type { View } from "../generated/study.js";
import { byId, capitalised, create, setAttributes, setText } from "./dom.ts";
import { nameOf, say, t } from "./language.ts";

/** Turn, Discs and Score. */
export function drawChips(view: View): void {
  const { turn, is_thinking, black, white, goal, tally, settings } = view;
  setAttributes(byId("turn-disc"), { "data-color": turn ?? "both", "data-thinking": is_thinking });
  setText("turn", turn ? capitalised(nameOf(turn)) : t("ui-over"));
  setText("discs-name", goal === "fewest" ? t("ui-fewest-win") : t("ui-discs"));
  setText("black-count", String(black));
  setText("white-count", String(white));

  const twoPlayers = settings.opponent === "human";
  const initials = [...t(twoPlayers ? "ui-initials-of-sides" : "ui-initials-of-results")];
  const numbers = tally.parts.flatMap((row) => Object.values(row));
  const counts = numbers.map((count, column) => {
    const initial = create("small", {}, initials[column] ?? "");
    return create("span", { "aria-hidden": "true" }, String(count), initial);
  });
  const scope = settings.rating ? t("ui-ratings") : capitalised(nameOf(settings.level));
  setText("score-scope", twoPlayers ? t("ui-2-players") : scope);
  byId("score").replaceChildren(create("span", { class: "unseen" }, say(tally)), ...counts);
  setAttributes(byId("score"), {
    title: say(tally),
    "data-long": numbers.join("").length > 6,
  });
}
