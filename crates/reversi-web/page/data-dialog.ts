/** Where the player's data lives, its backup, and the reset of the tally. */

import { Backup } from "../generated/study.js";
import type { Controls } from "./actions.ts";
import { confirmed } from "./confirm-dialog.ts";
import { drawDamagedSaves } from "./damaged-saves.ts";
import { today } from "./dates.ts";
import { byId, onClick, sentence, setShown, setText, showText } from "./dom.ts";
import { download } from "./download.ts";
import { messageOf } from "./notice.ts";
import { askToKeep, isKept } from "./persistence.ts";

const picker = byId("backup-file", HTMLInputElement);

function drawKeeping(kept: boolean | undefined): void {
  setShown({ kept, "not-kept": !kept, "ask-to-keep": kept === false });
}

function open(): void {
  setText("data-place", location.host || "files on this device");
  setText("data-status", "");
  setText("data-fault", "");
  drawDamagedSaves();
  isKept().then(drawKeeping);
  byId("data-dialog", HTMLDialogElement).showModal();
}

/** Shows what `action` says it has done, or else `failure` and the cause. */
async function attempt(failure: string, action: () => Promise<string>): Promise<void> {
  setText("data-status", "");
  setText("data-fault", "");
  try {
    showText("data-status", await action());
  } catch (error) {
    showText("data-fault", sentence(`${failure}: ${messageOf(error)}`));
  }
}

async function keep(): Promise<string> {
  const kept = await askToKeep();
  drawKeeping(kept);
  return kept ? "The browser has agreed." : "The browser has declined for now.";
}

async function backUp(controls: Controls): Promise<string> {
  const name = `reversi-backup-${today()}.json`;
  download(new File([await controls.change((study) => study.backup(), "everything")], name));
  return `The backup is named ${name}.`;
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
  const consequence = "Every score goes back to zero for good. The history keeps its games.";
  if (!(await confirmed("Reset the score?", consequence, "Reset"))) return "";
  await controls.change((study) => study.resetTally());
  return "The score is reset.";
}

export function setUpDataDialog(controls: Controls): void {
  controls.watch(({ is_saved }) => setShown({ "not-saved": !is_saved }));
  onClick("data", open);
  onClick("ask-to-keep", () => attempt("the browser cannot be asked", keep));
  onClick("back-up", () => attempt("no backup was made", () => backUp(controls)));
  onClick("reset-tally", () => attempt("the score was not reset", () => resetTally(controls)));
  onClick("import", () => picker.click());
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) attempt("nothing was imported", () => importFile(controls, file));
    picker.value = "";
  });
}
