"""Blind nil and its card pass. The network never makes these moves, so it values imagined deals instead."""

from dataclasses import replace

import numpy as np

from bots.expert import masks
from bots.expert.masks import Array
from bots.expert.network import Network
from bots.expert.options import Options
from bots.expert.tables import ACROSS, Tables, deal
from games.engine.moves import PASS_SIZE

BLIND_DEALS = 96
PASS_DEALS = 6

_CARDS = np.arange(64)


def imagine_both(
    network: Network, table: Tables, passing: bool, deals: int, rng: np.random.Generator
) -> tuple[Tables, Tables]:
    """The same deals after looking and after bidding blind, each played up to the chooser's first card."""
    seat = int(table.turn[0])
    looking = table.take(np.zeros(deals, int))
    looking.hands = deal(looking.terms["deck"], table.seats, rng)
    looking.step, looking.turn[:] = 0, 0
    blind = looking.take(looking.rows)
    blind.bid_blind(np.broadcast_to(np.arange(4) == seat, blind.bids.shape))
    network.play(blind, table.seats)
    if passing:
        before = blind.hands.copy()
        _hand_over(blind, seat, _riskiest(blind.hands[:, seat]))
        _hand_over(blind, ACROSS[seat], _safest(blind.hands[:, ACROSS[seat]]))
        blind.hands = np.where(blind.bids[:, ACROSS[seat], None, None] == 0, before, blind.hands)
    for tables in (looking, blind):
        network.play(tables, table.seats + seat)
    return looking, blind


def blind_values(network: Network, table: Tables, passing: bool, rng: np.random.Generator) -> Array:
    """The round's worth after looking, and after bidding blind."""
    both = imagine_both(network, table, passing, BLIND_DEALS, rng)
    return np.array([_worth(network, tables).mean() for tables in both])


def pass_values(network: Network, table: Tables, pairs: Array, rng: np.random.Generator) -> Array:
    """The round's worth after passing each pair of cards, given as four masks, over the same deals."""
    seat = int(table.turn[0])
    partner, first = ACROSS[seat], bool(table.blind[0, seat])
    unseen = masks.bits(table.unseen[0]).ravel()
    partner_holds = table.hand_size - (0 if first else PASS_SIZE)
    deals = table.take(np.zeros(PASS_DEALS, int))
    deals.hands[:, partner] = _highest(rng.random((PASS_DEALS, 64)) + unseen, partner_holds)
    tables = deals.take(np.tile(deals.rows, len(pairs)))
    returned = _safest(tables.hands[:, partner])
    _hand_over(tables, seat, np.repeat(pairs, PASS_DEALS, axis=0))
    if first:
        _hand_over(tables, partner, returned)
    # Each partner's view shows only its own half of the exchange, so the two effects add up.
    mine, theirs = (
        _worth(network, replace(tables, turn=np.full_like(tables.turn, viewer)))
        .reshape(len(pairs), -1)
        .mean(1)
        for viewer in (seat, partner)
    )
    values: Array = mine + theirs - (theirs if first else mine).mean()
    return values


def _worth(network: Network, tables: Tables) -> Array:
    nothing = np.zeros(0, int)
    return network.judge(tables, Options(nothing, nothing, nothing)).worth[:, 0]


def _hand_over(tables: Tables, seat: int, cards: Array) -> None:
    tables.hands[:, seat] ^= cards
    tables.hands[:, ACROSS[seat]] ^= cards


def _highest(scores: Array, number: int) -> Array:
    """The cards with the highest of 64 scores, as four masks."""
    cards: Array = masks.as_hand(np.argsort(-scores, axis=1)[:, :number]).sum(axis=1, dtype=np.int32)
    return cards


def _held(hand: Array, scores: Array) -> Array:
    return _highest(np.where(masks.bits(hand).reshape(-1, 64), scores, -np.inf), PASS_SIZE)


def _riskiest(hand: Array) -> Array:
    """An imagined nil bidder gives up high cards that no low ones guard, spades first."""
    guards = masks.count(hand[:, _CARDS >> 4] & masks.below(_CARDS & 15))
    return _held(hand, np.where(_CARDS < 16, 5 + guards, -3 * guards) - (_CARDS & 15))


def _safest(hand: Array) -> Array:
    """An imagined partner gives back its lowest cards outside spades."""
    return _held(hand, (_CARDS & 15) - 16 * (_CARDS < 16))
