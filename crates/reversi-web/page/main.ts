import { initSync, Table } from "../generated/table.js";
import { fromBase64 } from "../worker/base64.ts";
import { setUpActions } from "./actions.ts";
import { App } from "./app.ts";
import { setUpAppearance } from "./appearance.ts";
import { byId, setText } from "./dom.ts";
import { setUpExportDialog } from "./export-dialog.ts";
import { followFragment } from "./fragment.ts";
import { setUpHelpDialog } from "./help-dialog.ts";
import { messageOf, setUpNotice } from "./notice.ts";
import { setUpOpenDialog } from "./open-dialog.ts";
import { onSettingsChange } from "./settings.ts";
import { setUpShortcuts } from "./shortcuts.ts";
import { setUpStudy } from "./study.ts";

/** Never yields, since the browser would then read the whole engine before coming back. */
function start(): void {
  setUpAppearance();
  setUpNotice();
  initSync({ module: fromBase64(byId("table-wasm").textContent) });
  const [entropy = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  const table = new Table(entropy);
  const app = new App(table);

  setUpActions(app.act);
  setUpStudy(app.act);
  setUpOpenDialog(app.act);
  setUpExportDialog(table);
  setUpHelpDialog();
  setUpShortcuts();
  onSettingsChange((choices) => app.act(() => table.choose(choices)));

  addEventListener("storage", () => app.refresh());
  addEventListener("hashchange", () => followFragment(app.act));
  followFragment(app.act);
}

try {
  start();
} catch (error) {
  setText("status", `The game cannot start here: ${messageOf(error)}`);
}
