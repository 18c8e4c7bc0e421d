import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { chromium } from "playwright-core";
import { build, createServer as createViteServer, preview } from "vite";
import { createServer as createVite7Server } from "vite7";
import webpack from "webpack";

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

for (const [version, create] of [
  [7, createVite7Server],
  [8, createViteServer],
]) {
  test(`both examples play from Vite ${version}'s development server`, async (t) => {
    const server = await (
      await create({ ...EXAMPLE, server: LOCAL, cacheDir: `.vite${version}` })
    ).listen();
    t.after(() => server.close());
    await playsTheExample(server);
    await playsTheExample(server, "mini.html");
  });
}

/** Serves the scripts of a folder to any origin, and an empty page with the policy that the manual states. */
async function serve(t, folder, onScript = () => {}) {
  const server = createServer(({ url }, response) => {
    response.setHeader("access-control-allow-origin", "*");
    response.setHeader(
      "content-security-policy",
      `script-src ${LOCAL.host}:* 'wasm-unsafe-eval'; worker-src blob:`,
    );
    if (!url.endsWith(".js")) return response.setHeader("content-type", "text/html").end();
    const script = readFileSync(folder + url);
    onScript(url, script);
    response.setHeader("content-type", "text/javascript").end(script);
  });
  await once(server.listen(0, LOCAL.host), "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://${LOCAL.host}:${server.address().port}`;
}

test("the worker starts under esbuild and webpack, and from another origin", async (t) => {
  const code = (from) => `import { Study } from "${from}";
    const study = new Study();
    study.apply({ play: "f5" });
    study.settled().then(({ white }) => { document.title = white; });`;
  writeFileSync("entry.js", code("reversi-rs/study"));
  await esbuild.build({ entryPoints: ["entry.js"], bundle: true, outfile: "esbuild.js" });
  const output = { path: process.cwd(), filename: "webpack.js" };
  const built = await promisify(webpack)({
    mode: "production",
    entry: "./entry.js",
    output,
    optimization: { minimize: false },
  });
  assert.deepEqual(built.compilation.errors, []);
  writeFileSync("afar.js", code(`${await serve(t, "node_modules/reversi-rs/dist")}/study.js`));

  const origin = await serve(t, ".");
  for (const [name, type] of [["esbuild"], ["webpack"], ["afar", "module"]]) {
    const page = await browser.newPage();
    await page.goto(origin);
    await page.addScriptTag({ url: `/${name}.js`, type });
    await page.locator("title").waitFor({ state: "attached" });
    assert.equal(await page.title(), "3", name);
  }
});

test("a plain page needs no bundler, and each entry point loads only its own module", async (t) => {
  let [sent, loaded] = [0, []];
  const origin = await serve(t, "node_modules/reversi-rs/dist", (url, script) => {
    sent += gzipSync(script).length;
    loaded.push(...(url.match(/\w+(?=-wasm)/) ?? []));
  });
  const page = await browser.newPage();
  await page.goto(origin);
  for (const entry of ["rules", "mini", "records", "study", "languages", "worker", "index"]) {
    [sent, loaded] = [0, []];
    await page.evaluate((url) => import(url).then(() => {}), `/${entry}.js`);
    assert.deepEqual(loaded.sort(), { worker: [], index: ["engine", "rules"] }[entry] ?? [entry]);
    t.diagnostic(`${entry} is ${sent} bytes gzipped`);
    assert.ok(sent < ({ rules: 60_000, mini: 100_000, index: 5_000_000 }[entry] ?? 2_500_000));
    await page.reload();
  }

  const moves = await page.evaluate(
    async () => new (await import("/rules.js")).Game("f5").legalMoves,
  );
  assert.deepEqual(moves, ["f4", "d6", "f6"]);
  const reply = await page.evaluate(async () =>
    new (await import("/mini.js")).Engine().choose("f5"),
  );
  assert.ok(moves.includes(reply));

  const [here, inWorker] = await page.evaluate(async () => {
    const [{ Engine }, { WorkerEngine }] = [await import("/index.js"), await import("/worker.js")];
    const choose = (engine) => engine.choose("f5d6", { level: "expert", seed: 1 });
    return [choose(new Engine()), await choose(new WorkerEngine())];
  });
  assert.match(here, /^c[3-7]$/);
  assert.equal(inWorker, here);
});
