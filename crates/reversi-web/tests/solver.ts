import { withNative } from "./native-program.ts";

export async function boardOf(player) {
  const cells = (await player.labels()).map((label) => label.split(", ")[1]);
  const symbols = cells.map((cell) => ({ black: "X", white: "O", empty: "-" })[cell] ?? "H");
  return `${symbols.join("")} ${(await player.text("#turn")) === "Black" ? "X" : "O"}`;
}

/** The native solver's score for each move on the page's board, best first. */
export async function solved(player) {
  const board = await boardOf(player);
  const args = ["analyze", "-", "--depth", "60", "--json"];
  return JSON.parse(withNative((reversi) => reversi(args, board))).moves;
}
