import { initSync, Study } from "../generated/study.js";
import { fromBase64 } from "../worker/base64.ts";
import { setUpActions } from "./actions.ts";
import { App } from "./app.ts";
import { setUpAppearance } from "./appearance.ts";
import { byId, setText } from "./dom.ts";
import { setUpEndDialog } from "./end-dialog.ts";
import { setUpExportDialog } from "./export-dialog.ts";
import { followFragment } from "./fragment.ts";
import { setUpHelpDialog } from "./help-dialog.ts";
import { messageOf, setUpNotice } from "./notice.ts";
import { setUpOpenDialog } from "./open-dialog.ts";
import { onSettingsChange } from "./settings.ts";
import { setUpShortcuts } from "./shortcuts.ts";
import { setUpSideGame } from "./side-game.ts";

/** Never yields, since the browser would then read the whole engine before coming back. */
function start(): void {
  setUpAppearance();
  setUpNotice();
  initSync({ module: fromBase64(byId("study-wasm").textContent) });
  const [entropy = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  const study = new Study(entropy);
  const app = new App(study);

  setUpActions(app);
  setUpSideGame(app);
  setUpOpenDialog(app);
  setUpExportDialog(study);
  setUpEndDialog();
  setUpHelpDialog();
  setUpShortcuts();
  onSettingsChange((settings) => app.apply({ settings }));

  addEventListener("storage", () => app.change(() => study.sync()));
  addEventListener("hashchange", () => followFragment(app));
  followFragment(app);
}

try {
  start();
} catch (error) {
  setText("status", `The game cannot start here: ${messageOf(error)}`);
}
