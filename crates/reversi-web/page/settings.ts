import type { Settings, View } from "../generated/study.js";
import { byId, setShown } from "./dom.ts";

const card = byId("settings-card", HTMLDetailsElement);
const form = byId("settings", HTMLFormElement);
const showLegalMoves = byId("show-legal-moves", HTMLInputElement);

function radios(name: keyof Settings): RadioNodeList {
  const group = form.elements.namedItem(name);
  if (!(group instanceof RadioNodeList)) throw new Error(`the settings have no ${name}`);
  return group;
}

export function onSettingsChange(change: (settings: Settings) => void): void {
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", () =>
    change({
      opponent: radios("opponent").value,
      level: radios("level").value,
      color: radios("color").value,
      show_legal_moves: showLegalMoves.checked,
    }),
  );
}

export function drawSettings({ settings, side_game }: View): void {
  // In a side game the settings fold away, to leave its card the room.
  if (byId("settings-summary").hidden === Boolean(side_game)) card.open = !side_game;
  setShown({ "settings-summary": side_game, "settings-card": !side_game?.puzzle });
  for (const name of ["opponent", "level", "color"] as const) radios(name).value = settings[name];
  showLegalMoves.checked = settings.show_legal_moves;
  for (const id of ["level", "color"]) {
    byId(id, HTMLFieldSetElement).disabled = settings.opponent === "human";
  }
}
