import type { Color, MoveView, ReviewView, SideGameView } from "../generated/study.js";
import type { Controls } from "./actions.ts";
import { byId, create, discIcon, onClickWithin, setAttributes, setShown } from "./dom.ts";
import { drillAtOnce } from "./drill-dialog.ts";
import { decimal, fingerprint, nameOf, say, t } from "./language.ts";

/** The lead, in discs, that reaches three quarters of the way to the graph's edge. */
const GRAPH_DISCS = 24;
/** How many of each side's errors the summary names. */
const WORST_MOVES = 3;

/** In percent from the top. Black fills the graph from below; small leads get the most room. */
const heightOf = (blackLead: number) => 50 - 47 * Math.tanh(blackLead / GRAPH_DISCS);

const hidesHarmless = byId("hide-harmless", HTMLInputElement);

/** What was last drawn, so that stepping does not rebuild the buttons under the focus. */
let drawn = "";

export function setUpReview(controls: Controls, showBoard: () => void): void {
  const showMove = (number: number) => controls.apply({ line: { show_move: number } });
  onClickWithin("moments", (number) => {
    showMove(Number(number));
    showBoard();
  });
  onClickWithin("practise", (color) => drillAtOnce(controls, "errors", color as Color));
  hidesHarmless.addEventListener("change", () =>
    controls.apply({ line: { hide_harmless: hidesHarmless.checked } }),
  );
  // In a variation the slider lets clicks through, since the graph is not that line's.
  byId("graph-marks").addEventListener("click", ({ clientX }) => {
    const { left, width } = byId("graph-marks").getBoundingClientRect();
    const moves = controls.view.side_game?.review?.moves.length ?? 0;
    showMove(Math.round((moves * Math.max(clientX - left, 0)) / width));
  });
}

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
  alignTimeline(length, review?.moves.length ?? length, side?.reviewed_moves ?? 0);
  if (!review) return;
  if (fingerprint(review) !== drawn) {
    drawn = fingerprint(review);
    drawGraph(review);
    drawSummary(review);
    drawPractice(review);
  }
  for (const button of byId("moments").querySelectorAll("button")) {
    setAttributes(button, {
      "aria-current": button.value === String(side?.reviewed?.number) && "step",
    });
  }
}

/** The line on the board may leave the reviewed one, and differ in length. Both get one scale. */
function alignTimeline(length: number, reviewed: number, shared: number): void {
  const timeline = byId("timeline");
  const longest = Math.max(length, reviewed, 1);
  timeline.style.setProperty("--line-width", `${(100 * length) / longest}%`);
  timeline.style.setProperty("--graph-width", `${(100 * reviewed) / longest}%`);
  setAttributes(timeline, { "data-aside": shared < reviewed });
}

function drawGraph({ moves, scores }: ReviewView): void {
  const across = (move: number) => (100 * move) / Math.max(scores.length - 1, 1);
  const points = scores.map((score, move) => `${across(move)} ${heightOf(score)}`);
  byId("graph-white", SVGPathElement).setAttribute("d", `M0 0L${points.join(" ")}V0z`);
  const errors = moves.filter(({ mark }) => mark);
  const marks = errors.map(({ number, grade, harmless }) => {
    const mark = create("i", { "data-grade": grade, "data-harmless": harmless });
    mark.style.left = `${across(number)}%`;
    mark.style.top = `${heightOf(scores[number] ?? 0)}%`;
    return mark;
  });
  byId("graph-marks").replaceChildren(...marks);
}

function drawSummary({ moves, accuracy, worst_moves, book_exit, moments }: ReviewView): void {
  const sides = accuracy.map(([color, percent]) =>
    create("b", {}, discIcon(color, nameOf(color)), ` ${Math.round(percent)}%`),
  );
  byId("accuracy").replaceChildren(sides.length > 0 ? t("ui-accuracy") : "", ...sides);
  const worst = worst_moves.flatMap(([color, numbers]) => {
    const title = t("ui-worst-moves", { color });
    const buttons = numbers
      .flatMap((number) => moves[number - 1] ?? [])
      .filter(({ mark }) => mark)
      .slice(0, WORST_MOVES)
      .map(buttonFor);
    if (buttons.length === 0) return [];
    return create("fieldset", {}, create("legend", {}, title), create("div", {}, ...buttons));
  });
  const link = (number: number, text: string) =>
    create("button", { type: "button", value: String(number) }, text);
  const story = moments.map(({ number, summary }) => link(number, say(summary)));
  const legend = create("legend", {}, t("ui-what-decided-the-game"));
  byId("moments").replaceChildren(
    story.length > 0 ? create("fieldset", { class: "story" }, legend, ...story) : "",
    ...worst,
    book_exit ? link(book_exit, t("ui-move-left-the-book", { number: book_exit })) : "",
  );
}

function drawPractice({ moves, lessons, hides_harmless }: ReviewView): void {
  const colors = new Set(lessons.flatMap((number) => moves[number - 1]?.color ?? []).sort());
  const buttons = [...colors].map((color) =>
    create("button", { type: "button", value: color }, t("ui-practise-errors-of", { color })),
  );
  byId("practise").replaceChildren(...buttons);
  hidesHarmless.checked = hides_harmless;
  setShown({ practise: colors.size > 0, harmless: moves.some((it) => it.harmless && !it.usual) });
}

/** A proven loss is a whole number, and an estimate has one decimal, rounded as the comment's is. */
const lossOf = ({ loss, exact }: MoveView) => decimal(loss, exact ? 0 : 1);

function buttonFor(reviewed: MoveView): HTMLElement {
  const [{ number, move: played, grade, mark, harmless }, loss] = [reviewed, lossOf(reviewed)];
  return create(
    "button",
    { type: "button", value: String(number), title: t("ui-grade-and-loss", { grade, loss }) },
    create(
      "span",
      {},
      `${number}. ${played}`,
      create("b", { "data-grade": grade, "data-harmless": harmless }, mark),
    ),
    " ",
    create("small", { class: "muted" }, `−${loss}`),
    create("span", { class: "unseen" }, ` ${nameOf(grade)}`),
  );
}
