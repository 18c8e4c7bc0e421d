import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { sampleBackup } from "../tools/sample-backup.ts";
import {
  archived,
  downloadedBy,
  finishedGames,
  hosted,
  mainScenario,
  SAVE_KEY,
  scenario,
  store,
  stored,
} from "./harness.ts";

const FORMAT_2 = "../reversi-study/tests/study/format-2";
const FORMAT_3 = "../reversi-study/tests/study/format-3";

const chunkKeys = async (player) =>
  Object.keys(await stored(player)).filter((key) => key.startsWith("reversi.history."));

/** Puts 100 games in `localStorage`, as the release of format 2 kept them. */
async function storeOldHistory(player) {
  const lines = JSON.parse(sampleBackup(1, 100)).history.map((it) => `${JSON.stringify(it)}\n`);
  await player.page.evaluate((chunks) => Object.assign(localStorage, chunks), {
    "reversi.history.000000002.0a1b2c3d.packed": lines.slice(0, 128).join(""),
    "reversi.history.000000004.0a1b2c3e": lines.slice(128).join(""),
  });
}

async function assertLists(player, count) {
  await player.press("History");
  await player.sees("#history-count", `${count} finished games`);
  await player.press("Close");
}

scenario("finished games move to IndexedDB in batches, and keep their order", async (player) => {
  const games = 70;
  await player.choose("2 players");
  await player.page.evaluate(async (count) => {
    for (let game = 0; game < count; game++) {
      for (const square of ["d3c3b3d2e1d6d7e3f4", "e6f4e3f6g5d6e7f5c5"][game % 2].match(/../g)) {
        document.getElementById(square).click();
      }
      document.getElementById("new-game").click();
      await navigator.locks.request("reversi.save", () => {});
    }
  }, games);
  const [recent, older] = [await chunkKeys(player), await archived(player)];
  assert.ok(older.length > games / 2 && recent.length + older.length === games);
  const firstSquares = (await finishedGames(player)).map((moves) => moves.slice(0, 2));
  assert.equal(firstSquares.join(""), "d3e6".repeat(games / 2));
});

mainScenario("the storage of format 2 opens whole, and moves to IndexedDB", async (player) => {
  await storeOldHistory(player);
  await store(player, readFileSync(`${FORMAT_2}/save.json`, "utf8"));
  await player.page.evaluate(
    (lines) => localStorage.setItem("reversi.history.000000006.0a1b2c3f", lines),
    readFileSync(`${FORMAT_2}/history.jsonl`, "utf8"),
  );
  await player.reload();
  await player.sees("#study-title", "Black player vs White player");
  assert.deepEqual(await chunkKeys(player), []);
  await player.reload();
  await assertLists(player, 103);
  await player.press("Studies");
  await player.sees("#study-list", /f5f4e3/);
  assert.equal(await player.page.locator("#study-list li").count(), 2);
});

mainScenario("the storage of format 3 opens whole", async (player) => {
  const lines = readFileSync(`${FORMAT_3}/history.jsonl`, "utf8").split(/(?<=\n)/);
  await player.page.evaluate(
    async ([older, recent]) => {
      const outcome = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      await outcome(indexedDB.deleteDatabase("reversi"));
      const opening = indexedDB.open("reversi", 2);
      opening.onupgradeneeded = () => {
        opening.result.createObjectStore("summary");
        const chunks = opening.result.createObjectStore("history", { autoIncrement: true });
        chunks.add(new TextEncoder().encode(older));
      };
      (await outcome(opening)).close();
      localStorage["reversi.archived"] = "yes";
      localStorage["reversi.history.000000001.0a1b2c3d"] = recent;
    },
    [lines.slice(0, 7).join(""), lines.slice(7).join("")],
  );
  await store(player, readFileSync(`${FORMAT_3}/save.json`, "utf8"));
  await player.reload();
  await assertLists(player, 3);
  await player.press("Studies");
  await player.sees("#study-list", "Second moves");
  assert.equal(await player.page.locator("#study-list li").count(), 2);
});

scenario("a move to IndexedDB that is cut short loses and repeats nothing", async (player) => {
  await storeOldHistory(player);
  await player.reload();
  await storeOldHistory(player);
  await player.page.evaluate((key) => localStorage.removeItem(key), SAVE_KEY);
  await player.reload();
  await assertLists(player, 100);
  assert.equal((await archived(player)).length, 400);
  const { tally } = JSON.parse((await stored(player))[SAVE_KEY]);
  const counts = Object.values(tally).flatMap((row) => Object.values(row));
  assert.equal(
    counts.reduce((sum, count) => sum + count),
    100,
  );
});

function blockIndexedDb() {
  if (window.name === "allowed") return;
  IDBFactory.prototype.open = () => {
    throw new DOMException("denied", "SecurityError");
  };
}

scenario(
  "without IndexedDB the history stays where it is, and an archive is not taken for empty",
  { setUp: blockIndexedDb },
  async (player) => {
    const reloadAs = async (name) => {
      await player.page.evaluate((it) => Object.assign(window, { name: it }).name, name);
      await player.reload();
    };
    await storeOldHistory(player);
    await reloadAs("blocked");
    await assertLists(player, 100);
    assert.equal((await chunkKeys(player)).length, 2);

    await reloadAs("allowed");
    await reloadAs("blocked");
    await player.press("Your data");
    await player.press("Download a backup");
    await player.sees("#data-fault", "No backup was made");
  },
);

scenario(
  "a history that localStorage could not hold is imported, and seen by another tab",
  { url: hosted },
  async (player, openTab) => {
    const other = await openTab();
    await player.press("Your data");
    await player.importBackup(sampleBackup(1, 15_000));
    await player.sees("#data-status", "Imported 15000 finished games.");
    await player.page.close();
    await other.press("Your data");
    const backup = JSON.parse(await downloadedBy(other, "Download a backup"));
    assert.equal(backup.history.length, 15_000);
  },
);

scenario(
  "without IndexedDB an import that has no room is refused, and later games are kept",
  { setUp: blockIndexedDb },
  async (player) => {
    await player.press("Your data");
    await player.importBackup(sampleBackup(1, 20_000, false));
    await player.sees("#data-fault", "storage is full");
    await player.press("Close");
    for (let game = 0; game < 2; game++) {
      await player.resign();
      await player.press("New game");
    }
    await player.reload();
    await assertLists(player, 2);
    await player.sees("#score", "0 wins, 2 losses, 0 draws");
  },
);

/** For `setUp`: counts the times that the whole archive is fetched. */
function countWholeReads() {
  const { getAllKeys } = IDBObjectStore.prototype;
  window.wholeReads = 0;
  IDBObjectStore.prototype.getAllKeys = function (range) {
    window.wholeReads++;
    return getAllKeys.call(this, range);
  };
}

scenario(
  "a long history is listed from its summary, and older games are read when they are needed",
  { setUp: countWholeReads },
  async (player) => {
    await player.press("Your data");
    await player.importBackup(sampleBackup(1, 1300));
    await player.reload();
    await player.resign();
    await player.press("New game");
    await assertLists(player, "1,301");
    assert.equal(await player.page.evaluate(() => wholeReads), 0);

    await player.press("History");
    for (let page = 0; page < 7; page++) await player.page.locator("#more-finished").click();
    await player.press("Delete game 1070");
    await player.press("Delete");
    await player.sees("#history-count", "1,300 finished games");
    await player.reload();
    await assertLists(player, "1,300");
    assert.equal(await player.page.evaluate(() => wholeReads), 0);
  },
);
