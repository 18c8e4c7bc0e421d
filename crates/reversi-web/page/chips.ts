import type { View } from "../generated/study.js";
import { byId, capitalised, create, setAttributes, setText } from "./dom.ts";

/** Turn, Discs and Score. */
export function drawChips(view: View): void {
  const { turn, is_thinking, black, white, goal, tally, settings } = view;
  setAttributes(byId("turn-disc"), { "data-color": turn ?? "both", "data-thinking": is_thinking });
  setText("turn", capitalised(turn ?? "over"));
  setText("discs-name", goal === "fewest" ? "Fewest win" : "Discs");
  setText("black-count", String(black));
  setText("white-count", String(white));

  const twoPlayers = settings.opponent === "human";
  const initials = twoPlayers ? "BWD" : "WLD";
  const numbers = tally.parts.flatMap((row) => Object.values(row));
  const counts = numbers.map((count, column) => {
    const initial = create("small", {}, initials.charAt(column));
    return create("span", { "aria-hidden": "true" }, String(count), initial);
  });
  const scope = settings.rating ? "Ratings" : capitalised(settings.level);
  setText("score-scope", twoPlayers ? "2 players" : scope);
  byId("score").replaceChildren(create("span", { class: "unseen" }, tally.text), ...counts);
  setAttributes(byId("score"), {
    title: tally.text,
    "data-long": numbers.join("").length > 6,
  });
}
