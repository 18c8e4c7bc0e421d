import type { Study } from "../generated/study.js";
import type { Controls } from "./actions.ts";
import { byId, onClick, setEnabled, setShown, setText } from "./dom.ts";
import { download, takeExport } from "./download.ts";
import { linkTo } from "./fragment.ts";
import { sentence, sentences, t } from "./language.ts";
import { messageOf } from "./notice.ts";

const format = byId("format", HTMLSelectElement);
const turn = byId("turn-game", HTMLSelectElement);
const preview = byId("exported", HTMLTextAreaElement);
const link = byId("link", HTMLInputElement);

const exportAs = (study: Study, formatName: string) => takeExport(study.export(formatName));

function draw(study: Study): void {
  const puzzle = study.view().side_game?.puzzle?.start;
  const moves = exportAs(study, "transcript");
  link.value = linkTo(puzzle ? { puzzle } : { game: moves.text?.trim() ?? "" });
  const isWhole = puzzle || moves.caveats.length === 0;
  setText(
    "link-caveat",
    isWhole ? "" : sentences([t("ui-a-link-holds-only-moves"), ...moves.caveats]),
  );
  setShown({ "link-caveat": !isWhole });
  setText("link-caption", puzzle ? t("ui-link-to-the-puzzle") : t("ui-link"));
  try {
    const { files, text, caveats } = exportAs(study, format.value);
    preview.value = text ?? t("ui-binary-file", { bytes: files[0]?.size ?? 0 });
    setEnabled({ "copy-text": text, download: true });
    setText("export-status", sentences(caveats));
  } catch (error) {
    preview.value = "";
    setEnabled({ "copy-text": false, download: false });
    setText("export-status", sentence(messageOf(error)));
  }
}

async function copy(
  field: HTMLInputElement | HTMLTextAreaElement,
  [copied, selected]: [string, string],
): Promise<void> {
  try {
    await navigator.clipboard.writeText(field.value);
    setText("export-status", t(copied));
  } catch {
    field.focus();
    field.select();
    setText("export-status", t(selected));
  }
}

export function setUpExportDialog(controls: Controls, study: Study): void {
  onClick("export", () => {
    draw(study);
    byId("export-dialog", HTMLDialogElement).showModal();
  });
  format.addEventListener("change", () => draw(study));
  turn.addEventListener("change", async () => {
    const { value } = turn;
    turn.value = "";
    const refusal = await controls.apply(
      value.length === 2 ? { first_move: value } : { turn: value },
    );
    draw(study);
    if (refusal) setText("export-status", sentence(refusal));
  });
  onClick("copy-link", () => copy(link, ["ui-the-link-is-copied", "ui-the-link-is-selected-for"]));
  onClick("copy-text", () =>
    copy(preview, ["ui-the-game-is-copied", "ui-the-game-is-selected-for"]),
  );
  onClick("download", () => download(...exportAs(study, format.value).files));
}
