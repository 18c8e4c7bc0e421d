import assert from "node:assert/strict";
import { assertAccessible, saved, scenario, setTime, transcript } from "./harness.ts";

const times = async (player) => [
  await player.text("#black-time"),
  await player.text("#white-time"),
];

async function beginTimed(player, clock) {
  await setTime(player, 0);
  await player.choose("2 players");
  await player.startWith("usual", clock);
  await player.click("f5");
}

scenario("the mover's clock runs, a move adds to it, and a fallen flag loses", async (player) => {
  assert.ok(await player.page.locator("#clocks").isHidden());
  await beginTimed(player, "3m+2s");
  const [black] = await times(player);
  await setTime(player, 30);
  await player.sees("#white-clock[data-running]", "2:30");
  await assertAccessible(player);
  await player.click("d6");
  assert.deepEqual(await times(player), [black, "2:32"]);

  await setTime(player, 300);
  await player.sees("#end-dialog[open]", "White wins on time");
  assert.deepEqual(await times(player), ["0:00", "2:32"]);
  await player.sees("#score", "black 0, white 1, 0 draws");
});

scenario("the computer's clock is charged for its thinking", async (player) => {
  await player.choose("Master");
  await player.startWith("xot", "5m");
  await player.playOn(undefined, 1);
  const { white } = (await saved(player)).game.milliseconds_left;
  assert.ok(white > 0 && white < 300_000, `${white} ms are left`);
});

/** For `setUp`: no timer fires, so that no tick saves the clock. */
function stopTimers() {
  window.setTimeout = () => 0;
}

scenario(
  "hiding or closing saves the clock, which then stands",
  { setUp: stopTimers },
  async (player, openTab) => {
    await beginTimed(player, "5m");
    await setTime(player, 10);
    await player.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    assert.equal((await saved(player)).game.milliseconds_left.white, 290_000);

    await setTime(player, 25);
    await player.page.goto("about:blank");
    await setTime(player, 3600);
    const later = await openTab();
    assert.equal(await later.text("#white-time"), "4:35");
  },
);

scenario(
  "a page that the Back button revives charges nothing for the absence",
  { setUp: stopTimers },
  async (player) => {
    await beginTimed(player, "1m");
    await player.page.evaluate(() => dispatchEvent(new Event("pagehide")));
    await setTime(player, 3600);
    const loaded = player.page.waitForEvent("load");
    await player.page.evaluate(() =>
      dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })),
    );
    await loaded;
    await player.sees("#status", "White to move");
    assert.equal(await player.text("#white-time"), "1:00");
  },
);

scenario("resigning asks first, and counts as a loss", async (player) => {
  await player.playOn(undefined, 1);
  const moves = await transcript(player);
  await player.press("Resign");
  await assertAccessible(player);
  await player.page.keyboard.press("Enter");
  await player.click((await player.squares("legal move"))[0]);
  assert.notEqual(await transcript(player), moves);
  await player.resign();
  await player.sees("#score", "0 wins, 1 loss, 0 draws");
});
