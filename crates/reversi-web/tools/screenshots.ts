/** Photographs each view at desktop and phone size, light and dark: `screenshots.ts [VIEW...]`. */

import { fileURLToPath } from "node:url";
import { launch, PAGE } from "./browser.ts";
import { Player } from "./player.ts";
import { firstMoves, SAMPLE_GAME } from "./sample-game.ts";

/** Puts a game against the computer in the save, as if it had been played here. */
async function resume(player: Player, transcript: string): Promise<void> {
  await player.page.evaluate((transcript) => {
    const save = JSON.parse(localStorage["reversi.save"]);
    localStorage["reversi.save"] = JSON.stringify({ ...save, game: { ...save.game, transcript } });
  }, transcript);
  await player.reload();
}

const VIEWS: Record<string, (player: Player) => Promise<unknown>> = {
  async game(player) {
    await resume(player, firstMoves(28));
    await player.press("Hint");
    await player.turn();
  },
  help: (player) => player.press("How to play"),
  async end(player) {
    await resume(player, firstMoves(58));
    await player.playOn();
    await player.sees("dialog[open]", "Review");
  },
  async analysis(player) {
    await resume(player, firstMoves(28));
    await player.press("Analysis");
    await player.sees("#analysis-reach", /Depth (8|9|\d\d)/);
  },
  async review(player) {
    await player.paste(SAMPLE_GAME);
    await player.press("Review");
    await player.page.locator("#moments button", { hasText: "??" }).first().click();
  },
  async puzzle(player) {
    await player.press("Puzzles");
    await player.sees("#status", "to play and win");
    await player.playOn(undefined, 1);
  },
  async open(player) {
    await player.paste([firstMoves(60), firstMoves(20), "f5d6c9", firstMoves(31)].join("\n"));
    await player.sees("#games-count", "games");
  },
  async export(player) {
    await resume(player, firstMoves(28));
    await player.press("Export");
    await player.page.getByLabel("Format").selectOption("pgn");
  },
};

const SCREENS = {
  desktop: { viewport: { width: 1200, height: 700 } },
  phone: { viewport: { width: 375, height: 812 }, isMobile: true, hasTouch: true },
};

const wanted = process.argv.slice(2);
const browser = await launch();
for (const [view, reach] of Object.entries(VIEWS)) {
  if (wanted.length > 0 && !wanted.includes(view)) continue;
  for (const [screen, options] of Object.entries(SCREENS)) {
    const page = await browser.newPage({ ...options, reducedMotion: "reduce" });
    page.setDefaultTimeout(120_000);
    const player = new Player(page);
    await player.open(PAGE.href);
    await reach(player);
    await page.mouse.move(0, 0);
    for (const colorScheme of ["light", "dark"] as const) {
      const path = fileURLToPath(new URL(`screenshots/${view}-${screen}-${colorScheme}.png`, PAGE));
      await page.emulateMedia({ colorScheme });
      await page.screenshot({ path });
      console.log(path);
    }
    await page.close();
  }
}
await browser.close();
