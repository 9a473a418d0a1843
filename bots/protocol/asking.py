"""The table's end of the protocol: it writes a question, and reads the answer."""

import msgspec

from bots.protocol.lines import Answer, Drawn, ProtocolError, Question, decode, read_card, read_cards, require
from games.engine import Move, SeatView, move_codec
from games.engine.house_rules import house_rules
from games.engine.move_codec import KINDS

_ASKED = {kind.phase: kind.asked for kind in KINDS}


def write_question(view: SeatView) -> bytes:
    rules, legal = view.rules, view.legal
    sides = [rules.side_of(seat) for seat in range(rules.players)]
    question = Question(
        phase=_ASKED[view.phase],
        mode=rules.mode,
        seat=view.seat,
        dealer=view.dealer,
        hand=list(view.hand),
        bids=list(view.bids),
        plays=[(play.seat, play.card) for play in view.plays],
        legal=[*legal.draws, *legal.blind, *legal.bids, *legal.passes, *legal.cards],
        scores=[view.scores[side] for side in sides],
        bags=[view.bags[side] for side in sides],
        rules={name: getattr(rules, name) for name in house_rules(rules)},
        round=view.round_number,
        extra_round=view.extra_round,
        blind_nils=list(view.blind_nils),
        passed=list(view.passed),
        received=list(view.received),
        pass_size=legal.pass_size if legal.passes and rules.nil_pass else None,
        blind_bids=list(view.blind_bids),
        legal_blind_bids=list(legal.blind_bids),
        may_redeal=legal.redeal,
        redeals=view.redeals,
        sets=[view.sets[side] for side in sides] if view.sets else [],
        top_card=view.top_card,
        draws=[Drawn(draw.seat, draw.keep, draw.kept, draw.discarded) for draw in view.draws],
    )
    return msgspec.json.encode(question)


def read_answer(line: bytes, view: SeatView) -> Move:
    """The legal move that a line gives in answer to `view`. Fields of other phases are ignored."""
    answer, fields = decode(line, Answer), {}
    for kind in KINDS:
        if kind.phase == view.phase and (value := getattr(answer, kind.protocol)) is not None:
            if isinstance(value, str | list):
                value = read_cards(value) if isinstance(value, list) else read_card(value)
            fields[kind.protocol] = value
    illegal = f"That is not a legal answer in the {_ASKED[view.phase]} phase."
    try:
        move = move_codec.read(fields, "protocol")
    except LookupError:
        raise ProtocolError(illegal) from None
    require(move in view.legal.moves, illegal)
    return move
