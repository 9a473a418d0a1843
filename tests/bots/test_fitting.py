import tomllib
from itertools import islice
from random import Random

from bots.strategies.hard import fitting
from bots.strategies.hard.appraisal import trick_traits
from bots.strategies.hard.rollouts import Result, Sample, bid_samples, card_samples
from bots.strategies.hard.table import Table
from bots.strategies.hard.weights import PATH, dot
from games.engine import Play, Rules
from tests.bots.positions import MIDDLING, STRONG, WEAK, bidding, playing


def test_self_play_alone_teaches_what_a_hand_is_worth():
    weights = fitting.fit_bids(list(islice(bid_samples(Rules.of(), Random(0)), 400)))["tricks"]
    weak, middling, strong = (
        dot(weights, trick_traits(Table(bidding("", hand, [], []).view))) for hand in (WEAK, MIDDLING, STRONG)
    )
    assert weak + 1 < middling < strong - 1


def test_each_card_tried_is_played_out_to_the_end_of_the_round():
    for view, results in islice(card_samples(Rules.of("cutthroat"), Random(0)), 10):
        assert len(results) > 1
        assert set(results) <= set(view.legal.moves)
        assert {sum(result.tricks) for result in results.values()} == {13}


def test_enough_evidence_overturns_an_instinct():
    view = playing("", MIDDLING, [3] * 4, 1, "2H 3H 4H", "").view
    spending_pays = Sample(view, {Play("AH"): Result((), (), 300), Play("5H"): Result((), (), 0)})
    trait = "side_winners_spent"
    assert fitting.INSTINCT["make"][trait] < 0 < fitting.fit_cards([spending_pays] * 300)["make"][trait]


def test_the_weights_file_is_as_the_fitter_writes_it(tmp_path):
    fitting.save(tmp_path / "weights.toml")
    assert tomllib.loads((tmp_path / "weights.toml").read_text()) == tomllib.loads(PATH.read_text())
