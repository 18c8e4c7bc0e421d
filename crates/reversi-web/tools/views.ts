/** How to reach each view of the page. */

import type { Player } from "./player.ts";
import { sampleBackup } from "./sample-backup.ts";
import { firstMoves, SAMPLE_GAME } from "./sample-game.ts";

export const VIEWS: Record<string, (player: Player) => Promise<unknown>> = {
  async game(player) {
    await player.resume(firstMoves(28));
    await player.press("Hint");
    await player.turn();
  },
  variant: (player) => player.page.locator("#board-and-goal").click(),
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
  async weaknesses(player) {
    await player.playOn(undefined, 6);
    await player.resign();
    await player.press("Close");
    await player.press("History");
    await player.press("What costs me most");
    await player.sees("#weaknesses-progress", "From the latest");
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

/** The button that opens each dialog that is drawn only as it opens. */
const OPENERS: Record<string, string> = {
  "help-dialog": "help",
  "open-dialog": "open",
  "export-dialog": "export",
  "comment-dialog": "annotate",
  "rating-dialog": "rating",
  "variant-dialog": "board-and-goal",
  "start-dialog": "start-and-clock",
  "drill-dialog": "drill",
  "history-dialog": "history",
  "data-dialog": "data",
  "confirm-dialog": "resign",
};

/** Shows the present view in another language, which may be the made-up `en-XA`. */
export async function translate(player: Player, tag: string): Promise<void> {
  const { page } = player;
  const opener =
    OPENERS[await page.evaluate(() => document.querySelector("dialog[open]")?.id ?? "")];
  if (opener) await page.keyboard.press("Escape");
  await page.$eval(
    "#language",
    (list: HTMLSelectElement, tag) => {
      if (!list.querySelector(`[value=${tag}]`)) list.add(new Option("?", tag));
      list.value = tag;
      list.dispatchEvent(new Event("change"));
    },
    tag,
  );
  await player.settled();
  if (!opener) return;
  await page.locator(`#${opener}`).click();
  await page.locator("dialog[open]").waitFor();
}
