/** The search over a file's games, with one result highlighted for Enter and Open to take. */

import type { GameList, Heading } from "../generated/study.js";
import { byId, create, onClick, setAttributes, setShown, setText } from "./dom.ts";
import { say, t } from "./language.ts";

/** How many games are added to the list at a time. */
const PAGE = 50;

/** How far each key moves the highlight. */
const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10 };

const filter = byId("filter", HTMLInputElement);
const results = byId("games");

/** A game, after its place in the file. */
type Listed = [number, Heading];

export class GamePicker {
  #list: GameList | undefined;
  #listed: Listed[] = [];
  #highlighted = 0;

  /** `open` gets the number of the game that is picked. */
  constructor(readonly open: (number: number) => void) {
    filter.addEventListener("input", () => this.search());
    filter.addEventListener("keydown", (event) => this.#onKey(event));
    results.addEventListener("scroll", () => {
      const { scrollTop, clientHeight, scrollHeight } = results;
      if (scrollTop + 2 * clientHeight >= scrollHeight) this.#listMore();
    });
    onClick("more-games", () => {
      this.#highlight(this.#listed.length);
      if (byId("more-games").hidden) filter.focus();
    });
  }

  get isShown(): boolean {
    return this.#list !== undefined;
  }

  show(list: GameList): void {
    this.#list = list;
    setShown({ "game-list": true });
    filter.value = "";
    this.search();
    filter.focus();
  }

  hide(): void {
    this.#list = undefined;
    setShown({ "game-list": false });
  }

  openHighlighted(): void {
    const game = this.#listed[this.#highlighted];
    if (game) this.open(game[0]);
  }

  search(): void {
    this.#listed = [];
    results.replaceChildren();
    this.#highlight(0);
  }

  #listMore(): void {
    if (!this.#list) return;
    const { games, matching, total } = this.#list.listing(filter.value, this.#listed.length, PAGE);
    this.#listed.push(...games);
    results.append(...games.map((game) => this.#optionFor(game)));
    setText("games-count", t("ui-matching-games", { matching, total }));
    setShown({ games: matching > 0, "more-games": this.#listed.length < matching });
  }

  #highlight(index: number): void {
    if (index >= this.#listed.length) this.#listMore();
    results.children.item(this.#highlighted)?.setAttribute("aria-selected", "false");
    this.#highlighted = Math.max(Math.min(index, this.#listed.length - 1), 0);
    const option = results.children.item(this.#highlighted);
    option?.setAttribute("aria-selected", "true");
    option?.scrollIntoView({ block: "nearest" });
    setAttributes(filter, { "aria-activedescendant": option?.id, "aria-expanded": `${!!option}` });
  }

  #onKey(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (event.isComposing) return;
    if (step) this.#highlight(this.#highlighted + step);
    else if (event.key === "Enter") this.openHighlighted();
    else return;
    event.preventDefault();
  }

  #optionFor([number, heading]: Listed): HTMLElement {
    const title = create("b", { dir: "auto" }, `${number}. ${say(heading.title)}`);
    const detail = create("span", { class: "muted", dir: "auto" }, say(heading.detail));
    const attributes = { id: `game-${number}`, role: "option", "aria-selected": "false" };
    const option = create("div", attributes, title, detail);
    option.addEventListener("click", () => this.open(number));
    return option;
  }
}
