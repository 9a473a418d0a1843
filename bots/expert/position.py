"""Turns a seat's view of a game into the batched form."""

from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np

from bots.expert.masks import NO_CARD, Array
from bots.expert.tables import NO_BAG_LIMIT, NO_BID, NO_FLOOR, TERMS, Tables, shown_by
from games.engine import Card, Rules, SeatView
from games.engine.cards import SUITS, Deck
from games.engine.rules import MAX_ROUNDS

# About what the leading side gains in a round.
PACE = 50


@cache
def numbers(pack: Deck) -> dict[Card, int]:
    """Each card's number in the batched form."""
    return {
        card: 16 * suit + depth
        for suit, letter in enumerate(reversed(SUITS))
        for depth, card in enumerate(reversed(pack.of_suit(pack.cards, letter)))
    }


def as_masks(pack: Deck, cards: Iterable[Card]) -> list[int]:
    number = numbers(pack)
    held = sum(1 << number[card] for card in cards)
    return [held >> 16 * suit & 0xFFFF for suit in range(4)]


@lru_cache(maxsize=256)
def _terms(rules: Rules) -> Array:
    values = {
        "deck": as_masks(rules.pack, rules.pack.cards),
        "partners": rules.mode == "partnership",
        "floor": NO_FLOOR if rules.losing_score is None else rules.losing_score,
        "nil_points": rules.nil_points or 0,
        "nil_tricks_bag": rules.failed_nil_tricks == "bags",
        "nil_tricks_help": rules.failed_nil_tricks == "help_partner",
        "bag_limit": rules.bag_limit or NO_BAG_LIMIT,
        "bag_penalty": rules.bag_penalty if rules.bag_limit else 0,
        "bags_carry": rules.bags_carry_over,
        "minimum_bid": rules.minimum_bid,
        "ten_for_200": rules.ten_for_200,
        "free_set": rules.set_scores_nothing,
        "free_lead": rules.spades_lead_freely,
        "blind_nil": rules.blind_nil,
        **{style: rules.bidding == style for style in ("whiz", "mirror", "suicide")},
    }
    terms = np.zeros(1, TERMS)
    for name, value in values.items():
        terms[name] = value
    return terms


def _target(view: SeatView) -> int:
    """The network knows of no round limit, so a near one is put to it as a near target."""
    later_rounds = (
        0 if view.extra_round else max((view.rules.round_limit or MAX_ROUNDS) - view.round_number, 0)
    )
    lead = max(view.scores)
    return min(max(view.rules.target_score, lead), lead + 10 + PACE * later_rounds)


def position(view: SeatView) -> Tables:
    """One table, with the viewer on turn and every other hand empty."""
    rules, size = view.rules, view.rules.players
    order = rules.seats_after(view.dealer)
    place = {seat: index for index, seat in enumerate(order)}

    def by_seat(values: Iterable[int]) -> Array:
        return np.array([[*values, 0][:4]])

    terms = _terms(rules).copy()
    terms["target"] = _target(view)
    terms["unbid"] = unbid = rules.first_round_bids_itself and view.round_number == 1
    hands = np.zeros((1, 4, 4), np.int32)
    hands[0, place[view.seat]] = as_masks(rules.pack, view.hand)
    scores, bags = (by_seat(each[rules.side_of(seat)] for seat in order) for each in (view.scores, view.bags))
    tables = Tables.start(size, terms, scores, bags, hands)
    for seat, bid in enumerate(view.bids):
        tables.bids[0, place[seat]] = rules.hand_size if unbid else NO_BID if bid is None else bid
    tables.blind = by_seat(seat in view.blind_nils for seat in order).astype(bool)
    tables.tricks = by_seat(view.tricks_won[seat] for seat in order)
    tables.turn[0] = place[view.seat]
    tables.step = place[view.seat] if view.phase in ("blind", "bidding") else size + len(view.plays)
    if view.plays:
        _recall_plays(tables, view, place)
    return tables


def _recall_plays(tables: Tables, view: SeatView, place: dict[int, int]) -> None:
    pack, number = view.rules.pack, numbers(view.rules.pack)
    record, lead, best = [], view.plays[0], view.plays[0]
    for index, play in enumerate(view.plays):
        if index % tables.seats == 0:
            lead = best = play
        winning = NO_CARD if play is lead else number[best.card]
        record.append((place[play.seat], number[play.card], number[lead.card] >> 4, winning))
        if pack.beats(play.card, best.card):
            best = play
    seats, cards, led, winning_cards = np.array(record).T
    np.bitwise_or.at(tables.shown[0], seats, shown_by(cards, led, winning_cards))
    if tables.place:
        tables.led[0], tables.best[0], tables.winner[0] = led[-1], number[best.card], place[best.seat]
