import type { AnalysisView } from "../generated/study.js";
import { byId, capitalised, create, setAttributes, setShown, setText, signed } from "./dom.ts";
import { nameOf, say, sentence, t } from "./language.ts";

const LISTED_LINES = 3;

export function drawAnalysis(analysis: AnalysisView | undefined): void {
  setShown({ "analysis-card": analysis });
  setAttributes(byId("analysis"), { "aria-pressed": String(Boolean(analysis)) });
  if (!analysis) return;
  setText("analysis-reach", capitalised(say(analysis.reach)));
  drawChance(analysis.black_chance);
  setText("result", analysis.result ? sentence(say(analysis.result)) : "");
  setShown({ result: analysis.result, lines: !analysis.result });
  const lines = analysis.lines
    .slice(0, LISTED_LINES)
    .map(({ score, is_book, moves: [first = "", ...rest] }) =>
      create(
        "li",
        {},
        create("b", {}, first),
        " ",
        create("b", {}, signed(score.text)),
        " ",
        create(
          "span",
          {},
          is_book ? create("i", { class: "book" }, t("ui-in-book")) : "",
          ` ${rest.join(" ")}`,
        ),
      ),
    );
  byId("lines").replaceChildren(...lines);
}

/** With nothing to tell, the bar stays where it was. */
function drawChance(percent: number | undefined): void {
  const bar = byId("chance");
  setAttributes(bar, { "data-stale": percent === undefined });
  bar.replaceChildren();
  if (percent === undefined) return;
  bar.style.setProperty("--black", `${percent}%`);
  bar.append(
    create("span", {}, `${capitalised(nameOf("black"))} ${percent}%`),
    create("span", {}, `${capitalised(nameOf("white"))} ${100 - percent}%`),
  );
}
