// A replay's rounds as steps. Each is the events that a player would have been sent, with every card face up.

/** @import { Decision, Replay, ReplayRound, ThrownIn } from "openapi" */
/** @typedef {{type: string} & Record<string, unknown>} Event */

/**
 * The first of `events` is what happened. `sequence` is set if that was a decision of yours.
 * @typedef {{events: Event[], sequence?: number}} Step
 */

/**
 * @param {Replay} replay
 * @param {number} packSize
 * @returns {Step[]}
 */
export const stepsOf = (replay, packSize) => [
  ...replay.rounds.flatMap((round) =>
    [...round.thrown_in, round].flatMap((deal, redeals) => [
      ...stepsOfDeal(replay, packSize, round, deal, redeals),
    ]),
  ),
  { events: [{ type: "game_ended" }] },
];

/**
 * @param {Replay} replay
 * @param {number} packSize
 * @param {ReplayRound} round
 * @param {ReplayRound | ThrownIn} deal
 * @param {number} redeals
 * @returns {Generator<Step>}
 */
function* stepsOfDeal({ game, decisions }, packSize, round, deal, redeals) {
  const { number, dealer, draws } = round;
  const { bids, blind_nils, blind_bids } = deal;
  const yours = decisions.filter((each) => each.round === number && each.redeals === redeals);

  /** @type {(phase: Decision["phase"], nth: number | null, ...events: Event[]) => Step} */
  const move = (phase, nth, ...events) => ({
    events,
    sequence: yours.find(
      (each) => events[0].seat === game.you?.seat && each.phase === phase && each.number === nth,
    )?.sequence,
  });
  /** @type {(seat: number, blind: boolean) => Event} */
  const bidMade = (seat, blind) => {
    const counts = round.contracts.some(({ seats }) => seats.includes(seat));
    return { type: "bid_made", seat, bid: bids[seat], blind, counts };
  };
  /** @param {number} turn */
  const turnUp = (turn) =>
    draws
      .slice(turn, turn + 1)
      .map(({ seat, keep, kept, discarded }) => ({
        type: "turn_started",
        seat,
        top_card: keep ? kept : discarded,
      }));

  const stock = game.seats.length === 2 ? packSize : 0;
  const hands = deal.hands.map((hand) => (stock ? [] : hand));
  yield { events: [{ type: "round_started", number, dealer, redeals, stock, hands }, ...turnUp(0)] };
  for (const [turn, draw] of draws.entries())
    yield move("drawing", Math.floor(turn / 2) + 1, { ...draw, type: "card_drawn" }, ...turnUp(turn + 1));

  const clockwise = bids.map((_, step) => (dealer + 1 + step) % bids.length);
  for (const seat of clockwise) {
    const sharing = blind_bids.filter((other) => game.seats[other].side === game.seats[seat].side);
    const bid = sharing[0] === seat ? sharing.reduce((sum, other) => sum + (bids[other] ?? 0), 0) : null;
    const shares = bid ? sharing.map((other) => bidMade(other, true)) : [];
    const chosen = move("blind", null, { type: "blind_chosen", seat, nil: false, bid }, ...shares);
    if (blind_nils.includes(seat)) yield move("blind", null, bidMade(seat, true));
    else if (bid || chosen.sequence) yield chosen;
  }
  for (const seat of clockwise) {
    if (bids[seat] !== null && ![...blind_nils, ...blind_bids].includes(seat))
      yield move("bidding", null, bidMade(seat, false));
  }
  if ("seat" in deal) return yield move("bidding", null, { type: "redeal_called", seat: deal.seat });

  for (const pass of round.passes) yield move("passing", null, { ...pass, type: "cards_passed" });
  const tricks = [...round.tricks.map(({ plays }) => plays), round.open_trick];
  for (const [place, plays] of tricks.entries()) {
    for (const play of plays) yield move("playing", place + 1, { ...play, type: "card_played" });
    if (round.tricks[place]) yield { events: [{ ...round.tricks[place], type: "trick_won" }] };
  }
  if (round.sides) yield { events: [{ type: "round_scored", number, sides: round.sides, sets: round.sets }] };
}
