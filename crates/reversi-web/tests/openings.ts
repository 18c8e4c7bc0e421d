import assert from "node:assert/strict";
import {
  assertAccessible,
  assertFitsTheScreen,
  MARKUP,
  mainScenario,
  PHONE,
  SHORTEST_GAME,
  savedPlay,
  scenario,
  transcript,
} from "./harness.ts";

const pgn = (black, year, result, moves) =>
  `[Black "${black}"]\n[White "Club Omega"]\n[Date "${year}"]\n[Result "${result}"]\n${moves}\n\n`;

const rows = ({ page }) =>
  page.$$eval("#explored-moves tr", (all) =>
    all.map((row) => [...row.cells].map((cell) => cell.textContent.trim())),
  );

scenario(
  "the opening is named, and the book can be walked beside the game",
  PHONE,
  async (player) => {
    await player.resume("f5d6c3d3");
    assert.equal(await player.text("#opening"), "Perpendicular");
    await player.press("Openings");
    await assertFitsTheScreen(player);
    await assertAccessible(player);
    await player.press("c4 Tiger");
    assert.equal(await player.text("#opening"), "Tiger");
    assert.match((await rows(player))[0][0], /^f4/);
    await player.press("Back to my game");
    assert.equal(await player.page.locator("#explorer-card").isVisible(), false);
    assert.equal(await transcript(player), "f5d6c3d3");
  },
);

scenario("the explorer counts files once, filters them, and opens a game", async (player) => {
  const shared = pgn("Club Alpha", 2001, "1-0", "f5 d6 c3");
  const { page } = player;
  await player.press("Openings");
  await player.explore({
    "a.pgn": shared + pgn(MARKUP.replace('"', ""), 2002, "0-1", "d3 c5 f6"),
    "b.pgn": shared + pgn("Club Beta", 2003, "0-1", "f5 f6 e6"),
    "damaged.txt": "f5f5",
  });
  assert.equal(await player.text("#explorer-scope"), "3 games");
  assert.match(await player.text("#explorer-faults"), /^damaged.txt: .*f5 is already taken/i);
  await player.press("f5");
  assert.deepEqual(
    (await rows(player)).slice(0, 2).map((row) => row.slice(2)),
    [
      ["2", "50%1–0–1: 1 won, 0 drawn, 1 lost"],
      ["1", "100%1–0–0: 1 won, 0 drawn, 0 lost"],
    ],
  );
  assert.match(await player.text("#explored-games"), /<img src=x/);
  await assertAccessible(player);

  await page.getByLabel("Player", { exact: true }).pressSequentially("club\n");
  await player.press("Club Beta");
  await player.sees("#explorer-scope", "1 game of Club Beta");
  await page.locator("#explored-games button").click();
  await player.sees("#study-title", "Club Beta vs Club Omega");
  await player.sees("#status", "Move 1 of 3.");

  await player.explore({ "damaged.txt": "f5f5" });
  await player.sees("#notice-text", "read before are kept");
  await page.getByLabel("Player", { exact: true }).fill("");
  await player.sees("#explorer-scope", "3 games");
  await page.locator("#explored-moves button").first().dblclick();
  await player.sees("#status", "Move 2 of 2.");

  await page.getByLabel("Player", { exact: true }).pressSequentially("beta\n");
  await player.press("What costs them most");
  await player.sees("#weaknesses-progress", "From the latest 1 game.");
  await assertAccessible(player);
  await player.press("Close");
  await player.press("Practise against them as white");
  await player.sees("#study-title", "Against Club Beta, as white");
});

scenario("WTHOR's names may come after its games", async (player) => {
  const file = (size, entry) => Buffer.concat([Buffer.alloc(16), entry], 16 + size);
  const games = file(68, Buffer.from([0, 0, 0, 0, 0, 0, 32, 32, 56, 64, 33]));
  const names = file(20, Buffer.from("Club Alpha"));
  games.set([20, 26, 1, 1, 1, 0, 0, 0, 0, 0, 0xd1, 0x07, 8]);
  names.set([20, 26, 1, 1, 0, 0, 0, 0, 1]);
  await player.press("Openings");
  await player.explore({ "WTH_2001.wtb": games });
  await player.sees("#explored-games", "f5d6c3");
  await player.explore({ "WTH.JOU": names });
  await player.sees("#explored-games", "Club Alpha vs Club Alpha");
});

mainScenario(
  "a drill stops a bad move, and brings it back after a reload",
  PHONE,
  async (player) => {
    const { game } = await savedPlay(player);
    await player.press("Drill");
    await assertAccessible(player);
    await player.press("Close");
    await player.drill("Diagonal", "Black");
    await player.click("f7");
    await player.sees("#status", /^f7 loses about .* e6 is better/);
    await player.sees("#comment", "Play would go on f7");
    await assertFitsTheScreen(player);
    await assertAccessible(player);
    await player.click("e6");
    await player.sees("#status", /^White played ..\. Your move/);

    await player.reload();
    await player.drill("Diagonal", "Black");
    await player.sees("#study-detail", "1 to repeat");
    await player.press("Next line");
    await player.sees("#status", "You missed this position before.");
    assert.equal((await savedPlay(player)).game.transcript, game.transcript);
  },
);

scenario("a review names the move that left the book", async (player) => {
  await player.paste("f5d6c3d3c4f4f6f3f2");
  await player.press("Review");
  await player.page.getByRole("button", { name: /left the book/ }).click();
  await player.sees("#comment", "This move left the book.");
  await player.press("First move");
  await player.press("Next move");
  await player.sees("#comment", "Book move.");
});

scenario(
  "an error is practised from its review, and then waits with what is due",
  PHONE,
  async (player) => {
    await player.paste(SHORTEST_GAME);
    await player.press("Review");
    await player.sees("#moments", "chance of winning");
    await player.press("Practise white’s errors");
    await player.sees("#status", "Find a better move.");
    await player.press("Hint");
    await player.sees("#due-count", "1");
    await player.press("Drill");
    await player.sees("#due", /Your errors.*1 position to repeat/);
    await assertFitsTheScreen(player);
    await assertAccessible(player);

    await player.page.getByLabel("Practise", { exact: true }).selectOption("typed");
    await player.page.getByLabel("Lines to practise").fill("f5 f5");
    await player.press("Start the drill");
    await player.sees("#drill-fault", "f5 is already taken");
    await player.page.getByLabel("Lines to practise").fill("f5 d6 c3");
    await player.press("Start the drill");
    await player.click("d3");
    await player.sees("#status", "d3 is not in your lines");
  },
);
