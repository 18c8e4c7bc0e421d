/** The player's studies: their list, a search, and renaming, deleting and exporting them. */

import type { LibraryView, Study, StudyRow } from "../generated/study.js";
import type { Controls } from "./actions.ts";
import { confirmed } from "./confirm-dialog.ts";
import { localTime } from "./dates.ts";
import { byId, create, iconButton, onClick, setShown, setText, showText } from "./dom.ts";
import { download, takeExport } from "./download.ts";
import { fingerprint, say, sentence, sentences, t } from "./language.ts";
import { messageOf } from "./notice.ts";

/** How many studies are listed at a time. */
const PAGE = 30;

const dialog = byId("library-dialog", HTMLDialogElement);
const search = byId("study-search", HTMLInputElement);
const renaming = byId("rename-dialog", HTMLDialogElement);
const name = byId("study-name", HTMLInputElement);

const report = (error: unknown) => showText("library-status", sentence(messageOf(error)));

class LibraryBrowser {
  #drawn = "";
  #listed = PAGE;

  constructor(
    readonly controls: Controls,
    readonly study: Study,
  ) {}

  async open(): Promise<void> {
    [search.value, this.#listed] = ["", PAGE];
    setText("library-status", "");
    await this.controls.change((study) => study.apply({ library: true }), "lists");
    dialog.showModal();
  }

  draw(library: LibraryView | undefined): void {
    if (!library || fingerprint(library.revision) === this.#drawn) return;
    this.#drawn = fingerprint(library.revision);
    setShown({ "no-studies": library.studies === 0, "some-studies": library.studies > 0 });
    setText("library-fault", library.fault ? sentence(library.fault) : "");
    this.list();
  }

  list(more = 0): void {
    this.#listed += more;
    const rows = this.study.studyRows(search.value, this.#listed + 1);
    const items = rows.slice(0, this.#listed).map((row) => this.#itemFor(row));
    byId("study-list").replaceChildren(...items);
    setShown({ "more-studies": rows.length > this.#listed, "none-found": rows.length === 0 });
    if (more > 0) items[this.#listed - more]?.querySelector("button")?.focus();
  }

  export(format: string): void {
    try {
      const { files, caveats } = takeExport(this.study.exportStudies(search.value, format));
      download(...files);
      showText("library-status", sentences(caveats));
    } catch (error) {
      report(error);
    }
  }

  #itemFor(row: StudyRow): HTMLElement {
    const title = say(row.heading.title);
    const open = create(
      "button",
      { type: "button" },
      create("b", { dir: "auto" }, title),
      create("span", { class: "muted" }, `${localTime(row.date)} · ${say(row.heading.detail)}`),
    );
    const rename = iconButton("rename", t("ui-rename-named", { title }));
    const bin = iconButton("delete", t("ui-delete-named", { title }));
    open.addEventListener("click", () =>
      this.controls.change((study) => {
        study.apply({ open_study: row.id });
        dialog.close();
      }),
    );
    rename.addEventListener("click", () => this.#rename(row));
    bin.addEventListener("click", async () => {
      const consequence = t("ui-is-deleted-for-good-with", { title });
      if (!(await confirmed(t("ui-delete-this-study"), consequence, t("ui-delete")))) return;
      await this.#change((study) => study.deleteStudy(row.id));
    });
    return create("li", {}, open, rename, bin);
  }

  #rename(row: StudyRow): void {
    [name.value, renaming.returnValue] = [row.name, ""];
    renaming.showModal();
    const finish = () =>
      renaming.returnValue === "yes" &&
      this.#change((study) => study.renameStudy(row.id, name.value));
    renaming.addEventListener("close", finish, { once: true });
  }

  async #change(change: (study: Study) => void): Promise<void> {
    await this.controls.change(change).catch(report);
    // The button that had the focus is gone.
    (search.checkVisibility() ? search : dialog).focus();
  }
}

export function setUpLibraryDialog(controls: Controls, study: Study): void {
  const browser = new LibraryBrowser(controls, study);
  controls.watch(({ library }) => browser.draw(library));
  onClick("studies", () => browser.open());
  onClick("more-studies", () => browser.list(PAGE));
  onClick("export-studies", () => browser.export(byId("library-format", HTMLSelectElement).value));
  search.addEventListener("input", () => browser.list());
  // Enter would close the dialog.
  search.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  dialog.addEventListener("close", () =>
    controls.change(() => controls.view.library && study.apply({ library: false })),
  );
}
