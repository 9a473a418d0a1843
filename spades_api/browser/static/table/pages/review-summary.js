// A review's account of the whole game: how well you played, how it swung, and how much was the cards.

import { cost, momentOf } from "../game/advice.js";
import { lineChart } from "../ui/chart.js";
import { h } from "../ui/dom.js";
import { jumpTo } from "../ui/settling.js";
import { grid, note, panel } from "../ui/widgets.js";
import { count, percent, signed } from "../ui/words.js";

/** @import { ChartPoint, Luck, Review } from "openapi" */
/** @typedef {(place: number) => {x: string, y: string}} Placer */

const MOST_ROUND_LABELS = 8;

/** @param {number} accuracy From 0 to 100. */
export const accuracyFigure = (accuracy) =>
  h(
    "p.accuracy",
    h("b.rating", percent(accuracy / 100)),
    h("small", "Accuracy. Choosing as well as the coach every time would be 100%."),
  );

/** @param {Review} review */
export function yourPlay({ decisions, total_loss, accuracy, kinds }) {
  const mistakes = kinds.reduce((sum, { times }) => sum + times, 0);
  const [worst] = kinds;
  return panel(
    "Your play",
    h(
      "p",
      { role: "status" },
      decisions === 0 && "You had no decision to make.",
      decisions > 0 && `In ${count(decisions, "decision")} you made `,
      decisions > 0 &&
        (worst ? `${count(mistakes, "mistake")}, and gave up ${cost(total_loss)} in all.` : "no clear mistake."),
    ),
    worst && h("p", "What cost you most: ", h("b", worst.title.toLowerCase()), "."),
    accuracy !== null && accuracyFigure(accuracy),
  );
}

/** @param {Luck} luck */
function causeOf({ share, cards, play }) {
  if (cards * play < 0 && share > 1 / 4 && share < 3 / 4)
    return h("b", `The cards were ${cards > 0 ? "for you, and the play against" : "against you, and the play for"} you`);
  const cause =
    share >= 2 / 3 ? "mostly the cards" : share <= 1 / 3 ? "mostly the play" : "part cards, part play";
  return ["The result was ", h("b", cause)];
}

/** @param {Luck} luck */
export function cardsOrPlay(luck) {
  const { share, text, rounds } = luck;
  return panel(
    "Cards or play?",
    h("p", causeOf(luck), ". ", text),
    h(
      "div.split",
      h("svg", { "aria-hidden": true }, h("rect", { width: percent(share), height: "100%" })),
      h("small", `The cards ${percent(share)}`),
      h("small", `Everyone's play ${percent(1 - share)}`),
    ),
    rounds.length > 1 &&
      h(
        "details",
        h("summary", "Round by round"),
        grid(
          "Your lead in each round",
          ["Round", "The cards' worth", "You gained"],
          rounds.map(({ round, cards, lead }) => [round, signed(cards), signed(lead)]),
        ),
      ),
  );
}

/** @param {Review} review */
export function chanceOfWinning({ chart, mistakes }) {
  const inPlay = chart.filter(({ phase }) => phase !== "over").toSorted((a, b) => a.chance - b.chance);
  if (inPlay.length < 2) return null;
  /** @param {ChartPoint} point */
  const moment = (point) => `${percent(point.chance)} (round ${point.round}, ${momentOf(point)})`;
  const [lowest, highest] = [inPlay[0], inPlay[inPlay.length - 1]];
  const words =
    percent(lowest.chance) === percent(highest.chance)
      ? `Your chance stayed at ${percent(lowest.chance)} until the end.`
      : `Before the end, your best chance was ${moment(highest)}, and your worst ${moment(lowest)}.`;
  const starts = chart.filter(({ phase }) => phase === null);
  const labelEvery = Math.ceil(starts.length / MOST_ROUND_LABELS);

  /** @param {Placer} at */
  const rounds = (at) =>
    starts.map((point, place) => {
      const { x } = at(chart.indexOf(point));
      return [
        h("line", { x1: x, x2: x, y1: 0, y2: "100%" }),
        place % labelEvery === 0 && h("text.round", { x, y: "100%", dy: 20 }, point.round),
      ];
    });
  /** @param {Placer} at The costliest is drawn last, so that it lies on top. */
  const dots = (at) =>
    mistakes
      .map(({ sequence }, rank) => {
        const place = chart.findIndex((point) => point.sequence === sequence && point.phase !== null);
        const onclick = () => jumpTo(document.querySelectorAll(".mistake")[rank]);
        return h("svg.dot", { ...at(place), onclick }, h("circle", { r: 9 }), h("text", rank + 1));
      })
      .reverse();

  const percentages = chart.map(({ chance }) => 100 * chance);
  /** @param {Placer} at */
  const marks = (at) => [rounds(at), dots(at)];
  return panel(
    "Your chance of winning",
    h("p", words),
    h("div.chances", lineChart(percentages, { label: words, low: 0, high: 100, unit: "%", marks })),
    note(
      "The numbers along the foot are the rounds.",
      mistakes.length > 0 && " Each red dot is one of the mistakes below.",
    ),
  );
}
