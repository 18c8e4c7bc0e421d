import assert from "node:assert/strict";
import { sampleBackup } from "../tools/sample-backup.ts";
import { firstMoves } from "../tools/sample-game.ts";
import { assertAccessible, assertFitsTheScreen, fillStorage, PHONE, scenario } from "./harness.ts";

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

scenario("on a phone the board and the status come back into sight", PHONE, async (player) => {
  await player.resign();
  assert.ok(await player.page.locator("#end-review").isHidden(), "there is nothing to review");
  await player.press("New game");
  assert.ok(await isInSight(player, "#board"));

  await player.paste(firstMoves(50));
  for (const name of ["Solve", "Play on"]) {
    await player.page.getByRole("button", { name, exact: true }).last().click();
    await player.turn();
    for (const part of ["#board", "#status"]) assert.ok(await isInSight(player, part), name + part);
  }
});

scenario("on a phone it says beside the board that a game is unrated", PHONE, async (player) => {
  await player.playRated("auto");
  await player.press("Hint");
  await player.press("Go on");
  await player.sees("#unrated", "Only a loss is rated");
  assert.ok(await isInSight(player, "#unrated"));
});

scenario("notices do not pile up, and leave Resign within reach", PHONE, async (player) => {
  await fillStorage(player);
  await player.choose("2 players");
  await player.clickAll("f5d6c3");
  for (const seed of ["x", "y"])
    await player.page.evaluate((it) => location.assign(it), `#seed=${seed}`);
  await player.sees("#notice-text", "a seed is");
  const notice = await player.text("#notice-text");
  assert.deepEqual(
    [notice.match(/not being saved/g).length, notice.match(/a seed is/gi).length],
    [1, 1],
  );
  await player.page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  assert.ok(await isInSight(player, "#resign"));
});

scenario(
  "the names under the slider of ratings do not overlap at 320 px",
  { ...PHONE, viewport: { width: 320, height: 568 } },
  async ({ page }) => {
    await page.locator("#rating").click();
    const boxes = await page.$$eval("#dial-marks li", (marks) =>
      marks.map((mark) => {
        const text = document.createRange();
        text.selectNodeContents(mark);
        return text.getBoundingClientRect().toJSON();
      }),
    );
    assert.equal(boxes.length, 5);
    for (const [index, box] of boxes.entries()) {
      const overlaps = (later) => later.left < box.right && Math.abs(later.top - box.top) < 12;
      assert.deepEqual(boxes.slice(index + 1).filter(overlaps), []);
    }
  },
);
