import type { Command, Study, View } from "../generated/study.js";
import { byId, onClick, setAttributes, setEnabled, setShown } from "./dom.ts";

/** What the page's controls need of the app. */
export interface Controls {
  readonly view: View;
  apply(command: Command): void;
  /** Does something else to the study, and brings the page up to date. */
  change(change: (study: Study) => void): void;
}

const BUTTONS: Record<string, (view: View) => Command> = {
  undo: () => "undo",
  redo: () => "redo",
  hint: () => "hint",
  "new-game": () => "new_game",
  "end-new": () => "new_game",
  first: () => ({ seek: 0 }),
  previous: () => "previous",
  next: () => "next",
  last: ({ side_game }) => ({ seek: side_game?.length ?? 0 }),
  "play-on": () => "play_on",
  back: () => "back",
  "end-back": () => "close",
  analysis: ({ analysis }) => ({ analysis: !analysis }),
  review: () => "review",
  "end-review": () => "review",
  "next-puzzle": () => "next_puzzle",
  "game-puzzles": () => "puzzles_from_game",
};

export function setUpActions(controls: Controls): void {
  for (const [id, command] of Object.entries(BUTTONS)) {
    onClick(id, () => {
      byId(id).closest("dialog")?.close();
      controls.apply(command(controls.view));
    });
  }
}

export function drawActions({ side_game, can }: View): void {
  const { is_stepping: stepping, puzzle, back } = side_game ?? {};
  setShown({
    first: stepping,
    previous: stepping,
    next: stepping,
    last: stepping,
    undo: !stepping || puzzle,
    redo: !stepping && !puzzle,
    hint: !stepping,
    "new-game": can.new_game,
    "play-on": stepping && !puzzle,
    "next-puzzle": puzzle && !stepping,
  });
  setEnabled({
    first: can.previous,
    previous: can.previous,
    next: can.next,
    last: can.next,
    undo: can.undo,
    redo: can.redo,
    hint: can.hint,
    "play-on": can.play_on,
    analysis: can.analysis,
    review: can.review,
  });
  const destination = back === "opened_game" ? "Back to the opened game" : "Back to my game";
  setAttributes(byId("back"), { "aria-label": destination, title: `${destination} (Esc)` });
}
