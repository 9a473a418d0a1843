import io
import json
from dataclasses import replace

import pytest
from django.core.management import CommandError, call_command

from bots.protocol import MAX_LINE, ProtocolError, read_answer, read_question, write_answer, write_question
from games.engine import Play, view
from tests.bots.turns import turns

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


def line(**changes):
    return json.dumps(QUESTION | changes).encode()


def test_a_question_carries_the_whole_view_and_an_answer_the_move():
    for state in turns(games=40):
        seen = view(state, state.turn)
        asked = read_question(write_question(seen))
        assert replace(asked, unseen=seen.unseen) == seen
        for move in seen.legal.moves[0], seen.legal.moves[-1]:
            assert read_answer(write_answer(move), asked) == move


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
