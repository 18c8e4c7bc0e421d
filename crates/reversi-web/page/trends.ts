/** The graphs above the history: the player's accuracy and rating over time. */

import type { GraphPoint, HistoryView } from "../generated/study.js";
import { localDay } from "./dates.ts";
import { byId, create, setAttributes, setShown, setText } from "./dom.ts";
import { t } from "./language.ts";

interface Trend {
  /** What the ids of its elements begin with. */
  id: string;
  name: string;
  unit: string;
  points: GraphPoint[];
  /** The values at the bottom and at the top. */
  scale: [number, number];
}

function drawTrend({ id, name, unit, points, scale: [floor, ceiling] }: Trend): void {
  const [first, last] = [points.at(0), points.at(-1)];
  setShown({ [`${id}-plot`]: first });
  if (!first || !last) return;

  const span = last.number - first.number;
  const across = (number: number) => (span === 0 ? 50 : (100 * (number - first.number)) / span);
  const down = (value: number) => (100 * (ceiling - value)) / (ceiling - floor);
  const places = points.map(({ number, value }) => `${across(number)} ${down(value)}`);
  byId(`${id}-line`, SVGPathElement).setAttribute("d", `M${places.join("L")}`);
  // A line of no length with round ends is a dot, and stays round when the graph is stretched.
  byId(`${id}-dots`, SVGPathElement).setAttribute("d", places.map((at) => `M${at}h0`).join(""));
  const levels = [ceiling, (ceiling + floor) / 2, floor];
  byId(`${id}-scale`).replaceChildren(...levels.map((it) => create("span", {}, it + unit)));

  const [from, to] = [localDay(first.date), localDay(last.date)];
  setText(`${id}-from`, from);
  setText(`${id}-to`, to === from ? "" : to);
  const values = points.map(({ value }) => value);
  const summary = t("ui-trend", {
    name,
    games: points.length,
    first: first.value + unit,
    from,
    last: last.value + unit,
    to,
    lowest: Math.min(...values) + unit,
    highest: Math.max(...values) + unit,
  });
  setAttributes(byId(`${id}-plot`), { "aria-label": summary });
}

export function drawTrends({ accuracy, ratings: points }: HistoryView): void {
  drawTrend({ id: "trend", name: t("ui-accuracy"), unit: "%", points: accuracy, scale: [0, 100] });

  const hundreds = points.map(({ value }) => 100 * Math.floor(value / 100));
  const scale: Trend["scale"] = [Math.min(...hundreds), Math.max(...hundreds) + 100];
  setShown({ "rating-trend": points.length > 0 });
  setText("rating-now", t("ui-now", { rating: points.at(-1)?.value ?? "" }));
  drawTrend({ id: "rating-trend", name: t("ui-your-rating-title"), unit: "", points, scale });
}
