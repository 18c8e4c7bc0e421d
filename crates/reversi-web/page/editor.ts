/** The board editor's controls. The board itself forwards its squares as it does in a game. */

import type { EditCommand, View } from "../generated/study.js";
import type { Controls } from "./actions.ts";
import { byId, setEnabled, setShown, setText } from "./dom.ts";
import { sentence } from "./language.ts";

const BUTTONS: Record<string, EditCommand> = {
  edit: "begin",
  "edit-clear": "clear",
  "edit-reset": "reset",
  "edit-analyze": "analyze",
  "edit-solve": "solve",
  "edit-play": "play",
};

const sides = [...byId("side-to-move").querySelectorAll("input")];
const goals = [...byId("edited-goal").querySelectorAll("input")];

export function setUpEditor(controls: Controls): void {
  // A button that looks off still asks, so that the study can say why it is off.
  const edit = async (command: EditCommand) => {
    const refusal = await controls.ask(() => ({ edit: command }));
    // A position that cannot be played from says so in the status already.
    if (refusal && !controls.view.side_game?.editor?.fault) setText("declined", sentence(refusal));
  };
  for (const [id, command] of Object.entries(BUTTONS)) {
    byId(id).addEventListener("click", () => edit(command));
  }
  for (const radio of sides) {
    const turn = radio.value === "black" ? "black" : "white";
    radio.addEventListener("change", () => edit({ turn }));
  }
  for (const radio of goals) {
    const goal = radio.value === "most" ? "most" : "fewest";
    radio.addEventListener("change", () => edit({ goal }));
  }
}

export function drawEditor({ side_game, can, turn, goal }: View): void {
  const editor = side_game?.editor;
  setShown({
    edit: can.edit,
    editor,
    "edit-analyze": editor,
    "edit-solve": editor,
    "edit-play": editor,
  });
  setEnabled({
    "edit-analyze": !editor?.fault,
    "edit-solve": can.solve,
    "edit-play": !editor?.fault,
    puzzles: !editor,
    history: !editor,
    studies: !editor,
  });
  setText("declined", "");
  for (const radio of sides) radio.checked = radio.value === turn;
  for (const radio of goals) radio.checked = radio.value === goal;
}
