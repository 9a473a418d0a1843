// Values in order, as a line.

import { h } from "./dom.js";
import { count } from "./words.js";

const STEP = 50;
const percent = (share) => `${share * 100}%`;

/**
 * The line is stretched to fit. The dots and labels are placed in percentages, so that they are not.
 * `marks` is given a function that turns a place in `values` into such a point.
 */
export function lineChart(values, { label, low, high, unit = "", marks }) {
  const x = (place) => place / Math.max(1, values.length - 1);
  const y = (value) => (high - value) / (high - low);
  const points = values.map((value, place) => `${x(place)},${y(value)}`).join(" ");
  const level = (value) => [
    h("line", { x1: 0, x2: "100%", y1: percent(y(value)), y2: percent(y(value)) }),
    h("text", { x: -8, y: percent(y(value)) }, value, unit),
  ];
  return h(
    "svg.chart",
    { role: "img", "aria-label": label },
    [low, (low + high) / 2, high].map(level),
    h(
      "svg",
      { viewBox: "0 0 1 1", preserveAspectRatio: "none" },
      h("polygon", { points: `0,1 ${points} 1,1` }),
      h("polyline", { points }),
    ),
    marks((place) => ({ x: percent(x(place)), y: percent(y(values[place])) })),
  );
}

export function ratingChart(ratings) {
  const low = Math.floor(Math.min(...ratings) / STEP) * STEP;
  return lineChart(ratings, {
    label: `Rating from ${ratings[0]} to ${ratings.at(-1)} over ${count(ratings.length - 1, "game")}`,
    low,
    high: Math.max(low + STEP, Math.ceil(Math.max(...ratings) / STEP) * STEP),
    marks: (at) => h("circle", { cx: "100%", cy: at(ratings.length - 1).y, r: 4 }),
  });
}
