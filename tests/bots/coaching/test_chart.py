from dataclasses import replace
from datetime import UTC, datetime

from bots.coaching.chart import chart
from games import engine
from games.engine import Rules
from games.engine.events import RoundDealt, RoundScored
from games.engine.scoring import score_side
from games.table.events import Entry
from tests.bots.positions import STRONG, WEAK

RULES = Rules.of()


def charted(hand, scores, seat=0):
    """The chances before a second round, and on the seat's turn to bid first in it."""
    rest = [card for card in RULES.pack.cards if card not in hand.split()]
    hands = [rest[0::3], rest[1::3], rest[2::3]]
    hands.insert(seat, hand.split())
    dealt = RoundDealt(2, (seat - 1) % 4, tuple(map(RULES.pack.sorted, hands)))
    sides = tuple(replace(score_side(RULES, [3, 3], [3, 3]), score=score) for score in scores)
    log = [replace(dealt, number=1), RoundScored(1, sides), dealt, engine.events.BidMade(seat, 3)]
    entries = [Entry(number, datetime.now(UTC), event) for number, event in enumerate(log, 1)]
    return [point.chance for point in chart(engine.State.new(RULES, ""), entries, seat)[1:]]


def test_the_chance_of_winning_follows_the_score_for_either_side():
    ahead, behind = (charted(STRONG, (400, 150), seat)[0] for seat in (0, 1))
    assert ahead > 0.8 > 0.2 > behind
    assert 0.4 < charted(STRONG, (200, 200))[0] < 0.6


def test_the_chance_of_winning_follows_the_hand_once_it_is_seen():
    poor = WEAK.replace("2S 4S", "JS QS").replace("2D 4D 7D", "9D TD JD")
    (before, strong), (same, weak) = (charted(hand, (430, 430)) for hand in (STRONG, poor))
    assert strong > before == same > weak
