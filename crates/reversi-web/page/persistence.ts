/** Asks the browser not to clear the page's storage when it runs short of room. */

import type { Controls } from "./actions.ts";

/** Firefox asks the player in turn, so a first visit has to be this many games long. */
const GAMES_OF_A_FIRST_VISIT = 3;

/** Whether the browser has agreed, or nothing if it cannot be asked. */
export async function isKept(): Promise<boolean | undefined> {
  return navigator.storage?.persisted?.().catch(() => undefined);
}

export async function askToKeep(): Promise<boolean | undefined> {
  return navigator.storage?.persist?.().catch(() => undefined);
}

/** Asks once in a visit, as a game ends. */
export function setUpPersistence(controls: Controls, isFirstVisit: boolean): void {
  let gamesLeft = isFirstVisit ? GAMES_OF_A_FIRST_VISIT : 1;
  let wasOver = controls.view.turn === undefined;
  controls.watch(({ turn, side_game }) => {
    if (side_game) return;
    const isOver = turn === undefined;
    if (isOver && !wasOver && --gamesLeft === 0) askToKeep();
    wasOver = isOver;
  });
}
