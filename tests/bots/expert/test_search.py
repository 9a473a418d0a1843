from random import Random

from bots.expert import choose
from bots.expert.position import position_of
from bots.expert.search import close_finish
from games.engine import Bid, Rules
from tests.bots.positions import MIDDLING, bidding


def test_only_the_last_bid_of_a_close_finish_is_searched():
    def close(earlier, scores):
        return close_finish(position_of(bidding("", MIDDLING, earlier, [], scores=scores).view), 3)

    assert close([2, 3, 3], (480, 490))
    assert not close([3, 3], (480, 490))
    assert not close([2, 3, 3], (280, 290))
    assert not close([2, 3, 3], (480, 300))


def test_three_players_search_a_close_finish_too():
    rules = Rules.of("cutthroat", players=3)
    seen = bidding("", MIDDLING + " AS AC 2D 2H", [6, 5], [], rules, scores=(460, 450, 400)).view
    assert close_finish(position_of(seen), 5)
    assert choose(seen, Random(0)) in {Bid(5), Bid(6), Bid(7)}
