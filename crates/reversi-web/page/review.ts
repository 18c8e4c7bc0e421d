import type { Moment, ReviewView } from "../generated/table.js";
import { byId, create, discIcon, setAttributes, setShown } from "./dom.ts";

/** The lead, in discs, that reaches three quarters of the way to the graph's edge. */
const GRAPH_DISCS = 24;

/** In percent from the top. Black fills the graph from below; small leads get the most room. */
const heightOf = (blackLead: number) => 50 - 47 * Math.tanh(blackLead / GRAPH_DISCS);

/** What was last drawn, so that stepping does not rebuild the buttons under the focus. */
let drawn = "";

export function drawReview(review: ReviewView | undefined, at: number | undefined): void {
  const done = review !== undefined && review.scores.length > 0;
  setAttributes(byId("app"), { "data-reviewing": review !== undefined });
  setShown({
    graph: done,
    "graph-marks": done,
    verdicts: done,
    reviewing: review && !done,
  });
  byId("review-progress", HTMLProgressElement).value = review?.progress ?? 0;
  if (!done) return;
  if (JSON.stringify(review) !== drawn) {
    drawn = JSON.stringify(review);
    drawGraph(review);
    drawSummary(review);
  }
  for (const button of byId("moments").querySelectorAll("button")) {
    setAttributes(button, { "aria-current": button.value === String(at) && "step" });
  }
}

function drawGraph({ scores, moments }: ReviewView): void {
  const across = (move: number) => (100 * move) / Math.max(scores.length - 1, 1);
  const points = scores.map((score, move) => `${across(move)} ${heightOf(score)}`);
  byId("graph-white", SVGPathElement).setAttribute("d", `M0 0L${points.join(" ")}V0z`);
  const marks = moments.map(({ number, grade }) => {
    const mark = create("i", { "data-grade": grade ?? "turning" });
    mark.style.left = `${across(number)}%`;
    mark.style.top = `${heightOf(scores[number] ?? 0)}%`;
    return mark;
  });
  byId("graph-marks").replaceChildren(...marks);
}

function drawSummary({ accuracy, moments }: ReviewView): void {
  const sides = accuracy.map(([color, percent]) =>
    create("b", {}, discIcon(color), ` ${Math.round(percent)}%`),
  );
  byId("accuracy").replaceChildren(sides.length > 0 ? "Accuracy" : "", ...sides);
  byId("moments").replaceChildren(...moments.map((moment) => create("li", {}, buttonFor(moment))));
}

function buttonFor({ number, color, square, grade, mark, turning }: Moment): HTMLElement {
  const button = create("button", { type: "button", value: String(number) }, discIcon(color));
  button.append(` ${number}. ${square} `);
  if (grade) {
    const symbol = create(
      "b",
      { "data-grade": grade, title: grade, "aria-hidden": "true" },
      mark ?? "",
    );
    button.append(symbol, create("span", { class: "unseen" }, grade));
  }
  if (turning) button.append(" ", create("small", {}, "turning point"));
  return button;
}
