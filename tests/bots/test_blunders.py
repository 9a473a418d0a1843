"""Positions from real games in which release 0.1.0 made a move that no decent player makes."""

import json
from pathlib import Path
from random import Random

import pytest

from bots import expert
from bots.endings import Proof
from bots.levels import LEVELS
from bots.protocol import read_question, write_answer

CASES = [json.loads(line) for line in Path(__file__).with_name("blunders.jsonl").read_text().splitlines()]


def answer(strategy, case, seed, **options):
    view = read_question(json.dumps(case["question"]).encode())
    (value,) = json.loads(write_answer(strategy(view, Random(seed), **options))).values()
    return value


@pytest.mark.parametrize("case", CASES, ids=[f"{case['level']}: {case['why']}" for case in CASES])
def test_the_level_finds_a_right_move_and_so_does_the_expert(case):
    for level in {case["level"], "expert"}:
        assert answer(LEVELS[level], case, seed=0) in case["right"]


def test_an_appraisal_gives_the_proof_against_a_card_that_loses_the_game():
    view = read_question(json.dumps(CASES[0]["question"]).encode())
    duck, take = expert.appraise(view, Random(0))
    assert (duck.proof, take.proof) == (None, Proof(better="5D", on="result", layouts=4, better_in=2))
    assert take.value < duck.value


@pytest.mark.parametrize("case", [case for case in CASES if case["question"]["phase"] == "play"])
def test_under_load_the_expert_still_finds_the_card(case):
    assert answer(expert.choose, case, seed=1, effort=0) in case["right"]
