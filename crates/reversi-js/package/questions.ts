/** What an engine can be asked, whether it is on this thread or in a worker. */

import {
  type Choice,
  checkKeys,
  checkNumbers,
  type Subject,
  seedOf,
  settle,
  transcriptOf,
} from "./arguments.js";
import type { BookMove, Difficulty, Hint, Likelihood, Puzzle, Report, Review } from "./results.js";

export interface EngineOptions {
  /** The size of the transposition table. The default is 32. */
  tableMegabytes?: number;
  /** Whether Master plays from its opening book, as it does by default. */
  book?: boolean;
}

/** When a search stops. With none of these, it looks 14 moves ahead, and solves the last 18. */
export interface Limits {
  depth?: number;
  nodes?: number;
  milliseconds?: number;
}

export interface ReviewOptions {
  /** How many moves to look ahead. The default is 10. */
  depth?: number;
  /** The rating of the players that its remarks are about. */
  rating?: number;
}

export interface PuzzleOptions {
  difficulty?: Difficulty;
  /** The same seed gives the same puzzle. */
  seed?: number | bigint;
  /** A game that the puzzle should follow from, such as a new one on another board. */
  start?: Subject;
}

/** Its JSON, and how to read the JSON of its answer. */
export type Question<Answer> = readonly [string, (answer: string) => Answer];

const about = (game: Subject, task: unknown, more: object = {}) =>
  JSON.stringify({ game: transcriptOf(game), task, ...more });

function reportOf(answer: string): Report {
  const { score, exact, depth, nodes, moves: scored }: Report = JSON.parse(answer);
  const moves = scored.map((each) => ({ ...each, move: each.line[0] as string }));
  return { move: moves[0]?.move, score, exact, depth, nodes, moves };
}

export function choose(game: Subject, choice: Choice): Question<string> {
  const { level, rating, seed, milliseconds, clock } = settle(choice);
  const more = { milliseconds, clock: clock && [clock.remaining, clock.increment] };
  // A game that is over is refused, so there is always a move.
  return [
    about(game, { choose: { level, rating, seed } }, more),
    (it) => reportOf(it).move as string,
  ];
}

export function search(
  game: Subject,
  task: "search" | "analyze",
  limits: Limits,
): Question<Report> {
  checkKeys(limits, ["depth", "nodes", "milliseconds"]);
  checkNumbers({ ...limits });
  return [about(game, task, limits), reportOf];
}

function plain<Answer>(task: unknown, read: (answer: string) => Answer = JSON.parse) {
  return (game: Subject, options: object): Question<Answer> => {
    checkKeys(options, []);
    return [about(game, task), read];
  };
}

export const solve = plain("solve", reportOf);
export const hint = plain<Hint>("hint");
export const book = plain<BookMove[]>("book");
export const puzzlesIn = plain<Puzzle[]>("puzzles_in");

export function likelihoods(
  game: Subject,
  rating: number,
  options: object,
): Question<Likelihood[]> {
  checkNumbers({ rating: rating ?? null });
  return plain<Likelihood[]>({ likelihoods: rating })(game, options);
}

export function review(game: Subject, options: ReviewOptions): Question<Review> {
  checkKeys(options, ["depth", "rating"]);
  checkNumbers({ ...options });
  const imposed = typeof game === "string" ? undefined : game?.imposedMoves;
  return [
    about(game, { review: { rating: options.rating, imposed } }, { depth: options.depth }),
    JSON.parse,
  ];
}

export function puzzle(options: PuzzleOptions): Question<Puzzle | undefined> {
  checkKeys(options, ["difficulty", "seed", "start"]);
  const { difficulty, seed, start = "" } = options;
  return [
    about(start, { puzzle: { difficulty, seed: seedOf(seed) } }),
    (it) => JSON.parse(it) ?? undefined,
  ];
}

export function checkEngineOptions(options: EngineOptions): void {
  checkKeys(options, ["tableMegabytes", "book"]);
  checkNumbers({ tableMegabytes: options.tableMegabytes });
}
