import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { test } from "node:test";
import { launchProfile, PAGE } from "../tools/browser.ts";
import { Player } from "../tools/player.ts";
import { finishedGames, transcript } from "./harness.ts";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };

test("the site installs, starts offline, and takes an update without losing a game", async (t) => {
  let isUpdated = false;
  const server = createServer(({ url }, response) => {
    const name = url.replace(/^.*\//, "") || "index.html";
    let content = readFileSync(new URL(`../site/${name}`, PAGE));
    if (isUpdated && !name.endsWith(".png")) {
      content = String(content)
        .replace('"version":"', "$&2")
        .replace("<head>", '$&<meta name="next">');
    }
    response.setHeader("content-type", TYPES[extname(name)] ?? "application/json").end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const profile = mkdtempSync(join(tmpdir(), "reversi-"));
  const browser = await launchProfile(profile);
  t.after(async () => {
    server.close().closeAllConnections();
    await browser.close();
    rmSync(profile, { recursive: true, maxRetries: 5 });
  });
  browser.setDefaultTimeout(90_000);
  await browser.addInitScript("globalThis.__name = (value) => value");
  const visit = async () => {
    const player = new Player(await browser.newPage());
    await player.open(`http://127.0.0.1:${port}/games/reversi/`);
    return player;
  };
  const isNext = async ({ page }) => (await page.locator("meta[name=next]").count()) > 0;

  let player = await visit();
  await player.page.evaluate(() => navigator.serviceWorker.ready);
  const devtools = await browser.newCDPSession(player.page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors, []);
  await player.playOn(undefined, 1);
  await player.resign();
  await player.press("New game");
  const finished = await finishedGames(player);
  await player.page.close();

  server.close().closeAllConnections();
  player = await visit();
  await player.playOn(undefined, 1);
  assert.equal((await transcript(player)).length, 4);

  isUpdated = true;
  await once(server.listen(port, "127.0.0.1"), "listening");
  await player.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (!registration.waiting) await new Promise((wake) => setTimeout(wake, 50));
  });
  await player.playOn(undefined, 1);
  const game = await transcript(player);
  assert.deepEqual([game.length, await isNext(player)], [8, false]);

  // The new version takes over a moment after the last tab has closed.
  for (let tries = 0; tries < 10 && !(await isNext(player)); tries++) {
    await player.page.close();
    await new Promise((wake) => setTimeout(wake, 1000));
    player = await visit();
  }
  assert.ok(await isNext(player));
  assert.deepEqual([await transcript(player), await finishedGames(player)], [game, finished]);
  assert.equal((await player.page.evaluate(() => caches.keys())).length, 1);
});
