export type Color = "black" | "white";
export type Goal = "most" | "fewest";
/** Such as "d3". */
export type Square = string;
export type Symmetry = string;
/** A square, or "pass". */
export type Move = string;
/** A board string. */
export type Position = string;
/** "easy", "medium" or "hard". */
export type Difficulty = string;
/** Such as "best" or "mistake". */
export type Grade = string;
export type Mark = "good" | "mistake" | "brilliant" | "blunder" | "interesting" | "doubtful";

/** Something to tell the player: its English, and the typed values that it was made from. */
export interface Message<Part> {
  parts: Part[];
  text: string;
}
/** The name of a kind of message, or an object with that name as the key of its parameters. */
export type Part = string | Record<string, unknown>;
export type Notice = Part;
export type Caption = Part;
export type Comment = Part;
export type Verdict = Part;
export type Judgement = Part;
export type Refusal = Part;
export type News = string;
export type Remark = string;
export interface Advice {
  suggested: Move;
  reasons: Part[];
}
export type TallyRow =
  | { wins: number; losses: number; draws: number }
  | { black: number; white: number; draws: number };
/** A reason for or against a move, and where it can be seen. */
export interface Explanation {
  kind: string;
  text: string;
  reason: Part;
  line: Move[];
  position: Position;
  squares: Square[];
}

export interface Settings {
  opponent: string;
  level: string;
  color: string;
  show_legal_moves: boolean;
  /** Such as "8x8", "6x6" or "octagon". */
  board: string;
  goal: string;
  /** "usual", "xot", "handicap-1" to "handicap-4", or a transcript or board. */
  start: string;
  /** Such as "5m+2s". */
  clock: string | null | undefined;
  /** From 400 to 2800. It stands in for the level. */
  rating: number | null | undefined;
  /** Whether the rating is chosen for each game, to be even with the player's. */
  adapts: boolean;
}
