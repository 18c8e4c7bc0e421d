/** The finished games: their list, their graph, their puzzles and their export. */

import type { HistoryRow, HistoryView, Study } from "../generated/study.js";
import type { Controls } from "./actions.ts";
import { confirmed } from "./confirm-dialog.ts";
import { localTime } from "./dates.ts";
import {
  byId,
  capitalised,
  create,
  iconButton,
  onClick,
  setShown,
  setText,
  showText,
} from "./dom.ts";
import { download, takeExport } from "./download.ts";
import { nameOf, phrases, sentence, sentences, t } from "./language.ts";
import { messageOf } from "./notice.ts";
import { describeStart } from "./start-dialog.ts";
import { drawTrends } from "./trends.ts";
import { describeVariant } from "./variant-dialog.ts";

/** How many games are listed at a time. */
const PAGE = 30;

const dialog = byId("history-dialog", HTMLDialogElement);
const items = byId("finished");

function describe(row: HistoryRow): string {
  const { level, rating, color, board = t("ui-custom"), goal, start, clock, opening } = row;
  const players = color
    ? capitalised(t("ui-side-against", { color, strength: rating ?? capitalised(nameOf(level)) }))
    : t("ui-2-players");
  const isPlain = start === "usual" && !clock;
  const variant = (board !== "8x8" || goal !== "most") && describeVariant({ board, goal });
  const facts = [players, variant, !isPlain && describeStart({ start, clock }), nameOf(opening)];
  return facts.filter(Boolean).join(" · ");
}

class HistoryBrowser {
  /** What was last drawn, which only a finished review or a new reading changes. */
  #drawn = "";
  #games = 0;

  constructor(
    readonly controls: Controls,
    readonly study: Study,
  ) {}

  async open(): Promise<void> {
    items.replaceChildren();
    this.#drawn = "";
    setText("history-status", "");
    await this.controls.change((study) => study.apply({ history: true }), "lists");
    dialog.showModal();
  }

  draw(history: HistoryView | undefined): void {
    if (!history || JSON.stringify(history) === this.#drawn) return;
    this.#drawn = JSON.stringify(history);
    const { games, accuracy, unreviewed, fault } = history;
    setShown({ "no-history": games === 0, "some-history": games > 0 });
    setText("history-count", t("ui-finished-games-counted", { games }));
    setText("history-fault", fault ? sentence(fault) : "");
    setText("trend-progress", unreviewed > 0 ? t("ui-reviewing-games", { games: unreviewed }) : "");
    drawTrends(history);
    if (games !== this.#games) items.replaceChildren();
    this.#games = games;
    if (items.childElementCount === 0) this.listMore();
    for (const { number, value: percent } of accuracy) {
      const item = items.children.item(games - number);
      item?.querySelector(".percent")?.replaceChildren(...accuracyText(percent));
    }
  }

  /** Returns the first of the games that it adds. */
  listMore(): HTMLElement | undefined {
    const rows = this.study
      .historyRows(items.childElementCount, PAGE)
      .map(([row, verdict]) => ({ ...row, verdict }));
    const buttons = rows.map((row) => this.#buttonFor(row));
    items.append(...rows.map((row, at) => create("li", {}, buttons[at] ?? "", this.#binFor(row))));
    setShown({ "more-finished": (rows.at(-1)?.number ?? 0) > 1 });
    return buttons[0];
  }

  async export(format: string): Promise<void> {
    try {
      const exported = await this.controls.change(
        (study) => study.exportHistory(format),
        "everything",
      );
      const { files, caveats } = takeExport(exported);
      download(...files);
      showText("history-status", sentences(caveats));
    } catch (error) {
      showText("history-status", sentence(messageOf(error)));
    }
  }

  /** The history may have been read again since this game was listed, and without the older games. */
  #reached(number: number): number {
    this.study.historyRows(this.#games - number, 1);
    return number;
  }

  #binFor({ id, number, verdict, date }: HistoryRow): HTMLElement {
    const button = iconButton("delete", t("ui-delete-game", { number }));
    button.addEventListener("click", async () => {
      const game = sentence(phrases([verdict, localTime(date)]));
      const consequence = sentences([game, t("ui-it-leaves-the-history-and")]);
      if (!(await confirmed(t("ui-delete-this-game"), consequence, t("ui-delete")))) return;
      await this.controls
        .change((study) => study.deleteFinished(id), "everything")
        .catch((error) => showText("history-status", sentence(messageOf(error))));
      dialog.focus();
    });
    return button;
  }

  #buttonFor(row: HistoryRow): HTMLElement {
    const button = create(
      "button",
      { type: "button" },
      create("b", {}, row.verdict),
      create("span", { class: "percent" }, ...accuracyText(row.accuracy)),
      create("span", { class: "muted" }, `${localTime(row.date)} · ${describe(row)}`),
    );
    button.addEventListener("click", () =>
      this.controls.change(
        (study) => {
          dialog.close();
          study.apply({ open_finished: this.#reached(row.number) });
          study.apply("review");
        },
        this.#games - row.number < PAGE ? "lists" : "everything",
      ),
    );
    return button;
  }
}

const accuracyText = (percent: number | undefined) =>
  percent === undefined
    ? []
    : [create("span", { class: "unseen" }, `${t("ui-accuracy-lower")} `), `${percent}%`];

export function setUpHistoryDialog(controls: Controls, study: Study): void {
  const browser = new HistoryBrowser(controls, study);
  controls.watch(({ history }) => browser.draw(history));
  onClick("history", () => browser.open());
  onClick("more-finished", () => controls.change(() => browser.listMore()?.focus(), "everything"));
  onClick("export-history", () => browser.export(byId("history-format", HTMLSelectElement).value));
  dialog.addEventListener("close", () =>
    controls.change(() => controls.view.history && study.apply({ history: false })),
  );
}
