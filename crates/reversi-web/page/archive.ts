/** The older part of the history, as chunks of lines in IndexedDB. A chunk is never changed. */

import { type IDBPDatabase, openDB } from "idb";

const CHUNKS = "history";

let database: Promise<IDBPDatabase> | undefined;
/** The chunks that this tab has read, and the key of the last. */
let chunks: Uint8Array[] = [];
let lastKey = 0;

function open(): Promise<IDBPDatabase> {
  database ??= openDB("reversi", 1, {
    upgrade: (created) => created.createObjectStore(CHUNKS, { autoIncrement: true }),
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

/** Settles once the lines are on the disk. */
export async function addToArchive(lines: string): Promise<void> {
  const writing = (await open()).transaction(CHUNKS, "readwrite", { durability: "strict" });
  await Promise.all([writing.store.add(new TextEncoder().encode(lines)), writing.done]);
}
