import type { SquareView, View } from "../generated/table.js";
import { byId, create, setAttributes } from "./dom.ts";
import { atRest, drop, flip } from "./motion.ts";

const SIZE = 8;
/** d3, which black can open with. */
const FIRST_CURSOR = 19;

const rowOf = (index: number) => Math.floor(index / SIZE);
const columnOf = (index: number) => index % SIZE;
const onBoard = (line: number) => Math.min(Math.max(line, 0), SIZE - 1);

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

function label(square: SquareView): string {
  const facts = [
    square.name,
    square.disc ?? "empty",
    square.last && "last move",
    square.marked && "legal move",
    square.suggested && "suggested",
    square.score && `${square.score.exact ? "exactly" : "about"} ${square.score.text}`,
    square.score?.best && "best",
  ];
  return facts.filter(Boolean).join(", ");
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
      // The turn is marked here because marking it on the board would restyle every square.
      "data-legal": square.marked && turn,
      "data-last": square.last,
      "data-suggested": square.suggested,
      "data-score": square.score && (square.score.exact ? "exact" : "estimate"),
      "data-best": square.score?.best,
    });
    setAttributes(this.mark, { "data-text": square.score?.text });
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

  constructor(view: View, choose: (index: number) => void) {
    this.#cells = view.squares.map((square) => new Cell(square.name));
    const elements = this.#cells.map((cell) => cell.element);
    for (let first = 0; first < elements.length; first += SIZE) {
      const row = elements.slice(first, first + SIZE);
      this.#element.append(create("div", { class: "row", role: "row" }, ...row));
    }
    setAttributes(this.#element, { role: "grid", "aria-label": "Board" });
    for (const [index, element] of elements.entries()) {
      element.addEventListener("click", () => choose(index));
      element.addEventListener("focus", () => this.#setCursor(index));
    }
    this.#element.addEventListener("keydown", (event) => this.#onKey(event, choose));
    this.#setCursor(FIRST_CURSOR);
    this.draw(view, false);
  }

  draw(view: View, animated = true): void {
    setAttributes(this.#element, { "data-dimmed": view.study?.puzzle?.absent });
    const last = view.squares.findIndex((square) => square.last);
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

  #setCursor(index: number): void {
    this.#cells[this.#cursor]?.element.setAttribute("tabindex", "-1");
    this.#cells[index]?.element.setAttribute("tabindex", "0");
    this.#cursor = index;
  }

  #onKey(event: KeyboardEvent, choose: (index: number) => void): void {
    if (event.altKey || event.metaKey) return;
    const step = STEPS[event.key];
    if (step) {
      const row = onBoard(rowOf(this.#cursor) + step[0]);
      const column = onBoard(columnOf(this.#cursor) + step[1]);
      this.#cells[row * SIZE + column]?.element.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      choose(this.#cursor);
    } else {
      return;
    }
    event.preventDefault();
  }
}
