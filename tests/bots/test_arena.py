import io
import json
import re
import shlex
import subprocess
import sys
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random

import pytest
from django.core.management import CommandError, call_command

from bots.arena import BadMatch, MatchStopped, measure
from bots.arena.contestant import Contestant
from bots.arena.match import Match
from bots.arena.program import Program
from bots.arena.report import report
from bots.expert.policy import WEIGHTS, Policy
from bots.levels import LEVELS
from games.engine import PRESETS, Bid, Rules
from games.engine.dealing import deal
from tests.bots.positions import MIDDLING, bidding

MANAGE = Path(__file__).parents[2] / "manage.py"


def arena(*arguments):
    out = io.StringIO()
    call_command("arena", "--deals=2", *arguments, stdout=out)
    return out.getvalue()


def figures(text):
    return [line for line in text.splitlines()[2:] if "ms a move" not in line]


def script(source):
    return shlex.join([sys.executable, "-c", source])


@pytest.mark.parametrize("preset", PRESETS)
def test_paired_deals_leave_equal_players_exactly_at_par(preset):
    rules = PRESETS[preset].rules(round_limit=3)
    first, rival = Contestant("a", LEVELS["easy"]), Contestant("b", LEVELS["easy"])
    deal_score = Match(rules, first, rival, first).play_deal(0)
    assert deal_score.wins == pytest.approx(1 / len(rules.sides))
    assert deal_score.margin == pytest.approx(0)


def test_the_seed_fixes_the_match():
    once, again, other = (figures(arena("medium", "easy", f"--seed={seed}")) for seed in (1, 1, 2))
    assert once == again != other


def test_cutthroat_is_played_from_all_four_seats():
    assert "of 8 games" in arena("medium", "easy", "--mode=Cutthroat", "--preset=quick")


def test_a_partner_shares_the_first_players_side():
    first, rival, partner = (Contestant(name, LEVELS["medium"]) for name in "abc")
    Match(PRESETS["quick"].rules(), first, rival, partner).play_deal(0)
    assert (partner.record.points, partner.record.rounds) == (first.record.points, first.record.rounds)
    assert rival.record.rounds == 2 * first.record.rounds
    assert (
        figures(arena("medium", "easy", "--mixed"))[-1]
        == figures(arena("medium", "easy", "--partner=easy"))[-1]
    )


def test_a_level_plays_the_same_as_an_outside_program():
    command = shlex.join([sys.executable, str(MANAGE), "bot", "medium"])
    outside, inside = (arena(first, "easy", "--preset=blind-nil") for first in (command, "medium"))
    assert figures(outside) == figures(inside)


def lowest(view, rng):
    return view.legal.moves[0]


def highest(view, rng):
    return view.legal.moves[-1]


def figures_of(first, rival, mode="partnership", **rules):
    return measure(first, rival, rules=Rules.of(mode, round_limit=1, **rules), deals=2).players


def test_a_bid_of_zero_counts_as_nil_only_where_it_is_one():
    assert figures_of(lowest, highest)["first"].nil_bid == 1
    zero = figures_of(lowest, highest, nil_points=None, zero_bid=True)["first"]
    assert (zero.mean_bid, zero.nil_bid, zero.nil_made, zero.set) == (0, None, None, 0)


def test_a_sides_blind_bid_counts_for_both_seats():
    players = figures_of(highest, lowest, blind_bid_minimum=6, blind_nil_margin=0)
    assert (players["first"].bid_blind, players["first"].mean_bid) == (1, 13 / 2)
    assert players["rival"].bid_blind == 0


def test_a_deal_that_is_thrown_in_counts_as_a_redeal_and_not_as_a_round():
    first, rival = Contestant("calls", highest), Contestant("never calls", lowest)
    match = Match(Rules.of(redeal="no_spades", round_limit=1), first, rival, first)
    number = next(
        n for n in count() if any("S" not in "".join(hand) for hand in deal(match.rules, f"0/{n}", 1))
    )
    players = report(match, [match.play_deal(number), match.play_deal(number)]).players
    assert first.record.rounds == first.record.bids.total() == 8
    assert (players["first"].redeals_a_round, players["rival"].redeals_a_round) == (2 / 8, 0)


def test_two_players_play_each_deal_from_both_seats():
    result = measure(lowest, highest, rules=PRESETS["two-player"].rules(round_limit=1), deals=3)
    assert (result.games, result.par, result.wins) == (6, 0.5, 1)


def test_a_function_plays_the_same_as_its_level():
    assert figures(arena("bots.strategies.medium:choose", "easy")) == figures(arena("medium", "easy"))


@pytest.mark.parametrize(("option", "bids"), [("--weights", [13, 0]), ("--rival-weights", [0, 13])])
def test_a_weights_file_is_played_by_the_expert_that_it_is_given_to(option, bids, monkeypatch):
    def choose(view, rng, policy=None):
        return (highest if isinstance(policy, Policy) else lowest)(view, rng)

    monkeypatch.setattr("bots.expert.choose", choose)
    monkeypatch.setitem(LEVELS, "expert", choose)
    given = json.loads(arena("expert", "expert", "--rules=round_limit=1", "--json", f"{option}={WEIGHTS}"))
    assert [player["mean_bid"] for player in given["players"].values()] == bids


def test_json_has_the_reports_figures_and_the_rules_played():
    match = ("medium", "easy", "--preset=Blind nil", "--rules=target_score=200")
    given, text = json.loads(arena(*match, "--json")), arena(*match)
    assert Rules.of(**given["rules"]) == PRESETS["blind-nil"].rules(target_score=200)
    assert f"first leads by {given['lead']:+.1f}" in text
    assert f"first wins {given['wins']:.1%} of {given['games']} games" in text
    assert f"{given['players']['rival']['mean_bid']:.2f}\nset" in text


def test_a_match_stops_when_it_is_clear_and_at_the_same_deal_in_several_processes_without_django():
    match = ["medium", "easy", "--rules=round_limit=3", "--deals=500", "--until-clear"]
    no_django = (
        "import sys, runpy; sys.modules['django'] = None; runpy.run_module('bots.arena', None, '__main__')"
    )
    several = subprocess.check_output([sys.executable, "-c", no_django, *match, "--processes=2"], text=True)
    assert figures(several) == figures(arena(*match))
    assert int(re.search(r"after (\d+) deals, first is clearly stronger", several)[1]) < 500


def test_a_match_of_equals_is_not_clear_at_its_last_deal():
    result = measure("easy", " Easy", rules=Rules.of(round_limit=1), deals=20, until_clear=True)
    assert (result.verdict, result.deals) == ("unclear", 20)


def test_a_strategy_that_breaks_the_rules_is_named():
    def greedy(view, rng):
        return Bid(14)

    with pytest.raises(MatchStopped, match=r"greedy` chose Bid\(bid=14\)"):
        measure(greedy, "easy")
    with pytest.raises(BadMatch, match="top level"):
        measure(greedy, "easy", processes=2)


@pytest.mark.parametrize(
    ("kind", "source"),
    [
        ("crashes", "input()"),
        ("illegal answers", "input(); print('{\"bid\": 14}')"),
        ("illegal answers", "input(); print('three')"),
        ("timeouts", "input(); input()"),
    ],
)
def test_a_fault_is_counted_by_kind_and_the_game_goes_on(kind, source, monkeypatch):
    if kind == "timeouts":
        monkeypatch.setattr("bots.arena.program.START_SECONDS", 0)
    seen = bidding("", MIDDLING, [], []).view
    with closing(Program(script(source), timeout=0.05)) as program:
        contestant = Contestant("faulty", program)
        assert all(contestant.move(seen, Random(0)) in seen.legal.moves for _ in range(2))
    assert [fault.kind for fault in contestant.record.faults] == [kind] * 2

    contestant.strategy, rival = LEVELS["easy"], Contestant("easy", LEVELS["easy"])
    match = Match(PRESETS["quick"].rules(), contestant, rival, contestant)
    assert f"first had faults ({kind}: 2)" in str(report(match, [match.play_deal(0), match.play_deal(1)]))


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["no-such-level", "easy"], "neither a level"),
        (["", "easy"], "It is empty"),
        (["hard", "easy", "--deals=1"], "at least 2"),
        (["hard", "easy", "--timeout=nan"], "--timeout"),
        (["hard", "easy", "--mode=cutthroat", "--mixed"], "no partners"),
        (["hard", "easy", "--mode=cutthroat", "--preset=suicide"], "Suicide needs partners"),
        (["hard", "easy", "--processes=0"], "from 1 to 256 processes"),
        (["hard", "easy", "--weights=run.npz"], "Only expert takes a weights file"),
        (["easy", "expert", "--rival-weights=no-such.npz"], "no-such.npz"),
        (["no_such_module:choose", "easy"], "cannot be imported"),
        (["bots.levels:LEVELS", "easy"], "not a function"),
        ([script("pass"), "easy"], "failed to move 10 times"),
    ],
)
def test_a_match_that_cannot_be_played_says_why(arguments, reason):
    with pytest.raises(CommandError, match=reason):
        arena(*arguments)
