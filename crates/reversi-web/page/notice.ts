import { capitalised, onClick, setText } from "./dom.ts";

/** Tells of trouble until it is dismissed. `message` is a library's: lower case, with no stop. */
export function showNotice(message: string): void {
  setText("notice-text", `${capitalised(message)}.`);
}

export function setUpNotice(): void {
  onClick("notice-close", () => setText("notice-text", ""));
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);
