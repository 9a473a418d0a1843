from random import Random

import numpy as np
import pytest

from bots.expert import appraisal, choose, search
from bots.expert.contest import contest
from bots.expert.finish import close_finish, conceding_bids, overtaking_bids
from bots.expert.position import position_of
from games.engine import Bid, Blind, BlindBid, Rules, decide, replay, view
from tests.bots.expert.playouts import playout
from tests.bots.positions import MIDDLING, bidding


def test_only_the_last_bid_of_a_close_finish_is_searched():
    def close(earlier, scores):
        return close_finish(position_of(bidding("", MIDDLING, earlier, [], scores=scores).view), 3)

    assert close([2, 3, 3], (480, 490))
    assert not close([3, 3], (480, 490))
    assert not close([2, 3, 3], (280, 290))
    assert not close([2, 3, 3], (480, 300))


def test_a_bid_that_only_ties_a_rival_at_the_target_concedes():
    position = position_of(bidding("", MIDDLING, [2, 3, 3], [], scores=(440, 450)).view)
    assert conceding_bids(position) == [1, 2, 3]
    assert overtaking_bids(position)[:3] == [0, 4, 5]


def test_three_players_search_a_close_finish_too():
    rules = Rules.of("cutthroat", players=3)
    seen = bidding("", MIDDLING + " AS AC 2D 2H", [6, 5], [], rules, scores=(460, 450, 400)).view
    assert close_finish(position_of(seen), 5)
    assert choose(seen, Random(0)) in {Bid(5), Bid(6), Bid(7)}


def test_only_the_moves_left_in_doubt_get_more_deals():
    luck, asked = np.random.default_rng(0), []

    def worth_of(moves, count):
        asked.append((list(moves), count))
        return np.array([move.bid for move in moves])[:, None] + luck.normal(0, 10, (len(moves), count))

    moves = [Bid(0), Bid(-50), Bid(50), Bid(51)]
    gains, variances = contest(worth_of, moves, 20, 400)
    assert asked == [(moves, 20), ([Bid(0), Bid(50), Bid(51)], 400)]
    assert gains[2:] == pytest.approx([50, 51], abs=2)
    assert variances[1] > 10 * variances[2]
    contest(worth_of, moves[:3], 20, 400)
    assert len(asked) == 3


def test_less_effort_imagines_fewer_deals_and_none_imagines_none(monkeypatch):
    def deals(effort):
        counts = []

        def toss_up(policy, view, moves, count, rng):
            counts.append(count)
            return np.resize([[9, -9], [-9, 9]], (len(moves), 2)).repeat(count // 2, axis=1)

        monkeypatch.setattr(search, "worth_played_out", toss_up)
        choose(bidding("", MIDDLING, [2, 3, 3], [], scores=(480, 490)).view, Random(0), effort=effort)
        return sum(counts)

    assert deals(1) > deals(0.5) > deals(0) == 0


def test_it_makes_no_blind_bid_over_a_partner_who_chose_to_look(monkeypatch):
    state, _, _ = next(playout(Rules.of(blind_bid_minimum=6, blind_nil_margin=0), seed=0, rounds=1))
    monkeypatch.setattr(appraisal, "blind_values", lambda *args: {BlindBid(6): 50, Blind(False): 0})
    assert choose(view(state, state.turn), Random(0)) == BlindBid(6)
    for _ in range(2):
        state = replay(state, decide(state, state.turn, Blind(False)))
    assert choose(view(state, state.turn), Random(0)) == Blind(False)
