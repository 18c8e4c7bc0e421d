/** The explorer's card: the moves from the position on the board, and the games behind them. */

import type { Color, ExploredMove, ExplorerView, Study, View } from "../generated/study.js";
import type { Controls } from "./actions.ts";
import {
  byId,
  capitalised,
  create,
  onClick,
  onClickWithin,
  setAttributes,
  setChildren,
  setShown,
  setText,
  signed,
} from "./dom.ts";
import { drillAtOnce } from "./drill-dialog.ts";
import { readDatabase } from "./explorer-files.ts";
import { fingerprint, grouped, nameOf, say, t } from "./language.ts";

/** How many games are listed at a time. */
const PAGE = 10;

const player = byId("explored-player", HTMLInputElement);
const color = byId("explored-color", HTMLSelectElement);
const years = byId("explored-years", HTMLInputElement);
const chooser = byId("database-files", HTMLInputElement);
const games = byId("explored-games");

export function setUpExplorer(controls: Controls, study: Study): void {
  // The second click of a double click would land on a move of the next position.
  onClickWithin(
    "explored-moves",
    (square, clicks) => clicks < 2 && controls.apply({ play: square }),
  );
  onClickWithin("explored-games", async (index) => {
    await controls.apply({ opening: { open_game: Number(index) } });
    byId("study-title").scrollIntoView({ block: "nearest" });
  });
  onClickWithin("prepare", (own) =>
    drillAtOnce(controls, { player: controls.view.explorer?.player ?? "" }, own as Color),
  );
  onClick("more-explored", () => listMore(study, controls.view.explorer)?.focus());
  onClick("choose-database", () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files?.length) readDatabase(controls, [...chooser.files]);
    chooser.value = "";
  });
  const filter = () => {
    const side = (color.value || undefined) as Color | undefined;
    controls.apply({
      opening: { filter: { player: player.value, color: side, years: years.value } },
    });
  };
  byId("explored-filter").addEventListener("change", filter);
  // A search field's own button clears it with no change event.
  player.addEventListener("input", () => player.value === "" && filter());
  onClickWithin("namesakes", (name) => {
    player.value = name;
    filter();
  });

  let drawn = "";
  controls.watch((view) => {
    const subject = fingerprint([
      view.explorer,
      view.explorer && view.squares.map((it) => it.disc),
    ]);
    if (subject !== drawn) draw(view, study);
    drawn = subject;
  });
}

function draw({ explorer, turn }: View, study: Study): void {
  setShown({ "explorer-card": explorer });
  setAttributes(byId("app"), { "data-exploring": explorer !== undefined });
  setAttributes(byId("explore"), { "aria-pressed": String(Boolean(explorer)) });
  if (!explorer) return;
  const { moves, total, faults } = explorer;
  const hadFocus = byId("explored-moves").contains(document.activeElement);
  setText("explorer-scope", total > 0 ? scopeOf(explorer) : t("ui-from-the-book"));
  setText("explorer-results", total > 0 ? scorer(explorer, turn) : "");
  drawPlayer(explorer);
  setAttributes(byId("explored-table"), { "data-book-only": total === 0 });
  setText(
    "choose-database",
    total > 0 ? t("ui-read-other-files") : t("ui-count-the-games-in-your"),
  );
  setShown({
    "explored-table": moves.length > 0,
    "no-explored": moves.length === 0,
    "explored-filter": total > 0,
  });
  setChildren(
    "explored-moves",
    moves.map((move) => rowOf(move, total > 0)),
  );
  setChildren(
    "explorer-faults",
    faults.map((fault) => create("p", {}, capitalised(fault))),
  );
  if (hadFocus)
    (byId("explored-moves").querySelector("button") ?? byId("choose-database")).focus({
      preventScroll: true,
    });
  games.replaceChildren();
  listMore(study, explorer);
}

const scorer = ({ player }: ExplorerView, color: Color | undefined) =>
  player || !color ? t("ui-player-scores") : t("ui-side-scores", { color });

function drawPlayer({ player, filter, namesakes, weak_moves }: ExplorerView): void {
  const button = (value: string, text: string) =>
    create("button", { type: "button", value, dir: "auto" }, text);
  const colors = ["black", "white"].filter((own) => own !== filter.color);
  setChildren(
    "namesakes",
    namesakes.map((name) => button(name, name)),
  );
  setChildren(
    "prepare",
    colors.map((own) => button(own, t("ui-practise-against-them-as", { color: own }))),
  );
  setChildren(
    "weak-moves",
    weak_moves.map((weak) => create("li", {}, say(weak))),
  );
  setShown({
    namesakes: namesakes.length > 0,
    preparation: player,
    "weak-moves": weak_moves.length > 0,
  });
}

const scopeOf = ({ games, player }: ExplorerView) =>
  player ? t("ui-many-games-of", { games, player }) : t("ui-many-games", { games });

function rowOf(
  { square, name, book_score, share, games, results, points }: ExploredMove,
  hasFiles: boolean,
): HTMLElement {
  const move = create(
    "button",
    { type: "button", value: square },
    create("b", {}, square),
    " ",
    create("span", { class: "muted" }, nameOf(name)),
  );
  const [wins = "", draws = "", losses = ""] = results.map(grouped);
  const title = games > 0 && t("ui-won-drawn-lost", { wins, draws, losses });
  return create(
    "tr",
    {},
    create("th", { scope: "row" }, move),
    create("td", {}, signed(book_score ?? "")),
    create("td", {}, hasFiles ? grouped(games) : `${share}%`),
    create(
      "td",
      { title },
      points === undefined ? "" : `${points}%`,
      create(
        "small",
        { class: "muted", "aria-hidden": "true" },
        title ? `${wins}–${draws}–${losses}` : "",
      ),
      create("span", { class: "unseen" }, title ? `: ${title}` : ""),
    ),
  );
}

/** Returns the first of the games that it adds. */
function listMore(study: Study, explorer: ExplorerView | undefined): HTMLElement | undefined {
  const listed = games.childElementCount;
  const buttons = study
    .exploredGames(listed, PAGE)
    .map(({ title, detail }, index) =>
      create(
        "button",
        { type: "button", value: String(listed + index) },
        create("b", { dir: "auto" }, say(title)),
        create("span", { class: "muted", dir: "auto" }, say(detail)),
      ),
    );
  games.append(...buttons.map((button) => create("li", {}, button)));
  setShown({
    "explored-list": games.childElementCount > 0,
    "more-explored": games.childElementCount < (explorer?.games ?? 0),
  });
  return buttons[0];
}
