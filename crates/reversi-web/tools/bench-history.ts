/** Compares a browser that has a long history with one that has none. */

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { BrowserContext, Page } from "playwright-core";
import { launchProfile, PAGE } from "./browser.ts";
import { firstClick } from "./first-click.ts";
import { Player, squaresOf } from "./player.ts";
import { median, report } from "./report.ts";
import { sampleBackup, sampleStudies } from "./sample-backup.ts";
import { SAMPLE_GAME } from "./sample-game.ts";

const GAMES = 100_000;
const GAMES_TO_A_STUDY = 100;
const ROUNDS = 11;

interface Timings {
  start: number;
  move: number;
  games: number;
  studies: number;
}

async function inNewTab<T>(
  context: BrowserContext,
  use: (player: Player) => Promise<T>,
): Promise<T> {
  const page = await context.newPage();
  const answer = await use(new Player(page));
  await page.close();
  return answer;
}

async function prepare(player: Player, games: number): Promise<void> {
  await player.open(PAGE.href);
  await player.press("Your data");
  await player.importBackup(sampleStudies(games / GAMES_TO_A_STUDY));
  for (let first = 1; first <= games; first += GAMES / 10) {
    await player.importBackup(sampleBackup(first, first + GAMES / 10 - 1));
    await player.sees("#data-status", `Imported ${GAMES / 10} finished`);
  }
  await player.press("Close");
  await player.choose("2 players");
}

/** From a click to the change that it makes on the page, by which time the move is saved. */
function timeMove(page: Page, square: string): Promise<number> {
  return page.evaluate(`new Promise((resolve) => setTimeout(() => {
    const [square, start] = [document.getElementById("${square}"), performance.now()];
    new MutationObserver(() => resolve(performance.now() - start)).observe(square, { attributes: true });
    square.click();
  }, 20))`);
}

/** From the click on a button to the end of the frame that shows its list. */
function timeList(page: Page, button: string, dialog: string): Promise<number> {
  return page.evaluate(`new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver(() =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start))),
    ).observe(document.getElementById("${dialog}"), { attributeFilter: ["open"] });
    document.getElementById("${button}").click();
  })`);
}

/** The game is left a move from its end, so that the history stays as long as it is. */
async function time(player: Player, games: number): Promise<Timings> {
  const { page } = player;
  await page.waitForTimeout(500);
  const start = await firstClick(page);
  // The engine is unpacked meanwhile.
  await page.waitForTimeout(1000);
  const moves: number[] = [];
  for (const square of squaresOf(SAMPLE_GAME).slice(1, -1))
    moves.push(await timeMove(page, square));
  const studies = await timeList(page, "studies", "library-dialog");
  await player.press("Close");
  const list = await timeList(page, "history", "history-dialog");
  const count = await page.locator("#history-count").textContent();
  if (count !== `${games.toLocaleString("en")} finished games`) throw new Error(`it has ${count}`);
  await player.press("Close");
  await player.press("New game");
  return { start, move: median(moves), games: list, studies };
}

export async function benchHistory(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "reversi-bench-"));
  const profileWith = async (games: number) => ({
    games,
    context: await launchProfile(join(folder, String(games))),
    runs: [] as Timings[],
  });
  const [empty, full] = [await profileWith(0), await profileWith(GAMES)];
  try {
    for (const { games, context } of [empty, full]) {
      await inNewTab(context, (player) => prepare(player, games));
    }
    for (let round = 0; round < ROUNDS; round++) {
      for (const { games, context, runs } of [empty, full]) {
        runs.push(await inNewTab(context, (player) => time(player, games)));
      }
    }
  } finally {
    for (const { context } of [empty, full]) await context.close();
    rmSync(folder, { recursive: true });
  }

  const middle = ({ runs }: typeof full, of: keyof Timings) => median(runs.map((run) => run[of]));
  for (const of of ["start", "move"] as const) {
    const [none, many] = [middle(empty, of), middle(full, of)];
    const figure = `${(many / none).toFixed(2)} (${many.toFixed(1)} ms against ${none.toFixed(1)} ms)`;
    report(`${of} with ${GAMES} games`, figure, many <= 1.2 * none, "1.2");
  }
  for (const of of ["games", "studies"] as const) {
    const [list, slowest] = [middle(full, of), Math.max(...full.runs.map((run) => run[of]))];
    const figure = `${list.toFixed(0)} ms (slowest ${slowest.toFixed(0)} ms)`;
    report(`list of ${of}`, figure, list < 200, "200 ms");
  }
}
