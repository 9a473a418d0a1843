"""Positions in which a bot has a real choice, and the moves that show each habit.

The bot is always seat 0, and in partnership its partner is seat 2.
"""

from dataclasses import dataclass, replace
from itertools import combinations

from bots.strategies.hand import by_strength
from games.engine import (
    Bid,
    Blind,
    Draw,
    Move,
    Pass,
    Play,
    Rules,
    SeatView,
    State,
    decide,
    evolve,
    replay,
    view,
)
from games.engine.events import BidMade, CardPlayed, RoundDealt, TrickWon

CUTTHROAT = Rules.of("cutthroat")
BLIND = Rules.of(blind_nil=True, blind_nil_pass=True)
JOKERS = Rules.of(deck="jokers_two_deuces")
SUICIDE = Rules.of(bidding="suicide")
CLASSIC = Rules.of()
TWO = Rules.of("cutthroat", players=2)


@dataclass(frozen=True)
class Position:
    habit: str
    view: SeatView
    good: frozenset[Move]


def _state(rules, hands, dealer, scores=None, bags=None, unseen=()):
    state = State.new(rules, "secret")
    state = replace(state, scores=scores or state.scores, bags=bags or state.bags)
    return evolve(state, RoundDealt(3, dealer, tuple(map(rules.pack.sorted, hands)), unseen=unseen))


def _deal(rules, hand):
    rest = [card for card in rules.pack.cards if card not in hand]
    assert len(hand) == rules.hand_size
    return [hand, *(rest[seat :: rules.players - 1] for seat in range(rules.players - 1))]


def _move(state, move):
    return replay(state, decide(state, state.turn, move))


def bidding(habit, hand, earlier, good, rules=CLASSIC, **scores_and_bags):
    """`earlier` holds the bids of the seats just before the bot, in order."""
    state = _state(rules, _deal(rules, hand.split()), rules.players - 1 - len(earlier), **scores_and_bags)
    for bid in earlier:
        state = _move(state, Bid(bid))
    return Position(habit, view(state, 0), frozenset(map(Bid, good)))


def playing(habit, hand, bids, leader, plays, good, rules=CLASSIC, **scores_and_bags):
    """`hand` is what the bot holds after `plays`, the cards of the round so far. `bids` is by seat."""
    dealer, played = (leader - 1) % rules.players, plays.replace(",", "").split()
    hands = [played[:1] * (seat == leader) for seat in range(rules.players)]  # for a lowest club's lead
    state = _state(rules, hands, dealer, **scores_and_bags)
    for seat in rules.seats_after(dealer):
        state = evolve(state, BidMade(seat, bids[seat]))
    for card in played:
        state = evolve(state, CardPlayed(state.turn, card))
        if len(trick := state.round.trick) == rules.players:
            state = evolve(state, TrickWon(0, rules.pack.winning(trick).seat, trick))
    held = rules.pack.sorted(hand.split())
    state = replace(state, round=replace(state.round, hands=(held, *state.round.hands[1:])))
    assert state.turn == 0, habit
    assert len({*held, *played}) == len(held) + len(played), habit
    assert len(held) + sum(state.round.tricks_won) == rules.hand_size, habit
    return Position(habit, view(state, 0), frozenset(map(Play, good.split())))


def blind(habit, scores, good, rules=BLIND):
    state = _state(rules, _deal(rules, rules.pack.cards[:13]), 3, scores, unseen=(0, 2))
    return Position(habit, view(state, 0), frozenset([Blind(good)]))


def passing(habit, hand, bidder, good):
    """The bot may pass any two of `good`."""
    state = _state(BLIND, _deal(BLIND, hand.split()), 3, (0, 300), unseen=(bidder,))
    state = _move(state, Blind(True))
    while state.round.phase == "bidding":
        state = _move(state, Bid(3))
    if bidder:
        state = _move(state, Pass(frozenset(state.round.hands[bidder][-2:])))
    pairs = combinations(good.split(), 2)
    return Position(habit, view(state, 0), frozenset(Pass(frozenset(pair)) for pair in pairs))


def nil_pass(habit, hand, bidder, size, good):
    """Seat `bidder` has bid a plain nil. The bot may pass any `size` of `good`."""
    rules = Rules.of(nil_pass=size)
    state = _state(rules, _deal(rules, hand.split()), 3)
    while state.round.phase == "bidding":
        state = _move(state, Bid(0 if state.turn == bidder else 3))
    if bidder:
        state = _move(state, Pass(frozenset(state.round.hands[bidder][-size:])))
    passes = combinations(good.split(), size)
    return Position(habit, view(state, 0), frozenset(Pass(frozenset(cards)) for cards in passes))


def _drawn(kept, discarded, then=(), rival_keeps=0):
    """The bot draws first. It has kept and discarded these cards, and `then` is what it looks at next."""
    rest = [card for card in TWO.pack.cards if card not in (*kept, *discarded, *then)]
    discarded = discarded or [rest.pop(rest.index(card)) for card in by_strength(TWO.pack, rest)[: len(kept)]]
    stock = [card for own in zip(kept, discarded, strict=True) for card in (*own, rest.pop(), rest.pop())]
    state = evolve(State.new(TWO, "secret"), RoundDealt(3, 1, ((), ()), stock=(*stock, *then, *rest)))
    for turn in range(len(kept)):
        state = _move(_move(state, Draw(True)), Draw(turn < rival_keeps))
    return state


def drawing(habit, top_card, keep, kept="", discarded=""):
    state = _drawn(kept.split(), discarded.split(), [top_card])
    return Position(habit, view(state, 0), frozenset([Draw(keep)]))


def two_handed(hand, discarded, rival_keeps):
    """The bot's view as it leads to the first trick. The rival kept its first card `rival_keeps` times."""
    state = _drawn(hand.split(), discarded.split(), rival_keeps=rival_keeps)
    return view(_move(_move(state, Bid(5)), Bid(6)), 0)


STRONG = "AS KS QS 9S 4S AH KH 5H AD 7D 3D 8C 4C"
WEAK = "2S 4S 2H 3H 6H 8H 2D 4D 7D 3C 4C 6C 9C"
PROMOTED = "BJ LJ 2D 2S 3H 5H 7H 4D 6D 8D 3C 5C 7C"
MIDDLING = "KS 9S 4S AH 8H 5H KD 7D 3D QC 9C 8C 4C"

EVERY_LEVEL = [
    bidding("bids high on a strong hand", STRONG, [], range(5, 9)),
    bidding("bids low when nil is forbidden", WEAK, [], [1], Rules.of(nil_points=None)),
    bidding("bids no more than the board needs", WEAK, [4, 1, 4], [3], Rules.of(minimum_bid=4)),
    bidding("counts jokers and deuces as top spades", PROMOTED, [], range(3, 6), JOKERS),
    bidding("in whiz bids its spades on a strong hand", STRONG, [], [5], Rules.of(bidding="whiz")),
    bidding("in whiz bids nil on a weak hand", WEAK, [], [0], Rules.of(bidding="whiz")),
    bidding("in suicide takes the nil on a weak hand", WEAK, [], [0], SUICIDE),
    bidding("in suicide leaves the nil to its partner", STRONG, [], range(5, 10), SUICIDE),
    bidding(
        "bids for seventeen tricks with three players",
        STRONG + " JS AC KC 2D", [], range(8, 13), Rules.of("cutthroat", players=3),
    ),
    blind("goes blind when far behind", (100, 420), True),
    blind("looks at its hand when a little behind", (0, 100), False, Rules.of(blind_nil=True)),
    passing("on a blind nil passes its top spades", "AS KS 2S 2H 3H 6H 8H 2D 4D 7D 3C 4C 6C", 0, "AS KS"),
    passing("passes low cards to a blind nil", "AS KS 9S AH KH 2H AD QD 2D AC JC TC 2C", 2, "2H 2D 2C"),
    playing(
        "takes the ace of spades with a joker",
        "LJ 4S 3H 5H 7H 9H 4D 6D 8D 3C 5C 7C 9C", [3, 3, 3, 3], 1, "5S 6S AS", "LJ",
        Rules.of(deck="jokers", spades_lead_freely=True),
    ),
    playing(
        "on nil plays its highest loser",
        "2S 4S 2H 3H JH AH 2D 4D 7D 3C 4C 6C 9C", [0, 3, 4, 4], 1, "QH 5H 6H", "JH",
    ),
]  # fmt: skip

MEDIUM = [
    bidding("counts sure tricks", "AS KS 4S AH 8H 5H AD 7D 3D 9C 8C 5C 4C", [], [3, 4]),
    bidding("bids nil on a safe hand", WEAK, [3, 4, 3], [0]),
    playing(
        "wins cheaply", "KS 9S 4S AH QH 3H KD 7D 3D QC 9C 8C 4C", [4, 3, 3, 2], 1, "5H 6H 9H", "QH",
    ),
    playing(
        "trumps cheaply", "AS 9S 4S KD 9D 7D 5D 3D QC 9C 8C 4C 2C", [4, 3, 3, 2], 1, "5H 6H KH", "4S",
    ),
    playing(
        "does not trump its partner's winner",
        "KS 9S 4S KD 9D 7D 5D 3D QC 9C 8C 4C 2C", [3, 3, 3, 3], 1, "5H AH 9H", "9D 7D 5D 3D 9C 8C 4C 2C",
    ),
    playing(
        "does not overtake its partner's winner",
        "KS 9S 4S AH 8H 3H KD 7D 3D QC 9C 8C 4C", [3, 3, 3, 3], 1, "5H KH 9H", "3H 8H",
    ),
]  # fmt: skip

_SAFE = "AC 2C 3C 4C, KC 5C 6C 7C, AD 2D 3D 4D, 5D"
HARD = [
    bidding("bids no nil with the ace of spades", WEAK.replace("4S", "AS"), [3, 4, 3], [1, 2]),
    bidding("bids no nil on bare honours", "QS JS AH KD QD 2C 3C 5C 6C 7C 8C 9C TC", [3] * 3, range(1, 5)),
    bidding("bids modestly when ahead", MIDDLING, [3, 3, 3], [1, 2, 3], scores=(460, 200)),
    bidding(
        "bids enough to win the last round", MIDDLING, [2, 3, 3], [4, 5], scores=(480, 490),
    ),
    playing(
        "rises with a king once the ace has gone",
        "9S 4S KH 8H 6H 7D 5D 3D JC 9C 8C 4C", [3, 3, 4, 3], 3, "AH 2H 3H 4H, 9H", "KH",
    ),
    playing(
        "holds back a king while the ace is out",
        "9S 4S KH 8H 6H 7D 5D 3D JC 9C 8C 4C", [3, 3, 4, 3], 3, "AD 2D 4D 6D, 9H", "8H 6H",
    ),
    playing(
        "does not lead a winner into an opponent's void",
        "9S 4S KH 8H 7H AD 5D 3D 9C 8C 4C", [4, 3, 3, 3], 0, "AH 2S 3H 4H, 2C 5C 6C AC",
        "9S 4S AD 5D 3D 9C 8C 4C",
    ),
    playing(
        "leads the suit that its partner can trump",
        "9S 4S 8H 7H 9D 5D 3D JC 9C 8C 4C", [2, 3, 5, 3], 1, "KH 2S 3H 4H, 2D 6D AD 7D", "8H 7H",
    ),
    playing(
        "covers its partner's nil",
        "KS 9S 4S AH 8H 3H KD 7D 3D QC 9C 8C 4C", [4, 3, 0, 4], 3, "4H", "AH",
    ),
    playing(
        "trumps to save its partner's nil",
        "KS 9S 4S KD 9D 7D 5D 3D QC 9C 8C 4C 2C", [3, 4, 0, 4], 1, "5H 9H 2H", "4S 9S",
    ),
    playing(
        "keeps its cover once the nil has ducked",
        "KS 9S 4S AH QH 3H KD 7D 3D QC 9C 8C 4C", [4, 3, 0, 4], 1, "9H 2H 5H", "QH 3H",
    ),
    playing(
        "takes the tricks of its own bid while covering",
        "AH JH", [4, 4, 0, 4], 0,
        "AS 5S 2S 8S, KS 6S 3S 9S, QS 7S 4S TS, 6C AC 2C 7C, KC 4C 8C 9C, AD 2D 6D 7D, KD 3D 8D 9D,"
        " TD 4D QD JD, QC TC JC 5C, JS 4H 6H 5D, 7H 9H QH 3H, KH 2H 5H",
        "AH",
    ),
    playing(
        "leaves an opponent's nil holding the trick",
        "KS 9S 4S AH 8H 3H KD 7D 3D QC 9C 8C 4C", [3, 4, 4, 0], 1, "5H 6H 9H", "8H 3H",
    ),
    playing(
        "leads low through an opponent's nil",
        "AS 9S 4S AH KH 2H KD QD 2D QC JC TC", [3, 4, 3, 0], 0, "AC 2C 3C 4C", "2H 2D",
    ),
    playing(
        "stops taking tricks once its side is safe",
        "5S 4S AH 8H 3H JD 7D 6D 9C", [2, 2, 1, 2], 0, _SAFE + " KD 8D 9D, 5H 6H 9H", "8H 3H", bags=(7, 0),
    ),
    playing(
        "takes a bag to set the opponents",
        "AS 4S AH 8H 3H JD 7D 6D 9C", [2, 5, 1, 4], 0, _SAFE + " KD 8D 9D, 5H 6H 9H", "AH",
    ),
    playing(
        "draws trumps to protect its winners",
        "AS KS QS JS 5S KH QH KD QD 9C 8C", [8, 2, 1, 2], 0, "AH 2S 3H 4H, 2D 6D 8D AD", "AS KS QS JS",
    ),
    playing(
        "in cutthroat takes the trick that the leader needs",
        "5S 4S AH 8H 3H JD 7D 6D 9C", [3, 2, 2, 5], 0, _SAFE + " KD 8D 9D, 5H 6H 9H", "AH",
        CUTTHROAT, scores=(380, 100, 100, 460), bags=(3, 0, 0, 0),
    ),
    playing(
        "in cutthroat leaves the trick to a rival who is no threat",
        "5S 4S AH 8H 3H JD 7D 6D 9C", [3, 2, 2, 5], 0, _SAFE + " KD 8D 9D, 5H 6H 9H", "8H 3H",
        CUTTHROAT, scores=(380, 400, 100, 0), bags=(8, 0, 0, 0),
    ),
]  # fmt: skip

HABITS = {"easy": EVERY_LEVEL, "medium": EVERY_LEVEL + MEDIUM, "hard": EVERY_LEVEL + MEDIUM + HARD}
"""The positions that each level must get right."""

# `python -m benchmarks.disputes` plays these out, and finds expert's other move better.
DISPUTED = ("leads low through an opponent's nil",)
HABITS["expert"] = [position for position in HABITS["hard"] if position.habit not in DISPUTED]
