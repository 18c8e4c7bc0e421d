/**
 * Where the lines of the history are kept.
 *
 * New lines go to `localStorage`, since only that can be written as a tab closes. They move on to
 * the archive in batches, and are removed only once they are there. A line that is in both places
 * counts once, so the move can be interrupted at any point.
 */

import { isHistorySummarised } from "../generated/study.js";
import { addToArchive, readArchive, readSummary } from "./archive.ts";
import { stored, withStorage } from "./storage.ts";

const PREFIX = "reversi.history.";
/** Says that there is an archive, so that one which cannot be opened is not taken for empty. */
const HAS_ARCHIVE = "reversi.archived";
/** A browser loads all of `localStorage` when the page starts, so it holds only about this much. */
const BATCH = 16 << 10;
/** An import that is longer than this goes straight to the archive. */
const LONGEST_CHUNK = 512 << 10;

/** The archive, for as long as it is known to be up to date. */
let archived: Uint8Array[] | undefined;
/** Its summary with the later chunks, likewise. */
let summarised: Uint8Array[] | undefined;
/** A summary of all the lines so far, on its way to the archive. An empty one removes the old. */
let newSummary: string | undefined;
let canArchive = false;
/** Lines that are too long for `localStorage`, on their way to the archive. */
let unarchived = "";
let mayHaveBatch = true;

const chunkKeys = (storage: Storage) =>
  Object.keys(storage)
    .filter((key) => key.startsWith(PREFIX))
    .sort();

/** A damaged chunk must not spoil the first line of the next. */
const linesOf = (keys: string[]) =>
  keys.map((key) => (stored(key) ?? "").replace(/[^\n]$/, "$&\n")).join("");

/** How much of the history some work may read. */
export type Reading = "nothing" | "lists" | "everything";

function read(): Uint8Array {
  if (!archived) throw new Error("the archive is not open");
  return withRecent(archived);
}

function summary(): Uint8Array | undefined {
  if (newSummary !== undefined) return new TextEncoder().encode(newSummary);
  return summarised && withRecent(summarised);
}

function writeSummary(text = ""): void {
  if (canArchive) [newSummary, mayHaveBatch] = [text, true];
}

function withRecent(chunks: Uint8Array[]): Uint8Array {
  const recent = new TextEncoder().encode(linesOf(chunkKeys(localStorage)) + unarchived);
  const parts = [...chunks, recent];
  const whole = new Uint8Array(parts.reduce((total, part) => total + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

/** A key ends in a random number, so that even without the lock no tab overwrites another's. */
function append(lines: string): void {
  mayHaveBatch = true;
  // Later lines wait in the save, which outlasts this tab.
  if (unarchived) throw new DOMException("", "QuotaExceededError");
  if (canArchive && lines.length > LONGEST_CHUNK) {
    unarchived = lines;
  } else {
    const last = Number.parseInt(chunkKeys(localStorage).at(-1)?.slice(PREFIX.length) ?? "", 10);
    const number = String((last || 0) + 1).padStart(9, "0");
    localStorage.setItem(`${PREFIX}${number}.${Math.random().toString(16).slice(2, 10)}`, lines);
  }
  if (newSummary) newSummary += lines;
}

/** The study's WebAssembly calls these. */
Object.assign(globalThis, { reversiHistory: { read, append, readSummary: summary, writeSummary } });

/** Runs `work`, which may read the history. Call it under the save's lock. */
export async function withHistory<T>(work: () => T, reading: Reading): Promise<T> {
  summarised = await readSummary().catch(() => undefined);
  if (reading === "everything" || !isHistorySummarised()) {
    archived = await readArchive().catch(() => undefined);
  }
  canArchive = (archived ?? summarised) !== undefined;
  if (!canArchive && !stored(HAS_ARCHIVE)) archived = [];
  try {
    return work();
  } finally {
    [archived, summarised, canArchive] = [undefined, undefined, false];
  }
}

/**
 * Moves the recent lines to the archive if there are enough. Call it under the save's lock.
 * It fails only if some lines are then in neither place, and the next call tries again.
 */
export async function archiveHistory(): Promise<void> {
  if (!mayHaveBatch) return;
  const keys = withStorage(chunkKeys) ?? [];
  const [recent, long, summary] = [linesOf(keys), unarchived, newSummary];
  [mayHaveBatch, newSummary] = [long !== "", undefined];
  // A short history has no summary to remove.
  const changesSummary = summary || (summary === "" && stored(HAS_ARCHIVE));
  if (recent.length < BATCH && !long && !changesSummary) return;
  try {
    await addToArchive(recent + long, summary);
  } catch (error) {
    if (long) throw error;
    return;
  }
  if (long) unarchived = "";
  withStorage((storage) => {
    for (const key of keys.reverse()) storage.removeItem(key);
    storage.setItem(HAS_ARCHIVE, "yes");
  });
}
