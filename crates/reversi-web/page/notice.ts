import type { Warning } from "../generated/study.js";
import { downloadDamaged } from "./damaged-saves.ts";
import { onClick, setShown, setText } from "./dom.ts";
import { sentence, sentences } from "./language.ts";

/** The most that the notice says at once. */
const ROOM = 3;

let shown: Warning[] = [];

const damagedKey = () => shown.findLast((warning) => warning.damaged_key)?.damaged_key;

function show(warnings: Warning[]): void {
  shown = warnings.slice(-ROOM);
  setText("notice-text", sentences([...new Set(shown.map(({ text }) => sentence(text)))]));
  setShown({ "notice-download": damagedKey() });
}

/** The last thing that `showNotice` said, which the next takes the place of. */
let passing: Warning | undefined;

/** Tells of trouble until it is dismissed. `text` is a library's: lower case, with no stop. */
export function showNotice(text: string): void {
  const others = shown.filter((warning) => warning !== passing);
  passing = { text, is_failure: false, damaged_key: undefined };
  show([...others, passing]);
}

/** Word of a failure to save lasts only until saving works, or fails for another reason. */
export function drawWarnings(warnings: Warning[], isSaved: boolean): void {
  const isOver = isSaved || warnings.some((warning) => warning.is_failure);
  const lasting = shown.filter((warning) => !(isOver && warning.is_failure));
  show([...lasting, ...warnings.filter((warning) => !(isSaved && warning.is_failure))]);
}

export function setUpNotice(): void {
  onClick("notice-close", () => show([]));
  onClick("notice-download", () => downloadDamaged(damagedKey() ?? ""));
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);
