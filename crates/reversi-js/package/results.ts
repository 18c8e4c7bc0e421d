/** What an engine answers. Each is a plain object. */

import type { Color, Explanation, MoveView } from "./generated/study.js";

export type { Explanation, MoveView as ReviewedMove };

export interface ScoredMove {
  move: string;
  /** The final margin in discs, for the side that plays it. */
  score: number;
  /** Whether the score is proven. */
  exact: boolean;
  /** The expected play from this move on. A side with no legal move plays `"pass"`. */
  line: string[];
}

/** What a search found. */
export interface Report {
  /** The best move, unless the game is over. */
  move: string | undefined;
  /** The final margin in discs, for the side to move. */
  score: number;
  exact: boolean;
  depth: number;
  nodes: number;
  /** The best first. */
  moves: ScoredMove[];
}

export interface Hint {
  move: string;
  /** The move with its reasons, such as `h8 takes a corner`. */
  text: string;
  reasons: Pick<Explanation, "kind" | "text" | "reason">[];
}

export interface BookMove {
  move: string;
  score: number;
  /** The share of tournament players who choose it, from 0 to 1. */
  share: number;
}

export interface Likelihood {
  move: string;
  chance: number;
}

/** The same as `reversi review --json` prints. Moves are numbered from 1. */
export interface Review {
  moves: MoveView[];
  opening: string | null;
  accuracy: Record<Color, number | null>;
  deciding_moves: number[];
  lessons: number[];
  book_exit: number | null;
  turning_move: number | null;
  worst_moves: Record<Color, { number: number; move: string; loss: number }[]>;
}

export type Difficulty = "easy" | "medium" | "hard";

/** An endgame in which only `move` wins. */
export interface Puzzle {
  board: string;
  move: string;
  score: number;
  line: string[];
  difficulty: Difficulty;
}
