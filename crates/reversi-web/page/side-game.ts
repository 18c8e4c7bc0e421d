import type { SideGameView } from "../generated/study.js";
import type { Controls } from "./actions.ts";
import { byId, onClick, setAttributes, setShown, setText } from "./dom.ts";
import { say, t } from "./language.ts";
import { drawReview, setUpReview } from "./review.ts";

const slider = byId("seek", HTMLInputElement);
const difficulties = [...byId("difficulty").querySelectorAll("input")];

const difficulty = () => difficulties.find((radio) => radio.checked)?.value ?? "easy";

/** The button that changed the board may be a screen below it, and below what is said of it. */
function showBoard(): void {
  const isPinned = getComputedStyle(byId("actions")).position === "sticky";
  if (isPinned) scrollBy(0, byId("gauges").getBoundingClientRect().bottom + 8);
  else for (const id of ["actions", "frame"]) byId(id).scrollIntoView({ block: "nearest" });
}

/** If there is a line to step through, puts the focus where the arrows do that, and says so. */
export function focusSteps(): boolean {
  const canStep = byId("next").checkVisibility();
  if (canStep) (slider.checkVisibility() ? slider : byId("next")).focus({ preventScroll: true });
  return canStep;
}

/** It changes when there is something new to look at or to step through. */
const subjectOf = (side: SideGameView | undefined) =>
  JSON.stringify([
    side?.id,
    (side?.review ?? side?.reviewing) !== undefined,
    side?.puzzle?.is_refuted,
  ]);

let drawnSubject = subjectOf(undefined);

export function setUpSideGame(controls: Controls): void {
  slider.addEventListener("input", () => controls.apply({ seek: slider.valueAsNumber }));
  setUpReview(controls, showBoard);
  for (const id of ["solve", "play-on-aside"]) onClick(id, showBoard);
  const newPuzzle = () => controls.apply({ new_puzzle: difficulty() });
  byId("difficulty").addEventListener("change", newPuzzle);
  onClick("puzzles", newPuzzle);
}

export function drawSideGame(side: SideGameView | undefined): void {
  setShown({ study: side, difficulty: side?.puzzle, note: side?.note });
  setShown({ timeline: side?.length && !side.puzzle });
  setText("study-title", say(side?.heading.title));
  setText("study-detail", say(side?.heading.detail));
  setText("note", side?.note ?? "");
  setAttributes(byId("app"), {
    "data-studying": side !== undefined && !side.puzzle && !side.drill,
  });
  drawReview(side);
  const subject = subjectOf(side);
  if (subject !== drawnSubject) {
    showBoard();
    focusSteps();
  }
  drawnSubject = subject;
  if (!side) return;

  slider.max = String(side.length);
  slider.value = String(side.at);
  setAttributes(slider, {
    "aria-valuetext": t("ui-place-in-game", { at: side.at, length: side.length }),
  });
  for (const radio of side.puzzle ? difficulties : []) {
    radio.checked = radio.value === side.puzzle?.difficulty;
  }
}
