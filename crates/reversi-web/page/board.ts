import type { ScoreView, Square, SquareView, View } from "../generated/study.js";
import { byId, create, setAttributes, signed } from "./dom.ts";
import { nameOf, phrases, t } from "./language.ts";
import { atRest, drop, flip } from "./motion.ts";

const SIZE = 8;
/** d3, which black can open with. */
const FIRST_CURSOR = 19;

const rowOf = (index: number) => Math.floor(index / SIZE);
const columnOf = (index: number) => index % SIZE;
const within = (line: number, count: number) => Math.max(Math.min(line, count - 1), 0);

const distance = (a: number, b: number) =>
  Math.max(Math.abs(rowOf(a) - rowOf(b)), Math.abs(columnOf(a) - columnOf(b)));

/** Rows down and columns right. */
const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-SIZE, 0],
  PageDown: [SIZE, 0],
  Home: [0, -SIZE],
  End: [0, SIZE],
};

/** At most four characters, to fit a square on a phone. */
const shortened = ({ text, rounded }: ScoreView) => signed(text.length > 4 ? rounded : text);

export const contentOf = ({ disc, is_hole }: SquareView) =>
  disc ? nameOf(disc) : t(is_hole ? "ui-square-hole" : "ui-square-empty");

function label(square: SquareView): string {
  const facts = [
    square.square,
    contentOf(square),
    square.is_last && t("ui-square-last-move"),
    square.is_marked && t("ui-square-legal-move"),
    square.is_suggested && t("ui-square-suggested"),
    square.is_mistake && t("ui-square-the-error"),
    square.is_highlighted && t("ui-square-shows-the-reason"),
    square.score &&
      t(square.score.is_exact ? "ui-square-exactly" : "ui-square-about", {
        score: shortened(square.score),
      }),
    square.is_best && t("ui-square-best"),
  ];
  return phrases(facts);
}

class Cell {
  readonly disc = create("span", { class: "disc" });
  readonly mark = create("span", { class: "mark" });
  readonly element: HTMLElement;

  constructor(name: string) {
    const place = { "data-column": name.charAt(0), "data-row": name.charAt(1) };
    const attributes = { class: "square", id: name, role: "gridcell", tabindex: "-1", ...place };
    const ring = create("span", { class: "ring" });
    this.element = create("div", attributes, this.disc, this.mark, ring);
  }

  draw(square: SquareView, turn: View["turn"], squaresFromMove: number, animated: boolean): void {
    const before = this.element.dataset.disc;
    setAttributes(this.element, {
      "aria-label": label(square),
      "data-disc": square.disc,
      "data-hole": square.is_hole,
      // The turn is marked here because marking it on the board would restyle every square.
      "data-legal": square.is_marked && turn,
      "data-last": square.is_last,
      "data-suggested": square.is_suggested,
      "data-mistake": square.is_mistake,
      "data-highlighted": square.is_highlighted,
      "data-score": square.score && (square.score.is_exact ? "exact" : "estimate"),
      "data-best": square.is_best,
    });
    setAttributes(this.mark, { "data-text": square.score && shortened(square.score) });
    if (!animated || square.disc === undefined || square.disc === before) return;
    if (before === undefined) drop(this.disc);
    else flip(this.disc, square.disc === "white", squaresFromMove);
  }
}

/** The grid of squares, with one tab stop and a cursor that the arrow keys move. */
export class Board {
  readonly #element = byId("board");
  readonly #cells: Cell[];
  #cursor = FIRST_CURSOR;
  #isStepping = false;
  #rows = SIZE;
  #columns = SIZE;

  constructor(view: View, play: (square: Square) => void) {
    const choose = (index: number) => play(this.#cells[index]?.element.id ?? "");
    this.#cells = view.squares.map((square) => new Cell(square.square));
    const elements = this.#cells.map((cell) => cell.element);
    for (let first = 0; first < elements.length; first += SIZE) {
      const row = elements.slice(first, first + SIZE);
      this.#element.append(create("div", { class: "row", role: "row" }, ...row));
    }
    setAttributes(this.#element, { role: "grid" });
    for (const [index, element] of elements.entries()) {
      element.addEventListener("click", () => choose(index));
      element.addEventListener("focus", () => this.#setCursor(index));
    }
    this.#element.addEventListener("keydown", (event) => this.#onKey(event, choose));
    this.#element.addEventListener("mousedown", (event) => this.#leaveKeysToSteps(event));
    this.#setCursor(FIRST_CURSOR);
    this.draw(view, false);
  }

  draw(view: View, animated = true): void {
    setAttributes(this.#element, {
      "aria-label": t("ui-board"),
      "data-dimmed": view.side_game?.puzzle && !view.side_game.puzzle.start,
      "data-editing": view.side_game?.editor !== undefined,
      "data-shaped": view.squares.some((square) => square.is_hole),
    });
    if (view.rows !== this.#rows || view.columns !== this.#columns) this.#resize(view);
    this.#isStepping = view.side_game?.is_stepping ?? false;
    const last = view.squares.findIndex((square) => square.is_last);
    for (const [index, square] of view.squares.entries()) {
      this.#cells[index]?.draw(square, view.turn, last < 0 ? 0 : distance(index, last), animated);
    }
  }

  focus(): void {
    this.#cells[this.#cursor]?.element.focus({ preventScroll: true });
  }

  atRest(): Promise<void> {
    return atRest(this.#element);
  }

  /** A small board leaves out the rows and columns that are all holes. */
  #resize({ rows, columns }: View): void {
    [this.#rows, this.#columns] = [rows, columns];
    byId("frame").style.setProperty("--rows", String(rows));
    byId("frame").style.setProperty("--columns", String(columns));
    for (const [row, element] of [...this.#element.children].entries()) {
      setAttributes(element, { hidden: row >= rows });
    }
    for (const [index, { element }] of this.#cells.entries()) {
      setAttributes(element, { hidden: columnOf(index) >= columns });
    }
    this.#setCursor(this.#beside([0, 0]));
  }

  /** The square that is this many rows and columns from the cursor, or the nearest one to it. */
  #beside([down, right]: [number, number]): number {
    const row = within(rowOf(this.#cursor) + down, this.#rows);
    return row * SIZE + within(columnOf(this.#cursor) + right, this.#columns);
  }

  #setCursor(index: number): void {
    this.#cells[this.#cursor]?.element.setAttribute("tabindex", "-1");
    this.#cells[index]?.element.setAttribute("tabindex", "0");
    this.#cursor = index;
  }

  /** After a move is tried with the mouse, the arrows still step, and do not move the cursor. */
  #leaveKeysToSteps(event: MouseEvent): void {
    if (!this.#isStepping) return;
    event.preventDefault();
    this.#cells[this.#cursor]?.element.blur();
  }

  #onKey(event: KeyboardEvent, choose: (index: number) => void): void {
    if (event.altKey || event.metaKey) return;
    const step = STEPS[event.key];
    if (step) {
      this.#cells[this.#beside(step)]?.element.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      choose(this.#cursor);
    } else {
      return;
    }
    event.preventDefault();
  }
}
