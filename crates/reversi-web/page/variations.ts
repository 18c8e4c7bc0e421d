/** The line on the board, and the branches that leave it at the position on show. */

import type { LineMove, SideGameView, Square } from "../generated/study.js";
import type { Controls } from "./actions.ts";
import { confirmed } from "./confirm-dialog.ts";
import { byId, create, onClick, onClickWithin, setChildren, setShown, setText } from "./dom.ts";
import { phrases, say, sentence, t } from "./language.ts";

const strip = byId("moves");

export function setUpVariations(controls: Controls): void {
  const switchTo = (square: Square, movesBack: number) => {
    const after = (controls.view.side_game?.at ?? 0) - movesBack;
    controls.apply({ line: { switch: { after, square } } });
  };
  onClickWithin("moves", (number) => controls.apply({ seek: Number(number) }));
  onClickWithin("alternatives", (square) => switchTo(square, 1));
  onClickWithin("continuations", (square) => switchTo(square, 0));
  onClick("delete", async () => {
    const consequence = t("ui-its-moves-comments-and-branches");
    if (await confirmed(t("ui-delete-this-variation-sentence"), consequence, t("ui-delete"))) {
      controls.apply({ line: "delete" });
    }
  });
}

export function drawVariations(side: SideGameView | undefined): void {
  const { at = 0, fork, line = [], continuations = [], warnings = [] } = side ?? {};
  const last = line[at - 1];
  const isStepping = side?.is_stepping;
  const branchesHere = continuations.some((square) => square !== line[at]?.square);
  setShown({
    line: isStepping && line.length > 0,
    alternatives: isStepping && last?.alternatives.length,
    continuations: isStepping && branchesHere,
  });
  setChildren(
    "warnings",
    warnings.map((warning) => create("p", {}, sentence(say(warning)))),
  );
  setText(
    "line-name",
    fork === undefined ? t("ui-main-line") : t("ui-variation-from-move", { number: fork + 1 }),
  );
  drawBranches(
    "alternatives",
    t("ui-instead-of", { square: last?.square ?? "" }),
    last?.alternatives ?? [],
  );
  drawBranches("continuations", t("ui-next-moves-caption"), continuations);
  drawMoves(line, at, fork ?? line.length);
}

function drawBranches(id: string, caption: string, squares: Square[]): void {
  const buttons = squares.map((value) => create("button", { type: "button", value }, value));
  setChildren(id, [create("span", { class: "muted" }, caption), ...buttons]);
}

function drawMoves(line: LineMove[], at: number, fork: number): void {
  const before = strip.firstChild;
  setChildren(
    "moves",
    line.map((move, index) => buttonFor(move, index + 1, at, index >= fork)),
  );
  const current = strip.children.item(Math.max(at - 1, 0));
  if (strip.firstChild === before || !(current instanceof HTMLElement)) return;
  // `scrollIntoView` would move the page as well.
  strip.scrollLeft = current.offsetLeft - (strip.clientWidth - current.offsetWidth) / 2;
}

function buttonFor(move: LineMove, number: number, at: number, isAside: boolean): HTMLElement {
  const hasBranches = move.alternatives.length > 0;
  const name = `${number}. ${move.square}${move.symbol}`;
  const facts = [
    name,
    hasBranches && t("ui-has-alternatives"),
    move.has_comment && t("ui-has-a-comment"),
  ];
  // Tab stops only where there is something to find, since the arrows reach every move.
  const isStop = number === Math.max(at, 1) || hasBranches || move.has_comment;
  const attributes = {
    type: "button",
    value: String(number),
    tabindex: isStop ? "0" : "-1",
    "aria-label": phrases(facts),
    "aria-current": number === at && "step",
    "data-aside": isAside,
  };
  const signs = `${hasBranches ? "+" : ""}${move.has_comment ? "…" : ""}`;
  const caption = create("small", { "data-signs": signs }, `${number}. `);
  return create("button", attributes, caption, `${move.square}${move.symbol}`);
}
