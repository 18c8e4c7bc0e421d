/**
 * What a link can carry: `#game=TRANSCRIPT` opens a side game, `#puzzle=BOARD` poses a puzzle, and
 * `#seed=N` starts a new game.
 */

import type { Study, View } from "../generated/study.js";
import { t } from "./language.ts";
import { messageOf, showNotice } from "./notice.ts";

/** The fragment that was acted on, as opposed to one whose event has yet to come. */
let followed = "";
/** Whether a reload would still need that fragment to show what is on the board. */
let isNeeded = (_: View) => false;

const address = () => location.href.replace(/#.*/, "");

export const linkTo = (subject: { game: string } | { puzzle: string }) =>
  `${address()}#${new URLSearchParams(subject)}`;

export function followFragment(study: Study): void {
  followed = location.hash;
  isNeeded = () => false;
  const fields = new URLSearchParams(followed.slice(1));
  const [game, puzzle, seed] = [fields.get("game"), fields.get("puzzle"), fields.get("seed")];
  try {
    if (game !== null) {
      study.openText(game);
      const { id } = study.view().side_game ?? {};
      // The save has the game with its variations, which the link would replace.
      isNeeded = ({ side_game, is_saved }) => !is_saved && side_game?.id === id;
    } else if (puzzle !== null) {
      study.openPuzzle(puzzle);
      const { start } = study.view().side_game?.puzzle ?? {};
      isNeeded = ({ side_game }) => side_game?.puzzle?.start === start;
    } else if (seed !== null) {
      study.playSeed(seed);
    }
  } catch (error) {
    showNotice(t("ui-this-link-cannot-be-opened", { cause: messageOf(error) }));
  }
}

/** Takes the fragment out of the address once a reload no longer needs it. */
export function forgetFragment(view: View): void {
  if (isNeeded(view) || followed === "" || followed !== location.hash) return;
  followed = "";
  history.replaceState(null, "", address());
}
