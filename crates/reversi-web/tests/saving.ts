import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  assertAccessible,
  atOnce,
  downloadedBy,
  fillStorage,
  finishedGames,
  hosted,
  mainScenario,
  SAVE_KEY,
  SHORTEST_GAME,
  saved,
  scenario,
  store,
  stored,
  transcript,
} from "./harness.ts";

/** As the first release wrote it. */
const FORMAT_1 = readFileSync("../reversi-persist/tests/save/version-1.json", "utf8");

mainScenario("a reload restores the game and the settings", { url: hosted }, async (player) => {
  await player.choose("Hard");
  await player.choose("White moves second");
  await player.playOn(undefined, 3);
  await player.press("Undo");
  const before = [await player.labels(), await player.text("#status"), await saved(player)];
  await player.reload();
  const after = [await player.labels(), await player.text("#status"), await saved(player)];
  assert.deepEqual(after, before);
  for (const name of ["vs Computer", "Hard", "White moves second"]) {
    assert.ok(await player.page.getByRole("radio", { name }).isChecked());
  }
  await player.press("Redo");
  assert.equal((await transcript(player)).length, 14);
});

scenario("the computer moves after a reload on its turn", async (player) => {
  const save = await saved(player);
  save.game.transcript = "f5";
  await store(player, JSON.stringify(save));
  await player.reload();
  await player.sees("#status", /^The computer played (f4|d6|f6)/);
});

scenario("a save of format 1 keeps its game, settings and tally", async (player) => {
  const old = JSON.parse(FORMAT_1);
  await store(player, FORMAT_1);
  await player.reload();
  await player.sees("#score", "2 wins, 3 losses, 4 draws");
  assert.equal(await player.text("#notice-text"), "");
  const { version, settings, game, tally } = await saved(player);
  assert.deepEqual([version, game, tally], [3, old.game, old.tally]);
  const added = {
    board: "8x8",
    goal: "most",
    start: "usual",
    clock: null,
    rating: null,
    adapts: false,
  };
  assert.deepEqual(settings, { ...old.settings, ...added });

  await player.press("Redo");
  await player.turn();
  await player.resign();
  await player.press("Close");
  const moves = await transcript(player);
  assert.ok(moves.startsWith(old.game.transcript + old.game.undone));
  assert.deepEqual(await finishedGames(player), [moves]);
  // The history alone still knows the old results.
  await player.page.evaluate((key) => localStorage.removeItem(key), SAVE_KEY);
  await player.reload();
  await player.choose("Hard");
  await player.sees("#score", "2 wins, 4 losses, 4 draws");
});

scenario("a game that ends in two tabs at once counts once", async (first, openTab) => {
  await first.choose("2 players");
  await first.clickAll(SHORTEST_GAME.slice(0, -2));
  const second = await openTab();
  await atOnce([first, "f4"], [second, "f4"]);
  for (const tab of [first, second, await openTab()]) {
    await tab.sees("#end-dialog[open]", "Black wins");
    await tab.sees("#score", "black 1, white 0, 0 draws");
  }
});

scenario("one bad move does not cost the tally, and the save can be downloaded", async (player) => {
  const damaged = FORMAT_1.replace("d3c3b3", "d3c3h8");
  await store(player, damaged);
  await player.reload();
  await player.sees("#notice-text", "h8 flips no discs");
  await player.sees("#score", "2 wins, 3 losses, 4 draws");
  await assertAccessible(player);
  assert.equal(String(await downloadedBy(player, "Download it")), damaged);
  await player.reload();
  await player.press("Your data");
  assert.equal(String(await downloadedBy(player, "Download damaged-1")), damaged);
});

scenario("a damaged save with no room for a copy stays, and can be downloaded", async (player) => {
  await store(player, "no save at all");
  await fillStorage(player);
  await player.reload();
  await player.sees("#notice-text", "left untouched");
  await player.playOn(undefined, 1);
  assert.equal(String(await downloadedBy(player, "Download it")), "no save at all");
});

scenario("each damaged save is kept aside, with a notice", async (player) => {
  const damaged = ['{"version":1,"game":"<img src=x>', "no save at all"];
  for (const [index, text] of damaged.entries()) {
    await store(player, text);
    await player.reload();
    await player.sees("#notice-text", new RegExp(`damaged.*${SAVE_KEY}.damaged-${index + 1}`));
  }
  await player.press("Dismiss");
  await player.playOn(undefined, 1);
  assert.equal((await transcript(player)).length, 4);
  const kept = await stored(player);
  assert.deepEqual([kept[`${SAVE_KEY}.damaged-1`], kept[`${SAVE_KEY}.damaged-2`]], damaged);
});

scenario("a newer version's save is left untouched", async (player) => {
  await store(player, '{"version":99}');
  const before = await stored(player);
  await player.reload();
  await player.sees("#notice-text", "newer version");
  await player.playOn(undefined, 1);
  assert.deepEqual(await stored(player), before);
});

function blockStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("denied", "SecurityError");
    },
  });
}

scenario(
  "blocked storage gives one notice, and a game",
  { setUp: blockStorage },
  async (player) => {
    await player.sees("#notice-text", "not being saved: the browser's storage is blocked");
    await player.press("Dismiss");
    await player.press("Dark theme");
    await player.playOn(undefined, 1);
    assert.equal((await player.squares("empty")).length, 58);
    assert.equal(await player.text("#notice-text"), "");
  },
);

scenario("full storage gives a notice, and saving resumes when there is room", async (player) => {
  await player.choose("2 players");
  await fillStorage(player);
  await player.clickAll("f5d6");
  await player.sees("#notice-text", "not being saved: the browser's storage is full");
  await player.page.evaluate(() => localStorage.removeItem("filler"));
  await player.click("c3");
  assert.equal(await transcript(player), "f5d6c3");
  assert.equal(await player.text("#notice-text"), "");
});
