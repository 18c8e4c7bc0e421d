import type { Table, View } from "../generated/table.js";
import { byId, onClick, setEnabled, setShown } from "./dom.ts";

export type Action = (table: Table) => void;
/** Does something to the table, and brings the page up to date. */
export type Act = (action: Action) => void;

const step = (table: Table, discs: number) => table.seek((table.view().study?.at ?? 0) + discs);

const BUTTONS: Record<string, Action> = {
  undo: (table) => table.undo(),
  redo: (table) => table.redo(),
  hint: (table) => table.hint(),
  "new-game": (table) => table.newGame(),
  "end-new": (table) => table.newGame(),
  first: (table) => table.seek(0),
  previous: (table) => step(table, -1),
  next: (table) => step(table, 1),
  last: (table) => table.seek(table.view().study?.length ?? 0),
  "play-on": (table) => table.playOn(),
  "close-study": (table) => table.close(),
  "end-back": (table) => table.close(),
  analysis: (table) => table.toggleAnalysis(),
  review: (table) => table.review(),
  "end-review": (table) => table.review(),
};

export function setUpActions(act: Act): void {
  for (const [id, action] of Object.entries(BUTTONS)) {
    onClick(id, () => {
      byId(id).closest("dialog")?.close();
      act(action);
    });
  }
}

/** A side game has no New game button, which would replace the saved game unseen. */
export function drawActions({ study, canUndo, canRedo, canHint, canReview }: View): void {
  const { stepping, puzzle, at = 0, length = 0 } = study ?? {};
  setShown({
    first: stepping,
    previous: stepping,
    next: stepping,
    last: stepping,
    undo: !stepping || puzzle,
    redo: !stepping && !puzzle,
    hint: !stepping,
    "new-game": !study,
    "play-on": stepping && !puzzle,
    "next-puzzle": puzzle && !stepping,
  });
  setEnabled({
    first: at > 0,
    previous: at > 0,
    next: at < length,
    last: at < length,
    undo: canUndo,
    redo: canRedo,
    hint: canHint,
    "play-on": study?.canPlayOn,
    analysis: !puzzle,
    review: canReview,
  });
}
