"""The card pass. The policy gives one card at a time, so a set is worth what its best order of cards is."""

import numpy as np

from bots.expert import masks
from bots.expert.batch import ME, Batch
from bots.expert.candidates import candidates_of
from bots.expert.policy import Policy
from bots.expert.position import position_of
from bots.expert.row_rules import card_numbers
from games.engine import Card, Move, Pass, SeatView


def favourite_pass(policy: Policy, view: SeatView) -> Pass:
    """Follows the policy's favourite card each time, so it never has to look at the other sets."""
    position, given = position_of(view), frozenset[Card]()
    for _ in range(view.legal.pass_size):
        card = next(iter(_gains(policy, view, position, [given])[0]))
        position.move(np.array([card_numbers(view.rules.pack)[card]]))
        given |= {card}
    return Pass(given)


def pass_values(policy: Policy, view: SeatView) -> dict[Move, float]:
    """Every set of cards that may be passed."""
    batch, number = position_of(view), card_numbers(view.rules.pack)
    values = {frozenset[Card](): float(policy.estimate(batch, candidates_of(batch)).worth[0, ME])}
    for _ in range(view.legal.pass_size):
        larger: dict[frozenset[Card], tuple[float, int, int]] = {}
        gains = _gains(policy, view, batch, list(values))
        for row, (given, value) in enumerate(values.items()):
            for card, gain in gains[row].items():
                way = (value + gain, row, number[card])
                larger[given | {card}] = max(way, larger.get(given | {card}, way))
        values = {given: value for given, (value, _, _) in larger.items()}
        _, rows, cards = np.array(list(larger.values())).T.astype(int)
        batch = batch.select(rows)
        batch.move(cards)
    return {Pass(given): value for given, value in values.items()}


def _gains(
    policy: Policy, view: SeatView, batch: Batch, given: list[frozenset[Card]]
) -> list[dict[Card, float]]:
    """For each row, what each card that it may still pass gains over the favourite, favourite first."""
    candidates, number = candidates_of(batch), card_numbers(view.rules.pack)
    estimates = policy.estimate(batch, candidates)
    # Of equal cards, a nil gives its highest and gets its partner's lowest, as people do.
    offered = sorted(view.legal.passes, key=number.__getitem__, reverse=view.bids[view.seat] != 0)
    by_row: list[dict[Card, float]] = [{} for _ in given]
    favourite: dict[int, float] = {}
    for at in np.argsort(-estimates.logits, kind="stable").tolist():
        row, gain = int(candidates.row[at]), float(estimates.gains[at])
        equals = int(candidates.equals[at]) << 16 * int(masks.suit_of(candidates.move[at]))
        for card in offered:
            if equals >> number[card] & 1:
                by_row[row][card] = min(gain - favourite.setdefault(row, gain), 0)
    return by_row
