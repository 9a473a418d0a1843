"""The line protocol by which a program plays Spades: a JSON question in, a JSON answer out.

docs/bots.md describes it. A question stands alone, so the program keeps no state.
"""

import dataclasses
from collections.abc import Sequence
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

import msgspec

from games.engine import (
    Card,
    Legal,
    Mode,
    Move,
    Played,
    Refusal,
    Rules,
    SeatView,
    move_codec,
)
from games.engine.bidding import legal_bids
from games.engine.cards import SPADES
from games.engine.house_rules import house_rules
from games.engine.legality import legal_cards
from games.engine.move_codec import KINDS
from games.engine.notation import parse_card
from games.engine.rules import BLIND_NIL_PASS as PASS_SIZE
from games.engine.rules import MAX_ROUNDS

MAX_LINE = 16_384
"""The longest question or answer, in bytes. A real question is under a tenth of this."""

Asked: TypeAlias = Literal[tuple(dict.fromkeys(kind.asked for kind in KINDS))]  # type: ignore[valid-type]
Seat = Annotated[int, msgspec.Meta(ge=0)]
Score = Annotated[int, msgspec.Meta(ge=-(10**9), le=10**9)]

Shape = TypeVar("Shape")

_PHASES = {kind.asked: kind.phase for kind in KINDS}
_KIND_IN = {kind.phase: kind for kind in KINDS}


class ProtocolError(ValueError):
    """A line that is not a question, or not an answer, with the reason."""


class Question(msgspec.Struct, omit_defaults=True):
    phase: Asked
    mode: Mode
    seat: Seat
    dealer: Seat
    hand: list[str]
    bids: list[Annotated[int, msgspec.Meta(ge=0, le=17)] | None]
    plays: list[tuple[Seat, str]]
    legal: list[bool | int | str]
    scores: list[Score]
    bags: list[Annotated[int, msgspec.Meta(ge=0, le=10_000)]]
    rules: dict[str, Any] = {}
    round: Annotated[int, msgspec.Meta(ge=1, le=MAX_ROUNDS)] = 1
    extra_round: bool = False
    blind_nils: list[Seat] = []
    passed: list[str] = []
    received: list[str] = []


Answer = msgspec.defstruct("Answer", [(kind.protocol, kind.value | None, None) for kind in KINDS])


def write_question(view: SeatView) -> bytes:
    rules = view.rules
    sides = [rules.side_of(seat) for seat in range(rules.players)]
    question = Question(
        phase=_KIND_IN[view.phase].asked,
        mode=rules.mode,
        seat=view.seat,
        dealer=view.dealer,
        hand=list(view.hand),
        bids=list(view.bids),
        plays=[(play.seat, play.card) for play in view.plays],
        legal=list(getattr(view.legal, _KIND_IN[view.phase].choices)),
        scores=[view.scores[side] for side in sides],
        bags=[view.bags[side] for side in sides],
        rules={name: getattr(rules, name) for name in house_rules(rules)},
        round=view.round_number,
        extra_round=view.extra_round,
        blind_nils=list(view.blind_nils),
        passed=list(view.passed),
        received=list(view.received),
    )
    return msgspec.json.encode(question)


def write_answer(move: Move) -> bytes:
    return msgspec.json.encode(move_codec.write(move, "protocol"))


def read_answer(line: bytes, view: SeatView) -> Move:
    """The legal move that a line gives in answer to `view`."""
    kind = _KIND_IN[view.phase]
    value = getattr(_decode(line, Answer), kind.protocol)
    if isinstance(value, str | list):
        value = _cards(value) if isinstance(value, list) else _cards([value])[0]
    move = None if value is None else move_codec.read({kind.protocol: value}, "protocol")
    if move is None or move not in view.legal.moves:
        raise ProtocolError(f"That is not a legal answer in the {kind.asked} phase.")
    return move


def read_question(line: bytes) -> SeatView:
    """The view that a line describes. One whose fields contradict each other is refused."""
    asked = _decode(line, Question)
    rules = _rules(asked)
    players, pack = rules.players, rules.pack
    for name in ("bids", "scores", "bags"):
        _require(
            len(getattr(asked, name)) == players, f"`{name}` needs one entry for each of {players} seats."
        )
    seats = [asked.seat, asked.dealer, *asked.blind_nils]
    _require(max(seats) < players, f"Seats run from 0 to {players - 1}.")

    hand, played = _cards(asked.hand), _cards([card for _, card in asked.plays])
    passed, received = _cards(asked.passed), _cards(asked.received)
    for card in hand + played + passed + received:
        _require(card in pack.order, f"{card} is not in this deck.")
    _require(len({*hand, *played}) == len(hand + played), "A card appears twice in `hand` and `plays`.")
    plays = tuple(Played(seat, card) for (seat, _), card in zip(asked.plays, played, strict=True))
    tricks_won, turn = _follow_plays(rules, asked.dealer, plays)

    view = SeatView(
        rules=rules,
        seat=asked.seat,
        scores=tuple(asked.scores[side[0]] for side in rules.sides),
        bags=tuple(asked.bags[side[0]] for side in rules.sides),
        round_number=asked.round,
        phase=_PHASES[asked.phase],
        dealer=asked.dealer,
        turn=asked.seat,
        hand=pack.sorted(hand),
        bids=tuple(asked.bids),
        tricks_won=tricks_won,
        plays=plays,
        spades_broken=any(pack.suit[card] == SPADES for card in played),
        legal=Legal(),
        unseen=(asked.seat,) if asked.phase == "blind" else (),
        blind_nils=tuple(asked.blind_nils),
        passed=pack.sorted(passed),
        received=pack.sorted(received),
        extra_round=asked.extra_round,
    )
    _check_turn(view, turn)
    return dataclasses.replace(view, legal=_legal(view, asked.legal))


def _decode(line: bytes, shape: type[Shape]) -> Shape:
    _require(len(line) <= MAX_LINE, f"A line may be at most {MAX_LINE} bytes.")
    try:
        return msgspec.json.decode(line.decode("utf-8-sig"), type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise ProtocolError(f"{error}.") from None


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise ProtocolError(otherwise)


def _cards(texts: Sequence[object]) -> list[Card]:
    cards = []
    for text in texts:
        try:
            cards.append(parse_card(str(text)))
        except ValueError as error:
            raise ProtocolError(f"{text!r}: {error}") from None
    return cards


def _rules(asked: Question) -> Rules:
    usual = Rules.of(asked.mode)
    for name in asked.rules:
        _require(name in usual.options, f"There is no rule called {name!r}.")
    try:
        typed = msgspec.convert(usual.options | asked.rules, Rules)
        return Rules.of(asked.mode, **typed.options)
    except (msgspec.ValidationError, Refusal) as error:
        raise ProtocolError(f"In `rules`: {error}") from None


def _follow_plays(rules: Rules, dealer: int, plays: Sequence[Played]) -> tuple[tuple[int, ...], int]:
    """Each seat's tricks, and the seat that plays next."""
    won, turn = [0] * rules.players, rules.seats_after(dealer)[0]
    for count, play in enumerate(plays, 1):
        _require(play.seat == turn, f"Seat {play.seat} played {play.card} on the turn of seat {turn}.")
        turn = rules.seats_after(turn)[0]
        if count % rules.players == 0:
            turn = rules.pack.winning(plays[count - rules.players : count]).seat
            won[turn] += 1
    return tuple(won), turn


def _check_turn(view: SeatView, next_to_play: int) -> None:
    rules = view.rules
    size = 0 if view.phase == "blind" else rules.hand_size - sum(view.tricks_won)
    if view.phase == "passing":
        _require(rules.blind_nil_pass, "These rules have no card pass.")
        size += PASS_SIZE * (view.seat not in view.blind_nils)
    _require(len(view.hand) == size, f"`hand` should hold {size} cards, not {len(view.hand)}.")
    if view.phase in ("blind", "bidding"):
        _require(view.bids[view.seat] is None, f"Seat {view.seat} has already bid.")
    else:
        bids_itself = rules.first_round_bids_itself and set(view.bids) == {None}
        _require(bids_itself or None not in view.bids, "Every seat must have bid by now.")
    if view.phase == "playing":
        _require(view.seat == next_to_play, f"It is the turn of seat {next_to_play}.")
    else:
        _require(not view.plays, "`plays` must be empty before the play phase.")


def _legal(view: SeatView, offered: Sequence[bool | int | str]) -> Legal:
    """The choices offered, which may be fewer than the rules allow, but never more."""
    _require(offered, "`legal` is empty.")
    if view.phase == "blind":
        _require(all(type(each) is bool for each in offered), "`legal` must hold true and false.")
        _require(len(set(offered)) == 2, "`legal` must hold true and false.")
        return Legal(blind=(False, True))
    if view.phase == "bidding":
        bids = legal_bids(view.rules, view.hand, view.bids, view.seat)
        for bid in offered:
            _require(type(bid) is int and bid in bids, f"The rules do not allow a bid of {bid!r} here.")
        return Legal(bids=tuple(bid for bid in bids if bid in offered))
    wanted = _cards(offered)
    passing = view.phase == "passing"
    allowed = view.hand if passing else legal_cards(view.rules, view.hand, view.trick, view.spades_broken)
    for card in wanted:
        _require(card in allowed, f"The rules do not allow {card} here.")
    cards = tuple(card for card in allowed if card in wanted)
    _require(not passing or len(cards) >= PASS_SIZE, "`legal` must offer at least two cards to pass.")
    return Legal(passes=cards, pass_size=PASS_SIZE) if passing else Legal(cards=cards)
