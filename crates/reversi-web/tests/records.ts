import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  assertAccessible,
  assertFitsTheScreen,
  BLACK_PASSES,
  downloadedBy,
  MARKUP,
  PHONE,
  SHORTEST_GAME,
  savedPlay,
  scenario,
} from "./harness.ts";
import { withNative } from "./native-program.ts";

const pgn = (black, moves) => `[Black "${black}"]\n[White "White player"]\n\n${moves}\n\n`;

async function chooseFiles(player, files) {
  await player.press("Open");
  await giveFiles(player, "Choose a file", files);
}

async function giveFiles(player, button, files) {
  const chooser = player.page.waitForEvent("filechooser");
  await player.press(button);
  await (await chooser).setFiles(
    Object.entries(files).map(([name, content]) => {
      return { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
    }),
  );
}

async function download(player, format) {
  await player.page.getByLabel("Format").selectOption(format);
  return downloadedBy(player, "Download");
}

scenario("a pasted game is stepped through and played on, beside the saved one", async (player) => {
  await player.playOn(undefined, 1);
  const [mine, board] = [await savedPlay(player), await player.labels()];
  await player.paste("1. F5 D6\r\n2. C3 D3\r\n3. C4");
  await player.sees("#status", "Move 5 of 5. Black played c4.");
  await player.press("First move");
  await player.page.keyboard.press("ArrowRight");
  await player.press("Next move");
  await player.sees("#status", "Move 2 of 5.");
  await player.page.getByRole("slider", { name: "Move" }).fill("3");
  assert.deepEqual(await player.squares("last move"), ["c3"]);

  await player.press("Play on");
  await player.sees("#status", "Your move.");
  await player.click("f4");
  await player.sees("#status", "The computer played");
  assert.equal((await player.squares("empty")).length, 55);
  await player.page.getByText("Settings", { exact: true }).click();
  await player.choose("Hard");
  assert.equal((await player.squares("empty")).length, 55);

  await player.press("Main line");
  await player.sees("#status", "Move 3 of 5.");
  await player.page.keyboard.press("Escape");
  assert.deepEqual([await savedPlay(player), await player.labels()], [mine, board]);
});

scenario("a side game that is played out does not count", async (player) => {
  const before = await savedPlay(player);
  await player.page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    },
    SHORTEST_GAME.slice(0, -2),
  );
  await player.sees("#status", "Move 8 of 8.");
  await player.press("Play on");
  await player.click("f4");
  await player.sees("#end-dialog[open]", "You win 13-0");
  await player.press("Back to my game");
  assert.deepEqual(await savedPlay(player), before);
});

scenario("text that is no game is refused, with the place and the cause", async (player) => {
  for (const [text, fault] of [
    ["f5d6c9", /line 1: move 3: "c9" is not a square/],
    ["", /no game or board here/],
    ["d3d4", /move 2: d4 is already taken/],
  ]) {
    await player.paste(text);
    await player.sees("#faults", fault);
    await player.press("Close");
  }
  await chooseFiles(player, { "a.txt": "f5", "b.txt": "d3" });
  await player.sees("#faults", "Choose one file");
  await player.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(33 << 20)], "huge.pgn"));
    document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await player.sees("#faults", "over the limit of 32 MB");
  assert.ok(await player.page.locator("#study").isHidden());
});

scenario("a file of many games lists them, and its names stay text", PHONE, async (player) => {
  const others = Array.from({ length: 250 }, (_, index) => pgn(`Player ${index}`, "1. f5 d6"));
  const hostile = pgn(MARKUP.replace('"', '\\"') + "w".repeat(200), `1. d3 {${MARKUP}}`);
  const text = [pgn("Broken", "1. f5 f5"), ...others, hostile].join("");
  await chooseFiles(player, { "games.pgn": Buffer.from(`\ufeff${text}`, "utf16le") });
  await player.sees("#games-count", "251 of 251 games");
  await player.sees("#faults", /Record 1, line 4: move 2: f5 is already taken/);
  await player.press("Show more");
  await player.sees("#games [aria-selected=true]", "52. Player 50");
  await player.page.getByLabel("Find a game").fill("ONERROR");
  await player.sees("#games > :only-child", `252. ${MARKUP}`);
  await assertFitsTheScreen(player);
  await assertAccessible(player);

  await player.page.getByRole("option", { name: "252." }).click();
  await player.sees("#study-title", MARKUP);
  assert.equal(await player.text("#note"), MARKUP);
  assert.equal(await player.page.locator("img").count(), 0);
  await assertFitsTheScreen(player);
  await assertAccessible(player);
  await player.press("Export");
  await assertFitsTheScreen(player);
  await assertAccessible(player);
  assert.doesNotMatch(String(await download(player, "svg")), /<img|<b>/);
});

scenario("Enter and Open take the highlighted result, and all can be reached", async (player) => {
  const { keyboard, mouse } = player.page;
  const games = Array.from({ length: 240 }, (_, index) => pgn(`Player ${index + 1}`, "1. f5 d6"));
  await chooseFiles(player, { "games.pgn": games.join("") });
  await player.sees("#games-count", "240 of 240 games");
  await keyboard.type("player 17");
  await keyboard.press("ArrowDown");
  await keyboard.press("Enter");
  await player.sees("#study-title", "Player 117 vs");

  await player.press("Open");
  await player.page.getByLabel("Find a game").fill("");
  for (let pages = 0; pages < 7; pages++) await keyboard.press("PageDown");
  await player.press("Open");
  await player.sees("#study-title", "Player 71 vs");

  await player.press("Open");
  await player.page.locator("#games").hover();
  const last = player.page.getByRole("option", { name: "240." });
  for (let turns = 0; turns < 200 && (await last.count()) === 0; turns++)
    await mouse.wheel(0, 2000);
  await last.click();
  await player.sees("#study-title", "Player 240 vs");

  await player.paste("d3c3");
  await player.sees("#study-title", "d3c3");
});

scenario("WTHOR's name files can be added after its games, one at a time", async (player) => {
  const text = ["First", "Second"]
    .map((name) => `[Event "Cup"]\n${pgn(name, "1. f5 d6")}`)
    .join("");
  const [wtb, jou, trn] = withNative((reversi, folder) => {
    reversi(["convert", "-", "--to", "wthor", "-o", join(folder, "games.wtb")], text);
    return ["wtb", "JOU", "TRN"].map((ending) => readFileSync(join(folder, `games.${ending}`)));
  });
  await chooseFiles(player, { "games.wtb": wtb });
  await player.sees("#games", "2. f5d6");
  const button = "Add names from .JOU and .TRN files";
  await giveFiles(player, button, { "WTHOR.JOU": jou });
  await player.sees("#games", "2. Second vs White player");
  await giveFiles(player, button, { "WTHOR.TRN": trn });
  await player.sees("#games", /2\. Second vs White player\s*Cup/);
  assert.ok(await player.page.getByRole("button", { name: button }).isHidden());
});

scenario("every export reads back as the game, here and natively", async (player) => {
  await player.choose("2 players");
  await player.clickAll(`${BLACK_PASSES}e3`);
  const discs = () => Promise.all([player.squares("black"), player.squares("white")]);
  const before = await discs();
  for (const format of ["transcript", "board", "ggf", "sgf", "pgn", "wthor"]) {
    await player.press("Export");
    const file = await download(player, format);
    await player.press("Close");
    await chooseFiles(player, { game: file });
    await player.page.locator("#study").waitFor();
    assert.deepEqual(await discs(), before, format);
    await player.press("Back to my game");
    if (format === "board") continue;
    const moves = withNative((reversi) => reversi(["convert", "-", "--to", "transcript"], file));
    assert.equal(moves.trim(), `${BLACK_PASSES}e3`, format);
  }
});

scenario("apps' exports open, and an export says what it leaves out", async (player) => {
  const quest = { players: [{ name: "Quester" }], position: { moves: [{ m: "f5" }, { m: "d6" }] } };
  const japanese = Buffer.from("(;GM[2]CA[Shift_JIS]PB[\x95\x5c];B[f5])", "latin1");
  for (const [files, title] of [
    [{ "quest.json": JSON.stringify(quest) }, "Quester"],
    [{ "table.csv": "\ufeffblack;game_moves\r\nTabler;f5d6\r\n" }, "Tabler"],
    [{ "game.sgf": japanese }, "表"],
  ]) {
    await chooseFiles(player, files);
    await player.sees("#study-title", title);
  }
  await player.press("Export");
  await player.page.getByLabel("Format").selectOption("transcript");
  await player.sees("#export-status", "This format leaves out names.");
  await player.press("Close");
  await player.paste("https://example.org/index.html#game=f5d6c3");
  await player.sees("#status", "Move 3 of 3.");
});

scenario("a link carries a game, custom start and all", async (player, openTab) => {
  const start = `${"-".repeat(26)}XOX-----OXO${"-".repeat(27)} O`;
  await player.paste(`${start};b4`);
  await player.sees("#status", "Move 1 of 1.");
  await player.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.press("Export");
  await player.page.getByLabel("Format").selectOption("wthor");
  await player.sees("#export-status", "cannot hold");
  await player.press("Copy link");
  await player.sees("#export-status", "The link is copied");
  const link = new URL(await player.page.evaluate(() => navigator.clipboard.readText()));

  const friend = await openTab(link.hash);
  await friend.reload();
  assert.deepEqual(await friend.labels(), await player.labels());
  await friend.press("Back to my game");
  assert.equal(new URL(friend.page.url()).hash, "");
});

const fragment = `#game=${encodeURIComponent(MARKUP)}`;
scenario("a broken link gives a notice, and the saved game", { fragment }, async (player) => {
  await player.sees("#notice-text", /This link cannot be opened: .*found "<img/);
  await player.sees("#status", "Your move.");
});

scenario("a game is turned and numbered, and WTHOR comes with its names", async (player) => {
  await player.paste('[Black "Black player"]\n1. d3 c5');
  await player.press("Export");
  await player.page.getByLabel("Turn", { exact: true }).selectOption("f5");
  await player.page.getByLabel("Format").selectOption("numbered-text");
  await player.settled();
  assert.match(await player.page.getByLabel("Exported game").inputValue(), /X {2}O {2}1 /);

  const names = [];
  const allThree = player.page.waitForEvent("download", (it) => names.push(it) === 3);
  await player.page.getByLabel("Format").selectOption("wthor");
  await player.press("Download");
  await allThree;
  const file = (name) => names.find((it) => it.suggestedFilename() === name).path();
  assert.match(readFileSync(await file("reversi.JOU"), "latin1"), /Black player/);
});
