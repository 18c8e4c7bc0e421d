/** A whole game in under 100 kB. You are black, and the small opponent needs no worker. */

import { Engine, Game, SQUARES } from "reversi-rs/mini";
import { draw } from "./draw.js";

const game = new Game();
const engine = new Engine();
const rating = document.querySelector("input");

function play(square: string): void {
  if (!rating?.reportValidity()) return;
  game.play(square);
  while (game.turn === "white") game.play(engine.choose(game, { rating: rating.valueAsNumber }));
  draw(game, SQUARES, play);
}

draw(game, SQUARES, play);
