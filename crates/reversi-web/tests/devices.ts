/** Two real tabs do everything that is stored, at random, and are closed without warning. */

import assert from "node:assert/strict";
import { picker } from "../tools/naive-game.ts";
import { downloadedBy, hosted, idleEngine, scenario } from "./harness.ts";

async function toOwnGame(tab) {
  while (await tab.page.locator("#study").isVisible()) {
    await tab.page
      .locator("#study")
      .getByRole("button", { name: /^Back to/ })
      .click();
    await tab.settled();
  }
}

async function inData(tab, work) {
  await tab.press("Your data");
  const answer = await work();
  await tab.press("Close");
  return answer;
}

const backupOf = (tab) => inData(tab, () => downloadedBy(tab, "Download a backup"));

/** Each acts in a tab, and notes in `done` what must be there at the end. */
const ACTIONS = {
  async annotate({ tab, done, pick, comment }) {
    await tab.paste(pick(["f5d6", "c4e3"]));
    await tab.comment(comment);
    done.comments.push(comment);
  },
  async "add to a study"({ tab, done, pick, comment }) {
    await tab.press("Studies");
    const listed = await tab.page.locator("#study-list b").all();
    if (listed.length === 0) return tab.press("Close");
    await pick(listed).click();
    await tab.comment(`${await tab.text("#note")} ${comment}`);
    done.comments.push(comment);
  },
  async finish({ tab, done }) {
    await toOwnGame(tab);
    await tab.click("f5");
    await tab.resign();
    await tab.press("New game");
    done.games++;
    done.wins++;
  },
  async drill({ tab, done, pick }) {
    const opening = pick(["Tiger", "Rose"]);
    await toOwnGame(tab);
    await tab.press("Openings");
    await tab.drill(opening, "Black");
    await toOwnGame(tab);
    done.drills.add(`${opening}:black`);
  },
  async reset({ tab, done }) {
    await inData(tab, async () => {
      await tab.press("Reset the score…");
      await tab.press("Reset");
    });
    done.wins = 0;
  },
  async "back up"({ tab, done }) {
    done.backups.push(await backupOf(tab));
  },
  async import({ tab, done, pick }) {
    await inData(tab, () => tab.importBackup(pick(done.backups)));
  },
  async close({ tab, tabs, openTab }) {
    await tab.page.close();
    tabs[tabs.indexOf(tab)] = await openTab();
  },
};

scenario(
  "two tabs that play, study, drill, reset and import keep everything, and count it once",
  { url: hosted, setUp: idleEngine },
  async (first, openTab) => {
    await first.choose("2 players");
    const [tabs, pick] = [[first, await openTab()], picker(1)];
    const done = { comments: [], games: 0, wins: 0, drills: new Set() };
    done.backups = [await backupOf(first)];
    const steps = [...Object.keys(ACTIONS), ...Object.keys(ACTIONS), "finish", "annotate"];
    while (steps.length > 0) {
      const [step] = steps.splice(pick([...steps.keys()]), 1);
      const comment = `~${steps.length}~`;
      const tab = pick(tabs);
      // A tab in the background draws slowly, and every click waits for a frame.
      await tab.page.bringToFront();
      await ACTIONS[step]({ tab, tabs, done, pick, comment, openTab });
    }

    const [one, other] = [JSON.parse(await backupOf(tabs[0])), JSON.parse(await backupOf(tabs[1]))];
    assert.deepEqual([one.history, one.tally], [other.history, other.tally]);
    const games = one.history.flatMap(({ game }) => game ?? []);
    const counted = games.filter((game) => game.in_tally).length;
    assert.deepEqual([games.length, counted], [done.games, done.wins]);
    assert.deepEqual(one.tally.two_players, { black: done.wins, white: 0, draws: 0 });
    assert.deepEqual(new Set(Object.keys(one.reversi_drills)), done.drills);
    const text = JSON.stringify(one.history);
    assert.deepEqual(
      done.comments.filter((comment) => !text.includes(comment)),
      [],
    );
  },
);
