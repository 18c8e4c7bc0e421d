/**
 * The Web Lock under which one tab at a time reads and writes the save.
 *
 * Each tab has its own copy of `localStorage`, and the lock can reach it before the last holder's
 * write does. So each write counts up a revision, and tells it through the name of a second lock.
 * The next holder waits until its storage has that revision.
 */

import { archiveHistory, type Reading, withHistory } from "./history-store.ts";
import { t } from "./language.ts";
import { showNotice } from "./notice.ts";
import { SAVE_KEY, stored, withStorage } from "./storage.ts";

const REVISION = "reversi.revision";
/** How long a revision is told, and at most how long it is waited for. */
const ARRIVAL_MS = 1000;
/** A tab that hangs with the lock must not stop the game in the others. */
const PATIENCE_MS = 10_000;

/** Work that waits for the lock, the oldest first. */
const waiting = new Set<() => void>();
/** Without the lock, work still takes its turn in this tab. */
let queue = Promise.resolve();

const storedRevision = () => Number(stored(REVISION)) || 0;

/**
 * Runs `work` under the lock, after all that was asked for before. When its turn comes,
 * `reading` says how much of the history must be fetched for it.
 */
export function withSaveLock<T>(work: () => T, reading: () => Reading): Promise<T> {
  return new Promise((resolve, reject) => {
    const run = () => {
      if (!waiting.delete(run)) return;
      try {
        resolve(work());
      } catch (error) {
        reject(error);
      }
    };
    const turn = async () => {
      const needed = waiting.has(run) ? reading() : "nothing";
      if (needed !== "nothing") await withHistory(run, needed);
      else run();
      await archiveHistory().catch(() => showNotice(t("ui-history-not-stored")));
    };
    const unlocked = () => {
      queue = queue.then(turn);
      return queue;
    };
    waiting.add(run);
    if (navigator.locks) runLocked(turn).catch(unlocked);
    else unlocked();
  });
}

/** For when the page is closing, and cannot wait for the lock. */
export function runWaitingWork(): void {
  for (const run of waiting) run();
}

async function runLocked(turn: () => Promise<void>): Promise<void> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  await navigator.locks.request(SAVE_KEY, { signal: patience.signal }, async () => {
    clearTimeout(timer);
    const told = await toldRevision();
    if (storedRevision() < told) await arrivalOf(told);
    const before = stored(SAVE_KEY);
    await turn();
    if (stored(SAVE_KEY) !== before) await tell(Math.max(told, storedRevision()) + 1);
  });
}

async function toldRevision(): Promise<number> {
  const { held = [] } = await navigator.locks.query();
  const names = held.map(({ name = "" }) => name).filter((name) => name.startsWith(`${REVISION} `));
  return Math.max(0, ...names.map((name) => Number(name.slice(REVISION.length))));
}

function arrivalOf(revision: number): Promise<void> {
  return new Promise((resolve) => {
    const finish = () => {
      removeEventListener("storage", check);
      resolve();
    };
    const check = () => storedRevision() >= revision && finish();
    addEventListener("storage", check);
    setTimeout(finish, ARRIVAL_MS);
  });
}

async function tell(revision: number): Promise<void> {
  withStorage((storage) => storage.setItem(REVISION, String(revision)));
  if (storedRevision() !== revision) return;
  await new Promise<void>((held, refused) => {
    const hold = () => {
      held();
      return new Promise((release) => setTimeout(release, ARRIVAL_MS));
    };
    navigator.locks.request(`${REVISION} ${revision}`, { mode: "shared" }, hold).catch(refused);
  });
}
