import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inspect } from "node:util";
import { Clock, Engine, Game, SQUARES } from "reversi-rs";
import { Engine as MiniEngine } from "reversi-rs/mini";
import { Game as RulesGame } from "reversi-rs/rules";
import { WorkerEngine } from "reversi-rs/worker";

const WIPEOUT = "d3c3b3d2e1d6d7e3f4";

function perft(game, depth) {
  if (depth === 0) return 1;
  let leaves = 0;
  for (const square of game.legalMoves) {
    game.play(square);
    leaves += perft(game, depth - 1);
    game.undo();
  }
  return leaves;
}

/** The game that the `reversi` program plays against itself. */
function rustGame(strength, seed, ...more) {
  const options = ["engine", "--protocol=gtp", strength, `--seed=${seed}`, ...more];
  const input = "genmove black\ngenmove white\n".repeat(60);
  const answers = execFileSync(`${process.env.REVERSI_PROGRAMS}/reversi`, options, { input });
  return String(answers)
    .toLowerCase()
    .match(/\b[a-h][1-8]\b/g)
    .join("");
}

async function selfPlay(engine, choice) {
  const game = new Game();
  while (!game.isOver) game.play(await engine.choose(game, choice));
  return game;
}

function negamax(game) {
  const mover = game.turn;
  const scores = game.legalMoves.map((square) => {
    game.play(square);
    const lead = game.count(mover) - game.count(mover === "black" ? "white" : "black");
    const empties = 64 - game.count("black") - game.count("white");
    const score = game.isOver
      ? lead + empties * Math.sign(lead)
      : negamax(game) * (game.turn === mover ? 1 : -1);
    game.undo();
    return score;
  });
  return Math.max(...scores) + 0;
}

test("the rules need no set-up", () => {
  assert.equal(RulesGame, Game);
  assert.equal(new Game("f5d6").transcript, "f5d6");
  assert.equal(perft(new Game(), 5), 1396);
  const game = new Game();
  assert.deepEqual(game.play("d3"), ["d4"]);
  assert.deepEqual([game.count("black"), game.colorAt("d4"), game.turn], [4, "black", "white"]);
  assert.deepEqual(Game.fromBoard(game.board).legalMoves, game.legalMoves);
  assert.deepEqual([game.copy().undo(), game.moves, JSON.stringify(game)], ["d3", ["d3"], '"d3"']);
  assert.deepEqual([SQUARES.length, SQUARES[8]], [64, "a2"]);
  const over = new Game(WIPEOUT);
  assert.deepEqual([over.isOver, over.turn, over.winner], [true, undefined, "black"]);
});

test("both engines play other boards and the other goal", async () => {
  assert.equal(perft(Game.onBoard("6x6"), 5), 1364);
  const tiny = Game.onBoard("4x4", "fewest");
  assert.deepEqual(
    [tiny.holes.length, tiny.goal, new Engine().solve(tiny).score],
    [48, "fewest", 4],
  );
  while (!tiny.isOver) tiny.play(new MiniEngine().choose(tiny));
  assert.deepEqual([tiny.winner, tiny.count("black") < tiny.count("white")], ["black", true]);
  assert.ok(Game.boards().includes("octagon"));
  assert.throws(() => Game.onBoard("9x9"), /from 4x4 to 8x8, not 9x9/);
});

test("a mistake throws an error that names it, and changes nothing", () => {
  const [game, engine] = [new Game("f5d6"), new Engine()];
  for (const [mistake, message] of [
    [() => game.play("a1"), /^a1 flips no discs$/],
    [() => game.play("z9"), /^"z9" is not a square/],
    [() => game.play(19), /a square as a string.*number/],
    [() => new Game("f5f5"), /^move 2: f5 is already taken$/],
    [() => new Game(5), /string/],
    [() => Game.fromBoard("XO- X"), /64/],
    [() => engine.choose(game, { level: "best" }), /easy.*master$/],
    [() => engine.choose(game, { rating: 1 }), /400 to 2800/],
    [() => engine.choose(game, { seed: -1 }), /seed/],
    [() => engine.choose(WIPEOUT), /over/],
  ]) {
    assert.throws(mistake, { name: "Error", message, code: /^(bad_argument|illegal_move)$/ });
  }
  for (const milliseconds of [Number.NaN, Number.POSITIVE_INFINITY, null, -1]) {
    assert.throws(() => engine.search(game, { milliseconds }), RangeError);
  }
  assert.throws(() => game.play("a1"), { code: "illegal_move" });
  assert.throws(() => engine.choose(game, "easy"), { name: "TypeError", code: "bad_argument" });
  assert.throws(() => engine.choose(game, { elo: 1200 }), /no option "elo".*rating/);
  assert.throws(() => engine.search(game, { seconds: 1 }), /no option "seconds".*milliseconds/);
  const signal = AbortSignal.abort();
  assert.throws(() => engine.search(game, { signal }), /no option "signal"/);
  assert.throws(() => engine.solve(WIPEOUT, { signal }), /no option "signal"/);
  assert.throws(() => engine.choose(game, { clock: "5m" }), /must be a Clock/);
  assert.throws(() => new WorkerEngine({ threads: 2 }), /no option "threads"/);
  assert.throws(() => engine.choose(), /a Game or a transcript/);
  assert.throws(() => new Game(game.board), /a board and not a transcript/);
  engine.close();
  engine.close();
  assert.throws(() => engine.solve(game), /closed/);
  assert.equal(inspect(game), 'Game("f5d6")');
});

test("a clock gains its increment, runs out, and can be given to the engine", () => {
  const clock = new Clock("1m+2s");
  assert.deepEqual([clock.after(10_000).remaining, clock.remaining], [52_000, 60_000]);
  assert.equal(clock.after(60_000), undefined);
  const restored = new Clock(JSON.parse(JSON.stringify(clock.after(10_000.5))));
  assert.deepEqual([restored.remaining, restored.increment], [51_999.5, 2000]);
  assert.throws(() => clock.after(-1), /0 or more/);
  assert.throws(() => new Clock("soon"), /such as 5m\+2s/);
  const move = new Engine({ book: false }).choose("f5", { clock: new Clock("1s") });
  assert.ok(new Game("f5").legalMoves.includes(move));
});

test("a seed gives the game that it gives in Rust, on this thread and in a worker", async () => {
  const seed = 2n ** 64n - 3n;
  for (const engine of [new Engine(), new WorkerEngine()]) {
    for (const [key, value] of [
      ["level", "hard"],
      ["rating", 1500],
    ]) {
      const game = await selfPlay(engine, { [key]: value, seed });
      assert.equal(game.transcript, rustGame(`--${key}=${value}`, seed));
    }
  }
});

test("solving agrees with a naive search, and an analysis scores every move", async () => {
  const engine = new Engine({ tableMegabytes: 1 });
  const game = await selfPlay(engine, { level: "hard", seed: 1 });
  for (let undone = 0; undone < 8; undone++) game.undo();
  const { score, exact, move } = engine.solve(game);
  assert.deepEqual([score, exact, game.legalMoves.includes(move)], [negamax(game), true, true]);
  const { depth, moves } = engine.analyze("f5", { depth: 4 });
  assert.deepEqual([depth, moves.map((each) => each.move).sort()], [4, ["d6", "f4", "f6"]]);
});

test("a worker's search can be aborted, and the next one is answered", async () => {
  const engine = new WorkerEngine();
  await engine.search("", { depth: 1 });
  const endless = engine.solve(new Game(), { signal: AbortSignal.timeout(200) });
  const next = engine.search("f5", { depth: 2 });
  await assert.rejects(endless, { name: "TimeoutError" });
  assert.equal((await next).depth, 2);
  await assert.rejects(engine.solve("", { signal: AbortSignal.abort() }), { name: "AbortError" });
  await assert.rejects(engine.choose("f5f5"), { message: /move 2/, code: "illegal_move" });

  const unanswered = engine.solve(new Game());
  engine.close();
  await assert.rejects(unanswered, /closed/);
  await assert.rejects(engine.choose(""), /closed/);
});

test("the manual's code runs", () => {
  const manual = readFileSync("node_modules/reversi-rs/README.md", "utf8");
  const printed = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) =>
    String(execFileSync(process.execPath, ["--input-type=module", "--eval", code])),
  );
  assert.match(printed.join(""), /^f5d6c[3-7]\nc[3-7]\n/);
});

test("the small opponent plays the same games as in Rust", async () => {
  for (const [option, choice] of [
    ["--level=medium", { level: "medium" }],
    ["--level=hard", { level: "hard" }],
    ["--rating=2800", { rating: 2800 }],
    ["--level=master", { milliseconds: 1 }],
  ]) {
    const game = await selfPlay(new MiniEngine(), { ...choice, seed: 7 });
    assert.equal(game.transcript, rustGame(option, 7, "--mini"));
  }
});

test("the small opponent names a mistake", () => {
  for (const [game, choice, message] of [
    [WIPEOUT, {}, /over/],
    ["f5f5", {}, /^move 2: f5 is already taken$/],
    [19, {}, /a Game or a transcript/],
    ["f5", { level: "hardest" }, /easy, medium/],
    ["f5", { rating: 99999 }, /from 400 to 2800/],
    ["f5", { level: "hard", rating: 900 }, /not both/],
    ["f5", { seed: -1 }, /a seed is/],
    ["f5", { levle: "hard" }, /no option "levle"/],
  ]) {
    assert.throws(() => new MiniEngine().choose(game, choice), { message });
  }
});
