import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Engine, Game } from "reversi-rs";
import { Catalogue } from "reversi-rs/languages";
import { parse, write } from "reversi-rs/records";
import { Study } from "reversi-rs/study";
import { WorkerEngine } from "reversi-rs/worker";

const { SCENARIO, REVERSI_PROGRAMS } = process.env;

test("a server's jobs give the lines that they give in Rust, here and in a worker", async () => {
  const expected = String(execFileSync(`${REVERSI_PROGRAMS}/examples/scenarios`, [SCENARIO]));
  for (const engine of [new Engine(), new WorkerEngine()]) {
    const game = new Game(parse(SCENARIO)[0].transcript);
    const lines = [game.transcript];
    assert.throws(
      () => game.play("a1"),
      ({ message }) => lines.push(message) > 0,
    );
    lines.push(game.opening, (await engine.hint(game)).text);
    lines.push(...(await engine.review(game)).moves.map(({ comment }) => comment.text));
    while (game.moves.length < 42) game.play(await engine.choose(game, { rating: 1900, seed: 7 }));
    lines.push(`${game} ${(await engine.solve(game)).score}\n`);
    assert.equal(lines.join("\n"), expected);
  }
});

test("the book, likelihoods, reasons and puzzles are plain data", async () => {
  for (const engine of [new Engine(), new WorkerEngine()]) {
    assert.equal((await engine.book("f5")).at(-1).move, "f4");
    const chances = await engine.likelihoods("f5", 1800);
    assert.ok(Math.abs(chances.reduce((sum, { chance }) => sum + chance, 0) - 1) < 1e-5);
    const { reasons } = await engine.hint(new Game("d3c3b3b2f5a3"));
    assert.deepEqual(reasons[0], {
      kind: "takes_corner",
      text: "takes a corner",
      reason: { takes_corner: "a1" },
    });

    const puzzle = await engine.puzzle({ difficulty: "easy", seed: 1 });
    const game = Game.fromBoard(puzzle.board);
    const wins = (await engine.analyze(game)).moves.filter(({ score }) => score > 0);
    assert.deepEqual(
      wins.map(({ move }) => move),
      [puzzle.move],
    );
    assert.ok(game.flips(puzzle.move).length > 0);
    game.play(puzzle.move);
    assert.deepEqual((await engine.puzzlesIn(game))[0], puzzle);
  }
});

test("a record keeps its notes, takes a new name, and says what a format leaves out", () => {
  const [record] = parse("(;GM[2]PB[Club Alpha];B[f5]C[a note](;W[d6])(;W[f6]))");
  assert.deepEqual(
    [record.black, record.transcript, "white" in record],
    ["Club Alpha", "f5d6", false],
  );
  const pgn = write([{ ...record, white: "Club Beta" }, new Game("c4"), "d3"], "pgn");
  assert.match(pgn, /White "Club Beta".*a note.*\(.*f6.*c4.*d3/s);
  assert.equal(parse(new TextEncoder().encode(pgn)).length, 3);

  const heard = [];
  assert.equal(write([record], "transcript", { onLoss: (it) => heard.push(it) }), "f5d6\n");
  assert.equal(parse("f5f5\nf5d6", { onFault: (it) => heard.push(it) }).length, 1);
  assert.match(heard.join("; "), /comment.*; .*f5 is already taken/);
  for (const mistake of [
    () => parse("f5f5"),
    () => parse(5),
    () => write([record], "wthor"),
    () => write([{ moves: "f5" }], "pgn"),
  ]) {
    assert.throws(mistake, { code: "bad_argument" });
  }
});

test("a record keeps its imposed moves, and what could not be read is not lost in silence", () => {
  const [record] = parse('[ImposedMoves "2"] 1. f5 d6 (1... a1) 2. c3 *');
  const { moves } = new Engine().review(record, { depth: 2 });
  assert.deepEqual(
    moves.map(({ grade }) => grade === "imposed"),
    [true, true, false],
  );
  const heard = [];
  assert.match(write([record], "sgf", { onLoss: (it) => heard.push(it) }), /IMPOSED\[2\]/);
  assert.match(heard.join(), /variations/);
});

test("the app plays, saves, resumes and reviews", async () => {
  const kept = new Map();
  const storage = {
    getItem: (key) => kept.get(key) ?? null,
    setItem: (key, it) => kept.set(key, it),
  };
  const [study, drawn] = [new Study({ storage }), []];
  study.watch(({ black, white }) => drawn.push(black + white));
  assert.throws(() => study.apply({ play: "a1" }), { code: "illegal_move" });
  assert.throws(() => study.apply("undo"), { code: "refused" });
  assert.throws(() => study.apply("fly"), { code: "bad_argument" });
  study.apply({ play: "f5" });
  await study.settled();
  assert.deepEqual([...new Set(drawn)], [4, 5, 6]);
  study.close();
  assert.throws(() => study.view, { code: "closed" });

  const resumed = new Study({ storage });
  assert.match(resumed.ask({ export: "transcript" }).text, /^f5..\n$/);
  resumed.apply({ settings: { ...resumed.view.settings, level: "hard" } });
  resumed.ask({ open: "d3c3b3d2e1d6d7e3f4" });
  resumed.apply("review");
  assert.equal((await resumed.settled()).side_game.review.moves[7].grade, "blunder");
  resumed.close();
});

test("a storage that fails is reported, and the game goes on", () => {
  const setItem = () => assert.fail("the disk is full");
  const study = new Study({ storage: { getItem: () => null, setItem } });
  study.apply({ play: "f5" });
  assert.equal(study.view.is_saved, false);
  assert.match(study.ask("warnings").join(), /the disk is full/);
  study.close();
});

test("engines that are thrown away need no closing", () => {
  const loop = `import { Engine } from "reversi-rs";
    for (let made = 0; made < 1000; made++) new Engine().search("f5", { depth: 3 });
    console.log(process.resourceUsage().maxRSS / 1024);`;
  const megabytes = Number(execFileSync(process.execPath, ["--input-type=module", "--eval", loop]));
  console.log(`1,000 engines took at most ${megabytes.toFixed(0)} MB`);
  assert.ok(megabytes < 300);
});

test("a worker that was ended for lying idle starts again", async () => {
  const engines = Array.from({ length: 6 }, () => new WorkerEngine({ tableMegabytes: 1 }));
  for (const engine of [...engines, engines[0]])
    assert.equal((await engine.search("f5", { depth: 1 })).depth, 1);
});

test("hints, comments, views and refusals are said in other languages", async () => {
  const [english, japanese] = [new Catalogue(), new Catalogue("de", "ja-JP")];
  const [engine, study] = [new Engine(), new Study()];
  const hint = engine.hint("d3c3b3b2f5a3");
  const { moves } = engine.review("d3c3b3d2e1d6d7e3f4", { depth: 4 });
  const { status, tally } = study.view;
  const others = moves.flatMap((it) => [it.comment, ...it.reasons]);
  for (const message of [hint, ...hint.reasons, ...others, status, tally]) {
    assert.equal(english.say(message), message.text);
    assert.doesNotMatch(japanese.say(message), /[a-z]{2}/);
  }
  assert.throws(
    () => study.apply("undo"),
    (error) => japanese.say(error) === japanese.text("refusal-nothing-to-undo"),
  );
  study.close();

  const own = Catalogue.parse("reason-takes-corner = nimmt die Ecke");
  assert.match(own.say(hint), /^a1 nimmt die Ecke/);
  assert.throws(() => Catalogue.parse("a = b\nc = {"), { code: "bad_argument", message: /line 2/ });
});
