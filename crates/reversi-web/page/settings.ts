import type { Settings, View } from "../generated/study.js";
import type { Controls } from "./actions.ts";
import { byId, setAttributes, setShown, setText } from "./dom.ts";
import { describeStart } from "./start-dialog.ts";
import { describeVariant } from "./variant-dialog.ts";

const card = byId("settings-card", HTMLDetailsElement);
const form = byId("settings", HTMLFormElement);
const showLegalMoves = byId("show-legal-moves", HTMLInputElement);

function radios(name: keyof Settings): RadioNodeList {
  const group = form.elements.namedItem(name);
  if (!(group instanceof RadioNodeList)) throw new Error(`the settings have no ${name}`);
  return group;
}

export function setUpSettings(controls: Controls): void {
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    // The other settings may have changed in another tab by the time that the lock is had.
    const changed = { [target.name]: target === showLegalMoves ? target.checked : target.value };
    const noRating = target.name === "level" && { rating: null, adapts: false };
    controls.change((study) => {
      study.sync();
      study.apply({ settings: { ...study.view().settings, ...changed, ...noRating } });
    });
  });
}

export function drawSettings({ settings, side_game }: View): void {
  // In a side game the settings fold away, to leave its card the room.
  if (byId("settings-summary").hidden === Boolean(side_game)) card.open = !side_game;
  setShown({
    "settings-summary": side_game,
    "settings-card": !side_game?.puzzle && !side_game?.editor,
  });
  for (const name of ["opponent", "level", "color"] as const) radios(name).value = settings[name];
  if (settings.rating) for (const level of radios("level")) level.checked = false;
  setShown({ "board-and-goal": !side_game, "start-and-clock": !side_game });
  setText("variant-summary", describeVariant(settings));
  setText("start-summary", describeStart(settings));
  showLegalMoves.checked = settings.show_legal_moves;
  for (const id of ["level", "color", "rating"]) {
    setAttributes(byId(id), { disabled: settings.opponent === "human" });
  }
}
