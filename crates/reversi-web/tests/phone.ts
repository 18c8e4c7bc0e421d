import assert from "node:assert/strict";
import { sampleBackup } from "../tools/sample-backup.ts";
import { firstMoves } from "../tools/sample-game.ts";
import { assertAccessible, assertFitsTheScreen, PHONE, scenario } from "./harness.ts";

/** Whether the element is on the screen from top to bottom, with nothing over it. */
const isInSight = ({ page }, selector) =>
  page.$eval(selector, (element) => {
    const { left, width, top, bottom } = element.getBoundingClientRect();
    const isSeenAt = (y) => element.contains(document.elementFromPoint(left + width / 2, y));
    return isSeenAt(top + 1) && isSeenAt(bottom - 1);
  });

async function assertLargeTargets({ page }) {
  const controls = "button, summary, select, textarea, input, [role=gridcell], [role=option]";
  const { count, small } = await page.$$eval(controls, (all) => {
    const shown = all.filter((each) => each.checkVisibility());
    const isSmall = (each) => {
      const { width, height } = (each.closest("label") ?? each).getBoundingClientRect();
      return Math.min(width, height) < 44;
    };
    return { count: shown.length, small: shown.filter(isSmall).map((it) => it.id || it.value) };
  });
  assert.ok(count > 64);
  assert.deepEqual(small, []);
}

scenario("on a phone the board stays in view all through a review", PHONE, async (player) => {
  await player.reviewWorstMove(firstMoves(30));
  for (const part of ["#board", "#next", "#comment", "#coach"]) {
    assert.ok(await isInSight(player, part), part);
  }
  await assertLargeTargets(player);
  await assertFitsTheScreen(player);
  await assertAccessible(player);
  for (const name of ["Punishment", "Next move", "Main line", "First move", "Next error"]) {
    await player.press(name);
    assert.ok(await isInSight(player, "#board"), name);
  }
  assert.ok(await isInSight(player, "#comment"));
  await player.page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  for (const part of ["#board", "#next", "#data"]) assert.ok(await isInSight(player, part), part);
});

scenario("on a phone every touch target is at least 44 px", PHONE, async (player) => {
  await assertLargeTargets(player);
  await player.press("Your data");
  await player.importBackup(sampleBackup(1, 3));
  await assertLargeTargets(player);
  await player.press("Close");
  for (const name of ["Start and clock", "History", "Export", "How to play", "Edit board"]) {
    await player.page.getByRole("button", { name }).click();
    await player.settled();
    await assertLargeTargets(player);
    await player.page.keyboard.press("Escape");
  }
  await player.paste("f5d6c3\nd3c3");
  await player.sees("#games-count", "2 of 2");
  await assertLargeTargets(player);
  await player.press("Open");
  await player.press("1. f5");
  await player.click("f6");
  await assertLargeTargets(player);
  await player.press("Comment");
  await assertLargeTargets(player);
  await player.press("Close");
  await player.press("Puzzles");
  await player.sees("#status", "to play and win");
  await assertLargeTargets(player);
});
