import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { translate, VIEWS } from "../tools/views.ts";
import { assertAccessible, assertFitsTheScreen, PHONE, savedPlay, scenario } from "./harness.ts";

const NARROW = { ...PHONE, viewport: { width: 320, height: 568 } };

/** A file's own words, what its reader says of it, what was last announced, and the names of languages. */
const NOT_OURS =
  "#note, #warnings, #faults, #notice-text, #announcement, #language, #data-place, kbd, textarea";
/** Formats, keys, months, and the names in the samples. */
const UNTRANSLATED =
  /^([A-Z]+|Esc|Home|End|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Club|Alpha|Beta|Lesson|Black|player|damaged)$/;

/** An opening's name is translated only where a language has one of its own. */
const OPENINGS = new Set(
  readFileSync("../reversi-openings/src/names/catalogue.rs", "utf8")
    .match(/(?<=opening\(")[^"]+/g)
    .flatMap((name) => name.split(/\W/)),
);

const wordsOnShow = (notOurs) =>
  [...document.body.querySelectorAll("*")]
    .filter((each) => (each.closest("select") ?? each).checkVisibility() && !each.closest(notOurs))
    .flatMap((each) => [
      ...["aria-label", "aria-valuetext", "title", "placeholder"].map((it) =>
        each.getAttribute(it),
      ),
      ...[...each.childNodes].map((node) => node.nodeValue),
    ])
    .flatMap((text) => text?.match(/\b[A-Za-z]{3,}\b/g) ?? []);

for (const [view, reach] of Object.entries(VIEWS)) {
  scenario(
    `in a language that is 40% longer, "${view}" is translated and fits`,
    NARROW,
    async (player) => {
      await reach(player);
      await translate(player, "en-XA");
      const words = await player.page.evaluate(wordsOnShow, NOT_OURS);
      const english = words.filter((word) => !UNTRANSLATED.test(word) && !OPENINGS.has(word));
      assert.deepEqual([...new Set(english)], []);
      await assertFitsTheScreen(player);
    },
  );
}

scenario(
  "the language follows the browser, and a choice outlasts it",
  { locale: "ja-JP" },
  async (player) => {
    const language = () => player.page.getAttribute("html", "lang");
    assert.equal(await language(), "ja");
    await player.click("f5");
    await player.turn();
    assert.match(await player.text("#status"), /^[^A-Z]*\p{Script=Hiragana}/u);
    await assertAccessible(player);
    const before = await savedPlay(player);
    await player.page.locator("#language").selectOption("fr");
    await player.sees("#status", /ordinateur/);
    assert.deepEqual(await savedPlay(player), before);
    await player.reload();
    assert.equal(await language(), "fr");
  },
);

scenario("a dropped catalogue is spoken as text, and a bad one is named", async (player) => {
  const drop = (text) =>
    player.page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "de.ftl"));
      document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, text);
  await drop("language-tag = de\nui-undo = <b>Zurück</b>\n");
  await player.sees("#undo", "<b>Zurück</b>");
  assert.equal(await player.text("#redo"), "Redo");
  await drop("language-tag = de\nui-undo = { oh\n");
  await player.sees("#notice-text", "de.ftl: line 2");
});

function countKnocks() {
  window.knocks = 0;
  OscillatorNode.prototype.start = () => window.knocks++;
  OscillatorNode.prototype.stop = () => {};
}

scenario(
  "a move is heard only once the sound is switched on",
  { setUp: countKnocks },
  async (player) => {
    const knocks = () => player.page.evaluate(() => window.knocks);
    await player.choose("2 players");
    await player.click("f5");
    assert.equal(await knocks(), 0);
    await player.page.getByLabel("Sound").check();
    await player.reload();
    await player.click("d6");
    assert.equal(await knocks(), 2);
    await player.press("Undo");
    assert.equal(await knocks(), 2);
  },
);
