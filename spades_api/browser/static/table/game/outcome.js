// How a game ended and what it counted for, in words. The server judged all of it.

import { howOften, list, points, signed } from "../ui/words.js";
import { nameOf, sideName, yoursFirst } from "./names.js";

/** @import { Cause, Game, RatingNote, Rules, Stakes } from "openapi" */

/** @type {Record<RatingNote, string>} */
const RATING_NOTES = {
  no_round: "Nothing is gained before a round is scored.",
  same_opponents: "You have played these people often lately, so it counts for less.",
  ceiling: "Beating opponents this weak cannot lift you further.",
  partner_left: "Your partner left, so you lose nothing.",
};

/** @type {Record<Cause, (who: string, rules: Rules) => string>} */
const CAUSES = {
  target_score: (who, rules) => `${who} reached ${rules.target_score}.`,
  losing_score: (who, rules) => `${who} fell to ${points(rules.losing_score)} or below, which ends the game.`,
  extra_round: () => "The highest score after the extra round won.",
  round_limit: () => "That was the last round.",
  boston: (who) => `${who} took every trick.`,
  sets: (who, { sets_to_lose }) =>
    `${who} went set${sets_to_lose === 1 ? "" : ` ${sets_to_lose} rounds running`}, which loses the game.`,
  resignation: (who) => `${who} resigned.`,
  forfeit: (who) => `${who} ran out of time.`,
  deserted: () => "Everyone left.",
  cancelled: () => "The table was cancelled.",
  expired: () => "The table waited too long.",
  admin: () => "An admin closed the game.",
};

/** @param {unknown[]} parts */
const sentences = (...parts) => parts.filter(Boolean).join(" ");

/**
 * Those of the winning side who did not forfeit the win by leaving.
 * @param {Game} game
 * @returns {string[]}
 */
const winners = (game) =>
  /** @type {number[]} */ (yoursFirst(game, game.winner === null ? [] : game.sides[game.winner].seats))
    .filter((seat) => game.seats[seat].outcome !== "loss")
    .map((seat) => nameOf(game, seat));

/** @param {Game} game */
export function headline(game) {
  if (game.you?.outcome === "loss") return "You lost";
  if (game.you?.outcome === "draw") return "A draw";
  if (winners(game).length) return `${list(winners(game))} won`;
  if (game.status === "abandoned") return "Game closed";
  return game.winner === null ? "A draw" : "Nobody won";
}

/** @param {Game} game */
export function whyItEnded(game) {
  const { why_ended, rules, you, seats, winner } = game;
  if (!why_ended) return "";
  /** @param {number[]} sides */
  const named = (sides) => list(sides.map((side) => sideName(game, side)));
  const resigners = seats.filter((seat) => seat.offers_resignation && why_ended.sides.includes(seat.side));
  const who =
    why_ended.cause === "resignation" && game.mode === "partnership" && resigners.length === 1
      ? nameOf(game, resigners[0].seat)
      : named(why_ended.sides);
  const lost = you?.outcome === "loss";
  return sentences(
    CAUSES[why_ended.cause]?.(who, rules),
    why_ended.gone.length && `${named(why_ended.gone)} had left the game, and could not win.`,
    lost && winners(game).length && `${list(winners(game))} won.`,
    lost && winner === seats[you.seat].side && "You had left, so it counts as your loss.",
  );
}

/**
 * What the game did to your record. For an onlooker, what it did to each rating.
 * @param {Game} game
 */
export function whatItCounted(game) {
  const { you, seats, round, seeded } = game;
  if (game.origin === "practice") return "This was practice, and counts for no stats.";
  if (game.undos) return `Undo was used ${howOften(game.undos)}, so this game counts for no stats.`;
  if (!you) {
    const rated = seats.filter((seat) => seat.rating_change !== null);
    const changes = rated.map(({ seat, rating_change }) => `${nameOf(game, seat)} ${signed(rating_change)}`);
    return rated.length ? `Ratings: ${changes.join(", ")}.` : "";
  }
  if (you.outcome === null) {
    if (!round) return "";
    return seeded ? "A game dealt from a chosen seed counts for nobody." : "This game does not count.";
  }
  if (you.rating_change === null) return "";
  const change = you.rating_change
    ? `Your rating: ${signed(you.rating_change)}.`
    : "Your rating is unchanged.";
  return sentences(change, you.rating_note && RATING_NOTES[you.rating_note]);
}

/**
 * A word or two for a list of your games.
 * @param {Game} game
 */
export function outcomeInBrief({ you, status }) {
  if (!you?.outcome) return status === "abandoned" ? "Closed" : "Not counted";
  const word = { win: "Won", loss: "Lost", draw: "Drawn" }[you.outcome];
  return you.rating_change === null
    ? word
    : `${word} ${you.rating_change ? signed(you.rating_change) : "±0"}`;
}

/** @param {Stakes} stakes */
export function stakesInBrief({ win, loss, quit }) {
  const playing = `gain ${win} by winning, ${loss < 0 ? `lose up to ${-loss}` : "lose nothing"}`;
  return quit < loss ? `${playing}, or up to ${-quit} by quitting` : playing;
}

/** @param {Stakes | null} stakes */
export const costOfQuitting = (stakes) =>
  stakes ? ` It costs you up to ${-stakes.quit} rating points.` : "";

/** @param {Stakes} stakes */
export const stakesInFull = (stakes) =>
  sentences(
    `Rating points: ${stakesInBrief(stakes)}.`,
    stakes.rating_note && RATING_NOTES[stakes.rating_note],
  );
