"""Blind nil and its card pass. The policy never makes these moves, so it values imagined deals instead."""

from dataclasses import replace

import numpy as np

from bots.expert import masks
from bots.expert.batch import ME, OPPOSITE, Batch, deal
from bots.expert.candidates import Candidates
from bots.expert.masks import Array
from bots.expert.policy import Policy
from games.engine.rules import BLIND_NIL_PASS as PASS_SIZE

BLIND_DEALS = 96
PASS_DEALS = 6

_CARDS = np.arange(64)
_SUIT, _DEPTH, _IS_SPADE = masks.suit_of(_CARDS), masks.depth_of(_CARDS), masks.is_spade(_CARDS)


def looking_and_blind(
    policy: Policy, position: Batch, with_pass: bool, deals: int, rng: np.random.Generator
) -> tuple[Batch, Batch]:
    """The same deals after looking and after bidding blind, each played up to the chooser's first card."""
    seat = int(position.turn[0])
    partner = OPPOSITE[seat]
    looking = position.repeated(deals)
    looking.hands = deal(looking.rules["deck"], position.seats, rng)
    looking.step, looking.turn[:] = 0, 0
    blind = looking.repeated()
    blind.bid_blind(np.broadcast_to(np.arange(4) == seat, blind.bids.shape))
    policy.play(blind, position.seats)
    if with_pass:
        before = blind.hands.copy()
        _pass_to_partner(blind, seat, _riskiest(blind.hands[:, seat]))
        _pass_to_partner(blind, partner, _safest(blind.hands[:, partner]))
        # There is no pass when the partner bids nil too.
        blind.hands = np.where(blind.bids[:, partner, None, None] == 0, before, blind.hands)
    for batch in (looking, blind):
        policy.play(batch, position.seats + seat)
    return looking, blind


def blind_values(policy: Policy, position: Batch, with_pass: bool, rng: np.random.Generator) -> Array:
    """The round's worth after looking, and after bidding blind."""
    both = looking_and_blind(policy, position, with_pass, BLIND_DEALS, rng)
    return np.array([_worth(policy, batch).mean() for batch in both])


def pass_values(policy: Policy, position: Batch, pairs: Array, rng: np.random.Generator) -> Array:
    """The round's worth after passing each pair of cards, given as four masks, over the same deals."""
    seat = int(position.turn[0])
    partner, passes_first = OPPOSITE[seat], bool(position.blind[0, seat])
    unseen = masks.bits(position.unseen[0]).ravel()
    partner_holds = position.hand_size - (0 if passes_first else PASS_SIZE)
    deals = position.repeated(PASS_DEALS)
    deals.hands[:, partner] = _top_ranked(rng.random((PASS_DEALS, 64)) + unseen, partner_holds)
    batch = deals.repeated(len(pairs))
    returned = _safest(batch.hands[:, partner])
    _pass_to_partner(batch, seat, np.repeat(pairs, PASS_DEALS, axis=0))
    if passes_first:
        _pass_to_partner(batch, partner, returned)
    mine, partners = (
        _worth(policy, replace(batch, turn=np.full_like(batch.turn, viewer))).reshape(len(pairs), -1).mean(1)
        for viewer in (seat, partner)
    )
    # The policy sees one hand at a time, so what the pass does to each hand is valued apart and added.
    # Both values include the whole round, so the mean of the one from the covering hand comes off.
    values: Array = mine + partners - (partners if passes_first else mine).mean()
    return values


def _worth(policy: Policy, batch: Batch) -> Array:
    """What the round is expected to bring the seat on turn."""
    nothing = np.zeros(0, int)
    return policy.estimate(batch, Candidates(nothing, nothing, nothing)).worth[:, ME]


def _pass_to_partner(batch: Batch, seat: int, cards: Array) -> None:
    batch.hands[:, seat] ^= cards
    batch.hands[:, OPPOSITE[seat]] ^= cards


def _top_ranked(ranking: Array, number: int) -> Array:
    """As a hand, the cards with the highest of 64 figures."""
    cards: Array = masks.as_hand(np.argsort(-ranking, axis=1)[:, :number]).sum(axis=1, dtype=np.int32)
    return cards


def _pair_to_pass(hand: Array, ranking: Array) -> Array:
    return _top_ranked(np.where(masks.bits(hand).reshape(-1, 64), ranking, -np.inf), PASS_SIZE)


def _riskiest(hand: Array) -> Array:
    """An imagined nil bidder gives up high cards that no low ones guard, spades first."""
    guards = masks.count(hand[:, _SUIT] & masks.below(_DEPTH))
    return _pair_to_pass(hand, np.where(_IS_SPADE, 5 + guards, -3 * guards) - _DEPTH)


def _safest(hand: Array) -> Array:
    """An imagined partner gives back its lowest cards outside spades."""
    return _pair_to_pass(hand, _DEPTH - 16 * _IS_SPADE)
