import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PAGE } from "../tools/browser.ts";
import { SAVE_KEY, SHORTEST_GAME, saved, scenario, serve, transcript } from "./harness.ts";

const hosted = (t) => serve(t, (response) => response.end(readFileSync(PAGE)));

const store = (player, text) =>
  player.page.evaluate(([key, value]) => localStorage.setItem(key, value), [SAVE_KEY, text]);
const stored = (player) => player.page.evaluate(() => ({ ...localStorage }));

scenario("a reload restores the game and the settings", { url: hosted }, async (player) => {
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

scenario("two tabs lose no results", async (first, openTab) => {
  await first.choose("2 players");
  const second = await openTab();
  for (const tab of [first, second]) await tab.clickAll(SHORTEST_GAME.slice(0, -2));
  await Promise.all([first, second].map((tab) => tab.click(SHORTEST_GAME.slice(-2))));
  for (const tab of [first, second]) await tab.sees("#score", "black 2, white 0, 0 draws");
  await (await openTab()).sees("#score", "black 2, white 0, 0 draws");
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
  await player.reload();
  await player.sees("#notice-text", "newer version");
  await player.playOn(undefined, 1);
  assert.deepEqual(await stored(player), { [SAVE_KEY]: '{"version":99}' });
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
  await player.page.evaluate(() => {
    for (let size = 1 << 23, filler = ""; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  });
  await player.clickAll("f5d6");
  await player.sees("#notice-text", "storage is full");
  await player.page.evaluate(() => localStorage.removeItem("filler"));
  await player.click("c3");
  assert.equal(await transcript(player), "f5d6c3");
});
