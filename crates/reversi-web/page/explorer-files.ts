/** Reads the explorer's files of games. */

import { GameDatabase } from "../generated/study.js";
import type { Controls } from "./actions.ts";
import { setText } from "./dom.ts";
import { bytesOf, inBatches, sortFiles } from "./files.ts";
import { t } from "./language.ts";
import { messageOf, showNotice } from "./notice.ts";

/** Counts the readings begun, so that one which is overtaken can tell. */
let readings = 0;
/** The last that were chosen, since WTHOR's games and its names may come one after the other. */
let chosen = sortFiles([]);

/** Gives the explorer the games of these files, in place of those that it had, if they have any. */
export async function readDatabase(controls: Controls, files: File[]): Promise<void> {
  const reading = ++readings;
  const isWanted = () => reading === readings;
  const { games, players = chosen.players, tournaments = chosen.tournaments } = sortFiles(files);
  const wanted = { games: games.length > 0 ? games : chosen.games, players, tournaments };
  const names = async (file: File | undefined) =>
    (await bytesOf(file).catch((error) => showNotice(messageOf(error)))) ?? new Uint8Array();
  const database = new GameDatabase(await names(players), await names(tournaments));
  // WTHOR's files then come in the order of their years, and the latest games are listed first.
  for (const file of wanted.games.toSorted((one, other) => one.name.localeCompare(other.name))) {
    try {
      database.nextFile(file.name, await bytesOf(file));
      await inBatches(() => isWanted() && database.readSome());
    } catch (error) {
      database.skipFile(file.name, messageOf(error));
    }
    if (!isWanted()) return database.free();
    setText("explorer-reading", t("ui-reading-games", { games: database.games }));
  }
  if (database.games === 0 && controls.view.explorer?.total) {
    showNotice(t("ui-the-games-that-were-read", { cause: database.faults.join("; ") }));
    database.free();
  } else {
    chosen = wanted;
    await controls.change((study) => study.setDatabase(database));
  }
  setText("explorer-reading", "");
}
