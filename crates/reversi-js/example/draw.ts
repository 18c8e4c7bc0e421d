/** Draws a game as 64 buttons, for a person who plays black. */

import type { Game } from "reversi-rs/mini";

const DISCS = { black: "⚫", white: "⚪" };

export function draw(game: Game, squares: readonly string[], play: (square: string) => void): void {
  function buttonFor(square: string): HTMLButtonElement {
    const button = document.createElement("button");
    const disc = game.colorAt(square);
    button.disabled = game.turn !== "black" || !game.legalMoves.includes(square);
    button.textContent = disc ? DISCS[disc] : button.disabled ? "" : "·";
    button.ariaLabel = `${square} ${disc ?? "empty"}`;
    button.onclick = () => play(square);
    return button;
  }

  const state = game.isOver ? `${game.winner ?? "nobody"} wins` : `${game.turn} to move`;
  document.querySelector("#board")?.replaceChildren(...squares.map(buttonFor));
  document
    .querySelector("#status")
    ?.replaceChildren(`${game.count("black")}-${game.count("white")}, ${state}`);
}
