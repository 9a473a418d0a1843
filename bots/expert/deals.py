"""Imagined deals: copies of a seat's position, with the cards that it has not seen put where they may be."""

from dataclasses import replace

import numpy as np

from bots.endings.layouts import Unseen
from bots.expert import masks
from bots.expert.batch import LEFT, ME, NO_BID, SEATS, Batch, deal, shuffled
from bots.expert.candidates import candidates_of
from bots.expert.masks import Array
from bots.expert.policy import Policy
from bots.expert.position import position_of
from bots.expert.row_rules import card_numbers
from games.engine import SeatView

DRAWN_FOR_EACH = 6
"""While bids are being made, how many deals are drawn for each one that is kept."""
# People make moves that the policy never would, so only the rules can rule a deal out.
NEXT_BID_CHANCE, LEAST_BID_CHANCE, LEAST_CARD_CHANCE = 0.1, 0.003, 0.01
# Not zero, so that even a view that no deal fits gets an answer.
IMPOSSIBLE = 1e-12


def plausible_deals(policy: Policy, view: SeatView, count: int, rng: np.random.Generator) -> Batch:
    """Deals that fit all that the seat has seen, each about as likely as the bids and cards make it."""
    position = position_of(view)
    if view.phase == "blind":
        return fresh_deals(position, count, rng)
    if position.drawing:
        return _during_draw(policy, position, count, rng)
    if position.bidding and position.seats > 2 and view.rules.bidding not in ("whiz", "mirror"):
        # Bidding again shows how a hand's cards go together, which a chance for each card does not.
        return _dealt_to_fit_bids(policy, position, count, rng)
    return _dealt(view, position, policy.holders(position)[0] + LEAST_CARD_CHANCE, count, rng)


def fresh_deals(position: Batch, count: int, rng: np.random.Generator) -> Batch:
    """New cards for every seat, before the first bid. Blind bids already made stand."""
    deals = position.repeated(count)
    deals.hands, deals.step = deal(deals.rules["deck"], position.seats, rng), 0
    deals.turn[:] = 0
    return deals


def _dealt(view: SeatView, position: Batch, chances: Array, count: int, rng: np.random.Generator) -> Batch:
    """`chances` is as `Policy.holders` gives it for one row."""
    unseen, number = Unseen.of(view), card_numbers(view.rules.pack)
    cards = sorted(unseen.cards, key=number.__getitem__)
    numbers = np.array([number[card] for card in cards], int)
    others = view.rules.seats_after(view.seat)[:-1]
    seats = (position.turn[0] + 1 + np.arange(len(others))) % position.seats
    places = np.argsort(position.seats_from_turn[0])[seats]
    odds = np.zeros((3, len(cards)))
    # A last holder that is no seat takes what is left: the other player's discards, or nothing.
    odds[2] = chances[ME, numbers]
    for holder, (seat, place) in enumerate(zip(others, places, strict=True)):
        possible = [card in unseen.possible[seat] for card in cards]
        odds[holder] = np.where(possible, chances[place, numbers], IMPOSSIBLE)
    rooms = [unseen.room[seat] for seat in others]
    without_spades = [
        unseen.room[seat] - unseen.spades[seat] if seat in unseen.spades else None for seat in others
    ]
    holders = _draw_holders(
        odds, [*rooms, 0][:2], int(masks.is_spade(numbers).sum()), without_spades, count, rng
    )
    deals = position.repeated(count)
    for holder, seat in enumerate(seats):
        deals.hands[:, seat] = (holders == holder) @ masks.as_hand(numbers)
    return deals


def _draw_holders(
    odds: Array,
    rooms: list[int],
    spades: int,
    side_cards: list[int | None],
    count: int,
    rng: np.random.Generator,
) -> Array:
    """By deal and card, which of three holders has it, in proportion to the product of the cards' odds.

    The first two get exactly their `rooms`. The spades come first, and `side_cards` is how many other cards
    each holder has, where that is known.
    """
    size = odds.shape[1]
    # ways[card, a, b]: the odds of all ways to deal from this card on, with a - 1 and b - 1 to the first two.
    ways = np.zeros((size + 1, rooms[0] + 2, rooms[1] + 2))
    ways[size, 1, 1] = 1
    first, second = np.indices(ways.shape[1:]) - 1
    for card in range(size, 0, -1):
        later, (to_first, to_second, to_third) = ways[card], odds[:, card - 1]
        if card == spades:
            for held, wanted in zip((first, second, size - card - first - second), side_cards, strict=False):
                later *= 1 if wanted is None else np.where(held == wanted, 1, IMPOSSIBLE)
        now = to_first * later[:-1, 1:] + to_second * later[1:, :-1] + to_third * later[1:, 1:]
        ways[card - 1, 1:, 1:] = now / now.max()
    a, b = np.full(count, rooms[0] + 1), np.full(count, rooms[1] + 1)
    holders, luck = np.empty((count, size), int), 1 - rng.random((size, count))
    for card, later in enumerate(ways[1:]):
        running = (odds[:, card, None] * np.array([later[a - 1, b], later[a, b - 1], later[a, b]])).cumsum(
            axis=0
        )
        holders[:, card] = holder = (running < luck[card] * running[-1]).sum(axis=0)
        a, b = a - (holder == 0), b - (holder == 1)
    return holders


def _dealt_to_fit_bids(policy: Policy, position: Batch, count: int, rng: np.random.Generator) -> Batch:
    """Deals one hand at a time, and keeps each as often as the policy would make that seat's bid on it."""
    deals, me = position.repeated(count * DRAWN_FOR_EACH), position.turn[0]
    for seat in (seat for seat in range(position.seats) if seat != me):
        left = deals.rules["deck"] & ~np.bitwise_or.reduce(deals.hands, axis=1)
        deals.hands[:, seat] = masks.as_hand(shuffled(left, rng)[:, : position.hand_size]).sum(axis=1)
        if seat < me:
            odds = _odds_of_bid(policy, deals, seat)
            deals = deals.select(rng.choice(len(deals), len(deals), p=odds / odds.sum()))
    return deals.select(np.arange(count))


def _odds_of_bid(policy: Policy, deals: Batch, seat: int) -> Array:
    bids_then = np.where(deals.blind | (seat > SEATS), deals.bids, NO_BID)
    then = replace(deals, step=seat, turn=np.full_like(deals.turn, seat), bids=bids_then)
    candidates, bid = candidates_of(then), deals.bids[0, seat]
    liking = np.exp(policy.estimate(then, candidates).logits.astype(float))
    next_to_it = (abs(candidates.move - bid) == 1) & (candidates.move * bid > 0)
    for_it = np.bincount(candidates.row, liking * ((candidates.move == bid) + NEXT_BID_CHANCE * next_to_it))
    odds: Array = for_it / np.bincount(candidates.row, liking) + LEAST_BID_CHANCE
    return odds


def _during_draw(policy: Policy, position: Batch, count: int, rng: np.random.Generator) -> Batch:
    """The stock is any of the unseen cards. Of the rest, the other player has kept the likelier half."""
    deals, other, chances = position.repeated(count), 1 - position.turn[0], policy.holders(position)[0]
    cards = rng.permuted(np.tile(np.flatnonzero(masks.bits(position.unseen[0])), (count, 1)), axis=1)
    below_top = -2 * position.step - 1
    deals.stock[:, -below_top:], taken = cards[:, :below_top], cards[:, below_top:]
    liking = np.log(chances[LEFT] + LEAST_CARD_CHANCE) - np.log(chances[ME] + LEAST_CARD_CHANCE)
    order = np.argsort(liking[taken] + rng.logistic(size=taken.shape), axis=1)
    discarded, kept = np.split(masks.as_hand(np.take_along_axis(taken, order, axis=1)), 2, axis=1)
    deals.hands[:, other], deals.discards[:, other] = kept.sum(axis=1), discarded.sum(axis=1)
    return deals
