import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SAVE_KEY, saved, scenario, transcript } from "./harness.ts";
import { withNative } from "./native-program.ts";

const statusAfter = (prepare) =>
  withNative((reversi, folder) => {
    prepare(reversi, folder);
    return JSON.parse(reversi(["status", "--json"]));
  });

for (const [level, color, seed] of [
  ["Easy", "Black", "1"],
  ["Medium", "White", "18446744073709551615"],
  ["Hard", "Black", "9007199254740993"],
  ["Expert", "White", "42"],
  ["700", "Black", "5"],
  ["2800", "White", "6"],
]) {
  scenario(`${level} plays the native build's game from the same seed`, async (player) => {
    const isRating = /\d/.test(level);
    await (isRating ? player.playRated(level) : player.choose(level));
    await player.choose(`${color} moves`);
    await player.page.evaluate((hash) => location.assign(hash), `#seed=${seed}`);
    await player.page.waitForFunction(() => location.hash === "");
    const moves = await player.playOn();

    const strength = [isRating ? "--rating" : "--level", level.toLowerCase()];
    const flags = [...strength, "--color", color.toLowerCase(), "--seed", seed];
    const native = statusAfter((reversi) => reversi(["play", ...flags], moves.join("\n")));
    assert.equal(native.turn, null);
    assert.equal(await transcript(player), native.transcript);
    assert.deepEqual((await saved(player)).tally, native.tally);
  });
}

scenario("the engine searches node for node as the native build does", async () => {
  const engine = await import("../generated/engine.js");
  engine.initSync({ module: readFileSync("generated/engine_bg.wasm") });
  const native = JSON.parse(withNative((reversi) => reversi(["bench", "--json"])));
  assert.deepEqual([...engine.bench()], [native.nodes, native.checksum]);
});

scenario("the native program reads the browser's save", async (player) => {
  await player.playOn(undefined, 2);
  const text = await player.page.evaluate((key) => localStorage.getItem(key), SAVE_KEY);
  const native = statusAfter((_, folder) => writeFileSync(join(folder, "save.json"), text));
  assert.equal(native.transcript, await transcript(player));
});

scenario("a seed that is no number gives a notice", { fragment: "#seed=-1" }, async (player) => {
  await player.sees("#notice-text", "a seed is a whole number");
});
