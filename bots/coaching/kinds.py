"""The kinds of mistake. A kind follows from the position and the two moves, with no play-out."""

from typing import NamedTuple, get_args

from bots.coaching.facts import fact_between
from bots.coaching.shapes import MistakeKind, ReasonCode
from games.engine import Bid, Move, Play, Redeal, SeatView


class Lesson(NamedTuple):
    title: str
    tip: str


KINDS = get_args(MistakeKind)
LESSONS: dict[MistakeKind, Lesson] = {
    "draw": Lesson("Drawing the wrong card", "Keep spades, aces and kings. Let low cards of other suits go."),
    "blind": Lesson(
        "Misjudging a blind bid", "Bid blind when ordinary rounds are unlikely to catch up in time."
    ),
    "redeal": Lesson(
        "Misjudging a new deal", "Throw in a weak hand, unless it is weak enough for a safe nil."
    ),
    "risky_nil": Lesson(
        "Bidding a risky nil", "A nil needs few spades, none high, and low cards under any high one."
    ),
    "missed_nil": Lesson(
        "Missing a nil", "With low cards and short spades, a nil is worth far more than 1 or 2."
    ),
    "overbid": Lesson(
        "Bidding too high", "Count aces, most kings, and each spade past your third. Few queens win."
    ),
    "underbid": Lesson("Bidding too low", "Bid the tricks that you expect. Each one left unbid is a bag."),
    "pass": Lesson(
        "Passing the wrong cards", "The nil gives its most dangerous cards, and gets low ones back."
    ),
    "own_nil": Lesson(
        "Risking your nil", "Play the highest card that cannot win, and throw high cards when out of a suit."
    ),
    "partner_nil": Lesson(
        "Not covering a nil", "Play high before your partner's nil, and beat their card after."
    ),
    "opponent_nil": Lesson(
        "Letting a nil off", "Lead low, and stay under an opponent's nil when it is winning."
    ),
    "partners_trick": Lesson(
        "Beating your partner", "When your partner is winning a trick, save your good cards."
    ),
    "wasted_card": Lesson(
        "Wasting a high card", "Win with the lowest card that will do, and lose with your lowest."
    ),
    "missed_trick": Lesson(
        "Giving up a trick", "Take tricks while your bid needs them, or while they can set a rival."
    ),
    "extra_bag": Lesson(
        "Collecting bags", "Once your bid is made, lose tricks, and throw high cards when it is safe."
    ),
    "ending": Lesson(
        "Misplaying the last tricks", "Keep count of the spades and high cards that are still out."
    ),
    "lead": Lesson(
        "Choosing the wrong lead", "Play aces before they can be trumped, and keep a low card beside a king."
    ),
    "discard": Lesson(
        "Trumping or throwing badly", "Trump low, and throw from a suit that will win you nothing."
    ),
    "follow": Lesson(
        "Following too high or low", "Ask whether you want this trick, and who has still to play."
    ),
}

_BY_PHASE: dict[str, MistakeKind] = {"drawing": "draw", "blind": "blind", "passing": "pass"}
_BY_FACT: dict[ReasonCode, MistakeKind] = {
    "leaves_nil_uncovered": "partner_nil",
    "shelters_nil": "partner_nil",
    "rescues_nil": "opponent_nil",
    "leads_under_nil": "opponent_nil",
    "trumps_partner": "partners_trick",
    "overtakes_partner": "partners_trick",
    "cheaper_card_wins": "wasted_card",
    "throws_top_card": "wasted_card",
    "keeps_higher_card": "wasted_card",
    "ducks_sure_trick": "missed_trick",
    "ducks_trick": "missed_trick",
    "unneeded_trick": "extra_bag",
    "sheds_high_card": "extra_bag",
}


def kind_of(view: SeatView, better: Move, played: Move, *, proved: bool = False) -> MistakeKind:
    rules = view.rules
    if isinstance(better, Bid) and isinstance(played, Bid):
        if rules.is_nil(played.bid) or rules.is_nil(better.bid):
            return "missed_nil" if played.bid else "risky_nil"
        return "overbid" if played.bid > better.bid else "underbid"
    if not isinstance(played, Play):
        return "redeal" if Redeal() in (better, played) else _BY_PHASE[view.phase]
    if rules.is_nil(view.bids[view.seat]) and not view.tricks_won[view.seat]:
        return "own_nil"
    if (fact := fact_between(view, better, played)) and fact.code in _BY_FACT:
        return _BY_FACT[fact.code]
    if proved:
        return "ending"
    if not view.trick:
        return "lead"
    return "follow" if rules.pack.suit[played.card] == rules.pack.suit[view.trick[0].card] else "discard"
