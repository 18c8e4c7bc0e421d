/** Chooses where games begin, and their clocks. */

import { clockPresets, customStart, type Settings } from "../generated/study.js";
import type { Controls } from "./actions.ts";
import { byId, counted, create, onClick, sentence, setShown, setText, showText } from "./dom.ts";
import { messageOf } from "./notice.ts";

/** The choice whose value is typed. */
const CUSTOM = "custom";

const dialog = byId("start-dialog", HTMLDialogElement);
const start = byId("start", HTMLSelectElement);
const clock = byId("clock", HTMLSelectElement);
const typedStart = byId("typed-start", HTMLTextAreaElement);
const typedClock = byId("typed-clock", HTMLInputElement);

const presetOf = (list: HTMLSelectElement, value: string) =>
  [...list.options].find((option) => option.value === value);

/** Such as "XOT, 5m+2s". */
export function describeStart(settings: Pick<Settings, "start" | "clock">): string {
  const name = presetOf(start, settings.start)?.dataset.short ?? "Custom";
  return `${name}, ${settings.clock ?? "no clock"}`;
}

function drawFields(): void {
  setShown({ "typed-start": start.value === CUSTOM, "typed-clock": clock.value === CUSTOM });
  setText("start-fault", "");
}

function choose(list: HTMLSelectElement, field: { value: string }, value: string): void {
  const isPreset = presetOf(list, value) !== undefined;
  list.value = isPreset ? value : CUSTOM;
  field.value = isPreset ? "" : value;
}

function open(settings: Settings): void {
  choose(start, typedStart, settings.start);
  choose(clock, typedClock, settings.clock ?? "off");
  drawFields();
  dialog.showModal();
}

async function begin(controls: Controls): Promise<void> {
  let subject = "start";
  try {
    const from = start.value === CUSTOM ? customStart(typedStart.value) : start.value;
    const time = clock.value === CUSTOM ? typedClock.value : clock.value;
    subject = "clock";
    await controls.change((study) => study.playFrom(from, time));
    dialog.close();
    scrollTo(0, 0);
  } catch (error) {
    showText("start-fault", sentence(`this ${subject} cannot be used: ${messageOf(error)}`));
  }
}

export function setUpStartDialog(controls: Controls): void {
  const presets = clockPresets().map(([value, minutes, increment]) => {
    const extra = increment > 0 ? `, plus ${increment} s a move` : "";
    return create("option", { value }, counted(minutes, "minute") + extra);
  });
  presetOf(clock, CUSTOM)?.before(...presets);
  onClick("start-and-clock", () => open(controls.view.settings));
  onClick("begin", () => begin(controls));
  for (const list of [start, clock]) list.addEventListener("change", drawFields);
  typedClock.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    begin(controls);
  });
}
