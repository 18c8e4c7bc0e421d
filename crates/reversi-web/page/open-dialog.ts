import { GameList } from "../generated/study.js";
import type { Controls } from "./actions.ts";
import { byId, capitalised, create, onClick, setShown } from "./dom.ts";
import { readDatabase } from "./explorer-files.ts";
import { bytesOf, inBatches, sortFiles } from "./files.ts";
import { GamePicker } from "./game-picker.ts";
import { t } from "./language.ts";
import { isCatalogue, tryCatalogue } from "./language-choice.ts";
import { messageOf } from "./notice.ts";

const dialog = byId("open-dialog", HTMLDialogElement);
const pasted = byId("pasted", HTMLTextAreaElement);
const chooser = byId("files", HTMLInputElement);

/** One file of games, and for WTHOR the two files of names that may come with it. */
interface Sources {
  games: File;
  players: File | undefined;
  tournaments: File | undefined;
}

/** Files of names that come alone are for the `earlier` games. */
function sourcesOf(files: File[], earlier: Sources | undefined): Sources {
  const {
    games: [games, ...others],
    players,
    tournaments,
  } = sortFiles(files);
  if (games && others.length === 0) return { games, players, tournaments };
  if (games || !earlier) {
    throw new Error(t("ui-choose-one-file-of-games"));
  }
  return {
    games: earlier.games,
    players: players ?? earlier.players,
    tournaments: tournaments ?? earlier.tournaments,
  };
}

const lacksNames = ({ games, players, tournaments }: Sources) =>
  /\.wtb$/i.test(games.name) && !(players && tournaments);

const listOf = async ({ games, players, tournaments }: Sources) =>
  new GameList(await bytesOf(games), await bytesOf(players), await bytesOf(tournaments));

function drawFaults(faults: string[]): void {
  byId("faults").replaceChildren(...faults.map((fault) => create("p", {}, capitalised(fault))));
}

/** Opens a game that is typed, pasted, chosen or dropped; of several, the player picks one. */
class Opener {
  readonly picker = new GamePicker((number) => this.#open(number));
  #sources: Sources | undefined;
  #list: GameList | undefined;
  /** Counts the readings begun, so that one which is overtaken can tell. */
  #readings = 0;

  constructor(readonly controls: Controls) {}

  async read(files: File[]): Promise<void> {
    const earlier = this.#sources;
    this.forget();
    const reading = this.#readings;
    try {
      const sources = sourcesOf(files, earlier);
      this.#sources = sources;
      const list = await listOf(sources);
      await inBatches(() => reading === this.#readings && list.readSome());
      if (reading === this.#readings) this.#offer(list, sources);
      else list.free();
    } catch (error) {
      dialog.showModal();
      drawFaults([messageOf(error)]);
    }
  }

  /** Drops the games that were read, and stops any reading. */
  forget(): void {
    this.#readings++;
    this.picker.hide();
    this.#list?.free();
    [this.#list, this.#sources] = [undefined, undefined];
    setShown({ "add-names": false });
    drawFaults([]);
  }

  #offer(list: GameList, sources: Sources): void {
    this.#list = list;
    const { total, faults } = list.listing("", 0, 0);
    setShown({ "add-names": total > 0 && lacksNames(sources) });
    if (total === 1 && faults.length === 0) {
      this.#open(1);
      return;
    }
    dialog.showModal();
    drawFaults(faults);
    if (total > 0) this.picker.show(list);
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
  const readText = async (text: string) => {
    try {
      const isPuzzle = text.includes("#puzzle=");
      if (isPuzzle && (await controls.change((study) => study.openPuzzleLink(text))))
        dialog.close();
      else await opener.read([new File([text], t("ui-this-text"))]);
    } catch (error) {
      dialog.showModal();
      drawFaults([messageOf(error)]);
    }
  };
  onClick("open", () => {
    // The language may have changed since the games were listed.
    opener.picker.search();
    dialog.showModal();
  });
  onClick("open-pasted", () =>
    opener.picker.isShown ? opener.picker.openHighlighted() : readText(pasted.value),
  );
  // Open then takes the new text, and no longer a game of the list.
  pasted.addEventListener("input", () => opener.forget());
  for (const id of ["choose-files", "add-names"]) onClick(id, () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files?.length) opener.read([...chooser.files]);
    chooser.value = "";
  });

  document.addEventListener("paste", ({ clipboardData, target }) => {
    const text = clipboardData?.getData("text");
    const isForField = byId("explored-filter").contains(target as Node);
    if (text && !isForField && !document.querySelector("dialog[open]")) readText(text);
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const files = [...event.dataTransfer.files];
    const catalogue = files.find(isCatalogue);
    if (catalogue) tryCatalogue(controls, catalogue);
    else if (controls.view.explorer) readDatabase(controls, files);
    else opener.read(files);
  });
}
