import type { AccuracyPoint } from "../generated/study.js";
import { byId, counted, setAttributes, setShown, setText } from "./dom.ts";

/** Draws a point for each game. `dayOf` dates a game by its number. */
export function drawAccuracyGraph(
  points: AccuracyPoint[],
  dayOf: (number: number) => string,
): void {
  const [first, last] = [points.at(0), points.at(-1)];
  setShown({ "trend-plot": first });
  if (!first || !last) return;

  const span = last.number - first.number;
  const across = (number: number) => (span === 0 ? 50 : (100 * (number - first.number)) / span);
  const places = points.map(({ number, percent }) => `${across(number)} ${100 - percent}`);
  byId("trend-line", SVGPathElement).setAttribute("d", `M${places.join("L")}`);
  // A line of no length with round ends is a dot, and stays round when the graph is stretched.
  byId("trend-dots", SVGPathElement).setAttribute("d", places.map((at) => `M${at}h0`).join(""));

  const [from, to] = [dayOf(first.number), dayOf(last.number)];
  setText("trend-from", from);
  setText("trend-to", to === from ? "" : to);
  const percents = points.map(({ percent }) => percent);
  const summary = [
    `Accuracy in ${counted(points.length, "game")}:`,
    `${first.percent}% in the first, ${from}, and ${last.percent}% in the last, ${to}.`,
    `The lowest is ${Math.min(...percents)}% and the highest is ${Math.max(...percents)}%.`,
    "The list below gives each game's.",
  ];
  setAttributes(byId("trend-plot"), { "aria-label": summary.join(" ") });
}
