import { byId, setText } from "./dom.ts";

const dialog = byId("confirm-dialog", HTMLDialogElement);

/** Asks before something that cannot be taken back, and says whether the player agreed. */
export function confirmed(question: string, consequence: string, action: string): Promise<boolean> {
  setText("confirm-title", question);
  setText("confirm-detail", consequence);
  setText("confirm-yes", action);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
