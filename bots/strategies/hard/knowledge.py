"""What a seat can work out about the cards it cannot see."""

from bisect import bisect
from math import prod

from bots.strategies.hard.holdings import Holding
from bots.strategies.hard.whereabouts import Whereabouts
from games.engine import Card, SeatView
from games.engine.cards import SPADES, SUITS


class Knowledge:
    """The cards still out, who is void in what, and the chances that follow."""

    def __init__(self, view: SeatView) -> None:
        rules = view.rules
        self.view = view
        self.pack = pack = rules.pack
        self.partner = rules.partner_of(view.seat)
        self.trick = view.trick
        self.winning = pack.winning(self.trick) if self.trick else None
        self.others = rules.seats_after(view.seat)[:-1]
        self.to_play = self.others[: rules.players - 1 - len(self.trick)]
        self.nils = [
            seat for seat, bid in enumerate(view.bids) if rules.is_nil(bid) and not view.tricks_won[seat]
        ]
        """The seats whose nil still stands."""

        self._where = where = Whereabouts(view, self.others)
        self.voids, self.unseen = where.voids, where.unseen
        self.cards: dict[str, list[Card]] = {suit: [] for suit in SUITS}
        """The hand by suit, best first."""
        for card in reversed(view.hand):
            self.cards[pack.suit[card]].append(card)
        self.holdings = {
            suit: Holding(
                tuple(map(self.unseen_above, cards)),
                len(self.unseen[suit]),
                suit == SPADES,
                where.share(suit),
            )
            for suit, cards in self.cards.items()
        }
        self.trumps_out = bool(self.unseen[SPADES]) and any(
            (seat, SPADES) not in self.voids for seat in self.others if seat != self.partner
        )
        """Whether an opponent may still hold a spade."""
        self._no_trumping = rules.first_trick in ("lowest_clubs", "no_spades") and not any(view.tricks_won)

    def unseen_above(self, card: Card) -> int:
        """How many unseen cards of its suit beat a card."""
        unseen = self.unseen[self.pack.suit[card]]
        return len(unseen) - bisect(unseen, self.pack.order[card])

    def chance_holds(self, seat: int, suit: str) -> float:
        """The chance that `seat` holds any one unseen card of a suit."""
        misses = self._where.misses(seat, suit)
        return 1 - sum(misses) / len(misses) if misses else 0

    def _chance_lacks(self, seat: int, suit: str, start: int = 0, stop: int | None = None) -> float:
        """The chance that `seat` holds none of a run of a suit's unseen cards, counted from the lowest."""
        misses = self._where.misses(seat, suit)[start:stop]
        # Hands are of one size, so each card that a seat lacks makes the next more likely.
        return float(prod(misses) ** (1 + 0.03 * len(misses)))

    def chance_void(self, seat: int, suit: str) -> float:
        return self._chance_lacks(seat, suit)

    def can_trump(self, seat: int, led: str) -> float:
        """The chance that `seat` is void in the suit led and holds a spade. A nil bidder would not."""
        if led == SPADES or seat in self.nils or self._no_trumping:
            return 0
        return self._chance_lacks(seat, led) * (1 - self._chance_lacks(seat, SPADES))

    def can_beat(self, seat: int, card: Card, led: str) -> float:
        """The chance that `seat` is able to take over from `card`. A nil bidder does only when forced."""
        suit = self.pack.suit[card]
        if seat in self.nils:
            return self.must_beat(seat, card, led)
        higher = 1 - self._chance_lacks(seat, suit, bisect(self.unseen[suit], self.pack.order[card]))
        if suit != led:
            return higher * self._chance_lacks(seat, led)
        return min(higher + self.can_trump(seat, led), 1)

    def must_beat(self, seat: int, card: Card, led: str) -> float:
        """The chance that `seat` holds the suit led, and nothing in it that is lower than `card`."""
        if self.pack.suit[card] != led:
            return 0
        below = bisect(self.unseen[led], self.pack.order[card])
        return self._chance_lacks(seat, led, 0, below) * (1 - self._chance_lacks(seat, led, below))
