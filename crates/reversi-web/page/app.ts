import type { Reply, Table, View } from "../generated/table.js";
import { type Action, drawActions } from "./actions.ts";
import { drawAnalysis } from "./analysis.ts";
import { Board } from "./board.ts";
import { drawChips } from "./chips.ts";
import { setText } from "./dom.ts";
import { showEnding } from "./end-dialog.ts";
import { EngineLink } from "./engine-link.ts";
import { forgetFragment } from "./fragment.ts";
import { showNotice } from "./notice.ts";
import { drawSettings } from "./settings.ts";
import { drawStudy } from "./study.ts";

/** Applies each action to the table, then saves, draws, and sets the engine to work. */
export class App {
  readonly #table: Table;
  readonly #board: Board;
  readonly #engine: EngineLink;
  #view: View;
  /** Settles when the last move has been seen. */
  #pause = Promise.resolve();

  constructor(table: Table) {
    this.#table = table;
    this.#view = table.view();
    this.#board = new Board(this.#view, (index) => this.#move(() => table.play(index)));
    this.#engine = new EngineLink(
      (reply) => this.#hear(reply),
      (reason) => showNotice(`the engine has stopped, so only two players can play: ${reason}`),
    );
  }

  readonly act = (action: Action): void => {
    action(this.#table);
    this.refresh();
  };

  refresh(): void {
    const trouble = this.#table.save();
    if (trouble) showNotice(trouble);
    this.#view = this.#table.view();
    this.#draw(this.#view);
    this.#engine.assign(this.#table.job());
  }

  #draw(view: View): void {
    const focused = document.activeElement;
    this.#board.draw(view);
    drawChips(view);
    drawActions(view);
    drawSettings(view);
    drawStudy(view.study);
    drawAnalysis(view.analysis);
    setText("status", view.status);
    forgetFragment(view);
    if (focused && !focused.checkVisibility()) this.#board.focus();
  }

  async #hear(reply: Reply): Promise<void> {
    await this.#pause;
    this.#move((table) => table.hear(reply));
  }

  /** An action that may place a disc, and so end the game. */
  async #move(action: Action): Promise<void> {
    const discs = () => this.#view.black + this.#view.white;
    const before = discs();
    this.act(action);
    if (discs() === before) return;
    const ended = this.#view.ending !== undefined;
    this.#pause = this.#board.atRest();
    await this.#pause;
    if (ended) showEnding(this.#view);
  }
}
