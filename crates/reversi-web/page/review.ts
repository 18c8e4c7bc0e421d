import type { MoveView, ReviewView, SideGameView } from "../generated/study.js";
import { byId, create, discIcon, setAttributes, setShown } from "./dom.ts";

/** The lead, in discs, that reaches three quarters of the way to the graph's edge. */
const GRAPH_DISCS = 24;

/** In percent from the top. Black fills the graph from below; small leads get the most room. */
const heightOf = (blackLead: number) => 50 - 47 * Math.tanh(blackLead / GRAPH_DISCS);

/** What was last drawn, so that stepping does not rebuild the buttons under the focus. */
let drawn = "";

export function drawReview(side: SideGameView | undefined): void {
  const { review, reviewing, length = 0 } = side ?? {};
  setAttributes(byId("app"), { "data-reviewing": (review ?? reviewing) !== undefined });
  setShown({
    graph: review,
    "graph-marks": review,
    verdicts: review,
    reviewing: reviewing !== undefined,
  });
  byId("review-progress", HTMLProgressElement).value = (reviewing ?? 0) / Math.max(length, 1);
  if (!review) return;
  if (JSON.stringify(review) !== drawn) {
    drawn = JSON.stringify(review);
    drawGraph(review);
    drawSummary(review);
  }
  for (const button of byId("moments").querySelectorAll("button")) {
    setAttributes(button, {
      "aria-current": button.value === String(side?.reviewed?.number) && "step",
    });
  }
}

/** The errors, and the move at which the result turned. */
const momentsOf = ({ moves, turning_move }: ReviewView) =>
  moves.filter(({ number, mark }) => mark || number === turning_move);

function drawGraph(review: ReviewView): void {
  const { scores } = review;
  const across = (move: number) => (100 * move) / Math.max(scores.length - 1, 1);
  const points = scores.map((score, move) => `${across(move)} ${heightOf(score)}`);
  byId("graph-white", SVGPathElement).setAttribute("d", `M0 0L${points.join(" ")}V0z`);
  const marks = momentsOf(review).map(({ number, grade, mark: isError }) => {
    const mark = create("i", { "data-grade": isError ? grade : "turning" });
    mark.style.left = `${across(number)}%`;
    mark.style.top = `${heightOf(scores[number] ?? 0)}%`;
    return mark;
  });
  byId("graph-marks").replaceChildren(...marks);
}

function drawSummary(review: ReviewView): void {
  const sides = review.accuracy.map(([color, percent]) =>
    create("b", {}, discIcon(color), ` ${Math.round(percent)}%`),
  );
  byId("accuracy").replaceChildren(sides.length > 0 ? "Accuracy" : "", ...sides);
  const buttons = momentsOf(review).map((move) =>
    buttonFor(move, move.number === review.turning_move),
  );
  byId("moments").replaceChildren(...buttons.map((button) => create("li", {}, button)));
}

function buttonFor(
  { number, color, played, grade, mark }: MoveView,
  turning: boolean,
): HTMLElement {
  const button = create("button", { type: "button", value: String(number) }, discIcon(color));
  button.append(` ${number}. ${played} `);
  if (mark) {
    const symbol = create("b", { "data-grade": grade, title: grade, "aria-hidden": "true" }, mark);
    button.append(symbol, create("span", { class: "unseen" }, grade));
  }
  if (turning) button.append(" ", create("small", {}, "turning point"));
  return button;
}
