/** What the review says of the move on show, and the buttons that put its lines on the board. */

import type { MoveView, View } from "../generated/study.js";
import { byId, create, setAttributes, setChildren, setEnabled, setShown, setText } from "./dom.ts";
import { say, t } from "./language.ts";

const REASON_BUTTONS = ["reason-1", "reason-2"];

export function drawCoach({ side_game, squares }: View): void {
  const { review, reviewed: move, drill, is_stepping, at = 0 } = side_game ?? {};
  setChildren("comment", move ? describe(move, move.number > at) : [say(drill?.explanation)]);
  // The buttons stay between errors, so that stepping does not move what is below them.
  setShown({ coach: review && is_stepping, errors: review && is_stepping });
  setShown({ "reason-2": move?.reasons[1] });
  setText("reason-1", move?.reasons[1] ? t("ui-reason-1") : t("ui-reason"));
  setEnabled({ punishment: move?.mark, "better-line": move?.best !== move?.move });
  const highlighted = squares.filter((each) => each.is_highlighted).map((each) => each.square);
  for (const [index, id] of REASON_BUTTONS.entries()) {
    const reason = move?.reasons[index];
    const isOnShow =
      highlighted.length > 0 && reason?.squares.every((it) => highlighted.includes(it));
    setEnabled({ [id]: reason });
    setAttributes(byId(id), {
      title:
        reason && `${t("ui-show-how", { played: move.move, reason: say(reason) })} (${index + 1})`,
      "aria-current": isOnShow && "true",
    });
  }
}

function describe({ number, color, move, mark, comment }: MoveView, isToCome: boolean) {
  const name = t(isToCome ? "ui-move-to-come" : "ui-move-of-side", {
    color,
    played: `${number}. ${move}${mark}`,
  });
  return [create("b", {}, name), ` · ${say(comment)}`];
}
