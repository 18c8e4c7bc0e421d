/** Photographs each view at four sizes, light and dark: `screenshots.ts [VIEW...]`. */

import { fileURLToPath } from "node:url";
import { launch, PAGE } from "./browser.ts";
import { Player } from "./player.ts";
import { sampleBackup } from "./sample-backup.ts";
import { firstMoves, SAMPLE_GAME } from "./sample-game.ts";

const VIEWS: Record<string, (player: Player) => Promise<unknown>> = {
  async game(player) {
    await player.resume(firstMoves(28));
    await player.press("Hint");
    await player.turn();
  },
  rating: (player) => player.page.locator("#rating").click(),
  async rated(player) {
    await player.playRated("auto");
    await player.playOn(undefined, 4);
    await player.press("Undo");
  },
  help: (player) => player.press("How to play"),
  async end(player) {
    await player.resume(firstMoves(58));
    await player.playOn();
    await player.sees("dialog[open]", "Review");
  },
  async analysis(player) {
    await player.resume(firstMoves(28));
    await player.press("Analysis");
    await player.sees("#analysis-reach", /Depth (8|9|\d\d)/);
  },
  review: (player) => player.reviewWorstMove(SAMPLE_GAME),
  async reason(player) {
    await player.reviewWorstMove(SAMPLE_GAME);
    await player.page.locator("#reason-1").click();
  },
  async variation(player) {
    await player.paste(
      '[Event "Lesson"]\n1. f5 d6 (1... f4 2. e3) (1... f6 2. a1) 2. c3 d3 3. c4 f4 4. c5 b3 *',
    );
    await player.page.getByRole("slider", { name: "Move" }).fill("1");
    await player.click("f4");
    await player.comment("The parallel opening is rarely played.", "doubtful");
  },
  async comment(player) {
    await player.paste(firstMoves(20));
    await player.press("Comment");
  },
  async editor(player) {
    await player.press("Edit board");
    await player.clickAll("a1b2b2c3");
    await player.page.getByRole("button", { name: "Solve" }).click({ force: true });
  },
  async puzzle(player) {
    await player.press("Puzzles");
    await player.sees("#status", "to play and win");
    await player.playOn(undefined, 1);
  },
  async book(player) {
    await player.resume(firstMoves(4));
    await player.press("Openings");
  },
  async explorer(player) {
    await player.resume(firstMoves(4));
    await player.press("Openings");
    const game = (moves: number) =>
      `[Black "Club Alpha"]\n[White "Club Beta"]\n[Date "2020"]\n[Result "1-0"]\n${firstMoves(moves)}\n`;
    await player.explore({ "club.pgn": [60, 30, 12].map(game).join("\n") });
  },
  drills: (player) => player.press("Drill"),
  async drill(player) {
    await player.drill("Diagonal", "Black");
    await player.click("f7");
    await player.sees("#status", "Try again");
  },
  async open(player) {
    await player.paste([firstMoves(60), firstMoves(20), "f5d6c9", firstMoves(31)].join("\n"));
    await player.sees("#games-count", "games");
  },
  async export(player) {
    await player.resume(firstMoves(28));
    await player.press("Export");
    await player.page.getByLabel("Format").selectOption("pgn");
  },
  async start(player) {
    await player.startWith("custom", "3m+2s");
    await player.sees("#start-fault", "cannot be used");
  },
  async clocks(player) {
    await player.startWith("xot", "3m+2s");
    await player.playOn(undefined, 2);
    await player.page.evaluate(() => scrollTo(0, 0));
  },
  async restore(player) {
    await player.playOn(undefined, 1);
    await player.press("New game");
  },
  async unfinished(player) {
    for (const start of ["xot", "handicap-2", "usual"]) {
      await player.playOn(undefined, 1);
      await player.startWith(start, "10m+5s");
    }
    await player.press("Unfinished games");
  },
  resign: (player) => player.press("Resign"),
  async history(player) {
    await player.press("Your data");
    await player.importBackup(sampleBackup(1, 60));
    await player.press("Close");
    await player.press("History");
  },
  async studies(player) {
    for (const moves of ["f5d6c3d3c4", "c4e3f6e6f5", '[Black "Black player"]\n1. e6 f4']) {
      await player.paste(moves);
      await player.comment("Worth a try.");
    }
    await player.press("Studies");
  },
  async damaged(player) {
    await player.resume("f5f5");
  },
  async data(player) {
    await player.resume("f5f5");
    await player.press("Dismiss");
    await player.press("Your data");
    await player.importBackup(sampleBackup(1, 3));
  },
};

const SCREENS = {
  desktop: { viewport: { width: 1200, height: 700 } },
  phone: { viewport: { width: 375, height: 812 }, isMobile: true, hasTouch: true },
  narrow: { viewport: { width: 320, height: 568 }, isMobile: true, hasTouch: true },
  sideways: { viewport: { width: 568, height: 320 }, isMobile: true, hasTouch: true },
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
