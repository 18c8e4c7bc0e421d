import assert from "node:assert/strict";
import { NaiveGame } from "../tools/naive-game.ts";
import { squaresOf } from "../tools/player.ts";
import { SHORTEST_GAME, saved, scenario, transcript } from "./harness.ts";

const WHITE_TO_MOVE = `${"-".repeat(26)}XOX-----OXO${"-".repeat(27)} O`;

async function typeInto(player, list, field, text) {
  await player.page.getByRole("button", { name: "Start and clock" }).click();
  await player.page.getByLabel(list, { exact: true }).selectOption("custom");
  await player.page.getByLabel(field).fill(text);
  await player.press("Start a new game");
}

const typeStart = (player, text) => typeInto(player, "Start", "Moves or board to start", text);
const typeClock = (player, text) => typeInto(player, "Clock", "Time for each side", text);

scenario("an XOT start imposes eight moves, which no undo or review touches", async (player) => {
  await player.choose("2 players");
  await player.startWith("xot");
  const imposed = await transcript(player);
  assert.equal(squaresOf(imposed).length, 8);
  assert.deepEqual(await player.squares("black"), new NaiveGame(squaresOf(imposed)).discs("black"));
  await player.playOn(undefined, 1);
  for (let undos = 0; undos < 2; undos++) await player.page.keyboard.press("u");
  assert.equal(await transcript(player), imposed);

  await player.press("Redo");
  await player.press("Review");
  await player.page.locator("#verdicts").waitFor();
  await player.page.getByRole("slider", { name: "Move" }).fill("7");
  await player.sees("#comment", /imposed/i);
});

scenario("a handicap outlasts new games and settings, and is not in the score", async (player) => {
  await player.startWith("handicap-3");
  await player.reload();
  await player.choose("Hard");
  await player.press("New game");
  assert.deepEqual(await player.squares("black"), ["a1", "h1", "e4", "d5", "h8"]);
  assert.equal(await player.text("#start-summary"), "3 corners, no clock");
  await player.resign();
  await player.sees("#end-detail", "does not count");
  await player.sees("#score", "0 wins, 0 losses, 0 draws");
});

scenario("pasted moves or a board become the start, with white to move too", async (player) => {
  await player.choose("2 players");
  await typeStart(player, "1. F5 d6 2. c3");
  assert.equal((await saved(player)).settings.start, "f5d6c3");
  await typeStart(player, WHITE_TO_MOVE);
  const board = await player.labels();
  assert.deepEqual(await player.squares("white"), ["d4", "c5", "e5"]);
  await player.click("b4");
  await player.reload();
  await player.press("New game");
  assert.deepEqual([await player.labels(), await player.text("#turn")], [board, "White"]);

  // The dialog shows the start again in a form that it reads back.
  await player.startWith("custom", "5m");
  assert.deepEqual(await player.labels(), board);
  assert.equal(await player.text("#start-summary"), "Custom, 5m");
});

scenario("a position of an opened game becomes the start", async (player) => {
  await player.paste(SHORTEST_GAME);
  await player.sees("#status", "Move 9 of 9.");
  const button = player.page.getByRole("button", { name: "Start my games from here" });
  assert.ok(await button.isDisabled());
  await player.page.getByRole("slider", { name: "Move" }).fill("4");
  await player.press("Start my games from here");
  assert.ok(await player.page.locator("#study").isHidden());
  await player.press("New game");
  assert.equal(await transcript(player), "d3c3b3d2");
});

scenario("a bad start or clock is refused with its cause, and changes nothing", async (player) => {
  await player.choose("2 players");
  await player.clickAll("f5d6");
  const before = await saved(player);
  for (const [type, text, cause] of [
    [typeStart, "f5d6a1", /start cannot be used: .*move 3: a1 flips no discs/],
    [typeStart, SHORTEST_GAME, /neither side can move/],
    [typeStart, "", /no game or board/],
    [typeClock, "soon", /clock cannot be used: .*such as 5m\+2s/],
    [typeClock, "0+5", /needs some time/],
    [typeClock, "400d", /at most 365 days/],
  ]) {
    await type(player, text);
    await player.sees("#start-fault", cause);
    await player.press("Close");
    assert.deepEqual(await saved(player), before);
  }
  await typeClock(player, "7+3");
  assert.equal((await saved(player)).settings.clock, "7m+3s");
});
