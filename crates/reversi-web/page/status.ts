import type { View } from "../generated/study.js";
import { byId, create, setText } from "./dom.ts";
import { nameOf, say } from "./language.ts";

export function drawStatus({ status, news, opening }: View): void {
  setText("status", say(status));
  setText("opening", nameOf(opening));
  setText("news", say(news));
}

/** Tells only a screen reader. */
export function announce(text: string): void {
  // A new element is spoken even if it says the same as the last.
  byId("announcement").replaceChildren(text && create("span", {}, text));
}
