import io
import json
from dataclasses import replace

import pytest
from django.core.management import CommandError, call_command

from bots.protocol import MAX_LINE, ProtocolError, read_answer, read_question, write_answer, write_question
from games.engine import Bid, Blind, BlindBid, Play, Redeal, Rules, view
from tests.bots.positions import MIDDLING, drawing, two_handed
from tests.bots.turns import turns
from tests.support.random_games import random_game

HAND = ["2C", "KC", "3D", "4D", "5D", "6D", "2H", "3H", "4H", "5H", "2S", "3S", "AS"]
QUESTION = {
    "phase": "play",
    "mode": "partnership",
    "seat": 1,
    "dealer": 3,
    "hand": HAND,
    "bids": [3, 0, 4, 2],
    "plays": [[0, "AC"]],
    "legal": ["2C", "KC"],
    "scores": [120, 85, 120, 85],
    "bags": [0, 5, 0, 5],
}


BID = {"phase": "bid", "bids": [3, None, None, None], "plays": [], "legal": [1, 2]}
BLIND = BID | {
    "phase": "blind",
    "hand": [],
    "bids": [None] * 4,
    "legal": [False],
    "rules": {"blind_bid_minimum": 6},
}
PASS = {"phase": "pass", "plays": [], "legal": HAND, "rules": {"nil_pass": 3}}
NO_SPADES = [*HAND[:10], "6H", "7H", "8H"]
DRAW = json.loads(write_question(drawing("", "AS", True, kept="KD", discarded="2C").view))
LEAD = json.loads(write_question(two_handed(MIDDLING, "", rival_keeps=4)))
OWN_DRAW, RIVALS_DRAW = DRAW["draws"]


def line(question=QUESTION, /, **changes):
    return json.dumps(question | changes).encode()


def test_a_question_carries_the_whole_view_and_an_answer_the_move():
    for state in turns(games=40):
        seen = view(state, state.turn)
        asked = read_question(write_question(seen))
        assert replace(asked, unseen=seen.unseen) == seen
        for move in seen.legal.moves[0], seen.legal.moves[-1]:
            assert read_answer(write_answer(move), asked) == move


def test_a_game_without_the_further_rules_asks_only_the_fields_that_release_0_1_0_did():
    rules = Rules.of(blind_nil=True, blind_nil_margin=0, blind_nil_pass=True, round_limit=2)
    states = [state for seed in range(3) for state, _ in random_game(rules, seed) if not state.ending]
    questions = [json.loads(write_question(view(state, state.turn))) for state in states]
    assert {question["phase"] for question in questions} == {"blind", "bid", "pass", "play"}
    assert {name for question in questions for name in question} <= {
        *QUESTION,
        *("rules", "round", "extra_round", "blind_nils", "passed", "received"),
    }


def test_a_question_as_people_save_it_reads_the_same():
    typed = line(hand=[card.lower() for card in reversed(HAND)], legal=["K♣", " 2c"], note="ignored")
    assert read_question(b"\xef\xbb\xbf " + typed + b"\r\n") == read_question(line())


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        (b"hello", "malformed"),
        (b"\xff", "utf-8"),
        (b"[]", "Expected `object`"),
        (b"{}", "missing required field `phase`"),
        (b" " * (MAX_LINE + 1), "at most"),
        (line(mode="solo"), "mode"),
        (line(seat=4), "Seats run from 0 to 3"),
        (line(seat=2), "turn of seat 1"),
        (line(scores=[0, 0]), "`scores` needs one entry for each of 4 seats"),
        (line(hand=["1X"]), "not a card"),
        (line(hand=["BJ"]), "not in this deck"),
        (line(hand=["2C"]), "should hold 13 cards"),
        (line(plays=[[0, "KC"]]), "twice"),
        (line(plays=[[2, "AC"]]), "on the turn of seat 0"),
        (line(bids=[3, None, 4, 2]), "must have bid"),
        (line(legal=[]), "empty"),
        (line(legal=["AS"]), "do not allow AS"),
        (line(phase="bid"), "already bid"),
        (line(phase="bid", bids=[3, None, None, None], plays=[], legal=[14]), "bid of 14"),
        (line(phase="pass"), "no card pass"),
        (line(rules={"jokers": True}), "no rule called 'jokers'"),
        (line(rules={"bag_limit": "ten"}), "bag_limit"),
        (line(rules={"players": 3}), "Three players cannot form partnerships"),
        (line(sets=[1, 0, 1, 0]), "do not count `sets`"),
        (line(sets=[1, 0], rules={"sets_to_lose": 2}), "`sets` needs one entry"),
        (line(sets=[3, 0, 3, 0], rules={"sets_to_lose": 2}), "cannot pass `sets_to_lose`"),
        (line(rules={"first_trick": "lowest_clubs"}), "Whoever holds 2C leads"),
        (line(redeals=1), "no redeals"),
        (line(may_redeal=True), "in the bid phase"),
        (line(**BID, may_redeal=True, rules={"redeal": "no_spades"}), "Only a hand with no spades"),
        (line(**BID, hand=NO_SPADES, may_redeal=True, redeals=2, rules={"redeal": "no_spades"}), "twice"),
        (line(blind_bids=[0, 2]), "no blind bids"),
        (line(blind_bids=[0], rules={"blind_bid_minimum": 6}), "Every seat of a side"),
        (line(blind_bids=[0, 2], rules={"blind_bid_minimum": 8}), "at least 8"),
        (line(legal_blind_bids=[6]), "belong to the blind phase"),
        (line(**BLIND, legal_blind_bids=[5]), "blind bid of 5"),
        (line(**BLIND | {"legal": [False, True]}), "do not allow blind nil"),
        (line(**BLIND | {"legal": [0]}), "must hold false"),
        (line(pass_size=2), "belongs to the pass phase"),
        (line(**PASS, pass_size=2), "`pass_size` is 3"),
        (line(**PASS | {"legal": HAND[:2]}), "at least 3 cards"),
        (line(**PASS, bids=[3, 1, 4, 0]), "should hold 16 cards"),
        (line(**PASS, bids=[3, 0, 4, 0]), "one of two partners"),
        (line(top_card="AS"), "Only two players draw"),
        (line(DRAW, top_card=None), "`top_card` is given"),
        (line(DRAW, top_card="2C"), "appears twice"),
        (line(DRAW, seat=1), "turn of seat 0"),
        (line(DRAW, hand=["KH"]), "cards kept"),
        (line(DRAW, bids=[3, None]), "Nobody bids"),
        (line(DRAW, legal=[True]), "true and false"),
        (line(DRAW, draws=[RIVALS_DRAW, OWN_DRAW]), "Seat 1 drew on the turn of seat 0"),
        (line(DRAW, draws=[OWN_DRAW, RIVALS_DRAW | {"kept": "2H"}]), "the other's have neither"),
        (line(LEAD, draws=[]), "should hold 26 turns"),
        (line(LEAD, phase="draw", top_card="AS"), "over after 26 turns"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_question_is_refused_with_its_reason(bad, reason):
    with pytest.raises(ProtocolError, match=reason):
        read_question(bad)


@pytest.mark.parametrize("answer", [b'{"card": "AS"}', b'{"bid": 3}', b'{"card": 2}', b"{}", b"2C"])
def test_an_answer_must_be_a_legal_move(answer):
    seen = read_question(line())
    assert read_answer(b'{"card": "2c"}', seen) == Play("2C")
    with pytest.raises(ProtocolError):
        read_answer(answer, seen)


def test_an_answer_may_decline_what_is_open_beside_the_usual_choice():
    may_redeal = read_question(line(**BID, hand=NO_SPADES, may_redeal=True, rules={"redeal": "no_spades"}))
    assert read_answer(b'{"redeal": true}', may_redeal) == Redeal()
    assert read_answer(b'{"redeal": false, "bid": 2}', may_redeal) == Bid(2)
    may_bid_blind = read_question(line(**BLIND, legal_blind_bids=[6, 7]))
    assert read_answer(b'{"blind_bid": 7}', may_bid_blind) == BlindBid(7)
    assert read_answer(b'{"blind_bid": null, "blind": false}', may_bid_blind) == Blind(False)
    for answer, seen in (
        (b'{"redeal": true}', read_question(line(**BID))),
        (b'{"blind_bid": 8}', may_bid_blind),
    ):
        with pytest.raises(ProtocolError, match="not a legal answer"):
            read_answer(answer, seen)


def test_the_bot_command_answers_every_line_and_carries_on_after_a_bad_one(monkeypatch):
    lines = [line(), b"", b"hello", b"x" * 3 * MAX_LINE, line(legal=["2C"])]
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"\n".join(lines))))
    out = io.StringIO()
    with pytest.raises(CommandError, match="not questions: 2"):
        call_command("bot", "Hard", stdout=out)
    first, malformed, too_long, last = map(json.loads, out.getvalue().splitlines())
    assert (first, last) == ({"card": "KC"}, {"card": "2C"})
    assert "malformed" in malformed["error"]
    assert "at most" in too_long["error"]
