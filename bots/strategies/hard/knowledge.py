"""What a seat can work out about the cards it cannot see."""

from bisect import bisect

from bots.strategies.hard.holdings import Holding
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

        suit_of, seen = pack.suit, {*view.hand, *view.discards}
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
            suit: Holding(tuple(map(self.unseen_above, cards)), len(self.unseen[suit]), suit == SPADES)
            for suit, cards in self.cards.items()
        }
        self.trumps_out = bool(self.unseen[SPADES]) and any(
            (seat, SPADES) not in self.voids for seat in self.others if seat != self.partner
        )
        """Whether an opponent may still hold a spade."""
        self._chances: dict[str, dict[int, float]] = {}

    def unseen_above(self, card: Card) -> int:
        """How many unseen cards of its suit beat a card."""
        unseen = self.unseen[self.pack.suit[card]]
        return len(unseen) - bisect(unseen, self.pack.order[card])

    def chance_holds(self, seat: int, suit: str) -> float:
        """The chance that `seat` holds any one unseen card of a suit."""
        if suit not in self._chances:
            odds = {other: self._likelihood(other, suit) for other in self.others}
            total = sum(odds.values()) or 1
            self._chances[suit] = {other: each / total for other, each in odds.items()}
        return self._chances[suit][seat]

    def _likelihood(self, seat: int, suit: str) -> float:
        """How likely `seat` is to hold a card of the suit, in proportion to the other seats."""
        if (seat, suit) in self.voids:
            return 0
        bid = self.view.bids[seat]
        if suit != SPADES or bid is None:
            return 1
        return 3 + max(bid - self.view.tricks_won[seat], -1)  # tricks still owed are mostly spades

    def _chance_lacks(self, seat: int, suit: str, count: int) -> float:
        """The chance that `seat` holds none of `count` unseen cards of a suit."""
        # Hands are of one size, so each card that a seat lacks makes the next more likely.
        return float((1 - self.chance_holds(seat, suit)) ** (count * (1 + 0.03 * count)))

    def chance_void(self, seat: int, suit: str) -> float:
        return self._chance_lacks(seat, suit, len(self.unseen[suit]))

    def can_trump(self, seat: int, led: str) -> float:
        """The chance that `seat` is void in the suit led and holds a spade. A nil bidder would not."""
        if led == SPADES or seat in self.nils:
            return 0
        return self.chance_void(seat, led) * (1 - self.chance_void(seat, SPADES))

    def can_beat(self, seat: int, card: Card, led: str) -> float:
        """The chance that `seat` is able to take over from `card`. A nil bidder does only when forced."""
        suit = self.pack.suit[card]
        if seat in self.nils:
            return self.must_beat(seat, card, led)
        higher = 1 - self._chance_lacks(seat, suit, self.unseen_above(card))
        if suit != led:
            return higher * self.chance_void(seat, led)
        return min(higher + self.can_trump(seat, led), 1)

    def must_beat(self, seat: int, card: Card, led: str) -> float:
        """The chance that `seat` holds the suit led, and nothing in it that is lower than `card`."""
        if self.pack.suit[card] != led:
            return 0
        above = self.unseen_above(card)
        nothing_lower = self._chance_lacks(seat, led, len(self.unseen[led]) - above)
        return nothing_lower * (1 - self._chance_lacks(seat, led, above))
