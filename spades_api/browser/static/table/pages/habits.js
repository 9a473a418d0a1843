// The kinds of mistake that your reviews keep finding.

import { cost } from "../game/advice.js";
import { h } from "../ui/dom.js";
import { note, panel } from "../ui/widgets.js";
import { capital, count, howOften } from "../ui/words.js";
import { accuracyFigure } from "./review-summary.js";

/** @import { Habit, Habits } from "openapi" */

const SHOWN = 3;

/** @param {Habit} habit */
const entry = ({ title, tip, times, games, loss, example }) =>
  h(
    "li",
    h("h3", title),
    h("p", tip),
    note(
      `${capital(howOften(times))} in ${count(games, "game")}, which cost ${cost(loss)}. `,
      h("a", { href: `#/games/${example.game}/review/${example.sequence}` }, "See an example"),
    ),
  );

/** @param {Habits} habits */
export function habitsPanel({ games, accuracy, kinds }) {
  const title = "What to work on";
  if (accuracy === null)
    return panel(
      title,
      note("Open the review of a game that counted, and the mistakes that you repeat are gathered here."),
    );
  return panel(
    title,
    note(
      `From ${count(games, "reviewed game")}. `,
      kinds.length ? "The costliest comes first." : "No clear mistake.",
    ),
    kinds.length > 0 && h("ol.habits", kinds.slice(0, SHOWN).map(entry)),
    kinds.length > SHOWN &&
      h(
        "details",
        h("summary", `${kinds.length - SHOWN} more`),
        h("ol.habits", kinds.slice(SHOWN).map(entry)),
      ),
    accuracyFigure(accuracy),
  );
}
