/** Two real tabs take random commands, and must always agree with a model that has no storage. */

import assert from "node:assert/strict";
import { NaiveGame, picker } from "../tools/naive-game.ts";
import { atOnce, finishedGames, hosted, idleEngine, saved, scenario } from "./harness.ts";

/** `MODEL_SEEDS=3,4,5` tries others. */
const SEEDS = (process.env.MODEL_SEEDS ?? "1,2").split(",").map(Number);
const STEPS = 40;
const POLLING = { polling: 20 };
/** As many as the page keeps. */
const MAX_RESTORABLE = 20;

/** Two players' games. A game is its moves, and a number that a restored or forked game keeps. */
class Model {
  game = { id: 0, moves: [] };
  restorable = [];
  finished = [];
  tally = { black: 0, white: 0, draws: 0 };
  #lastId = 0;

  get board() {
    return new NaiveGame(this.game.moves);
  }

  after(square) {
    return { ...this.game, moves: [...this.game.moves, square] };
  }

  /** Puts `game` on the board, and keeps the unfinished game that it replaces. */
  replaceWith(game = { id: ++this.#lastId, moves: [] }) {
    if (this.game.moves.length > 0) this.restorable.unshift(this.game);
    this.restorable.splice(MAX_RESTORABLE);
    this.game = game;
  }

  /** Counts the game unless a fork of it has finished, and goes on to a new one. */
  resign() {
    if (!this.finished.some(({ id }) => id === this.game.id)) {
      this.finished.push(this.game);
      this.tally[this.board.turn === "black" ? "white" : "black"]++;
    }
    this.game = { id: ++this.#lastId, moves: [] };
  }
}

const movesOf = ({ moves }) => moves.join("");

async function assertShows(tab, model) {
  const expected = ["black", "white"].map((side) => model.board.discs(side).join());
  await tab.page.waitForFunction(
    (discs) =>
      ["black", "white"].every((side, index) => {
        const cells = [...document.querySelectorAll(`[data-disc=${side}]`)];
        return cells.map((cell) => cell.id).join() === discs[index];
      }),
    expected,
    POLLING,
  );
  await tab.sees("#score", `black ${model.tally.black}, white ${model.tally.white}, 0 draws`);
}

/** Waits until each tab has taken in the last write, so that the next step knows where it starts. */
async function assertAgreement(tabs, model) {
  const { game, restorable, tally } = await saved(tabs[0]);
  const revision = await tabs[0].page.evaluate(() => Number(localStorage["reversi.revision"]));
  assert.deepEqual(
    [game.transcript, restorable.map((it) => it.game.transcript), tally.two_players],
    [movesOf(model.game), model.restorable.map(movesOf), model.tally],
  );
  for (const tab of tabs) {
    await tab.page.waitForFunction(
      (it) => localStorage["reversi.revision"] >= it,
      revision,
      POLLING,
    );
    await tab.settled();
    await assertShows(tab, model);
  }
}

/** Each acts in the first of `tabs`, or in both, and does the same to the model. */
const COMMANDS = {
  async move({ tabs: [tab], model, pick }) {
    const square = pick(model.board.legalMoves());
    await tab.click(square);
    model.game = model.after(square);
  },
  async "different moves at once"({ tabs, model, pick }) {
    const squares = model.board.legalMoves();
    const one = pick(squares);
    if (squares.length < 2 || model.game.moves.length === 0) return;
    const other = pick(squares.filter((square) => square !== one));
    await atOnce([tabs[0], one], [tabs[1], other]);
    const winner = model.after(other);
    model.game = model.after(one);
    model.replaceWith(winner);
    await tabs[1].settled();
    await assertShows(tabs[0], model);
  },
  async "a move and a setting at once"({ tabs, model, pick }) {
    const square = pick(model.board.legalMoves());
    await atOnce([tabs[0], square], [tabs[1], "show-legal-moves"]);
    model.game = model.after(square);
  },
  async "a move, and the tab closed at once"({ tabs, model, pick, openTab }) {
    const square = pick(model.board.legalMoves());
    await tabs[0].page.$eval(`#${square}`, (cell) => cell.click());
    await tabs[0].page.close();
    model.game = model.after(square);
    await assertShows(tabs[1], model);
    tabs[0] = await openTab();
  },
  async "new game"({ tabs: [tab], model }) {
    await tab.press("New game");
    model.replaceWith();
  },
  async restore({ tabs: [tab], model, pick }) {
    if (model.restorable.length === 0) return;
    const index = pick([...model.restorable.keys()]);
    await tab.press("Unfinished games");
    await tab.page.locator("#restorable button").nth(index).click();
    model.replaceWith(model.restorable.splice(index, 1)[0]);
  },
  async resign({ tabs: [tab], model }) {
    await tab.resign();
    await tab.press("New game");
    model.resign();
  },
  async "both resign at once"({ tabs, model }) {
    if (model.game.moves.length === 0) return;
    for (const tab of tabs) await tab.press("Resign");
    await atOnce(...tabs.map((tab) => [tab, "confirm-yes"]));
    for (const tab of tabs) await tab.sees("#end-dialog[open]", "resigned");
    await tabs[0].press("New game");
    model.resign();
  },
  reload: ({ tabs: [tab] }) => tab.reload(),
};

const MENU = [...Object.keys(COMMANDS), "move", "move", "move"];

for (const seed of SEEDS) {
  scenario(
    `two tabs lose no move or game, and count none twice (seed ${seed})`,
    { url: hosted, setUp: idleEngine },
    async (first, openTab) => {
      await first.choose("2 players");
      const tabs = [first, await openTab()];
      const [model, pick, done] = [new Model(), picker(seed), []];
      try {
        while (done.length < STEPS) {
          if (pick([true, false])) tabs.reverse();
          done.push(pick(MENU));
          // A tab in the background draws slowly, and every click waits for a frame.
          await tabs[0].page.bringToFront();
          await COMMANDS[done.at(-1)]({ tabs, model, pick, openTab });
          await assertAgreement(tabs, model);
        }
      } catch (cause) {
        throw new Error(`after ${done.join("; ")}: ${cause.message}`, { cause });
      }
      for (const tab of tabs) await tab.page.close();
      const last = await openTab();
      await assertAgreement([last], model);
      assert.ok(model.finished.length > 0);
      assert.deepEqual(await finishedGames(last), model.finished.map(movesOf));
    },
  );
}
