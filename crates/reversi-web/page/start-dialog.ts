/** Chooses where games begin, and their clocks. */

import { clockPresets, customStart, type Settings } from "../generated/study.js";
import type { Controls } from "./actions.ts";
import { byId, create, onClick, setShown, setText, showText } from "./dom.ts";
import { phrases, sentence, t } from "./language.ts";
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
  const name = presetOf(start, settings.start)?.dataset.short ?? t("ui-custom-title");
  return phrases([name, settings.clock ?? t("ui-no-clock-lower")]);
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

function listClocks(): void {
  const presets = clockPresets().map(([value, minutes, seconds]) => {
    const increment = seconds > 0 && t("ui-plus-s-a-move", { seconds });
    return create("option", { value }, phrases([t("ui-minutes", { minutes }), increment]));
  });
  for (const earlier of [...clock.options].slice(1, -1)) earlier.remove();
  presetOf(clock, CUSTOM)?.before(...presets);
}

function open(settings: Settings): void {
  listClocks();
  choose(start, typedStart, settings.start);
  choose(clock, typedClock, settings.clock ?? "off");
  drawFields();
  dialog.showModal();
}

async function begin(controls: Controls): Promise<void> {
  let failure = "ui-this-start-cannot-be-used";
  try {
    const from = start.value === CUSTOM ? customStart(typedStart.value) : start.value;
    const time = clock.value === CUSTOM ? typedClock.value : clock.value;
    failure = "ui-this-clock-cannot-be-used";
    await controls.change((study) => study.playFrom(from, time));
    dialog.close();
    scrollTo(0, 0);
  } catch (error) {
    showText("start-fault", sentence(t(failure, { cause: messageOf(error) })));
  }
}

export function setUpStartDialog(controls: Controls): void {
  onClick("start-and-clock", () => open(controls.view.settings));
  onClick("begin", () => begin(controls));
  for (const list of [start, clock]) list.addEventListener("change", drawFields);
  typedClock.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    begin(controls);
  });
}
