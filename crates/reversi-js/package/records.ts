/** Files of games: PGN, SGF, GGF, WTHOR, transcripts and more. This loads no engine. */

import { checkKeys } from "./arguments.js";
import { fromBase64 } from "./base64.js";
import { badType, coded } from "./errors.js";
import * as records from "./generated/records.js";
import wasm from "./generated/records-wasm.js";

records.initSync({ module: fromBase64(wasm) });

/** A game with what a file says about it. An engine takes it as it takes a `Game`. */
export interface GameRecord {
  transcript: string;
  black?: string;
  white?: string;
  event?: string;
  date?: string;
  winner?: "black" | "white";
  /** How many of the first moves the players did not choose. A review does not grade those. */
  imposedMoves?: number;
  /** All that was read, such as comments and variations. Leave it as it is, and `write` keeps them. */
  whole?: unknown;
}

export type Format = "transcript" | "board" | "obf" | "ggf" | "sgf" | "pgn";

export interface ParseOptions {
  /** Hears of each record that cannot be read. Without it, the first of them throws. */
  onFault?(message: string): void;
  /** WTHOR's files of names. */
  players?: Uint8Array;
  tournaments?: Uint8Array;
}

export interface WriteOptions {
  /** Hears what the format leaves out. Without it, the console gets a warning. */
  onLoss?(lost: string): void;
}

/** Reads every game in a text or in a file's bytes, whatever its format. */
export function parse(source: string | Uint8Array, options: ParseOptions = {}): GameRecord[] {
  checkKeys(options, ["onFault", "players", "tournaments"]);
  const { onFault, players = new Uint8Array(), tournaments = new Uint8Array() } = options;
  const bytes = typeof source === "string" ? new TextEncoder().encode(source) : source;
  if (![bytes, players, tournaments].every((it) => it instanceof Uint8Array)) {
    throw badType("expected a text or a Uint8Array");
  }
  const [found, faults]: [object[], string[]] = JSON.parse(
    records.parse(bytes, players, tournaments),
  );
  for (const fault of faults) {
    if (!onFault) throw coded("bad_argument", new Error(fault));
    onFault(fault);
  }
  const stated = (record: object) => Object.entries(record).filter(([, value]) => value !== null);
  return found.map((record) => Object.fromEntries(stated(record)) as unknown as GameRecord);
}

/** Writes records, games or transcripts as one text. */
export function write(
  games: Iterable<GameRecord | string>,
  format: Format,
  options: WriteOptions = {},
): string {
  checkKeys(options, ["onLoss"]);
  if (typeof games === "string" || !games?.[Symbol.iterator])
    throw badType("expected a list of games");
  // In JSON, a Game is its transcript.
  const listed: unknown[] = JSON.parse(JSON.stringify([...games]));
  const plain = listed.map((it) => (typeof it === "string" ? { transcript: it } : it));
  const [text = "", lost] = records.write(JSON.stringify(plain), String(format));
  const { onLoss = (lost) => console.warn(`reversi-rs: ${format} leaves out ${lost}`) } = options;
  if (lost) onLoss(lost);
  return text;
}
