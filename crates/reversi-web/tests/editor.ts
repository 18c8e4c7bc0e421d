import assert from "node:assert/strict";
import { firstMoves } from "../tools/sample-game.ts";
import {
  assertAccessible,
  assertFitsTheScreen,
  focused,
  PHONE,
  savedPlay,
  scenario,
} from "./harness.ts";
import { solved } from "./solver.ts";

/** Presses a button although it looks off. */
const insist = ({ page }, name) => page.getByRole("button", { name }).click({ force: true });

scenario(
  "the editor says why a position cannot be used, and plays from one",
  PHONE,
  async (player) => {
    const before = await savedPlay(player);
    await player.press("Edit board");
    await insist(player, "Solve");
    await player.sees(".status", "at most 26 empty squares");
    await player.press("Clear the board");
    await player.sees("#status", "neither side can move");
    await insist(player, "Play from here");
    assert.equal(await player.text("#study-title"), "Board editor");

    await player.clickAll("a1a1b1");
    await player.sees("#status", "black has no move here");
    await assertFitsTheScreen(player);
    await assertAccessible(player);
    await player.choose("White");
    await player.press("Play from here");
    assert.deepEqual(await player.squares("legal move"), ["c1"]);
    await player.click("c1");
    await player.sees("#end-dialog[open]", "You win 0-3");
    await player.press("Back to my game");
    assert.deepEqual(await savedPlay(player), before);
  },
);

scenario("the editor works by keyboard, and speaks each change", async (player) => {
  const { keyboard } = player.page;
  await keyboard.press("b");
  await player.sees("#study-title", "Board editor");
  assert.equal(await focused(player), "d3");
  for (const disc of ["black", "white", "hole", "empty", "black"]) {
    await keyboard.press("Enter");
    await player.sees("#announcement", `d3, ${disc}`);
  }
  await player.page.getByRole("radio", { name: "Black", exact: true }).press("ArrowRight");
  await player.sees("#status", "white's turn");
  await player.page.getByRole("button", { name: "Analyse" }).press("Enter");
  await player.sees("#analysis-reach", /Depth/);
  assert.deepEqual(await player.squares("black"), ["d3", "e4", "d5"]);
  assert.equal(await player.text("#turn"), "White");
});

scenario("a position from the editor is solved, and its line laid out", async (player) => {
  await player.paste(firstMoves(50));
  await player.press("Edit board");
  await player.page.keyboard.press("Escape");
  await player.sees("#status", "Move 50 of 50.");

  await player.press("Edit board");
  await player.click("d4");
  const [{ score }] = await solved(player);
  await player.press("Solve");
  await player.sees("#status", score === 0 ? "draws" : ` by ${Math.abs(score)}.`);
  await player.press("Last move");
  assert.equal(await player.text("#turn"), "Over");
});
