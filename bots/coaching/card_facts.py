"""The plain fact that tells a better card from a worse one. Each is certain, given what the seat has seen."""

from collections.abc import Iterator
from typing import Any

from bots.coaching.phrases import counted, sentence, the, who, your_bid
from bots.coaching.shapes import Reason, ReasonCode
from bots.endings import Proof
from bots.endings.layouts import Unseen
from games.engine import Card, SeatView
from games.engine.cards import SPADES, SUIT_NAMES
from games.engine.scoring import contracts


def fact(code: ReasonCode, text: str, **parameters: Any) -> Reason:
    return Reason(code, sentence(text), **parameters)


def proved(proof: Proof, worse: Card) -> Reason:
    stake = "winning the game" if proof.on == "result" else "the score"
    claim = f"for {stake}, {the(proof.better)} is better than {the(worse)}"
    if proof.layouts == 1:
        text = f"you can tell where every card lies: {claim}"
    else:
        often = "all of them" if proof.better_in == proof.layouts else f"{proof.better_in:,}, and never worse"
        text = f"the last cards can lie in {counted(proof.layouts, 'way')}: {claim} in {often}"
    code: ReasonCode = "proved_result" if proof.on == "result" else "proved_score"
    return fact(code, text, card=proof.better, count=proof.layouts)


class Choice:
    """Two legal cards for one turn."""

    def __init__(self, view: SeatView, better: Card, worse: Card) -> None:
        rules = view.rules
        self.view, self.better, self.worse = view, better, worse
        self.pack, self.unseen = rules.pack, Unseen.of(view)
        self.partner = rules.partner_of(view.seat)
        self.winning = self.pack.winning(view.trick) if view.trick else None
        self.to_play = rules.seats_after(view.seat)[: rules.players - 1 - len(view.trick)]
        self.nils = [n for n, bid in enumerate(view.bids) if rules.is_nil(bid) and not view.tricks_won[n]]
        contract = contracts(rules, view.bids, view.tricks_won)[rules.side_of(view.seat)]
        self.needed = None
        """The tricks that the bid still needs, if there is one and this seat's tricks count towards it."""
        if contract.bid is not None and view.seat in contract.seats:
            self.needed = max(contract.bid - contract.tricks, 0)
        self.one_suit = self.pack.suit[better] == self.pack.suit[worse]
        self.goes_higher = self.one_suit and self.pack.beats(better, worse)
        self.goes_lower = self.one_suit and not self.goes_higher

    def are_equals(self) -> bool:
        """Whether no card that could meet them lies between the two."""
        live = (*self.unseen.cards, *([self.winning.card] if self.winning else []))
        return self.one_suit and all(
            self.pack.beats(card, self.better) == self.pack.beats(card, self.worse) for card in live
        )

    def fact(self) -> Reason | None:
        """The first that holds, of facts in order of weight."""
        if self.are_equals():
            return fact(
                "same_card",
                f"{the(self.better)} and {the(self.worse)} are equals: nobody can play a card between them"
                + " (your own discards count as gone)" * bool(self.view.discards),
            )
        if self.view.seat in self.nils:
            return next(self._on_nil(), None)
        return next(self._beside_nils(), None) or next(
            self._following() if self.winning else self._leading(), None
        )

    def _takes(self, card: Card) -> bool:
        return self.winning is None or self.pack.beats(card, self.winning.card)

    def _is_safe(self, card: Card) -> bool:
        """Whether nobody who is still to play can hold a card that beats it."""
        return not any(self.pack.beats(each, card) for n in self.to_play for each in self.unseen.possible[n])

    def _out_above(self, card: Card) -> list[Card]:
        same_suit = self.pack.of_suit(self.unseen.cards, self.pack.suit[card])
        return [each for each in same_suit if self.pack.beats(each, card)]

    def _suit(self, card: Card) -> str:
        return SUIT_NAMES[self.pack.suit[card]]

    def _on_top(self, card: Card) -> str:
        return f"{the(card)} beats every {self._suit(card)[:-1]} that the others still hold"

    def _winners_in_hand(self) -> int:
        """The other spades in hand that nothing can beat."""
        spades = set(self.pack.of_suit(self.view.hand, SPADES)) - {self.better, self.worse}
        return sum(not self._out_above(card) for card in spades)

    def _on_nil(self) -> Iterator[Reason]:
        better, worse = the(self.better), the(self.worse)
        if self.winning and not self._takes(self.better):
            if self._takes(self.worse):
                yield fact(
                    "takes_trick_on_nil",
                    f"you bid nil, and {worse} beats every card on the table, while {better} cannot win",
                    card=self.winning.card,
                )
            elif self.goes_higher:
                yield self._shedding("on a nil")

    def _shedding(self, when: str) -> Reason:
        return fact(
            "sheds_high_card",
            f"neither {the(self.better)} nor {the(self.worse)} can win this trick, "
            f"so {when} get rid of the higher one",
            card=self.better,
        )

    def _beside_nils(self) -> Iterator[Reason]:
        better, worse, winning = the(self.better), the(self.worse), self.winning
        if winning and winning.seat in self.nils and self._takes(self.better) != self._takes(self.worse):
            exposed = (
                f"{who(self.view, winning.seat)} bid nil and is winning the trick with {the(winning.card)}"
            )
            about = {"seat": winning.seat, "card": winning.card}
            if winning.seat == self.partner and self._takes(self.better):
                yield fact(
                    "leaves_nil_uncovered", f"{exposed}: {better} saves them, and {worse} does not", **about
                )
            if winning.seat != self.partner and self._takes(self.worse):
                yield fact(
                    "rescues_nil", f"{exposed}: {better} leaves it with them, and {worse} saves them", **about
                )
        for seat in self.to_play:
            waiting = f"{who(self.view, seat)} bid nil and is still to play"
            if seat not in self.nils:
                continue
            if seat == self.partner and self.goes_higher and self._takes(self.better):
                yield fact(
                    "shelters_nil", f"{waiting}, and {better} is easier to stay under than {worse}", seat=seat
                )
            if seat != self.partner and self.goes_lower and not winning:
                yield fact(
                    "leads_under_nil",
                    f"{waiting}, and {better} is harder to stay under than {worse}",
                    seat=seat,
                )

    def _following(self) -> Iterator[Reason]:
        assert self.winning
        better, worse, best = the(self.better), the(self.worse), self.winning.card
        partners = self.winning.seat == self.partner
        match self._takes(self.better), self._takes(self.worse):
            case True, True if self.goes_lower and self._is_safe(self.better):
                text = f"{better} is enough to win this trick, and saves {worse} for later"
                yield fact("cheaper_card_wins", text, card=self.better)
            case True, False if not partners:
                yield self._ducking()
            case False, True if partners:
                trumps = self.pack.suit[self.worse] == SPADES != self.pack.suit[best]
                standing = "sure to win" if self._is_safe(best) else "already winning"
                yield fact(
                    "trumps_partner" if trumps else "overtakes_partner",
                    f"your partner is {standing} this trick with {the(best)}, and {worse} "
                    f"{'trumps' if trumps else 'beats'} your own side's card: {better} does not",
                    seat=self.partner,
                    card=best,
                )
            case False, True if self.needed == 0:
                text = (
                    f"{your_bid(self.view)} is made, so play {better}: a trick won by {worse} is only a bag"
                )
                yield fact("unneeded_trick", text, card=self.worse)
            case False, True if self.needed and self.needed <= self._winners_in_hand():
                text = (
                    f"your top spades are sure to take the {counted(self.needed, 'trick')} "
                    f"that {your_bid(self.view)} still needs, so play {better}: "
                    f"a trick won by {worse} is only a bag"
                )
                yield fact("unneeded_trick", text, card=self.worse, count=self.needed)
            case False, True if self.pack.suit[self.worse] == self.pack.suit[self.view.trick[0].card]:
                yield from self._exposing()
            case False, False if self.needed == 0 and self.goes_higher:
                yield self._shedding("with no more tricks needed")
            case False, False if not self._out_above(self.worse) and self._out_above(self.better):
                text = f"{self._on_top(self.worse)}, but cannot win this trick: play {better} instead"
                yield fact("throws_top_card", text, card=self.worse)
            case False, False if self.goes_lower:
                text = f"{worse} cannot win this trick, so save it for later and play {better}"
                yield fact("keeps_higher_card", text, card=self.worse)

    def _ducking(self) -> Reason:
        sure = self._is_safe(self.better)
        does = "is sure to win this trick" if sure else "beats every card on the table"
        text = f"{the(self.better)} {does}, and {the(self.worse)} gives the trick up"
        if self.needed:
            text += f" while {your_bid(self.view)} needs {counted(self.needed, 'more trick')}"
        return fact("ducks_sure_trick" if sure else "ducks_trick", text, card=self.better, count=self.needed)

    def _exposing(self) -> Iterator[Reason]:
        """For a card of the top four that an opponent may yet beat."""
        above = self._out_above(self.worse)
        rivals = [seat for seat in self.to_play if seat != self.partner]
        if len(above) <= 3:
            for card in reversed(above):
                if any(card in self.unseen.possible[seat] for seat in rivals):
                    text = (
                        f"you have not seen {the(card)}, which may still beat {the(self.worse)}"
                        f": play {the(self.better)} instead"
                    )
                    yield fact("higher_card_out", text, card=card)

    def _leading(self) -> Iterator[Reason]:
        better, worse = the(self.better), the(self.worse)
        for seat in self.to_play:
            if seat not in self.nils and self._may_trump(seat, self.better) != self._may_trump(
                seat, self.worse
            ):
                if seat != self.partner and self._may_trump(seat, self.worse):
                    text = (
                        f"{who(self.view, seat)} has no {self._suit(self.worse)} left, and may trump {worse}"
                        f": lead {better} instead"
                    )
                    yield fact("leads_into_void", text, seat=seat, card=self.worse)
                if seat == self.partner and self._may_trump(seat, self.better):
                    text = f"your partner has no {self._suit(self.better)} left, and may trump {better}"
                    text += f", so lead that and not {worse}"
                    yield fact("leads_to_partners_void", text, seat=seat, card=self.better)
        if self.needed != 0 and not self._out_above(self.better) and self._out_above(self.worse):
            text = f"{self._on_top(self.better)}, while {worse} can be beaten in its suit"
            yield fact("leads_top_card", text, card=self.better)
        if self.needed != 0 and len(self._out_above(self.better)) > len(self._out_above(self.worse)):
            yield from self._exposing()

    def _may_trump(self, seat: int, lead: Card) -> bool:
        possible = self.unseen.possible[seat]
        return bool(self.pack.of_suit(possible, SPADES)) and not self.pack.of_suit(
            possible, self.pack.suit[lead]
        )
