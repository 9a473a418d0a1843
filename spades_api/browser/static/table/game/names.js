// What seats, sides and bids are called, from where you sit.

import { capital, list } from "../ui/words.js";

/** By the number of players. */
export const PLACES = {
  2: ["south", "north"],
  3: ["south", "west", "east"],
  4: ["south", "west", "north", "east"],
};

/** Seats run clockwise, and you are always at South. A spectator looks over seat 0's shoulder. */
export function placeOf(game, seat) {
  const size = game.seats.length;
  return PLACES[size][(seat - (game.you?.seat ?? 0) + size) % size];
}

export function nameOf(game, seat) {
  if (seat === game.you?.seat) return "You";
  const { player, former } = game.seats[seat];
  const place = capital(placeOf(game, seat));
  return player?.name ?? (former ? `Former player (${place})` : place);
}

export const yoursFirst = (game, seats) =>
  seats.toSorted((a, b) => (b === game.you?.seat) - (a === game.you?.seat));

export const sideName = (game, side) =>
  list(yoursFirst(game, game.sides[side].seats).map((seat) => nameOf(game, seat)));

/** A side's number for its colour: yours is always the first. */
export function colourOf(game, side) {
  return (side - game.seats[game.you?.seat ?? 0].side + game.sides.length) % game.sides.length;
}

export const sidesInOrder = (game) =>
  [...game.sides.keys()].sort((a, b) => colourOf(game, a) - colourOf(game, b));

export function roleOf({ bot, player, open, away, resigned }) {
  if (resigned) return "resigned";
  if (away) return "away";
  if (bot) return `${bot} bot`;
  if (open) return "open seat";
  return player?.is_bot ? "outside bot" : "";
}

export const bidName = (game, bid, blind = false) =>
  (blind ? "blind " : "") + (bid === 0 && !game.rules.zero_bid ? "nil" : bid);

/** The bid that a seat's side made unseen, or 0. The API shares it out between partners. */
export const blindBidOf = (game, { bids, blind }, seat) =>
  game.sides[game.seats[seat].side].seats.reduce((sum, each) => sum + (blind[each] ? bids[each] : 0), 0);

/** What a seat bid in a round, or its side if that bid blind. */
export function bidOf(game, round, seat) {
  const { bids, blind } = round;
  return bids[seat] === null ? "–" : bidName(game, blindBidOf(game, round, seat) || bids[seat], blind[seat]);
}
