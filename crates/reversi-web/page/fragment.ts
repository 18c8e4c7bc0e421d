/** What a link can carry: `#game=TRANSCRIPT` opens a side game, and `#seed=N` starts a new game. */

import type { View } from "../generated/table.js";
import type { Act } from "./actions.ts";
import { messageOf, showNotice } from "./notice.ts";

/** The fragment that was acted on, as opposed to one whose event has yet to come. */
let followed = "";

const address = () => location.href.replace(/#.*/, "");

export const linkTo = (game: string) => `${address()}#${new URLSearchParams({ game })}`;

export function followFragment(act: Act): void {
  followed = location.hash;
  const fields = new URLSearchParams(followed.slice(1));
  const [game, seed] = [fields.get("game"), fields.get("seed")];
  act((table) => {
    try {
      if (game !== null) table.openLink(game);
      else if (seed !== null) table.newGameWithSeed(seed);
    } catch (error) {
      showNotice(`this link cannot be opened: ${messageOf(error)}`);
    }
  });
}

/** A fragment lasts as long as its side game, so that a reload shows what was on the board. */
export function forgetFragment({ study }: View): void {
  if (study?.fromLink || followed === "" || followed !== location.hash) return;
  followed = "";
  history.replaceState(null, "", address());
}
