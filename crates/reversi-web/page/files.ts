/** Reading the files that the player chooses, without holding up the page. */

import { t } from "./language.ts";

/** WTHOR's whole database is under 10 MB. */
const MAX_MEGABYTES = 32;
/** Well under the 50 ms at which a page begins to feel stuck. */
const TASK_MILLISECONDS = 15;

export async function bytesOf(file: File | undefined): Promise<Uint8Array> {
  if (file && file.size > MAX_MEGABYTES << 20) {
    throw new Error(t("ui-over-the-limit", { name: file.name, limit: MAX_MEGABYTES }));
  }
  return new Uint8Array((await file?.arrayBuffer()) ?? []);
}

/** Sets WTHOR's two files of names apart from the files of games. */
export function sortFiles(files: File[]) {
  const [players, tournaments] = [/\.jou$/i, /\.trn$/i].map((ending) =>
    files.find((file) => ending.test(file.name)),
  );
  const games = files.filter((file) => file !== players && file !== tournaments);
  return { games, players, tournaments };
}

/** Calls `step` until it returns false, and lets the page draw and answer in between. */
export async function inBatches(step: () => boolean): Promise<void> {
  for (let began = performance.now(); step(); ) {
    if (performance.now() - began < TASK_MILLISECONDS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    began = performance.now();
  }
}
