import { initSync, Study, startNeedsHistory } from "../generated/study.js";
import { fromBase64 } from "../worker/base64.ts";
import { setUpActions } from "./actions.ts";
import { App } from "./app.ts";
import { setUpAppearance } from "./appearance.ts";
import { setUpCommentDialog } from "./comment-dialog.ts";
import { setUpDataDialog } from "./data-dialog.ts";
import { byId, setText, setUpClosing } from "./dom.ts";
import { setUpDrillDialog } from "./drill-dialog.ts";
import { setUpEditor } from "./editor.ts";
import { setUpEndDialog } from "./end-dialog.ts";
import { setUpExplorer } from "./explorer.ts";
import { setUpExportDialog } from "./export-dialog.ts";
import { followFragment } from "./fragment.ts";
import { setUpHelpDialog } from "./help-dialog.ts";
import { setUpHistoryDialog } from "./history-dialog.ts";
import { chooseLanguage, setUpLanguageChoice } from "./language-choice.ts";
import { setUpLibraryDialog } from "./library-dialog.ts";
import { messageOf, setUpNotice } from "./notice.ts";
import { setUpOpenDialog } from "./open-dialog.ts";
import { setUpPersistence } from "./persistence.ts";
import { setUpPresence } from "./presence.ts";
import { setUpRatingDialog } from "./rating.ts";
import { setUpRestoreDialog } from "./restore-dialog.ts";
import { withSaveLock } from "./save-lock.ts";
import { setUpSettings } from "./settings.ts";
import { setUpShortcuts } from "./shortcuts.ts";
import { setUpSideGame } from "./side-game.ts";
import { setUpSound } from "./sound.ts";
import { setUpStartDialog } from "./start-dialog.ts";
import { SAVE_KEY, stored } from "./storage.ts";
import { setUpVariantDialog } from "./variant-dialog.ts";
import { setUpVariations } from "./variations.ts";
import { setUpWeaknessesDialog } from "./weaknesses-dialog.ts";

function start(): void {
  const isFirstVisit = stored(SAVE_KEY) === undefined;
  const [entropy = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  const study = new Study(entropy);
  const app = new App(study);

  setUpActions(app);
  setUpSettings(app);
  setUpSideGame(app);
  setUpVariations(app);
  setUpCommentDialog(app);
  setUpEditor(app);
  setUpExplorer(app, study);
  setUpDrillDialog(app, study);
  setUpWeaknessesDialog(app);
  setUpRatingDialog(app);
  setUpVariantDialog(app);
  setUpStartDialog(app);
  setUpRestoreDialog(app);
  setUpHistoryDialog(app, study);
  setUpLibraryDialog(app, study);
  setUpDataDialog(app);
  setUpOpenDialog(app);
  setUpExportDialog(app, study);
  setUpClosing();
  setUpEndDialog();
  setUpHelpDialog();
  setUpShortcuts();
  setUpLanguageChoice(app);
  setUpSound(app);
  setUpPresence(app);
  setUpPersistence(app, isFirstVisit);

  addEventListener("hashchange", () => app.change(followFragment));
  study.resumeStudying();
  followFragment(study);
  app.update();
}

async function load(): Promise<void> {
  setUpAppearance();
  setUpNotice();
  initSync({ module: fromBase64(byId("study-wasm").textContent) });
  chooseLanguage();
  delete document.body.dataset.loading;
  await withSaveLock(start, () => (startNeedsHistory() ? "everything" : "nothing"));
}

// The catalogues may be what failed to load, so this is in English.
load().catch((error) => setText("no-start", `The game cannot start here: ${messageOf(error)}`));

// Only the page in the folder for a host has a manifest. Without the worker it merely needs the network.
if (document.querySelector("link[rel=manifest]")) {
  addEventListener("load", () =>
    navigator.serviceWorker?.register("service-worker.js").catch(() => {}),
  );
}
