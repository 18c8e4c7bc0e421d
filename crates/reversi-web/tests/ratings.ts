import assert from "node:assert/strict";
import { assertAccessible, assertFitsTheScreen, PHONE, saved, scenario } from "./harness.ts";

scenario("the slider sets a rating, which lasts until a level is chosen", PHONE, async (player) => {
  await player.page.locator("#rating").click();
  await assertAccessible(player);
  await assertFitsTheScreen(player);
  const middleOf = async (locator) => {
    const { x, width } = await locator.boundingBox();
    return x + width / 2;
  };
  const marks = await Promise.all(
    (await player.page.locator("#dial-marks li").all()).map(middleOf),
  );
  assert.deepEqual([marks.length, marks], [5, marks.toSorted((a, b) => a - b)]);
  await player.page.keyboard.press("Escape");

  await player.playRated("1350");
  await player.reload();
  await player.sees("#rating-summary", "1350");
  assert.equal(await player.page.locator("#level :checked").count(), 0);
  await player.choose("Medium");
  await player.sees("#rating-summary", "Off");
  assert.equal((await saved(player)).settings.rating, null);
});

scenario("auto rates each game, says first what help costs, and graphs it", async (player) => {
  await player.playRated("auto");
  await player.sees("#own-rating", /unrated.*This game is rated/s);
  await player.resign();
  await player.sees("#end-detail", "Your rating is now 1220 (provisional)");
  await player.page.keyboard.press("Enter");
  await player.sees("#rating-summary", "Auto, now 1220");

  for (const [button, name] of [
    ["Openings", "the opening book"],
    ["Edit board", "the board editor"],
    ["Analysis", "the analysis"],
  ]) {
    await player.press(button);
    await player.sees("#confirm-detail", `If you use ${name}`);
    await player.press("Cancel");
  }
  await player.sees("#own-rating", "This game is rated");
  await player.press("Hint");
  await player.press("Go on");
  await player.sees("#own-rating", "Only a loss");
  await player.reload();
  await player.sees("#own-rating", /1220.*Only a loss is rated: a hint was used/s);
  await player.resign();
  await player.page.keyboard.press("Escape");
  await player.press("History");
  await player.sees("#finished", "Black vs 1220");
  const summary = await player.page.locator("#rating-trend-plot").getAttribute("aria-label");
  assert.match(summary, /Your rating in 2 games: 1220 in the first/);
});
