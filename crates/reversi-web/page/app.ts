import type { Command, Study, View } from "../generated/study.js";
import { type Controls, drawActions } from "./actions.ts";
import { drawAnalysis } from "./analysis.ts";
import { Board } from "./board.ts";
import { drawChips } from "./chips.ts";
import { setText } from "./dom.ts";
import { drawEnding } from "./end-dialog.ts";
import { EngineLink } from "./engine-link.ts";
import { forgetFragment } from "./fragment.ts";
import { showNotice } from "./notice.ts";
import { drawSettings } from "./settings.ts";
import { drawSideGame } from "./side-game.ts";

/** Passes each command to the study, then draws it and sets the engine to work. */
export class App implements Controls {
  readonly #study: Study;
  readonly #board: Board;
  readonly #engine: EngineLink;
  view: View;
  /** Settles when the last move has been seen. */
  #pause = Promise.resolve();

  constructor(study: Study) {
    this.#study = study;
    this.view = study.view();
    this.#board = new Board(this.view, (square) => this.apply({ play: square }));
    this.#engine = new EngineLink(
      (reply) => this.#pause.then(() => this.change(() => study.receive(reply))),
      (reason) => showNotice(`the engine has stopped, so only two players can play: ${reason}`),
    );
  }

  apply(command: Command): void {
    this.change((study) => study.apply(command));
  }

  change(change: (study: Study) => void): void {
    const discs = () => this.view.black + this.view.white;
    const before = discs();
    change(this.#study);
    const warnings = this.#study.takeWarnings();
    if (warnings.length > 0) showNotice(warnings.join("; "));
    this.view = this.#study.view();
    this.#draw(this.view);
    this.#engine.assign(this.#study.job());
    const isPlayed = !this.view.side_game?.is_stepping;
    if (isPlayed && discs() > before) this.#pause = this.#board.atRest();
    this.#pause.then(() => drawEnding(this.view));
  }

  #draw(view: View): void {
    const focused = document.activeElement;
    this.#board.draw(view);
    drawChips(view);
    drawActions(view);
    drawSettings(view);
    drawSideGame(view.side_game);
    drawAnalysis(view.analysis);
    setText("status", view.status);
    forgetFragment(view);
    if (focused && !focused.checkVisibility()) this.#board.focus();
  }
}
