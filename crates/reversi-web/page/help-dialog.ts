import { howToPlay } from "../generated/study.js";
import { byId, create, onClick } from "./dom.ts";
import { sentence } from "./language.ts";

function open(): void {
  const paragraphs = howToPlay().map(([heading, text]) =>
    create("p", {}, create("b", {}, `${sentence(heading)} `), text),
  );
  byId("help-text").replaceChildren(...paragraphs);
  byId("help-dialog", HTMLDialogElement).showModal();
}

export function setUpHelpDialog(): void {
  for (const id of ["help", "newcomer"]) onClick(id, open);
}
