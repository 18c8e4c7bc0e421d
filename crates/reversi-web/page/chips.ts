import type { View } from "../generated/table.js";
import { byId, capitalised, create, setAttributes, setText } from "./dom.ts";

/** Turn, Discs and Score. */
export function drawChips({ turn, thinking, black, white, tally, choices }: View): void {
  setAttributes(byId("turn-disc"), { "data-color": turn ?? "both", "data-thinking": thinking });
  setText("turn", capitalised(turn ?? "over"));
  setText("black-count", String(black));
  setText("white-count", String(white));

  const twoPlayers = choices.opponent === "human";
  const initials = twoPlayers ? "BWD" : "WLD";
  const counts = tally.counts.map((count, column) => {
    const initial = create("small", {}, initials.charAt(column));
    return create("span", { "aria-hidden": "true" }, String(count), initial);
  });
  setText("score-scope", twoPlayers ? "2 players" : capitalised(choices.level));
  byId("score").replaceChildren(create("span", { class: "unseen" }, tally.summary), ...counts);
  setAttributes(byId("score"), {
    title: tally.summary,
    "data-long": tally.counts.join("").length > 6,
  });
}
