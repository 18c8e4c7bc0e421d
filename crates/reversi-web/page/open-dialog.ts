import { type Listed, Shelf } from "../generated/table.js";
import type { Act } from "./actions.ts";
import { byId, capitalised, create, onClick, setShown, setText } from "./dom.ts";
import { messageOf } from "./notice.ts";

/** WTHOR's whole database is under 10 MB. */
const MAX_MEGABYTES = 32;

const dialog = byId("open-dialog", HTMLDialogElement);
const pasted = byId("pasted", HTMLTextAreaElement);
const picker = byId("files", HTMLInputElement);
const filter = byId("filter", HTMLInputElement);

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

async function bytesOf(file: File | undefined): Promise<Uint8Array> {
  if (file && file.size > MAX_MEGABYTES << 20) {
    throw new Error(`${file.name} is over the limit of ${MAX_MEGABYTES} MB`);
  }
  return new Uint8Array((await file?.arrayBuffer()) ?? []);
}

/** One file of games, and for WTHOR the two files of names that may come with it. */
async function shelve(files: File[]): Promise<Shelf> {
  const [players, tournaments] = [/\.jou$/i, /\.trn$/i].map((ending) =>
    files.find((file) => ending.test(file.name)),
  );
  const games = files.filter((file) => file !== players && file !== tournaments);
  if (games.length !== 1) {
    throw new Error("choose one file of games, with its .JOU and .TRN files if it is WTHOR");
  }
  return new Shelf(await bytesOf(games[0]), await bytesOf(players), await bytesOf(tournaments));
}

function drawFaults(faults: string[]): void {
  byId("faults").replaceChildren(...faults.map((fault) => create("p", {}, capitalised(fault))));
}

/** Opens a game that is typed, pasted, chosen or dropped; of several, the player picks one. */
class Opener {
  #shelf: Shelf | undefined;
  /** Counts the readings begun, so that one which is overtaken can tell. */
  #readings = 0;

  constructor(readonly act: Act) {}

  async read(files: File[]): Promise<void> {
    const reading = ++this.#readings;
    this.#shelf?.free();
    this.#shelf = undefined;
    setShown({ shelf: false });
    drawFaults([]);
    try {
      const shelf = await shelve(files);
      while (reading === this.#readings && shelf.readSome()) await nextTask();
      if (reading === this.#readings) this.#offer(shelf);
      else shelf.free();
    } catch (error) {
      dialog.showModal();
      drawFaults([messageOf(error)]);
    }
  }

  list(): void {
    if (!this.#shelf) return;
    const { games, matching, total } = this.#shelf.listing(filter.value);
    const shown = games.length < matching ? `, the first ${games.length} listed` : "";
    setText("shelf-count", `${matching} of ${total} ${total === 1 ? "game" : "games"}${shown}`);
    byId("games").replaceChildren(...games.map((game) => create("li", {}, this.#buttonFor(game))));
  }

  #offer(shelf: Shelf): void {
    this.#shelf = shelf;
    const { total, faults } = shelf.listing("");
    if (total === 1 && faults.length === 0) {
      this.#open(0);
      return;
    }
    dialog.showModal();
    drawFaults(faults);
    setShown({ shelf: total > 0 });
    filter.value = "";
    this.list();
  }

  #buttonFor({ index, number, heading }: Listed): HTMLElement {
    const title = create("b", { dir: "auto" }, `${number}. ${heading.title}`);
    const detail = create("span", { class: "muted", dir: "auto" }, heading.detail);
    const button = create("button", { type: "button" }, title, detail);
    button.addEventListener("click", () => this.#open(index));
    return button;
  }

  #open(index: number): void {
    dialog.close();
    this.act((table) => this.#shelf && table.open(this.#shelf, index));
  }
}

export function setUpOpenDialog(act: Act): void {
  const opener = new Opener(act);
  const readText = (text: string) => opener.read([new File([text], "this text")]);
  onClick("open", () => dialog.showModal());
  onClick("open-pasted", () => readText(pasted.value));
  onClick("choose-files", () => picker.click());
  picker.addEventListener("change", () => {
    if (picker.files?.length) opener.read([...picker.files]);
    picker.value = "";
  });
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
