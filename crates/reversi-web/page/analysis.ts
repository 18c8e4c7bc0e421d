import type { AnalysisView } from "../generated/table.js";
import { byId, create, setAttributes, setShown, setText } from "./dom.ts";

export function drawAnalysis(analysis: AnalysisView | undefined): void {
  setShown({ "analysis-card": analysis });
  setAttributes(byId("analysis"), { "aria-pressed": String(Boolean(analysis)) });
  if (!analysis) return;
  setText("analysis-reach", analysis.reach);
  drawChance(analysis.blackChance);
  const lines = analysis.lines.map(({ score, moves: [first = "", ...rest] }) =>
    create(
      "li",
      {},
      create("b", {}, first),
      " ",
      create("b", {}, score),
      " ",
      create("span", {}, rest.join(" ")),
    ),
  );
  byId("lines").replaceChildren(...lines);
}

/** With nothing to tell, the bar stays where it was. */
function drawChance(black: number | undefined): void {
  const bar = byId("chance");
  setAttributes(bar, { "data-stale": black === undefined });
  bar.replaceChildren();
  if (black === undefined) return;
  const percent = Math.round(100 * black);
  bar.style.setProperty("--black", `${percent}%`);
  bar.append(
    create("span", {}, `Black ${percent}%`),
    create("span", {}, `White ${100 - percent}%`),
  );
}
