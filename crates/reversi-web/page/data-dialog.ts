/** Where the player's data lives, its backup, and the reset of the tally. */

import { Backup } from "../generated/study.js";
import type { Controls } from "./actions.ts";
import { confirmed } from "./confirm-dialog.ts";
import { drawDamagedSaves } from "./damaged-saves.ts";
import { today } from "./dates.ts";
import { byId, onClick, setShown, setText, showText } from "./dom.ts";
import { download } from "./download.ts";
import { sentence, t } from "./language.ts";
import { messageOf } from "./notice.ts";
import { askToKeep, isKept } from "./persistence.ts";

const picker = byId("backup-file", HTMLInputElement);

function drawKeeping(kept: boolean | undefined): void {
  setShown({ kept, "not-kept": !kept, "ask-to-keep": kept === false });
}

function open(): void {
  setText("data-place", location.host || t("ui-files-on-this-device"));
  setText("data-status", "");
  setText("data-fault", "");
  drawDamagedSaves();
  isKept().then(drawKeeping);
  byId("data-dialog", HTMLDialogElement).showModal();
}

/** Shows what `action` says it has done, or else the message `failure` with the cause. */
async function attempt(failure: string, action: () => Promise<string>): Promise<void> {
  setText("data-status", "");
  setText("data-fault", "");
  try {
    showText("data-status", await action());
  } catch (error) {
    showText("data-fault", sentence(t(failure, { cause: messageOf(error) })));
  }
}

async function keep(): Promise<string> {
  const kept = await askToKeep();
  drawKeeping(kept);
  return kept ? t("ui-the-browser-has-agreed") : t("ui-the-browser-has-declined-for");
}

async function backUp(controls: Controls): Promise<string> {
  const name = `reversi-backup-${today()}.json`;
  download(new File([await controls.change((study) => study.backup(), "everything")], name));
  return t("ui-the-backup-is-named", { name });
}

async function importFile(controls: Controls, file: File): Promise<string> {
  Backup.checkSize(file.size);
  // It is read before the lock is taken, since a long one takes seconds.
  const backup = new Backup(new Uint8Array(await file.arrayBuffer()));
  try {
    return await controls.change((study) => study.importBackup(backup), "everything");
  } finally {
    // A long import that has failed leaves the results to be counted again.
    await controls.change((study) => study.sync(), "everything");
  }
}

async function resetTally(controls: Controls): Promise<string> {
  const consequence = t("ui-every-score-goes-back-to");
  if (!(await confirmed(t("ui-reset-the-score-sentence"), consequence, t("ui-reset")))) return "";
  await controls.change((study) => study.resetTally());
  return t("ui-the-score-is-reset");
}

export function setUpDataDialog(controls: Controls): void {
  controls.watch(({ is_saved }) => setShown({ "not-saved": !is_saved }));
  onClick("data", open);
  onClick("ask-to-keep", () => attempt("ui-the-browser-cannot-be-asked", keep));
  onClick("back-up", () => attempt("ui-no-backup-was-made", () => backUp(controls)));
  onClick("reset-tally", () => attempt("ui-the-score-was-not-reset", () => resetTally(controls)));
  onClick("import", () => picker.click());
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) attempt("ui-nothing-was-imported", () => importFile(controls, file));
    picker.value = "";
  });
}
