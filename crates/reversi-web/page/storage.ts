/** The page's own use of `localStorage`. The save and the history are the study's business. */

export const SAVE_KEY = "reversi.save";

/** Gives nothing if storage is blocked or full, which the save's notice tells of. */
export function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const stored = (key: string) => withStorage((storage) => storage.getItem(key)) ?? undefined;
