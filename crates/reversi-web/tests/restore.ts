import assert from "node:assert/strict";
import { assertAccessible, mainScenario, saved, scenario, setTime, transcript } from "./harness.ts";

const REPLACERS = {
  "a new game": (player) => player.press("New game"),
  "a changed setting": (player) => player.choose("White moves second"),
  "a changed start": (player) => player.startWith("handicap-1"),
  async "a link with a seed"({ page }) {
    await page.evaluate(() => location.assign("#seed=7"));
    await page.waitForFunction(() => location.hash === "");
  },
};

mainScenario(
  "one press restores the game that was replaced, also after a reload",
  async (player) => {
    const button = player.page.getByRole("button", { name: "Restore", exact: true });
    assert.ok(await button.isHidden());
    await player.playOn(undefined, 2);
    const { game, settings } = await saved(player);
    for (const [name, replace] of Object.entries(REPLACERS)) {
      await replace(player);
      await player.turn();
      assert.notEqual(await transcript(player), game.transcript, name);
      await player.reload();
      await player.press("Restore");
      const restored = await saved(player);
      assert.deepEqual([restored.game, restored.settings], [game, settings], name);
      assert.ok(await button.isHidden());
    }
  },
);

scenario("an older unfinished game is chosen from a list", async (player) => {
  await setTime(player, 0);
  await player.choose("2 players");
  for (const moves of ["f5d6c3", "d3c5"]) {
    await player.clickAll(moves);
    await player.press("New game");
  }
  await player.click("e6");
  await player.press("Unfinished games");
  await player.sees("#restorable", /^2 moves, two players Mar 1, 2026.*3 moves, two players Mar/);
  await player.sees("#restore-title", "(2)");
  await assertAccessible(player);
  await player.page.getByRole("button", { name: "3 moves, two players" }).click();
  assert.equal(await transcript(player), "f5d6c3");
  await player.press("Unfinished games");
  await player.sees("#restorable", /^1 move, two players.*2 moves, two players/);
});
