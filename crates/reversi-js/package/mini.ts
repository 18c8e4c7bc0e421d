/** The rules and the small opponent. This loads none of the full engine's weights. */

import { fromBase64 } from "./base64.js";
import { choose, initSync } from "./generated/mini.js";
import wasm from "./generated/mini-wasm.js";
import { type Choice, type Subject, settle, transcriptOf } from "./questions.js";
import { Game, SQUARES } from "./rules.js";

initSync({ module: fromBase64(wasm) });

export type { Choice, Level } from "./questions.js";
export { Clock, type Color, Game, SQUARES } from "./rules.js";

/** The small computer player. It holds nothing, and moves quickly enough for a page's own thread. */
export class Engine {
  /**
   * The square that the computer would play. It throws if the game is over.
   *
   * The strength alone bounds the work, so `milliseconds` and `clock` do not change the move.
   */
  choose(game: Subject, choice: Choice = {}): string {
    const { level, rating, seed } = settle(choice);
    return SQUARES[choose(boardOf(game), level?.toString(), rating?.toString(), seed)] as string;
  }
}

function boardOf(subject: Subject): string {
  const game = new Game(transcriptOf(subject));
  const board = game.board;
  game.free();
  return board;
}
