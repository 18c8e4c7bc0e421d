/** A whole game in a page. You are black, and the engine thinks in a worker. */

import { Game, SQUARES } from "reversi-rs/rules";
import { WorkerEngine } from "reversi-rs/worker";
import { draw } from "./draw.js";

const game = new Game();
const engine = new WorkerEngine();

async function play(square: string): Promise<void> {
  game.play(square);
  draw(game, SQUARES, play);
  if (game.turn === "white") await play(await engine.choose(game, { rating: 1200 }));
}

draw(game, SQUARES, play);
