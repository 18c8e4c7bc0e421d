/** The rules, written as plainly as possible, to check the page and to make up games for it. */

export type Side = "black" | "white";

const COLUMNS = "abcdefgh";
const SQUARES = [..."12345678"].flatMap((row) => [...COLUMNS].map((column) => column + row));
const STEPS = [-1, 0, 1];

const other = (side: Side): Side => (side === "black" ? "white" : "black");

export class NaiveGame {
  readonly #discs = new Map<string, Side>([
    ["d4", "white"],
    ["e5", "white"],
    ["e4", "black"],
    ["d5", "black"],
  ]);
  turn: Side = "black";

  constructor(moves: string[] = []) {
    for (const square of moves) this.play(square);
  }

  discs(side: Side): string[] {
    return SQUARES.filter((square) => this.#discs.get(square) === side);
  }

  /** There are none only when the game is over. */
  legalMoves(): string[] {
    return SQUARES.filter((square) => this.#flips(square).length > 0);
  }

  play(square: string): void {
    for (const won of [square, ...this.#flips(square)]) this.#discs.set(won, this.turn);
    this.turn = other(this.turn);
    if (this.legalMoves().length === 0) this.turn = other(this.turn);
  }

  #flips(square: string): string[] {
    if (this.#discs.has(square)) return [];
    return STEPS.flatMap((across) => STEPS.flatMap((down) => this.#run(square, across, down)));
  }

  #run(from: string, across: number, down: number): string[] {
    const [column, row] = [COLUMNS.indexOf(from.charAt(0)), Number(from.charAt(1))];
    const run: string[] = [];
    for (let far = 1; ; far++) {
      const square = `${COLUMNS[column + far * across]}${row + far * down}`;
      const disc = this.#discs.get(square);
      if (disc !== other(this.turn)) return disc ? run : [];
      run.push(square);
    }
  }
}

/** Picks from lists at random, and the same way again from the same seed. */
export function picker(seed: number): <T>(choices: readonly T[]) => T {
  let state = seed;
  return (choices) => {
    // The linear congruential generator of Numerical Recipes, whose high bits are the good ones.
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    const choice = choices[Math.floor((state / 2 ** 32) * choices.length)];
    if (choice === undefined) throw new Error("there is nothing to pick from");
    return choice;
  };
}

/** A whole game of random moves. */
export function randomGame(seed: number): string {
  const [game, pick] = [new NaiveGame(), picker(seed)];
  let transcript = "";
  for (let moves = game.legalMoves(); moves.length > 0; moves = game.legalMoves()) {
    const square = pick(moves);
    game.play(square);
    transcript += square;
  }
  return transcript;
}
