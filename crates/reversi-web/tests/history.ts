import assert from "node:assert/strict";
import { sampleBackup } from "../tools/sample-backup.ts";
import { firstMoves } from "../tools/sample-game.ts";
import {
  assertAccessible,
  assertFitsTheScreen,
  downloadedBy,
  PHONE,
  SHORTEST_GAME,
  savedPlay,
  scenario,
  setTime,
} from "./harness.ts";
import { withNative } from "./native-program.ts";

const IN_TOKYO = { ...PHONE, timezoneId: "Asia/Tokyo", locale: "en-GB" };

const rows = async ({ page }) =>
  (await page.locator("#finished button:first-child").allInnerTexts()).map((row) =>
    row.split("\n"),
  );

async function withSamples(player, count) {
  await player.press("Your data");
  await player.importBackup(sampleBackup(1, count));
  await player.press("Close");
}

scenario("the history lists each game, reviews it, and opens it", IN_TOKYO, async (player) => {
  await player.press("History");
  await player.sees("#history-dialog[open] #no-history:not([hidden])", "Each game");
  await player.press("Close");
  await setTime(player, 0);
  await player.choose("2 players");
  await player.clickAll(SHORTEST_GAME);
  await player.sees("#end-dialog[open]", "Black wins");
  await player.press("New game");
  await player.choose("vs Computer");
  await player.choose("White moves second");
  await player.turn();
  await setTime(player, 60);
  await player.resign();
  await player.press("Close");
  await player.reload();
  await player.press("Close");

  await player.press("History");
  await player.sees("#finished li:last-child", /accuracy \d+%/);
  const [latest, first] = await rows(player);
  assert.deepEqual(latest, ["You resigned", "2 Mar 2026, 03:31 · White vs Medium"]);
  assert.deepEqual(
    [first[0], first.at(-1)],
    ["Black wins 13-0", "2 Mar 2026, 03:30 · 2 players · Diagonal"],
  );
  const [percent] = first.join().match(/\d+%/);
  const name = `Accuracy in 1 game: ${percent} in the first, 2 Mar 2026`;
  await player.page.getByRole("img", { name }).waitFor();
  await assertAccessible(player);
  await assertFitsTheScreen(player);

  const before = await savedPlay(player);
  await player.page.getByRole("button", { name: "Black wins 13-0" }).click();
  await player.sees("#status", "Move 9 of 9.");
  await player.sees("#accuracy", /\d+%/);
  await player.press("Back to my game");
  assert.deepEqual(await savedPlay(player), before);
});

scenario("a long history is listed a page at a time, and its last 100 graphed", async (player) => {
  await withSamples(player, 130);
  await player.press("History");
  await player.sees("#history-count", "130 finished games");
  assert.equal((await rows(player)).length, 30);
  const dots = await player.page.locator("#trend-dots").getAttribute("d");
  const graphed = [...dots.matchAll(/ (\d+)h0/g)].map(([, depth]) => `${100 - depth}%`);
  while (await player.page.locator("#more-finished").isVisible()) await player.press("Show more");
  const listed = (await rows(player)).map((row) => row.join().match(/\d+%/)[0]);
  assert.equal(listed.length, 130);
  assert.deepEqual(graphed, listed.slice(0, 100).reverse());
});

scenario("the history exports in every format, and reads back natively", async (player) => {
  await withSamples(player, 3);
  const games = JSON.parse(sampleBackup(1, 3, false)).history.map(({ game }) => game.transcript);
  const convert = (file, to) =>
    withNative((reversi) => reversi(["convert", "-", "--to", to], file));
  await player.press("History");
  const list = player.page.getByLabel("Export all games as");
  for (const format of await list.evaluate(({ options }) => [...options].map((it) => it.value))) {
    await list.selectOption(format);
    const file = await downloadedBy(player, "Export all");
    const to = ["board", "obf"].includes(format) ? "board" : "transcript";
    assert.equal(convert(file, to), convert(games.join("\n"), to), format);
  }
});

scenario("the history gives puzzles from the player's own games", async (player) => {
  await player.choose("2 players");
  await player.resume(firstMoves(59));
  await player.playOn();
  await player.sees("#end-dialog[open]", "wins");
  await player.press("New game");
  await player.press("History");
  await player.press("Puzzles from my games");
  await player.sees("#status", /to play and win/);
  await player.sees("#study-detail", "From your own games");
});

scenario("the computer's positions are not posed as the player's own", async (player) => {
  const solversOf = async (source) => {
    const solvers = new Set();
    await player.sees("#status", /to play and win|no puzzle/);
    while ((await player.text("#study-detail")).startsWith(source)) {
      solvers.add(await player.text("#turn"));
      await player.press("Next puzzle");
    }
    return solvers;
  };
  await player.choose("White moves second");
  await player.turn();
  await player.resume(firstMoves(59));
  await player.playOn();
  await player.sees("#end-dialog[open]", "win");
  await player.press("New game");
  await player.press("History");
  await player.page.locator("#finished button:first-child").click();
  await player.press("Puzzles from this game");
  assert.ok((await solversOf("From this game")).has("Black"));

  await player.press("Back to the opened game");
  await player.press("History");
  await player.press("Puzzles from my games");
  assert.ok(!(await solversOf("From your own games")).has("Black"));
});

scenario("a game is deleted after a question, and leaves the score", async (player) => {
  await withSamples(player, 2);
  await player.choose("White moves second");
  await player.choose("Hard");
  const before = await player.text("#score");
  await player.press("History");
  await player.press("Delete game 2");
  await player.press("Delete");
  await player.sees("#history-count", "1 finished game");
  assert.match((await rows(player)).join(), /Black vs Medium/);
  await player.reload();
  assert.notEqual(await player.text("#score"), before);
});

scenario("a damaged chunk of the history is named, and costs no other game", async (player) => {
  await player.page.evaluate(() => localStorage.setItem("reversi.history.000000001.0", '{"game":'));
  await player.resign();
  await player.press("Close");
  await player.press("History");
  await player.sees("#history-fault", "Line 1 of the history is damaged");
  assert.equal((await rows(player)).length, 1);
});
