import assert from "node:assert/strict";
import { atOnce, hosted, saved, scenario, setTime, stored, transcript } from "./harness.ts";

function removeLocks() {
  delete Navigator.prototype.locks;
}

function refuseLocks() {
  if (!navigator.locks) return;
  const request = navigator.locks.request.bind(navigator.locks);
  // Only the page's own requests have options.
  navigator.locks.request = (name, ...rest) =>
    rest.length > 1
      ? Promise.reject(new DOMException("", "SecurityError"))
      : request(name, ...rest);
}

for (const [where, options] of Object.entries({
  "on a host": { url: hosted },
  "from disk": {},
  "with no Web Locks": { setUp: removeLocks },
  "with Web Locks refused": { setUp: refuseLocks },
})) {
  scenario(
    `an idle tab follows, says so, and loses no move ${where}`,
    options,
    async (first, openTab) => {
      await first.choose("2 players");
      const second = await openTab();
      await first.clickAll("f5d6c3");
      await second.sees("main [role=status]", /Following the game in another.*Black played c3/s);
      assert.deepEqual(await second.labels(), await first.labels());
      await second.page.getByLabel("Show legal moves").click();
      assert.equal(await second.text("#news"), "");
      await second.reload();
      const { game, settings } = await saved(second);
      assert.deepEqual([game.transcript, settings.show_legal_moves], ["f5d6c3", false]);
    },
  );
}

scenario(
  "when both tabs have moved, one press restores the game that gave way",
  async (first, openTab) => {
    await first.choose("2 players");
    await first.click("f5");
    const second = await openTab();
    await atOnce([first, "d6"], [second, "f6"]);
    await first.sees("#news", "Yours can be restored");
    await second.sees("#news", "Its game can be restored");
    assert.equal(await transcript(first), "f5f6");
    await first.press("Restore");
    await second.sees("#status", "White played d6");
  },
);

scenario("nothing is written while another holds the lock, unless it hangs", async (player) => {
  await player.choose("2 players");
  await player.page.clock.install({ time: 0 });
  await player.page.clock.pauseAt(60_000);
  const before = await stored(player);
  await player.page.evaluate(async () => {
    await new Promise((held) => navigator.locks.request("reversi.save", () => new Promise(held)));
    document.getElementById("f5").click();
  });
  await player.page.clock.runFor(9000);
  assert.deepEqual(await player.page.evaluate(() => ({ ...localStorage })), before);
  await player.page.clock.runFor(2000);
  await player.sees("#status", "Black played f5");
});

scenario("a tab waits for a write that the lock has overtaken", async (player) => {
  await player.choose("2 players");
  await player.page.clock.install({ time: 0 });
  await player.page.clock.pauseAt(60_000);
  const save = await saved(player);
  save.tally.two_players.draws = 5;
  await player.page.evaluate(async () => {
    await new Promise((held) =>
      navigator.locks.request("reversi.revision 99", () => new Promise(held)),
    );
    document.getElementById("f5").click();
  });
  await player.page.clock.runFor(500);
  assert.equal(await player.page.locator("#status").innerText(), "Black to move.");
  await player.page.evaluate((text) => {
    localStorage.setItem("reversi.save", text);
    localStorage.setItem("reversi.revision", "99");
    dispatchEvent(new StorageEvent("storage", { key: "reversi.revision" }));
  }, JSON.stringify(save));
  const { game, tally } = await saved(player);
  assert.deepEqual([game.transcript, tally.two_players.draws], ["f5", 5]);
});

scenario(
  "a following tab shows the clock, and runs it once the player comes",
  async (first, openTab) => {
    await setTime(first, 0);
    await first.choose("2 players");
    await first.startWith("usual", "5m");
    const second = await openTab();
    await first.click("f5");
    await setTime(first, 20);
    await second.sees("#white-time", "4:40");
    await first.page.close();
    await setTime(second, 100);
    await second.page.evaluate(() => dispatchEvent(new Event("focus")));
    await second.settled();
    await setTime(second, 105);
    await second.sees("#white-time", "4:35");
  },
);
