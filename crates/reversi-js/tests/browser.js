import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { build, createServer as createViteServer, preview } from "vite";

const findChromium = () =>
  String(execFileSync("sh", ["-c", "command -v chromium || command -v google-chrome"])).trim();
const executablePath = process.env.CHROMIUM ?? findChromium();
const browser = await chromium.launch({
  executablePath,
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

const EXAMPLE = { root: "example", logLevel: "error" };
const LOCAL = { host: "127.0.0.1", port: 0 };

async function playsTheExample(server, file = "") {
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0] + file);
  await page.getByLabel("f5 empty").click();
  await page.getByText("3-3, black to move").waitFor();
  await page.close();
}

test("both examples play, once Vite has built them", async (t) => {
  await build(EXAMPLE);
  const server = await preview({ ...EXAMPLE, preview: LOCAL });
  t.after(() => server.close());
  await playsTheExample(server);
  await playsTheExample(server, "mini.html");
});

test("both examples play from Vite's development server", async (t) => {
  const server = await (await createViteServer({ ...EXAMPLE, server: LOCAL })).listen();
  t.after(() => server.close());
  await playsTheExample(server);
  await playsTheExample(server, "mini.html");
});

test("a plain page needs no bundler, and the rules and the small opponent stay small", async (t) => {
  let sent = 0;
  const server = createServer(({ url }, response) => {
    if (!url.endsWith(".js")) return response.setHeader("content-type", "text/html").end();
    const script = readFileSync(`node_modules/reversi-rs/dist${url}`);
    sent += gzipSync(script, { level: url.includes("engine") ? 0 : 6 }).length;
    response.setHeader("content-type", "text/javascript").end(script);
  });
  await once(server.listen(0, LOCAL.host), "listening");
  t.after(() => server.close().closeAllConnections());
  const page = await browser.newPage();
  await page.goto(`http://${LOCAL.host}:${server.address().port}/`);

  const moves = await page.evaluate(
    async () => new (await import("/rules.js")).Game("f5").legalMoves,
  );
  assert.deepEqual(moves, ["f4", "d6", "f6"]);
  t.diagnostic(`the rules are ${sent} bytes gzipped`);
  assert.ok(sent < 60_000);

  sent = 0;
  await page.reload();
  const reply = await page.evaluate(async () =>
    new (await import("/mini.js")).Engine().choose("f5"),
  );
  assert.ok(moves.includes(reply));
  t.diagnostic(`with the small opponent, they are ${sent} bytes gzipped`);
  assert.ok(sent < 100_000);

  const [here, inWorker] = await page.evaluate(async () => {
    const [{ Engine }, { WorkerEngine }] = [await import("/index.js"), await import("/worker.js")];
    const choose = (engine) => engine.choose("f5d6", { level: "expert", seed: 1 });
    return [choose(new Engine()), await choose(new WorkerEngine())];
  });
  assert.match(here, /^c[3-7]$/);
  assert.equal(inWorker, here);
});
