import type { Choices, View } from "../generated/table.js";
import { byId, setShown } from "./dom.ts";

const card = byId("settings-card", HTMLDetailsElement);
const form = byId("settings", HTMLFormElement);
const showLegalMoves = byId("show-legal-moves", HTMLInputElement);

function radios(name: keyof Choices): RadioNodeList {
  const group = form.elements.namedItem(name);
  if (!(group instanceof RadioNodeList)) throw new Error(`the settings have no ${name}`);
  return group;
}

export function onSettingsChange(change: (choices: Choices) => void): void {
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", () =>
    change({
      opponent: radios("opponent").value,
      level: radios("level").value,
      color: radios("color").value,
      showLegalMoves: showLegalMoves.checked,
    }),
  );
}

export function drawSettings({ choices, study }: View): void {
  // In a side game the settings fold away, to leave its card the room.
  if (byId("settings-summary").hidden === Boolean(study)) card.open = !study;
  setShown({ "settings-summary": study, "settings-card": !study?.puzzle });
  for (const name of ["opponent", "level", "color"] as const) radios(name).value = choices[name];
  showLegalMoves.checked = choices.showLegalMoves;
  for (const id of ["level", "color"]) {
    byId(id, HTMLFieldSetElement).disabled = choices.opponent === "human";
  }
}
