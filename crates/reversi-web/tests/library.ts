import assert from "node:assert/strict";
import {
  assertAccessible,
  assertFitsTheScreen,
  downloadedBy,
  MARKUP,
  PHONE,
  scenario,
  transcript,
} from "./harness.ts";

async function titles(player) {
  await player.settled();
  return player.page.locator("#study-list b").allInnerTexts();
}

async function annotate(player, moves, comment) {
  await player.paste(moves);
  await player.sees("#study-title", moves);
  await player.comment(comment);
}

scenario("studies are listed, searched, renamed, exported and deleted", PHONE, async (player) => {
  await player.press("Studies");
  await player.sees("#no-studies:not([hidden])", "Each game");
  await player.press("Close");
  await annotate(player, "f5d6", "the first idea");
  await annotate(player, "c4e3", "another");
  await player.paste("e6f4");
  await player.press("Studies");
  assert.deepEqual((await titles(player)).sort(), ["c4e3", "f5d6"]);

  await player.press("Rename f5d6");
  await player.page.getByLabel("Name", { exact: true }).fill(MARKUP);
  await player.page.keyboard.press("Enter");
  await player.sees("#study-list", "onerror");
  await assertAccessible(player);
  await assertFitsTheScreen(player);
  await player.page.getByLabel("Find a study").fill("IDEA");
  assert.deepEqual(await titles(player), [MARKUP]);
  assert.match(String(await downloadedBy(player, "Export these")), /onerror.*the first idea/s);

  await player.page.getByLabel("Find a study").fill("");
  await player.press("Delete c4e3");
  await player.press("Delete");
  await player.page.locator("#study-list b", { hasText: "c4e3" }).waitFor({ state: "detached" });
  await player.reload();
  await player.press("Studies");
  await player.page.locator("#study-list b").click();
  await player.sees("#note", "the first idea");
});

scenario("Esc keeps a comment, and a link says that it leaves it out", async (player) => {
  await player.paste("f5d6");
  await player.press("Comment");
  await player.page.getByLabel("Your comment").fill("half a thought");
  await player.page.keyboard.press("Escape");
  await player.sees("#note", "half a thought");
  await player.press("Export");
  await player.sees("#link-caveat", /only moves.*comments/);
});

scenario("the book leads back to the game itself", async (player) => {
  await player.choose("2 players");
  for (const [square, back] of [
    ["f5", "Openings"],
    ["d6", "Play on"],
  ]) {
    await player.click(square);
    await player.press("Openings");
    await player.sees("#study-title", "A copy of your game");
    await player.press(back);
  }
  await player.click("c3");
  assert.equal(await transcript(player), "f5d6c3");
});

scenario("a question does not resign a game that another tab began", async (player, openTab) => {
  await player.choose("2 players");
  await player.click("f5");
  const other = await openTab();
  await player.press("Resign");
  await other.press("New game");
  await other.click("d3");
  await player.sees("#status", "Black played d3");
  await player.page.locator("#confirm-yes").click();
  await player.sees("#notice-text", "Nothing was resigned");
  await other.sees("#score", "black 0, white 0, 0 draws");
});

scenario("our own link to a puzzle can be pasted", async (player) => {
  await player.paste(`index.html#puzzle=-OX${"X".repeat(61)}+X`);
  await player.sees("#status", "Black to play and win");
});
