export type Color = "black" | "white";
/** Such as "d3". */
export type Square = string;
/** A square, or "pass". */
export type Move = string;
/** A board string. */
export type Position = string;
/** "easy", "medium" or "hard". */
export type Difficulty = string;
/** Such as "best" or "mistake". */
export type Grade = string;
export type Mark = "good" | "mistake" | "brilliant" | "blunder" | "interesting" | "doubtful";

export interface Settings {
  opponent: string;
  level: string;
  color: string;
  show_legal_moves: boolean;
  /** "usual", "xot", "handicap-1" to "handicap-4", or a transcript or board. */
  start: string;
  /** Such as "5m+2s". */
  clock: string | null | undefined;
  /** From 400 to 2800. It stands in for the level. */
  rating: number | null | undefined;
  /** Whether the rating is chosen for each game, to be even with the player's. */
  adapts: boolean;
}
