import { GameList, type ListedGame } from "../generated/study.js";
import type { Controls } from "./actions.ts";
import { byId, capitalised, create, onClick, setShown, setText } from "./dom.ts";
import { messageOf } from "./notice.ts";

/** WTHOR's whole database is under 10 MB. */
const MAX_MEGABYTES = 32;
/** How many games are listed at a time. */
const PAGE = 50;

const dialog = byId("open-dialog", HTMLDialogElement);
const pasted = byId("pasted", HTMLTextAreaElement);
const picker = byId("files", HTMLInputElement);
const filter = byId("filter", HTMLInputElement);
const items = byId("games");

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

async function bytesOf(file: File | undefined): Promise<Uint8Array> {
  if (file && file.size > MAX_MEGABYTES << 20) {
    throw new Error(`${file.name} is over the limit of ${MAX_MEGABYTES} MB`);
  }
  return new Uint8Array((await file?.arrayBuffer()) ?? []);
}

/** One file of games, and for WTHOR the two files of names that may come with it. */
async function listOf(files: File[]): Promise<GameList> {
  const [players, tournaments] = [/\.jou$/i, /\.trn$/i].map((ending) =>
    files.find((file) => ending.test(file.name)),
  );
  const games = files.filter((file) => file !== players && file !== tournaments);
  if (games.length !== 1) {
    throw new Error("choose one file of games, with its .JOU and .TRN files if it is WTHOR");
  }
  return new GameList(await bytesOf(games[0]), await bytesOf(players), await bytesOf(tournaments));
}

function drawFaults(faults: string[]): void {
  byId("faults").replaceChildren(...faults.map((fault) => create("p", {}, capitalised(fault))));
}

/** Opens a game that is typed, pasted, chosen or dropped; of several, the player picks one. */
class Opener {
  #list: GameList | undefined;
  /** Counts the readings begun, so that one which is overtaken can tell. */
  #readings = 0;

  constructor(readonly controls: Controls) {}

  async read(files: File[]): Promise<void> {
    const reading = ++this.#readings;
    this.#list?.free();
    this.#list = undefined;
    setShown({ "game-list": false });
    drawFaults([]);
    try {
      const list = await listOf(files);
      while (reading === this.#readings && list.readSome()) await nextTask();
      if (reading === this.#readings) this.#offer(list);
      else list.free();
    } catch (error) {
      dialog.showModal();
      drawFaults([messageOf(error)]);
    }
  }

  /** Lists the first games that match the search, or with `more` the next ones. */
  list(more = false): void {
    if (!this.#list) return;
    if (!more) items.replaceChildren();
    const { games, matching, total } = this.#list.listing(
      filter.value,
      items.childElementCount,
      PAGE,
    );
    items.append(...games.map((game) => create("li", {}, this.#buttonFor(game))));
    setText("games-count", `${matching} of ${total} ${total === 1 ? "game" : "games"}`);
    setShown({ "more-games": items.childElementCount < matching });
    if (more)
      items.children
        .item(items.childElementCount - games.length)
        ?.querySelector("button")
        ?.focus();
  }

  #offer(list: GameList): void {
    this.#list = list;
    const { total, faults } = list.listing("", 0, 0);
    if (total === 1 && faults.length === 0) {
      this.#open(1);
      return;
    }
    dialog.showModal();
    drawFaults(faults);
    setShown({ "game-list": total > 0 });
    filter.value = "";
    this.list();
  }

  #buttonFor({ number, heading }: ListedGame): HTMLElement {
    const title = create("b", { dir: "auto" }, `${number}. ${heading.title}`);
    const detail = create("span", { class: "muted", dir: "auto" }, heading.detail);
    const button = create("button", { type: "button" }, title, detail);
    button.addEventListener("click", () => this.#open(number));
    return button;
  }

  #open(number: number): void {
    dialog.close();
    const list = this.#list;
    // A reading that begins before the lock is had frees the list.
    this.controls.change((study) => list && list === this.#list && study.openListed(list, number));
  }
}

export function setUpOpenDialog(controls: Controls): void {
  const opener = new Opener(controls);
  const readText = (text: string) => opener.read([new File([text], "this text")]);
  onClick("open", () => dialog.showModal());
  onClick("open-pasted", () => readText(pasted.value));
  onClick("choose-files", () => picker.click());
  picker.addEventListener("change", () => {
    if (picker.files?.length) opener.read([...picker.files]);
    picker.value = "";
  });
  onClick("more-games", () => opener.list(true));
  filter.addEventListener("input", () => opener.list());
  filter.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());

  document.addEventListener("paste", ({ clipboardData }) => {
    const text = clipboardData?.getData("text");
    if (text && !document.querySelector("dialog[open]")) readText(text);
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    opener.read([...event.dataTransfer.files]);
  });
}
