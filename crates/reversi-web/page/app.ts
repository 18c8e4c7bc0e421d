import type { Command, Square, Study, View } from "../generated/study.js";
import { type Controls, drawActions } from "./actions.ts";
import { drawAnalysis } from "./analysis.ts";
import { Board, contentOf } from "./board.ts";
import { drawChips } from "./chips.ts";
import { drawClocks } from "./clocks.ts";
import { drawCoach } from "./coach.ts";
import { confirmed } from "./confirm-dialog.ts";
import { drawEditor } from "./editor.ts";
import { drawEnding, forgetEnding } from "./end-dialog.ts";
import { EngineLink } from "./engine-link.ts";
import { forgetFragment } from "./fragment.ts";
import type { Reading } from "./history-store.ts";
import { phrases, t } from "./language.ts";
import { drawWarnings, showNotice } from "./notice.ts";
import { drawRating } from "./rating.ts";
import { withSaveLock } from "./save-lock.ts";
import { drawSettings } from "./settings.ts";
import { drawSideGame, focusSteps } from "./side-game.ts";
import { announce, drawStatus } from "./status.ts";
import { drawVariations } from "./variations.ts";

/** Passes each command to the study, then draws it and sets the engine and the clock to work. */
export class App implements Controls {
  readonly #study: Study;
  readonly #board: Board;
  readonly #engine: EngineLink;
  readonly #watchers: ((view: View) => void)[] = [];
  view: View;
  /** Settles when the last move has been seen. */
  #pause = Promise.resolve();
  #nextTick: number | undefined;
  #isRestarting = false;

  constructor(study: Study) {
    this.#study = study;
    this.view = study.view();
    this.#board = new Board(this.view, (square) => this.#play(square));
    this.#engine = new EngineLink(
      (reply) => this.#pause.then(() => this.change(() => study.receive(reply))),
      (reason) => showNotice(t("ui-engine-stopped", { cause: reason })),
    );
  }

  apply(command: Command): Promise<string | undefined> {
    return this.change((study) => study.apply(command));
  }

  async ask(command: () => Command): Promise<string | undefined> {
    const [warning, { game }] = [this.#study.warning(command()), this.view];
    if (warning !== undefined) {
      const agrees = await confirmed(t("ui-this-game-is-rated"), warning, t("ui-go-on"));
      if (!agrees || game !== this.view.game) return undefined;
    }
    return this.change((study) => study.apply(command()));
  }

  change<T>(change: (study: Study) => T, reading?: Reading): Promise<T> {
    if (this.#isRestarting) return new Promise(() => {});
    const work = () => {
      try {
        return change(this.#study);
      } finally {
        this.update();
      }
    };
    // An open list is read again whenever it changes.
    const isListing = () => this.view.history ?? this.view.library;
    return withSaveLock(work, () => reading ?? (isListing() ? "lists" : "nothing"));
  }

  watch(watcher: (view: View) => void): void {
    this.#watchers.push(watcher);
  }

  restart(): void {
    this.#isRestarting = true;
    location.reload();
  }

  /** Brings the page up to date with the study. */
  update(): void {
    const discs = () => this.view.black + this.view.white;
    const before = discs();
    const wasEditing = this.view.side_game?.editor;
    this.view = this.#study.view();
    drawWarnings(this.#study.takeWarnings(), this.view.is_saved);
    if (!this.view.ending) forgetEnding();
    this.#draw(this.view);
    if (this.view.side_game?.editor && !wasEditing) this.#board.focus();
    this.#engine.assign(this.#study.job());
    this.#scheduleTick();
    const isPlayed = !this.view.side_game?.is_stepping;
    if (isPlayed && discs() > before) this.#pause = this.#board.atRest();
    this.#pause.then(() => drawEnding(this.view));
  }

  async #play(square: Square): Promise<void> {
    const refusal = await this.apply({ play: square });
    const edited =
      this.view.side_game?.editor && this.view.squares.find((it) => it.square === square);
    // To the eye a refused square does nothing, and the status does not name an edited one.
    if (refusal) announce(t("ui-not-played", { cause: refusal }));
    else announce(edited ? phrases([square, contentOf(edited)]) : "");
  }

  #scheduleTick(): void {
    clearTimeout(this.#nextTick);
    const wait = this.#study.nextTick();
    if (wait === undefined) return;
    this.#nextTick = setTimeout(() => this.change((study) => study.tick()), wait);
  }

  #draw(view: View): void {
    const focused = document.activeElement;
    this.#board.draw(view);
    drawChips(view);
    drawClocks(view.clocks);
    drawActions(view);
    drawEditor(view);
    drawSettings(view);
    drawRating(view);
    drawSideGame(view.side_game);
    drawVariations(view.side_game);
    drawCoach(view);
    drawAnalysis(view.analysis);
    drawStatus(view);
    forgetFragment(view);
    for (const watcher of this.#watchers) watcher(view);
    // The control that had the focus may be gone, and the keys should go on working.
    if (focused && !focused.checkVisibility() && !focusSteps()) this.#board.focus();
  }
}
