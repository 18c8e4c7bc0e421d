/** The older part of the history, as chunks of lines in IndexedDB. A chunk is never changed. */

import { type IDBPDatabase, openDB } from "idb";

const CHUNKS = "history";
/** It has at most one value, whose key is that of the last chunk that it stands for. */
const SUMMARY = "summary";

let database: Promise<IDBPDatabase> | undefined;
/** The chunks that this tab has read, and the key of the last. */
let chunks: Uint8Array[] = [];
let lastKey = 0;

function open(): Promise<IDBPDatabase> {
  database ??= openDB("reversi", 2, {
    upgrade(created, oldVersion) {
      if (oldVersion < 1) created.createObjectStore(CHUNKS, { autoIncrement: true });
      created.createObjectStore(SUMMARY);
    },
    // The player is clearing the site's data.
    blocking: (_old, _new, { target }) => forget(target as IDBDatabase),
    terminated: forget,
  });
  database.catch(() => forget());
  return database;
}

function forget(connection?: IDBDatabase): void {
  connection?.close();
  [database, chunks, lastKey] = [undefined, [], 0];
}

/** Every chunk in order. Only those that are new since the last call are read from the disk. */
export async function readArchive(): Promise<Uint8Array[]> {
  const { store } = (await open()).transaction(CHUNKS);
  const later = IDBKeyRange.lowerBound(lastKey, true);
  const [keys, added] = await Promise.all([store.getAllKeys(later), store.getAll(later)]);
  [chunks, lastKey] = [chunks.concat(added), Number(keys.at(-1) ?? lastKey)];
  return chunks;
}

/** The summary and the chunks that came after it, if there is one. */
export async function readSummary(): Promise<Uint8Array[] | undefined> {
  const reading = (await open()).transaction([CHUNKS, SUMMARY]);
  const summary = await reading.objectStore(SUMMARY).openCursor();
  if (!summary) return undefined;
  const later = IDBKeyRange.lowerBound(summary.key, true);
  return [summary.value, ...(await reading.objectStore(CHUNKS).getAll(later))];
}

/**
 * Settles once the lines are on the disk. A new `summary` stands for the archive with these lines,
 * and an empty one removes the summary.
 */
export async function addToArchive(lines: string, summary?: string): Promise<void> {
  const stores = [CHUNKS, SUMMARY];
  const writing = (await open()).transaction(stores, "readwrite", { durability: "strict" });
  const [summaries, encoder] = [writing.objectStore(SUMMARY), new TextEncoder()];
  const write = async () => {
    const key = await writing.objectStore(CHUNKS).add(encoder.encode(lines));
    if (summary !== undefined) await summaries.clear();
    if (summary) await summaries.add(encoder.encode(summary), key);
  };
  await Promise.all([write(), writing.done]);
}
