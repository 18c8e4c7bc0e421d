import type { ClockView } from "../generated/study.js";
import { byId, setAttributes, setShown, setText } from "./dom.ts";

export function drawClocks(clocks: ClockView[]): void {
  setShown({ clocks: clocks.length > 0 });
  for (const { color, text, is_running, is_low } of clocks) {
    setText(`${color}-time`, text);
    setAttributes(byId(`${color}-clock`), { "data-running": is_running, "data-low": is_low });
  }
}
