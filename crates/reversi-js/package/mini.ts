/// <reference lib="esnext.disposable" preserve="true" />
/** The rules and the small opponent. This loads none of the full engine's weights. */

import { type Choice, type Subject, settle, transcriptOf } from "./arguments.js";
import { fromHex, printAsTranscript } from "./common.js";
import { choose, Game, initSync } from "./generated/mini.js";
import wasm from "./generated/mini-wasm.js";

initSync({ module: fromHex(wasm) });
printAsTranscript(Game.prototype);

export type { Choice, Level } from "./arguments.js";
export { SQUARES } from "./common.js";
export { Clock, type Color, Game, type Goal } from "./generated/mini.js";

/** The small computer player. It holds nothing, and moves quickly enough for a page's own thread. */
export class Engine {
  /**
   * The square that the computer would play. It throws if the game is over.
   *
   * The strength alone bounds the work, so `milliseconds` and `clock` do not change the move.
   */
  choose(game: Subject, choice: Choice = {}): string {
    const { level, rating, seed } = settle(choice);
    return choose(transcriptOf(game), level?.toString(), rating?.toString(), seed);
  }
}
