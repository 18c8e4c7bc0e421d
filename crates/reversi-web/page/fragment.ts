/** What a link can carry: `#game=TRANSCRIPT` opens a side game, and `#seed=N` starts a new game. */

import type { Study, View } from "../generated/study.js";
import { messageOf, showNotice } from "./notice.ts";

/** The fragment that was acted on, as opposed to one whose event has yet to come. */
let followed = "";
/** The side game that it opened. */
let linkedId: number | undefined;

const address = () => location.href.replace(/#.*/, "");

export const linkTo = (game: string) => `${address()}#${new URLSearchParams({ game })}`;

export function followFragment(study: Study): void {
  followed = location.hash;
  const fields = new URLSearchParams(followed.slice(1));
  const [game, seed] = [fields.get("game"), fields.get("seed")];
  try {
    linkedId = undefined;
    if (game !== null) {
      study.openText(game);
      linkedId = study.view().side_game?.id;
    } else if (seed !== null) {
      study.playSeed(seed);
    }
  } catch (error) {
    showNotice(`this link cannot be opened: ${messageOf(error)}`);
  }
}

/** A fragment lasts as long as its side game, so that a reload shows what was on the board. */
export function forgetFragment({ side_game }: View): void {
  const isOpen = side_game !== undefined && side_game.id === linkedId;
  if (isOpen || followed === "" || followed !== location.hash) return;
  followed = "";
  history.replaceState(null, "", address());
}
