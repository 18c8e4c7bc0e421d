import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { after, describe, test } from "node:test";
import { launchFirefox, launchForTests, PAGE } from "../tools/browser.ts";
import { Player, squaresOf } from "../tools/player.ts";

/** Black takes every disc. */
export const SHORTEST_GAME = "d3c3b3d2e1d6d7e3f4";
/** Black has no move after the last of these. */
export const BLACK_PASSES = "d3c3b3b2f5a3a1c1";
export const MARKUP = `<img src=x onerror=alert(1)><b>"&amp;`;
export const SAVE_KEY = "reversi.save";
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

const scenarios = [];

const fromDisk = () => PAGE.href;

export function runScenarios() {
  // Two at a time, since each spends much of its time waiting for the page.
  inBrowser("in Chromium", launchForTests, 2, (browser) => {
    for (const { name, run } of scenarios) test(name, (t) => run(t, browser));
  });
  // One at a time, since Firefox's windows take the keyboard from each other.
  inBrowser("in Firefox", launchFirefox, 1, (browser) => {
    for (const [index, { name, run }] of scenarios.filter(({ isMain }) => isMain).entries()) {
      const [place, locate] = index % 2 === 0 ? ["a file", fromDisk] : ["a server", hosted];
      test(`${name}, from ${place}`, (t) => run(t, browser, locate));
    }
  });
}

function inBrowser(title, start, concurrency, addTests) {
  describe(title, { concurrency }, () => {
    let started = null;
    after(async () => (await started)?.close());
    addTests(() => (started ??= start()));
  });
}

/** A scenario that also runs in Firefox, whose driver has no touch, downloads or file choosers. */
export function mainScenario(...definition) {
  scenario(...definition);
  scenarios.at(-1).isMain = true;
}

/**
 * A test with a browser profile of its own, and the page opened from disk unless `url` says
 * otherwise. Every one fails on a console error that is not `harmless`, and on a request for anything but the page.
 */
export function scenario(name, ...rest) {
  const body = rest.pop();
  const { url = fromDisk, fragment = "", setUp, harmless, ...options } = rest[0] ?? {};
  const run = async (t, browser, locate = url) => {
    const defaults = { viewport: { width: 900, height: 600 }, reducedMotion: "reduce" };
    const context = await (await browser()).newContext({ ...defaults, ...options });
    t.after(() => context.close());
    context.setDefaultTimeout(PATIENCE_MS);

    const address = await locate(t);
    const faults = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    context.on("request", (request) => {
      const local = request.url().split("#")[0] === address || /^(blob|data):/.test(request.url());
      if (!local) faults.push(`a request for ${request.url()}`);
    });
    // The loader names functions through this helper, in those that are sent to the page too.
    await context.addInitScript("globalThis.__name = (value) => value");
    if (setUp) await context.addInitScript(setUp);

    const openTab = async (hash = "") => {
      const player = new Player(await context.newPage());
      await player.open(address + hash);
      return player;
    };
    await body(await openTab(fragment), openTab);
    assert.deepEqual(
      faults.filter((fault) => !harmless?.test(fault)),
      [],
    );
  };
  scenarios.push({ name, run });
}

/** For `url`: a static host on this machine, which lasts as long as the test. */
export async function serve(t, send) {
  const server = createServer((_, response) =>
    send(response.setHeader("content-type", "text/html")),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/games/reversi.html`;
}

export const hosted = (t) => serve(t, (response) => response.end(readFileSync(PAGE)));

export async function saved(player) {
  await player.settled();
  return JSON.parse(await player.page.evaluate((key) => localStorage.getItem(key), SAVE_KEY));
}

/** The save without the games that are being studied. */
export async function savedPlay(player) {
  const keys = Object.entries(await saved(player));
  return Object.fromEntries(keys.filter(([key]) => !key.startsWith("reversi_")));
}

export const transcript = async (player) => (await saved(player)).game.transcript;

/** Everything in the browser's storage. */
export async function stored(player) {
  await player.settled();
  return player.page.evaluate(() => ({ ...localStorage }));
}

/** The lines of the history that have moved to IndexedDB. */
export async function archived(player) {
  await player.settled();
  return player.page.evaluate(async () => {
    const answer = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await answer(indexedDB.open("reversi"));
    const chunks = await answer(database.transaction("history").objectStore("history").getAll());
    database.close();
    return (await new Blob(chunks).text()).split("\n").filter(Boolean);
  });
}

export const store = (player, text) =>
  player.page.evaluate(([key, value]) => localStorage.setItem(key, value), [SAVE_KEY, text]);

export async function fillStorage(player) {
  await player.page.evaluate(() => {
    for (let size = 1 << 23, filler = ""; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  });
}

export async function downloadedBy(player, button) {
  const started = player.page.waitForEvent("download");
  await player.press(button);
  return readFileSync(await (await started).path());
}

/** The moves of each game in the history, the oldest first, as the page exports them. */
export async function finishedGames(player) {
  await player.press("History");
  await player.page.getByLabel("Export all games as").selectOption("pgn");
  const games = String(await downloadedBy(player, "Export all")).split(/\n\n(?=\[)/);
  await player.press("Close");
  return games.map((game) => squaresOf(game.replace(/^\[.*/gm, "").toLowerCase()).join(""));
}

/** Stops the date of every tab this long after 2026-03-01T18:30:00Z. Timers still run. */
export const setTime = ({ page }, seconds) =>
  page.clock.setFixedTime(Date.parse("2026-03-01T18:30:00Z") + 1000 * seconds);

/** Clicks an element in each tab, in order, before any of them can save or hear of the others. */
export async function atOnce(...clicks) {
  const [[{ page }]] = clicks;
  await page.evaluate(async (lock) => {
    window.release = await new Promise((held) =>
      navigator.locks.request(lock, () => new Promise(held)),
    );
  }, SAVE_KEY);
  for (const [index, [tab, id]] of clicks.entries()) {
    await tab.page.$eval(`#${id}`, (element) => element.click());
    const queued = async () => (await navigator.locks.query()).pending.length;
    while ((await tab.page.evaluate(queued)) <= index);
  }
  await page.evaluate(() => release());
  for (const [tab] of clicks) await tab.settled();
}

export const focused = (player) => player.page.evaluate(() => document.activeElement.id);

export async function assertAccessible({ page }) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const { violations, passes } = await page.evaluate(() => axe.run({ preload: false }));
  assert.ok(passes.length > 0);
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
  );
  assert.deepEqual(faults, []);
}

export async function assertFitsTheScreen({ page }) {
  const spills = await page.$$eval("html, dialog[open], .chip, .status, .card, button", (all) =>
    all
      .filter((each) => each.scrollWidth > each.clientWidth)
      .concat(
        all.filter((each) => each.matches(".status") && each.scrollHeight > each.clientHeight),
      )
      .map((each) => `${each.tagName}#${each.id}.${each.className}`),
  );
  assert.deepEqual(spills, [], `at ${page.viewportSize().width} px: ${spills}`);
  assert.equal(await page.evaluate(() => innerWidth), page.viewportSize().width);
}

/**
 * For `setUp`: keeps each of the engine's replies from the page until `releaseReply()`,
 * which settles once the page has dealt with it.
 */
export function holdReplies() {
  const held = [];
  let deliver = null;
  window.heldReplies = () => held.length;
  window.releaseReply = () => deliver(held.shift());
  window.Worker = class extends Worker {
    set onmessage(handler) {
      deliver = handler;
      this.addEventListener("message", (event) => held.push(event));
    }
  };
}

/** For `setUp`: two players need no engine, and a tab opens much faster without one. */
export function idleEngine() {
  window.Worker = class {
    postMessage() {}
  };
}
