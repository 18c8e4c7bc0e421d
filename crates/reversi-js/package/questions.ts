/** What an engine is asked and what it answers, whether it is on this thread or in a worker. */

import type { Clock, Game } from "./rules.js";

export type Level = "easy" | "medium" | "hard" | "expert" | "master";

export interface EngineOptions {
  /** The size of the transposition table. The default is 32. */
  tableMegabytes?: number;
  /** Whether Master plays from its opening book, as it does by default. */
  book?: boolean;
}

/** Who chooses a move. With neither a level nor a rating, it is Master. */
export interface Choice {
  level?: Level;
  /** From 400 to 2800. The engine then plays like a person. */
  rating?: number;
  /** Below Master, the same seed always gives the same move. Without one, each call draws its own. */
  seed?: number | bigint;
  /** The time for the move. Master takes a second unless this is given. */
  milliseconds?: number;
  /** The computer's own clock. Master thinks for less time when it runs low. */
  clock?: Clock;
}

/** When a search stops. With none of these, it looks 14 moves ahead, and solves the last 18. */
export interface Limits {
  depth?: number;
  nodes?: number;
  milliseconds?: number;
}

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

/** A game, or its transcript. */
export type Subject = Game | string;

export function checkIsObject(options: unknown): asserts options is object {
  if (typeof options !== "object" || options === null) {
    throw new TypeError(`expected an object of options, but got ${String(options)}`);
  }
}

/** A misspelt option would otherwise be ignored. */
function checkKeys(options: unknown, known: string[]): void {
  checkIsObject(options);
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined) {
    const choices = known.length > 0 ? `; the options are ${known.join(", ")}` : "";
    throw new TypeError(`there is no option "${unknown}"${choices}`);
  }
}

/** In JSON, a limit that is not a number would become null, which is no limit at all. */
function checkNumbers(numbers: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(numbers)) {
    const isWhole = name !== "milliseconds";
    const isWanted = isWhole ? Number.isSafeInteger : Number.isFinite;
    if (value !== undefined && !(isWanted(value) && Number(value) >= 0)) {
      const wanted = `a ${isWhole ? "whole " : ""}number of 0 or more`;
      throw new RangeError(`${name} must be ${wanted}, but is the ${typeof value} ${value}`);
    }
  }
}

export function transcriptOf(game: Subject): string {
  const transcript = typeof game === "string" ? game : game?.transcript;
  if (typeof transcript !== "string") {
    throw new TypeError(`expected a Game or a transcript, but got ${String(game)}`);
  }
  return transcript;
}

/** Checks a choice, and draws its seed if it has none. */
export function settle(choice: Choice): Omit<Choice, "seed"> & { seed: string } {
  checkKeys(choice, ["level", "rating", "seed", "milliseconds", "clock"]);
  const { rating, seed, milliseconds, clock } = choice;
  checkNumbers({ rating, milliseconds });
  if (clock !== undefined && typeof clock?.remaining !== "number") {
    throw new TypeError(`clock must be a Clock, but is the ${typeof clock} ${clock}`);
  }
  return { ...choice, seed: String(seed ?? crypto.getRandomValues(new BigUint64Array(1))[0]) };
}

export function toChoose(game: Subject, choice: Choice): string {
  const { level, rating, seed, milliseconds, clock } = settle(choice);
  return JSON.stringify({
    game: transcriptOf(game),
    task: { choose: { level, rating, seed } },
    milliseconds,
    clock: clock && [clock.remaining, clock.increment],
  });
}

export function toSearch(game: Subject, task: "search" | "analyze", limits: Limits): string {
  checkKeys(limits, ["depth", "nodes", "milliseconds"]);
  const { depth, nodes, milliseconds } = limits;
  checkNumbers({ depth, nodes, milliseconds });
  return JSON.stringify({ game: transcriptOf(game), task, depth, nodes, milliseconds });
}

export function toSolve(game: Subject, options: object): string {
  checkKeys(options, []);
  return JSON.stringify({ game: transcriptOf(game), task: "solve" });
}

export function checkEngineOptions(options: EngineOptions): void {
  checkKeys(options, ["tableMegabytes", "book"]);
  checkNumbers({ tableMegabytes: options.tableMegabytes });
}

export function reportOf(answer: string): Report {
  const { score, exact, depth, nodes, moves: scored }: Report = JSON.parse(answer);
  const moves = scored.map((each) => ({ ...each, move: each.line[0] as string }));
  return { move: moves[0]?.move, score, exact, depth, nodes, moves };
}

/** A game that is over is refused, so there is always a move. */
export const moveOf = (answer: string) => reportOf(answer).move as string;
