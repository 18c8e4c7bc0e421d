import assert from "node:assert/strict";
import { squaresOf } from "../tools/player.ts";
import { firstMoves } from "../tools/sample-game.ts";
import { hosted, SHORTEST_GAME, scenario, transcript } from "./harness.ts";

async function finish(player) {
  await player.choose("2 players");
  await player.clickAll(SHORTEST_GAME);
  await player.sees("#end-dialog[open]", "black 1, white 0, 0 draws");
}

const clickTogether = ({ page }, ...ids) =>
  page.evaluate((all) => {
    for (const id of all) document.getElementById(id).click();
  }, ids);

scenario("Enter in the end dialog presses the highlighted button", async (player) => {
  await finish(player);
  assert.equal(await player.text("#end-dialog .primary:visible"), "New game");
  await player.page.keyboard.press("Enter");
  assert.equal(await transcript(player), "");

  await player.clickAll(SHORTEST_GAME);
  await player.page.locator("#end-dialog[open] #end-title").click();
  await player.page.keyboard.press("Enter");
  assert.equal(await transcript(player), "");
});

scenario("a redo to the end shows the dialog, and says that it was counted", async (player) => {
  await finish(player);
  await player.press("Close");
  await clickTogether(player, "undo", "redo");
  await player.sees("#end-dialog[open]", "This game was already counted.");
  await player.sees("#score", "black 1, white 0, 0 draws");
});

scenario("the end dialog waits for the help to close", async (player) => {
  await player.choose("2 players");
  await player.clickAll(SHORTEST_GAME.slice(0, -2));
  await clickTogether(player, squaresOf(SHORTEST_GAME).at(-1), "help");
  await player.page.locator("#end-title", { hasText: "Black wins" }).waitFor({ state: "attached" });
  assert.equal(await player.page.locator("dialog[open]").getAttribute("id"), "help-dialog");
  await player.press("Close");
  await player.sees("#end-dialog[open]", "Black wins");
});

scenario("black's count comes first everywhere, also for a player of white", async (player) => {
  await player.choose("White moves second");
  await player.turn();
  await player.resume(firstMoves(59));
  await player.playOn();
  await player.sees("#end-dialog[open]", "win");
  const counts = [(await player.squares("black")).length, (await player.squares("white")).length];
  assert.notEqual(...counts);
  const assertOrder = async (selector) =>
    assert.deepEqual(
      (await player.text(selector)).match(/\b\d\d\b/g).slice(-2),
      counts.map(String),
    );
  for (const place of ["#end-title", "#end-count", "#status", "#discs"]) await assertOrder(place);
  await player.press("Review");
  await assertOrder("#study-detail");
  await player.press("History");
  await assertOrder("#finished b");
});

scenario("Enter that is held from the last move leaves the end dialog open", async (player) => {
  await player.choose("2 players");
  await player.clickAll(SHORTEST_GAME.slice(0, -2));
  await player.page.locator(`#${SHORTEST_GAME.slice(-2)}`).focus();
  await player.page.keyboard.down("Enter");
  await player.sees("#end-dialog[open]", "Black wins");
  await player.page.keyboard.down("Enter");
  assert.equal(await transcript(player), SHORTEST_GAME);
  assert.ok(await player.page.locator("#end-dialog").isVisible());
});

scenario(
  "Close works in a frame that may not submit forms",
  { url: hosted, harmless: /Blocked autofocusing/ },
  async (player) => {
    const page = await player.page.context().newPage();
    const size = 'width="860" height="560"';
    await page.setContent(
      `<iframe sandbox="allow-scripts" ${size} src="${player.page.url()}"></iframe>`,
    );
    const framed = page.frameLocator("iframe");
    await framed.getByRole("grid").waitFor();
    await framed.locator("#help").click();
    await framed.locator("dialog[open]").getByRole("button", { name: "Close" }).click();
    await framed.locator("#help-dialog").waitFor({ state: "hidden" });
  },
);
