import { howToPlay } from "../generated/study.js";
import { byId, create, onClick } from "./dom.ts";

export function setUpHelpDialog(): void {
  const paragraphs = howToPlay().map(([heading, text]) =>
    create("p", {}, create("b", {}, `${heading}. `), text),
  );
  byId("help-text").append(...paragraphs);
  for (const id of ["help", "newcomer"]) {
    onClick(id, () => byId("help-dialog", HTMLDialogElement).showModal());
  }
}
