/** What both opponents are given, and the checks on it. */

import { badType, coded } from "./errors.js";
import type { Clock } from "./rules.js";

export type Level = "easy" | "medium" | "hard" | "expert" | "master";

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

/** A game, a record or a transcript. */
export type Subject = { transcript: string; imposedMoves?: number } | string;

export function checkIsObject(options: unknown): asserts options is object {
  if (typeof options !== "object" || options === null) {
    throw badType(`expected an object of options, but got ${String(options)}`);
  }
}

/** A misspelt option would otherwise be ignored. */
export function checkKeys(options: unknown, known: string[]): void {
  checkIsObject(options);
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined) {
    const choices = known.length > 0 ? `; the options are ${known.join(", ")}` : "";
    throw badType(`there is no option "${unknown}"${choices}`);
  }
}

/** In JSON, a limit that is not a number would become null, which is no limit at all. */
export function checkNumbers(numbers: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(numbers)) {
    const isWhole = name !== "milliseconds";
    const isWanted = isWhole ? Number.isSafeInteger : Number.isFinite;
    if (value !== undefined && !(isWanted(value) && Number(value) >= 0)) {
      const wanted = `a ${isWhole ? "whole " : ""}number of 0 or more`;
      throw coded(
        "bad_argument",
        new RangeError(`${name} must be ${wanted}, but is the ${typeof value} ${value}`),
      );
    }
  }
}

export function transcriptOf(game: Subject): string {
  const transcript = typeof game === "string" ? game : game?.transcript;
  if (typeof transcript !== "string") {
    throw badType(`expected a Game or a transcript, but got ${String(game)}`);
  }
  return transcript;
}

/** Checks a choice, and draws its seed if it has none. */
export function settle(choice: Choice): Omit<Choice, "seed"> & { seed: string } {
  checkKeys(choice, ["level", "rating", "seed", "milliseconds", "clock"]);
  const { rating, seed, milliseconds, clock } = choice;
  checkNumbers({ rating, milliseconds });
  if (clock !== undefined && typeof clock?.remaining !== "number") {
    throw badType(`clock must be a Clock, but is the ${typeof clock} ${clock}`);
  }
  return { ...choice, seed: seedOf(seed) };
}

/** A seed as text, since JSON would round it. Without one, it draws its own. */
export const seedOf = (seed?: number | bigint) =>
  String(seed ?? crypto.getRandomValues(new BigUint64Array(1))[0]);
