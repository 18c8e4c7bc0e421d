import assert from "node:assert/strict";
import { assertAccessible, assertFitsTheScreen, focused, PHONE, scenario } from "./harness.ts";

scenario(
  "a small anti game is chosen, drawn alone, kept and scored apart",
  PHONE,
  async (player) => {
    await player.page.getByRole("button", { name: "Board and goal" }).click();
    await assertAccessible(player);
    await player.choose("4×4");
    await player.choose("Fewest discs win");
    await player.press("Start a new game");
    await player.reload();
    assert.equal(await player.page.getByRole("gridcell").count(), 16);
    await assertFitsTheScreen(player);
    await player.page.locator("#a1").press("End");
    assert.equal(await focused(player), "d1");

    await player.playOn();
    const [black, white] = [await player.squares("black"), await player.squares("white")];
    const verdict = ["You win", "Draw", "Computer wins"][
      1 + Math.sign(black.length - white.length)
    ];
    await player.sees("#end-dialog[open]", verdict);
    await player.press("New game");
    await player.playVariant("8×8", "Most discs win");
    await player.sees("#score", "0 wins, 0 losses, 0 draws");
  },
);
