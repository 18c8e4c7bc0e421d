import assert from "node:assert/strict";
import { assertAccessible, assertFitsTheScreen, MARKUP, PHONE, scenario } from "./harness.ts";

const GAME = '[Black "Black player"]\n[White "White player"]\n\n1. f5 d6 2. c3 d3 3. c4 *';

/** The moves of the line on the board, with their marks. */
async function lineOf(player) {
  await player.settled();
  const moves = player.page.locator("#moves button");
  return (await moves.evaluateAll((all) => all.map((it) => it.lastChild.textContent))).join(" ");
}

async function exported(player, format) {
  await player.press("Export");
  await player.page.getByLabel("Format").selectOption(format);
  const text = await player.page.getByLabel("Exported game").inputValue();
  await player.press("Close");
  return text;
}

/** Opens the game, and tries 2. f6 3. e6 in it. */
async function tryVariation(player) {
  await player.paste(GAME);
  await player.press("1. f5");
  await player.clickAll("f6e6");
}

scenario("a tried move is a branch, and one action returns to the main line", async (player) => {
  await tryVariation(player);
  assert.equal(await lineOf(player), "f5 f6 e6");
  assert.equal(await player.text("#line-name"), "Variation from move 2");
  await player.page.keyboard.press("ArrowLeft");
  await player.sees("#status", "White played f6.");

  await player.press("Main line");
  assert.equal(await lineOf(player), "f5 d6 c3 d3 c4");
  await player.sees("#status", "Move 1 of 5.");
  await player.page.getByRole("group", { name: "Next moves" }).getByText("f6").click();
  assert.equal(await lineOf(player), "f5 f6 e6");
  await player.page.getByRole("group", { name: "In place of" }).getByText("d6").click();
  assert.equal(await lineOf(player), "f5 d6 c3 d3 c4");
  await player.sees("#status", "Move 2 of 5.");
});

scenario("a branch is promoted, and the old main line deleted after a question", async (player) => {
  await tryVariation(player);
  await player.press("Make main line");
  assert.equal(await player.text("#line-name"), "Main line");
  await player.press("2. f6, has alternatives");
  await player.press("d6");
  await player.press("Delete variation");
  await player.press("Cancel");
  assert.equal(await lineOf(player), "f5 d6 c3 d3 c4");
  await player.press("Delete variation");
  await player.press("Delete");
  await player.sees("#line-name", "Main line");
  assert.equal(await lineOf(player), "f5 f6 e6");
  assert.doesNotMatch(await exported(player, "pgn"), /d6/i);
});

scenario("comments stay text, and SGF and PGN carry the whole tree", PHONE, async (player) => {
  await tryVariation(player);
  await player.comment(MARKUP, "interesting");
  await assertFitsTheScreen(player);
  await assertAccessible(player);
  await player.press("Comment");
  await assertAccessible(player);
  await player.press("Save");
  for (const format of ["sgf", "pgn"]) {
    await player.paste(await exported(player, format));
    await player.sees("#line-name", "Main line");
    await player.sees("#study-title", "Black player vs White player");
    assert.equal(await lineOf(player), "f5 d6 c3 d3 c4", format);
    await player.press("2. d6, has alternatives");
    await player.press("f6");
    await player.press("Next move");
    assert.equal(await lineOf(player), "f5 f6 e6!?", format);
    assert.equal(await player.text("#note"), MARKUP, format);
  }
  assert.equal(await player.page.locator("img").count(), 0);
  await player.comment("");
  assert.equal(await lineOf(player), "f5 f6 e6");
  assert.ok(await player.page.locator("#note").isHidden());
});

scenario("an illegal move in a variation is named, and the main line opens", async (player) => {
  await player.paste(GAME.replace("d6", "d6 (1... f6 2. a1)"));
  await player.sees("#warnings", /line 4.*a1/i);
  assert.equal(await lineOf(player), "f5 d6 c3 d3 c4");
});

scenario("a study outlasts a reload and the puzzles, and can be reopened", async (player) => {
  await tryVariation(player);
  await player.comment("Worth a try.");
  await player.press("Review");
  const assertKept = async () => {
    await player.page.locator("#verdicts").waitFor();
    assert.match(await lineOf(player), /^f5 f6\S* e6/);
    assert.equal(await player.text("#note"), "Worth a try.");
  };
  await assertKept();
  await player.reload();
  await assertKept();

  await player.press("Puzzles from this game");
  await player.sees("#status", "no puzzle");
  await assertKept();
  await player.press("Puzzles");
  await player.sees("#status", "to play and win");
  await player.press("Back to the opened game");
  await assertKept();

  await player.press("Back to my game");
  await player.reload();
  await player.sees("#status", "Your move.");
  await player.press("Reopen the last study");
  await player.press("Review");
  await assertKept();
});

scenario("a link wins over the kept study, but not again at a reload", async (player, openTab) => {
  await tryVariation(player);
  await player.page.close();
  const linked = await openTab("#game=d3c3");
  assert.equal(await lineOf(linked), "d3 c3");
  await linked.click("c4");
  await linked.reload();
  assert.equal(await lineOf(linked), "d3 c3 c4");
  await linked.press("Studies");
  await linked.page.locator("#study-list b", { hasText: "Black player" }).click();
  assert.equal(await lineOf(linked), "f5 f6 e6");
});
