// The running score, and each round's score item by item. The server did all of the arithmetic.

import { h } from "../ui/dom.js";
import { grid, note } from "../ui/widgets.js";
import { count, points, signed } from "../ui/words.js";
import { bidOf, blindBidOf, colourOf, sideName, sidesInOrder, yoursFirst } from "./names.js";

const ITEMS = {
  bid_points: "Contract",
  bag_points: "Bags",
  nil_points: "Nil",
  bonus_points: "Boston",
  penalty_points: "Bag penalty",
};

export function scoreboard({ game, state }) {
  const limit = game.rules.bag_limit;
  const { bids, counts, won, plays, scored } = state.round;
  function progress(seats) {
    const counted = seats.filter((seat) => counts[seat]);
    const total = (bySeat) => counted.reduce((sum, seat) => sum + bySeat[seat], 0);
    const underWay = plays.length > 0 && !scored && !state.end;
    const blind = plays.length === 0 && blindBidOf(game, state.round, seats[0]);
    if (blind && seats.length > 1) return ` · bid ${blind} in all`;
    return underWay && seats.length > 1 && total(bids) > 0 && ` · won ${total(won)} of ${total(bids)}`;
  }
  const entry = (side) => {
    const { score, bags } = state.sides[side];
    return h(
      "li",
      { "data-colour": colourOf(game, side) },
      h("bdi", sideName(game, side)),
      h("b", points(score)),
      h("small", limit ? `${bags}/${limit} bags` : count(bags, "bag"), progress(game.sides[side].seats)),
      state.sets[side] > 0 && h("small.sets", `${state.sets[side]}/${game.rules.sets_to_lose} sets`),
    );
  };
  return h("ul.scoreboard", { "aria-label": "Score" }, sidesInOrder(game).map(entry));
}

export function roundScore(game, round) {
  const { number, scored, won } = round;
  const sides = sidesInOrder(game);
  const line = (label, cell) => [
    label,
    ...sides.map((side) => cell(scored.sides[side], game.sides[side].seats, side)),
  ];
  const each = (value) => (_, seats) => yoursFirst(game, seats).map(value).join(" + ");
  function bids(side, seats) {
    if (side.bid === null) return "none";
    if (blindBidOf(game, round, seats[0])) return bidOf(game, round, seats[0]);
    return each((seat) => bidOf(game, round, seat))(side, seats);
  }
  const sets = (_, __, side) =>
    h(scored.sets[side] ? "span.set" : "span", `${scored.sets[side]} of ${game.rules.sets_to_lose}`);
  const items = Object.entries(ITEMS).filter(([item]) => scored.sides.some((side) => side[item]));
  return h(
    "div.round",
    { key: number },
    grid(
      `Round ${number}`,
      [
        `Round ${number}`,
        ...sides.map((side) => h("bdi", { "data-colour": colourOf(game, side) }, sideName(game, side))),
      ],
      [
        line("Bid", bids),
        line(
          "Tricks",
          each((seat) => won[seat]),
        ),
        ...items.map(([item, label]) =>
          line(label, (side) =>
            item === "bid_points" && !side.made
              ? h("span.set", h("span.unseen", "set, "), signed(side[item]))
              : signed(side[item]),
          ),
        ),
        ...(scored.sets.some(Boolean) ? [line("Sets running", sets)] : []),
        line("This round", (side) => signed(side.points)),
        line("Score", (side) => points(side.score)),
      ],
    ),
    scored.extra_round && note("The highest score after the next round wins."),
  );
}

export function scoreSheet({ game, state }) {
  const scored = state.rounds.filter((round) => round.scored).reverse();
  return scored.length
    ? scored.map((round) => roundScore(game, round))
    : note("Each round is scored here, item by item.");
}
