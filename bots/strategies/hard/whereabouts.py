"""Which seat is likely to hold each unseen card."""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain

from bots.endings.layouts import Unseen
from bots.strategies.hand import depth_of
from games.engine import Card, SeatView
from games.engine.cards import CLUBS, SPADES, SUITS

NIL_KEEPS_GOOD = 0.15
"""With two players, the odds that a nil bidder holds a given spade, ace or king, against another card's."""


class Whereabouts:
    def __init__(self, view: SeatView, others: Sequence[int]) -> None:
        self._view, self._others, self._pack = view, others, view.rules.pack
        players, suit_of, seen = view.rules.players, self._pack.suit, {*view.hand, *view.discards}
        self.voids: set[tuple[int, str]] = set()
        for index, play in enumerate(view.plays):
            seen.add(play.card)
            if index % players == 0:
                led = suit_of[play.card]
            elif suit_of[play.card] != led:
                self.voids.add((play.seat, led))

        self.unseen: dict[str, list[int]] = {suit: [] for suit in SUITS}
        """Each suit's cards that another seat may hold, as places in the deck, lowest first."""
        for place, card in enumerate(self._pack.cards):
            if card not in seen:
                self.unseen[suit_of[card]].append(place)
        self._misses = self._after_draw() if players == 2 else {}

    def misses(self, seat: int, suit: str) -> list[float]:
        """For each unseen card of a suit, lowest first, the chance that `seat` does not hold it."""
        if suit not in self._misses:
            self._misses[suit] = self._after_deal(suit)
        return self._misses[suit][seat]

    def share(self, suit: str) -> float:
        """How many cards of a suit another seat is likely to hold."""
        count = len(self.unseen[suit])
        if len(self._others) > 1:
            return count / len(self._others)
        return round(4 * (count - sum(self.misses(self._others[0], suit)))) / 4

    def _after_deal(self, suit: str) -> dict[int, list[float]]:
        odds, places = {seat: self._likelihood(seat, suit) for seat in self._others}, self.unseen[suit]
        if not self._tells_cards_apart(suit):
            total = sum(odds.values()) or 1
            return {seat: [1 - each / total] * len(places) for seat, each in odds.items()}
        misses: dict[int, list[float]] = {seat: [] for seat in odds}
        for place in places:
            card = self._pack.cards[place]
            able = {seat: each * (card in self._possible[seat]) for seat, each in odds.items()}
            total = sum(able.values()) or 1
            for seat, each in able.items():
                misses[seat].append(1 - each / total)
        return misses

    def _tells_cards_apart(self, suit: str) -> bool:
        """Whether a pass, or the forced lowest clubs, say more than the voids do about a suit."""
        view, order, places = self._view, self._pack.order, self.unseen[suit]
        if suit == CLUBS and places and view.rules.first_trick == "lowest_clubs":
            clubs = self._pack.of_suit([play.card for play in view.plays[: view.rules.players]], CLUBS)
            if any(order[card] > places[0] for card in clubs):
                return True
        return any(order[card] in places for card in view.passed)

    @cached_property
    def _possible(self) -> dict[int, frozenset[Card]]:
        return Unseen.of(self._view).possible

    def _likelihood(self, seat: int, suit: str) -> float:
        """How likely `seat` is to hold a card of the suit, in proportion to the other seats."""
        if (seat, suit) in self.voids:
            return 0
        view = self._view
        bid = view.bids[seat]
        if suit != SPADES or bid is None:
            return 1
        odds = 3 + max(bid - view.tricks_won[seat], -1)  # tricks still owed are mostly spades
        if not view.rules.is_nil(bid):
            return odds
        blind = seat in view.blind_nils
        return (odds + 2 * blind) / (1 + view.rules.pass_size(blind) / 2)  # and a nil passes them first

    def _after_draw(self) -> dict[str, dict[int, list[float]]]:
        """The rival holds some of the unseen cards, and discarded the rest. It chose to keep good ones."""
        view, (rival,), depth = self._view, self._others, depth_of(self._pack)
        played = [play.card for play in view.plays if play.seat == rival]

        def is_good(card: Card) -> bool:
            return self._pack.suit[card] == SPADES or depth[card] <= 1

        unseen = {suit: [self._pack.cards[place] for place in places] for suit, places in self.unseen.items()}
        live = [card for suit, cards in unseen.items() if (rival, suit) not in self.voids for card in cards]
        size = view.rules.hand_size
        good_seen = sum(map(is_good, chain(played, *unseen.values())))
        chosen = min(sum([draw.keep for draw in view.draws if draw.seat == rival]), good_seen)
        # Any good card that it did not choose lay second, where it was kept if the first was thrown away.
        good_kept = chosen + (good_seen - chosen) * (1 - chosen / size)
        good_lost = good_seen - good_kept
        ratio = (good_kept + 1) * max(size - good_lost + 1, 1) / (good_lost + 1) / (size - good_kept + 1)
        if view.rules.is_nil(view.bids[rival]):
            ratio = NIL_KEEPS_GOOD
        room, good_live = size - len(played), sum(map(is_good, live))
        chance = _chances(room, good_live, len(live) - good_live, ratio)
        return {
            suit: {rival: [1 if (rival, suit) in self.voids else 1 - chance[is_good(card)] for card in cards]}
            for suit, cards in unseen.items()
        }


def _chances(room: int, good: int, poor: int, ratio: float) -> tuple[float, float]:
    """The chance that a hand of `room` cards holds a poor card, and a good one, at `ratio` times the odds."""
    low, high = 0.0, 1.0
    for _ in range(8):
        chance = (low + high) / 2
        better = ratio * chance / (1 - chance + ratio * chance)
        low, high = (chance, high) if poor * chance + good * better < room else (low, chance)
    return chance, better
