import type { View } from "../generated/study.js";
import { byId, create, setText } from "./dom.ts";

export function drawStatus({ status, news }: View): void {
  setText("status", status);
  setText("news", news ?? "");
}

/** Tells a screen reader why a square was not played. To the eye, such a click does nothing. */
export function announceRefusal(reason: string | undefined): void {
  // A new element is spoken even if it says the same as the last.
  byId("refusal").replaceChildren(reason ? create("span", {}, `Not played: ${reason}.`) : "");
}
