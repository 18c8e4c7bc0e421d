import type { StudyView } from "../generated/table.js";
import type { Act } from "./actions.ts";
import { byId, onClick, setAttributes, setShown, setText } from "./dom.ts";
import { drawReview } from "./review.ts";

const slider = byId("seek", HTMLInputElement);
const difficulties = [...byId("difficulty").querySelectorAll("input")];

const difficulty = () => difficulties.find((radio) => radio.checked)?.value ?? "";

/** On a phone, the button that changed the board may be a screen below it. */
const showBoard = () => byId("board").parentElement?.scrollIntoView({ block: "nearest" });

let drawnSubject = JSON.stringify([undefined, false]);

export function setUpStudy(act: Act): void {
  slider.addEventListener("input", () => act((table) => table.seek(slider.valueAsNumber)));
  byId("moments").addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (!button) return;
    act((table) => table.seek(Number(button.value)));
    showBoard();
  });
  const newPuzzle = () => act((table) => table.newPuzzle(difficulty()));
  byId("difficulty").addEventListener("change", newPuzzle);
  onClick("puzzles", newPuzzle);
  onClick("next-puzzle", () => act((table) => table.nextPuzzle(difficulty())));
  onClick("game-puzzles", () => act((table) => table.puzzlesInGame(difficulty())));
}

export function drawStudy(study: StudyView | undefined): void {
  setShown({ study, difficulty: study?.puzzle, note: study?.note });
  setShown({ timeline: study?.length && !study.puzzle });
  setText("study-title", study?.heading.title ?? "");
  setText("study-detail", study?.heading.detail ?? "");
  setText("note", study?.note ?? "");
  setText("comment", study?.comment ?? "");
  drawReview(study?.review, study?.stepping ? study.at : undefined);
  const subject = JSON.stringify([study?.heading, Boolean(study?.review)]);
  if (subject !== drawnSubject) {
    showBoard();
    // Where there is a slider, the arrow keys now step through the game.
    slider.focus({ preventScroll: true });
  }
  drawnSubject = subject;
  if (!study) return;

  slider.max = String(study.length);
  slider.value = String(study.at);
  setAttributes(slider, { "aria-valuetext": `${slider.value} of ${study.length}` });
  for (const radio of study.puzzle ? difficulties : []) {
    radio.checked = radio.value === study.puzzle?.difficulty;
  }
}
