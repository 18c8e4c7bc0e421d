import assert from "node:assert/strict";
import { sampleBackup } from "../tools/sample-backup.ts";
import { assertFitsTheScreen, PHONE, scenario } from "./harness.ts";

const NARROW = { ...PHONE, viewport: { width: 320, height: 568 } };
const SIDEWAYS = { ...PHONE, viewport: { width: 568, height: 320 } };

/** White has just passed, and black's best move has two reasons. */
const BEFORE_A_LONG_HINT =
  "d3e3f5c5c4c3f2g5e6g1g4f6c2f4g6h6b5d6b3b4c6a2f7d1b1e7h5a6d7d2a4c1e2f1f3h7h8b6a5g3g2b2a3h2c7a7h3e8a1c8h1h4b7";

/** Those of the elements on show that reach past the screen's right edge, or its `bottom` too. */
const outOfSight = ({ page }, selector, bottom = false) =>
  page.$$eval(
    selector,
    (all, checksBottom) =>
      all
        .filter((each) => {
          const box = each.getBoundingClientRect();
          return box.right > innerWidth || (checksBottom && box.bottom + scrollY > innerHeight);
        })
        .map((each) => each.id || each.textContent),
    bottom,
  );

async function assertEveryViewFits(player) {
  const assertFits = async () => {
    await assertFitsTheScreen(player);
    assert.deepEqual(await outOfSight(player, "button, label, select"), []);
  };
  await player.startWith("xot", "10m+5s");
  await player.playOn(undefined, 1);
  await assertFits();
  await player.startWith("handicap-2", "10m+5s");
  await assertFits();
  await player.press("Your data");
  await player.importBackup(sampleBackup(1, 3));
  await assertFits();
  await player.press("Close");
  for (const name of ["Start and clock", "Unfinished games", "History", "Resign"]) {
    await player.page.getByRole("button", { name }).click();
    await player.page.locator("dialog[open]").waitFor();
    await assertFits();
    await player.page.keyboard.press("Escape");
  }
  await player.resign();
  await assertFits();
}

scenario("at 320 px a long hint stays clear of the board and buttons", NARROW, async (player) => {
  await player.choose("2 players");
  await player.resume(BEFORE_A_LONG_HINT);
  await player.press("Hint");
  await player.sees("#status", /passes\. Hint: .{60}/);
  await assertFitsTheScreen(player);
});

scenario("with a default font of 24 px, nothing is cut off", NARROW, async (player) => {
  const devtools = await player.page.context().newCDPSession(player.page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await player.page.waitForFunction(
    () => getComputedStyle(document.documentElement).fontSize === "24px",
  );
  for (const viewport of [PHONE.viewport, { width: 1200, height: 700 }, NARROW.viewport]) {
    await player.page.setViewportSize(viewport);
    await assertFitsTheScreen(player);
  }
  await assertEveryViewFits(player);
});

scenario("at 568×320 the board and its controls are all in sight", SIDEWAYS, async (player) => {
  const controls = "#board, .chip, .status, .actions button";
  assert.deepEqual(await outOfSight(player, controls, true), []);
  assert.ok((await player.page.locator("#board").boundingBox()).width > 256);
  await player.startWith("usual", "5m");
  await player.page.evaluate(() => scrollTo(0, 0));
  assert.deepEqual(await outOfSight(player, controls, true), []);
  await assertEveryViewFits(player);
});
