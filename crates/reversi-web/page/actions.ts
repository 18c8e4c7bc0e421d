import type { Command, Study, View } from "../generated/study.js";
import { confirmed } from "./confirm-dialog.ts";
import { byId, onClick, setAttributes, setEnabled, setShown, setText } from "./dom.ts";
import type { Reading } from "./history-store.ts";
import { say, t } from "./language.ts";
import { showNotice } from "./notice.ts";

/** What the page's controls need of the app. */
export interface Controls {
  readonly view: View;
  /** Settles with the reason if the command is refused. */
  apply(command: Command): Promise<string | undefined>;
  /** The same, after a question if the command would keep a win from being rated. */
  ask(command: () => Command): Promise<string | undefined>;
  /** Does something to the study under the save's lock, and brings the page up to date. */
  change<T>(change: (study: Study) => T, reading?: Reading): Promise<T>;
  /** Has `watcher` called with each view that is drawn. */
  watch(watcher: (view: View) => void): void;
  /** Loads the page afresh, and leaves the save as it is. */
  restart(): void;
}

const OTHER = { black: "white", white: "black" } as const;

const BUTTONS: Record<string, (view: View) => Command> = {
  undo: () => "undo",
  redo: () => "redo",
  restore: () => ({ restore: 0 }),
  hint: () => "hint",
  "new-game": () => "new_game",
  "end-new": () => "new_game",
  first: () => ({ seek: 0 }),
  previous: () => "previous",
  next: () => "next",
  last: ({ side_game }) => ({ seek: side_game?.length ?? 0 }),
  "play-on": () => "play_on",
  "play-on-aside": () => "play_on",
  "main-line": () => "back",
  back: ({ side_game }) => (side_game?.back === "opened_game" ? "back" : "close"),
  "end-back": () => "close",
  analysis: ({ analysis }) => ({ analysis: !analysis }),
  review: () => "review",
  "end-review": () => "review",
  "previous-error": () => "previous_error",
  "next-error": () => "next_error",
  "reason-1": () => ({ line: { show_reason: 0 } }),
  "reason-2": () => ({ line: { show_reason: 1 } }),
  punishment: () => ({ line: "show_punishment" }),
  "better-line": () => ({ line: "show_best" }),
  "next-puzzle": () => "next_puzzle",
  "skip-puzzle": () => "next_puzzle",
  "game-puzzles": () => "puzzles_from_game",
  "history-puzzles": () => "puzzles_from_history",
  "own-weaknesses": () => ({ weaknesses: "own" }),
  "their-weaknesses": () => ({ weaknesses: "explored" }),
  explore: ({ explorer }) => ({ opening: { explore: !explorer } }),
  "next-line": () => ({ opening: "next_line" }),
  reopen: () => "reopen",
  promote: () => ({ line: "promote" }),
  solve: () => ({ line: "solve" }),
  "start-here": () => "start_here",
};

export function setUpActions(controls: Controls): void {
  for (const [id, command] of Object.entries(BUTTONS)) {
    // The study is the judge, since a button may look off only because the last command still waits.
    byId(id).addEventListener("click", () => {
      byId(id).closest("dialog")?.close();
      controls.ask(() => command(controls.view));
    });
  }
  onClick("resign", async () => {
    const { computer, turn, game } = controls.view;
    const color = computer ? OTHER[computer] : turn;
    const question = computer
      ? t("ui-resign-this-game")
      : t("ui-resign-for", { color: turn ?? "" });
    if (!color || !(await confirmed(question, t("ui-the-game-ends-as-a"), t("ui-resign")))) return;
    const refusal = await controls.apply({ resign_as: { game, color } });
    if (refusal && controls.view.game !== game)
      showNotice(t("ui-nothing-was-resigned", { cause: refusal }));
  });
  byId("end-new").addEventListener("click", () => scrollTo(0, 0));
}

export function drawActions(view: View): void {
  const { side_game, can, news, hint, rating, restorable, is_newcomer } = view;
  const { is_stepping: stepping, puzzle, editor, drill, back } = side_game ?? {};
  const isAside = back === "main_line";
  // Restore has Redo's place in a game that has just replaced another, where Redo has no use.
  const offersRestore = can.restore && !can.redo && (!can.undo || news !== undefined);
  setAttributes(byId("restore"), {
    title: t("ui-restore-the-unfinished-game", { game: say(restorable[0]?.caption) }),
  });
  setShown({
    first: stepping,
    previous: stepping,
    next: stepping,
    last: stepping,
    undo: !editor && !drill && (!stepping || puzzle),
    redo: !editor && !drill && !stepping && !puzzle && !offersRestore,
    restore: offersRestore,
    hint: !editor && !stepping,
    "new-game": can.new_game,
    "play-on": stepping && !puzzle && !isAside,
    "play-on-aside": stepping && isAside,
    "main-line": isAside,
    "next-puzzle": puzzle && !stepping,
    "next-line": drill,
    "skip-puzzle": puzzle && stepping,
    "variation-tools": can.promote || can.delete,
    annotate: !editor,
    solve: !editor && can.solve,
    "study-tools": !puzzle && !drill,
    reopen: can.reopen,
    // It lies over the foot of the status, which these need.
    newcomer: is_newcomer && !hint && !rating && !news,
    resign: !side_game,
    unfinished: !side_game,
  });
  setText("next-line", drill?.is_one_move ? t("ui-next-position") : t("ui-next-line"));
  setEnabled({
    first: can.previous,
    previous: can.previous,
    next: can.next,
    last: can.next,
    undo: can.undo,
    redo: can.redo,
    hint: can.hint,
    "play-on": can.play_on,
    "play-on-aside": can.play_on,
    analysis: can.analysis,
    review: can.review,
    explore: can.explore,
    drill: !editor,
    "previous-error": can.previous_error,
    "next-error": can.next_error,
    promote: can.promote,
    delete: can.delete,
    resign: can.resign,
    "start-here": can.start_here,
  });
  const destination =
    back === "opened_game" ? t("ui-back-to-the-opened-game") : t("ui-back-to-my-game");
  setAttributes(byId("back"), {
    "aria-label": destination,
    "aria-keyshortcuts": !isAside && "Escape",
    title: isAside ? destination : `${destination} (Esc)`,
  });
}
