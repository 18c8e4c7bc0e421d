/** Measures the built page against its targets, and fails if it misses one. */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Browser } from "playwright-core";
import { benchHistory } from "./bench-history.ts";
import { launch, PAGE } from "./browser.ts";
import { firstClick } from "./first-click.ts";
import { Player } from "./player.ts";
import { median, report } from "./report.ts";
import { firstMoves } from "./sample-game.ts";

const OPENINGS = 5;
const RATED_GAMES = 10;
const TRIAL_NODES = 5_000_000;
const TRIAL_ROUNDS = 3;

type Trial = [nodes: number, milliseconds: number];

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  dur?: number;
  tdur?: number;
  args?: { name?: string };
}

/** The main thread's longest task, by the clock and in CPU time, in a game with every view used. */
async function longestTask(browser: Browser): Promise<{ wall: number; cpu: number }> {
  const player = new Player(await browser.newPage());
  player.page.setDefaultTimeout(120_000);
  await player.open(PAGE.href);
  await player.choose("Master");
  await browser.startTracing(player.page, { categories: ["toplevel", "__metadata"] });
  await player.page.keyboard.press("h");
  await player.playOn(undefined, 10);
  await player.page.keyboard.press("a");
  await player.playOn();
  await player.page.waitForFunction(() => document.querySelector("#end-dialog[open]"));
  await player.page.keyboard.press("v");
  await player.page.waitForFunction(() => document.querySelector("#verdicts:not([hidden])"));
  for (let step = 0; step < 10; step++) await player.click("previous");
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  await player.page.close();

  const threads = events.filter((event) => event.args?.name === "CrRendererMain");
  const tasks = events.filter(
    ({ name, pid, tid }) =>
      name.endsWith("RunTask") && threads.some((main) => main.pid === pid && main.tid === tid),
  );
  if (tasks.length === 0) throw new Error("the trace has no task of the main thread");
  const longest = (key: "dur" | "tdur") =>
    tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1000;
  return { wall: longest("dur"), cpu: longest("tdur") };
}

/** The longest wait for the worker's answer, in some games against the strongest rating. */
async function slowestRatedMove(browser: Browser): Promise<number> {
  const player = new Player(await browser.newPage({ reducedMotion: "reduce" }));
  await player.page.addInitScript(`{
    window.waits = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      const asked = performance.now();
      const note = () => waits.push(performance.now() - asked);
      if (message.job) this.addEventListener("message", note, { once: true });
      post.call(this, message);
    };
  }`);
  await player.open(PAGE.href);
  for (let game = 0; game < RATED_GAMES; game++) {
    await player.playRated("2800");
    await player.playOn();
    await player.page.locator("#end-dialog[open]").press("Escape");
  }
  // The first answer also waits for the engine to be unpacked.
  const [, ...waits] = await player.page.evaluate<number[]>("waits");
  await player.page.close();
  if (waits.length === 0) throw new Error("the worker was never asked for a move");
  return Math.max(...waits);
}

function nativeTrial(transcript: string): Trial {
  const command = "run -q --profile wasm -p reversi-web --features engine --example speed_trial --";
  const args = [...command.split(" "), transcript, String(TRIAL_NODES)];
  return JSON.parse(String(execFileSync("cargo", args, { stdio: ["ignore", "pipe", "inherit"] })));
}

/** Millions of nodes a CPU second, at best, in the page's engine module and natively. */
async function speeds(browser: Browser, transcript: string): Promise<[number, number]> {
  const page = await browser.newPage();
  const [glue, wasm] = ["engine.js", "engine_bg.wasm"].map((name) =>
    readFileSync(`generated/${name}`, "base64"),
  );
  await page.evaluate(`(async () => {
    window.engine = await import("data:text/javascript;base64,${glue}");
    await engine.default({ module_or_path: "data:application/wasm;base64,${wasm}" });
  })()`);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const threadTime = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN);
  };
  const best: [number, number] = [0, 0];
  for (let round = 0; round < TRIAL_ROUNDS; round++) {
    const start = await threadTime();
    const nodes = await page.evaluate<number>(`engine.speedTrial("${transcript}", ${TRIAL_NODES})`);
    const milliseconds = (await threadTime()) - start;
    const [nativeNodes, nativeMilliseconds] = nativeTrial(transcript);
    if (nodes !== nativeNodes) throw new Error(`${nodes} nodes here, but ${nativeNodes} natively`);
    best[0] = Math.max(best[0], nodes / milliseconds / 1000);
    best[1] = Math.max(best[1], nodes / nativeMilliseconds / 1000);
  }
  await page.close();
  return best;
}

const browser = await launch();
console.log(`Chromium ${browser.version()}`);

const html = readFileSync(PAGE);
const [raw, zipped] = [html.length / 1e6, gzipSync(html).length / 1e6];
report(
  "size, gzipped",
  `${zipped.toFixed(2)} MB (${raw.toFixed(2)} MB on disk)`,
  zipped <= 6,
  "6 MB",
);

const clicks: number[] = [];
while (clicks.length < OPENINGS) {
  const page = await browser.newPage();
  clicks.push(await firstClick(page));
  await page.close();
}
const slowest = Math.max(...clicks);
const clickFigure = `${median(clicks).toFixed(0)} ms (slowest ${slowest.toFixed(0)} ms)`;
report("first click", clickFigure, slowest <= 1000, "1 s");

const { wall, cpu } = await longestTask(browser);
report(
  "longest task in play",
  `${wall.toFixed(1)} ms (most CPU time ${cpu.toFixed(1)} ms)`,
  wall < 50,
  "50 ms",
);

const wait = await slowestRatedMove(browser);
report("slowest move at a rating", `${wait.toFixed(0)} ms`, wait < 100, "100 ms");

for (const [stage, moves] of Object.entries({ midgame: 20, endgame: 38 })) {
  const [wasm, native] = await speeds(browser, firstMoves(moves));
  const figure = `${(wasm / native).toFixed(2)} (${wasm.toFixed(1)} of ${native.toFixed(1)} M nodes/s)`;
  report(`share of native, ${stage}`, figure, wasm >= native / 2, "0.5");
}
await browser.close();

await benchHistory();
