/** What the review says of the move on show, and the buttons that put its lines on the board. */

import type { MoveView, View } from "../generated/study.js";
import { byId, capitalised, create, setAttributes, setChildren, setShown, setText } from "./dom.ts";

const REASON_BUTTONS = ["reason-1", "reason-2"];

export function drawCoach({ side_game, squares }: View): void {
  const move = side_game?.reviewed;
  setShown({ coach: move?.mark });
  setChildren("comment", move ? describe(move, move.number > (side_game?.at ?? 0)) : []);
  const highlighted = squares.filter((each) => each.is_highlighted).map((each) => each.square);
  for (const [index, id] of REASON_BUTTONS.entries()) {
    const reason = move?.reasons[index];
    setShown({ [id]: reason });
    if (!reason) continue;
    setText(id, move.reasons.length > 1 ? `Reason ${index + 1}` : "Reason");
    const isOnShow =
      highlighted.length > 0 && reason.squares.every((it) => highlighted.includes(it));
    setAttributes(byId(id), {
      title: `Show how ${move.played} ${reason.text} (${index + 1})`,
      "aria-current": isOnShow && "true",
    });
  }
}

function describe({ number, color, played, mark, comment }: MoveView, isToCome: boolean) {
  const name = `${capitalised(color)}’s ${number}. ${played}${mark}${isToCome ? ", to come" : ""}:`;
  return [create("b", {}, name), ` ${comment}`];
}
