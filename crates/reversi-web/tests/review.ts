import assert from "node:assert/strict";
import { NaiveGame } from "../tools/naive-game.ts";
import { squaresOf } from "../tools/player.ts";
import { firstMoves } from "../tools/sample-game.ts";
import { assertAccessible, SHORTEST_GAME, scenario } from "./harness.ts";
import { withNative } from "./native-program.ts";

const GAME = firstMoves(30);

const discsAfter = (moves) => new NaiveGame(moves).discs("black");

/** The number, the square and the colour of the error on show. */
async function errorOnShow(player) {
  const comment = await player.text("#comment");
  const [, color, number, played] = comment.match(/^(\w+)’s (\d+)\. (..)\?/);
  return { color, number: Number(number), played, comment };
}

scenario(
  "an error is shown before it is made, and a click plays the better move",
  async (player) => {
    await player.reviewWorstMove(GAME);
    const { color, number, played, comment } = await errorOnShow(player);
    const before = squaresOf(GAME).slice(0, number - 1);
    const [, better] = comment.match(/Best was (..)/);
    assert.deepEqual(await player.squares("black"), discsAfter(before));
    assert.deepEqual(await player.squares("the error"), [played]);
    assert.deepEqual(await player.squares("suggested"), [better]);
    await assertAccessible(player);

    await player.click(better);
    await player.sees("#status", `${color} played ${better}.`);
    assert.deepEqual(await player.squares("black"), discsAfter([...before, better]));
    await player.press("Main line");
    assert.deepEqual(await player.squares("the error"), [played]);
  },
);

scenario(
  "an error's reason is on the board, and its lines can be stepped through",
  async (player) => {
    await player.reviewWorstMove(GAME);
    const { number, played, comment } = await errorOnShow(player);
    const [better] = await player.squares("suggested");
    const punishment = squaresOf(comment.match(/punishing line is ([^.]+)/)[1]);
    const before = squaresOf(GAME).slice(0, number - 1);

    await player.press("Punishment");
    for (const square of punishment) {
      assert.deepEqual(await player.squares("last move"), [square]);
      await player.page.keyboard.press("ArrowRight");
    }
    assert.equal((await errorOnShow(player)).number, number);
    await player.page.keyboard.press("k");
    assert.deepEqual(await player.squares("black"), discsAfter([...before, better]));
    await player.page.keyboard.press("1");
    assert.notDeepEqual(await player.squares("shows the reason"), []);
    assert.equal(await player.page.locator("#reason-1").getAttribute("aria-current"), "true");

    await player.page.keyboard.press("Escape");
    assert.deepEqual(await player.squares("the error"), [played]);
    await player.sees("#status", `Move ${number - 1} of 30.`);

    // The graph stays the game's while a shorter line is on the board.
    await player.page.keyboard.press("k");
    await player.settled();
    const graph = player.page.locator("#graph-marks");
    const { width } = await graph.boundingBox();
    const slider = player.page.getByRole("slider", { name: "Move" });
    const length = Number(await slider.getAttribute("max"));
    assert.ok(Math.abs((await slider.boundingBox()).width / length - width / 30) < 0.1);
    await graph.click({ position: { x: (width * 25) / 30, y: 4 } });
    await player.sees("#comment", "’s 25. ");
  },
);

scenario("the summary has each side's worst moves, and every error is reached", async (player) => {
  await player.reviewWorstMove(GAME);
  const native = withNative((reversi) =>
    reversi(["review", "-", "--json", "--threads", "1"], GAME),
  );
  const errors = JSON.parse(native)
    .moves.map((move, index) => ({ ...move, number: index + 1 }))
    .filter(({ grade }) => ["inaccuracy", "mistake", "blunder"].includes(grade));
  for (const color of ["black", "white"]) {
    const group = player.page.getByRole("group", { name: `${color}’s worst moves` });
    const shown = await group.getByRole("button").allTextContents();
    const worst = errors.filter((it) => it.color === color).sort((a, b) => b.loss - a.loss);
    assert.equal(shown.length, Math.min(worst.length, 3));
    for (const [index, text] of shown.entries()) {
      const { number, move, loss } = worst[index];
      assert.ok(text.startsWith(`${number}. ${move}?`), text);
      assert.ok(Math.abs(Number.parseFloat(text.split("−")[1]) - loss) < 0.1, text);
    }
  }
  await player.press("First move");
  for (const { number } of errors) {
    await player.press("Next error");
    assert.equal((await errorOnShow(player)).number, number);
  }
  assert.ok(await player.page.getByRole("button", { name: "Next error" }).isDisabled());
});

scenario("the analysis of a finished game gives its result", async (player) => {
  await player.paste(SHORTEST_GAME);
  await player.press("Analysis");
  assert.equal(await player.text("#result"), "Black wins 13-0.");
  await player.sees("#chance", "Black 100%");
  await player.press("Previous move");
  await player.sees("#lines", "f4");
  assert.ok(await player.page.locator("#result").isHidden());
});
