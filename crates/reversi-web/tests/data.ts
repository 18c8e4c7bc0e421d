import assert from "node:assert/strict";
import { sampleBackup } from "../tools/sample-backup.ts";
import {
  assertAccessible,
  downloadedBy,
  fillStorage,
  finishedGames,
  hosted,
  SHORTEST_GAME,
  scenario,
  stored,
  transcript,
} from "./harness.ts";

async function winAsBlack(player) {
  await player.clickAll(SHORTEST_GAME);
  await player.sees("#end-dialog[open]", "Black wins");
  await player.press("New game");
}

scenario(
  "a backup brings everything to another browser, and only once",
  async (player, openTab) => {
    await player.choose("2 players");
    await winAsBlack(player);
    await player.clickAll("f5d6");
    await player.press("Your data");
    const backup = await downloadedBy(player, "Download a backup");
    await player.page.evaluate(() => localStorage.clear());
    await player.page.close();

    const other = await openTab();
    assert.equal(await transcript(other), "");
    await other.press("Your data");
    await other.importBackup(backup);
    await other.sees("#data-status", "Imported 1 finished game and 1 unfinished.");
    await other.importBackup(backup);
    await other.sees("#data-status", "Imported 0 finished games; 1 was here already.");
    await other.press("Close");
    assert.equal(await transcript(other), "f5d6");
    await other.sees("#score", "black 1, white 0, 0 draws");
    assert.deepEqual(await finishedGames(other), [SHORTEST_GAME]);
  },
);

scenario("a backup that cannot be imported says why, and changes nothing", async (player) => {
  await player.playOn(undefined, 1);
  await player.press("Your data");
  const before = await stored(player);
  const sound = sampleBackup(1, 2);
  for (const [file, cause] of [
    ["<img src=x>", /Nothing was imported: this is not a backup/],
    [sound.slice(0, -40), /it is cut short/],
    [sound.replace(/"transcript":"[a-h]\d/, '"transcript":"a1'), /a1 flips no discs/],
    ['{"version":99}', /newer version/],
  ]) {
    await player.importBackup(file);
    await player.sees("#data-fault", cause);
  }
  await assertAccessible(player);

  await player.page.$eval("#backup-file", (input) => {
    File.prototype.arrayBuffer = () => Promise.reject(new Error("it was read"));
    const chosen = new DataTransfer();
    Object.defineProperty(File.prototype, "size", { value: (256 << 20) + 1 });
    chosen.items.add(new File([], "huge.json"));
    input.files = chosen.files;
    input.dispatchEvent(new Event("change"));
  });
  await player.sees("#data-fault", /is over/);
  assert.deepEqual(await stored(player), before);
});

scenario("with full storage an import is refused, but a backup is whole", async (player) => {
  await player.choose("2 players");
  await fillStorage(player);
  await winAsBlack(player);
  await player.press("Your data");
  await player.sees("#not-saved:not([hidden])", "not being saved");
  const before = await stored(player);
  await player.importBackup(sampleBackup(1, 2));
  await player.sees("#data-fault", "storage is full");
  assert.deepEqual(await stored(player), before);
  assert.match(String(await downloadedBy(player, "Download a backup")), RegExp(SHORTEST_GAME));
});

scenario(
  "a reset asks first, and holds in other tabs and after an import",
  async (player, openTab) => {
    await player.choose("2 players");
    await winAsBlack(player);
    const other = await openTab();
    await player.press("Your data");
    const backup = await downloadedBy(player, "Download a backup");
    await player.press("Reset the score…");
    await player.press("Cancel");
    await player.reload();
    await player.sees("#score", "black 1, white 0, 0 draws");

    await player.press("Your data");
    await player.press("Reset the score…");
    await player.press("Reset");
    await other.sees("#score", "black 0, white 0, 0 draws");
    await player.importBackup(backup);
    await other.click("f5");
    await player.reload();
    await player.sees("#score", "black 0, white 0, 0 draws");
    assert.deepEqual(await finishedGames(player), [SHORTEST_GAME]);
  },
);

/** For `setUp`: a browser that counts the requests to keep its storage, and grants the second. */
function countRequests() {
  if (!navigator.storage) return;
  window.requests = 0;
  navigator.storage.persist = async () => ++window.requests > 1;
  navigator.storage.persisted = async () => window.requests > 1;
}

scenario(
  "only a returning player's browser is asked to keep the data",
  { url: hosted, setUp: countRequests },
  async (player) => {
    const requests = () => player.page.evaluate(() => window.requests);
    await player.choose("2 players");
    await winAsBlack(player);
    assert.equal(await requests(), 0);
    await player.reload();
    assert.equal(await requests(), 0);
    await winAsBlack(player);
    await winAsBlack(player);
    assert.equal(await requests(), 1);

    await player.press("Your data");
    await player.sees("#data-place", new URL(player.page.url()).host);
    await player.page.getByText("has not agreed to keep them").waitFor();
    await player.press("Ask it to keep them");
    await player.page.getByText("has agreed to keep them").waitFor();
  },
);
