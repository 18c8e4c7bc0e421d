import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PAGE } from "../tools/browser.ts";
import {
  assertAccessible,
  assertFitsTheScreen,
  BLACK_PASSES,
  focused,
  PHONE,
  SAVE_KEY,
  SHORTEST_GAME,
  saved,
  scenario,
  serve,
  transcript,
} from "./harness.ts";

const places = ({ page }) =>
  page.$$eval(".chip, #board, .status, .actions button, .panel > *", (parts) =>
    parts.map((part) => {
      const { left, top, width, height } = part.getBoundingClientRect();
      return [left + scrollX, top + scrollY, width, height];
    }),
  );

scenario("at 375 px a square is 44 px, taps play, and nothing moves", PHONE, async (player) => {
  const sides = await player.page.$$eval("[role=gridcell]", (cells) =>
    cells.map((cell) => cell.getBoundingClientRect()).flatMap((box) => [box.width, box.height]),
  );
  assert.ok(Math.min(...sides) >= 44, `a side is ${Math.min(...sides)} px`);
  const before = await places(player);
  await player.choose("2 players");
  await player.page.tap("#d3");
  assert.equal(await transcript(player), "d3");
  await player.clickAll(BLACK_PASSES.slice(2));
  await player.press("Hint");
  await player.sees("#status", "Hint: ");
  assert.deepEqual(await places(player), before);
  await assertFitsTheScreen(player);

  const save = await saved(player);
  save.tally.two_players = { black: 888, white: 888, draws: 888 };
  await player.page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [SAVE_KEY, JSON.stringify(save)],
  );
  await player.reload();
  for (const [width, height] of [
    [320, 568],
    [667, 375],
    [768, 1024],
    [1366, 650],
  ]) {
    await player.page.setViewportSize({ width, height });
    await assertFitsTheScreen(player);
    const board = await player.page.locator("#board").boundingBox();
    assert.ok(board.height <= height && board.width > 0.75 * Math.min(width, height));
  }
});

for (const colorScheme of ["light", "dark"]) {
  scenario(
    `axe finds no violation in the ${colorScheme} theme`,
    { colorScheme },
    async (player) => {
      await assertAccessible(player);
      await player.press("How to play");
      await player.sees("dialog[open]", /corner/i);
      await assertAccessible(player);
      await player.press("Close");
      assert.equal(await focused(player), "help");
      await player.choose("2 players");
      await player.clickAll(SHORTEST_GAME);
      await player.sees("dialog[open]", "Black wins");
      await assertAccessible(player);
    },
  );
}

/** Serves the page as far as the engine, and never the rest. */
async function stalled(t) {
  const html = readFileSync(PAGE, "utf8");
  const start = html.slice(0, html.indexOf('id="engine-wasm"') + 1000);
  return serve(t, (response) => response.write(start));
}

scenario("the first click does not wait for the engine", { url: stalled }, async (player) => {
  await player.click("d3");
  await player.sees("#status", "You played d3.");
  assert.equal(await player.page.evaluate(() => document.readyState), "loading");
});

scenario("a chosen theme outlasts a reload", { colorScheme: "light" }, async (player) => {
  const paper = () => player.page.$eval("html", (root) => getComputedStyle(root).backgroundColor);
  const light = await paper();
  await player.press("Dark theme");
  await player.reload();
  assert.notEqual(await paper(), light);
  await player.press("Dark theme");
  assert.equal(await paper(), light);
});

scenario("discs flip, unless reduced motion is asked for", async (player) => {
  const movingAfter = (square) =>
    player.page.$eval(`#${square}`, async (cell) => {
      cell.click();
      await new Promise((drawn) => new MutationObserver(drawn).observe(cell, { attributes: true }));
      const moving = document.getElementById("board").getAnimations({ subtree: true });
      return [...new Set(moving.map(({ effect }) => effect.target.parentElement.id))].sort();
    });
  await player.choose("2 players");
  assert.deepEqual(await movingAfter("f5"), []);
  await player.page.emulateMedia({ reducedMotion: "no-preference" });
  assert.deepEqual(await movingAfter("d6"), ["d5", "d6"]);
});
