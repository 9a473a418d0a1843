"""What a seat can work out about the cards it cannot see."""

from bisect import bisect

from bots.strategies.hard.holdings import Holding
from games.engine import Card, SeatView
from games.engine.cards import SPADES, SUITS


class Table:
    """One seat's count of the round: the cards still out, who has shown out of what, and the odds."""

    def __init__(self, view: SeatView) -> None:
        rules = view.rules
        self.view = view
        self.pack = pack = rules.pack
        self.partner = rules.partner_of(view.seat)
        self.trick = view.trick
        self.best = pack.winning(self.trick) if self.trick else None
        self.others = rules.seats_after(view.seat)[:-1]
        self.to_play = self.others[: rules.players - 1 - len(self.trick)]
        self.nils = [seat for seat, bid in enumerate(view.bids) if bid == 0 and not view.tricks_won[seat]]
        """The seats whose nil still stands."""

        suit_of, seen = pack.suit, set(view.hand)
        self.voids: set[tuple[int, str]] = set()
        for index, play in enumerate(view.plays):
            seen.add(play.card)
            if index % rules.players == 0:
                led = suit_of[play.card]
            elif suit_of[play.card] != led:
                self.voids.add((play.seat, led))

        self.unseen: dict[str, list[int]] = {suit: [] for suit in SUITS}
        """Each suit's cards in other hands, as places in the deck, lowest first."""
        for place, card in enumerate(pack.cards):
            if card not in seen:
                self.unseen[suit_of[card]].append(place)
        self.cards: dict[str, list[Card]] = {suit: [] for suit in SUITS}
        """The hand by suit, best first."""
        for card in reversed(view.hand):
            self.cards[suit_of[card]].append(card)
        self.holdings = {
            suit: Holding(tuple(map(self.above, cards)), len(self.unseen[suit]), suit == SPADES)
            for suit, cards in self.cards.items()
        }
        self.trumps_out = bool(self.unseen[SPADES]) and any(
            (seat, SPADES) not in self.voids for seat in self.others if seat != self.partner
        )
        self._shares: dict[str, dict[int, float]] = {}

    def above(self, card: Card) -> int:
        """How many unseen cards of its suit beat a card."""
        unseen = self.unseen[self.pack.suit[card]]
        return len(unseen) - bisect(unseen, self.pack.order[card])

    def share(self, seat: int, suit: str) -> float:
        """The chance that `seat` holds any one unseen card of a suit."""
        if suit not in self._shares:
            claims = {other: self._claim(other, suit) for other in self.others}
            total = sum(claims.values()) or 1
            self._shares[suit] = {other: claim / total for other, claim in claims.items()}
        return self._shares[suit][seat]

    def _claim(self, seat: int, suit: str) -> float:
        if (seat, suit) in self.voids:
            return 0
        bid = self.view.bids[seat]
        if suit != SPADES or bid is None:
            return 1
        return 3 + max(bid - self.view.tricks_won[seat], -1)  # tricks still owed are mostly spades

    def lacks(self, seat: int, suit: str, count: int) -> float:
        """The chance that `seat` holds none of `count` unseen cards of a suit."""
        # Hands are of one size, so each card that a seat lacks makes the next more likely.
        return float((1 - self.share(seat, suit)) ** (count * (1 + 0.03 * count)))

    def void(self, seat: int, suit: str) -> float:
        return self.lacks(seat, suit, len(self.unseen[suit]))

    def can_trump(self, seat: int, led: str) -> float:
        if led == SPADES or seat in self.nils:
            return 0
        return self.void(seat, led) * (1 - self.void(seat, SPADES))

    def can_beat(self, seat: int, card: Card, led: str) -> float:
        """The chance that `seat` is able to take over from `card`. A nil bidder does only when forced."""
        suit = self.pack.suit[card]
        if seat in self.nils:
            return self.must_beat(seat, card, led)
        higher = 1 - self.lacks(seat, suit, self.above(card))
        if suit != led:
            return higher * self.void(seat, led)
        return min(higher + self.can_trump(seat, led), 1)

    def must_beat(self, seat: int, card: Card, led: str) -> float:
        """The chance that `seat` holds the suit led, and nothing in it that is lower than `card`."""
        if self.pack.suit[card] != led:
            return 0
        above = self.above(card)
        return self.lacks(seat, led, len(self.unseen[led]) - above) * (1 - self.lacks(seat, led, above))
