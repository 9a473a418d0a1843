"""A program's end of the protocol: it reads a question into a view, and writes the answer."""

import dataclasses
from collections.abc import Sequence

import msgspec

from bots.protocol.choices import offered
from bots.protocol.consistency import check_view
from bots.protocol.lines import ProtocolError, Question, decode, read_card, read_cards, require
from games.engine import Card, Legal, Move, Played, Refusal, Rules, SeatView, move_codec
from games.engine.cards import SPADES
from games.engine.events import CardDrawn
from games.engine.move_codec import KINDS

_PHASES = {kind.asked: kind.phase for kind in KINDS}


def write_answer(move: Move) -> bytes:
    return msgspec.json.encode(move_codec.write(move, "protocol"))


def read_question(line: bytes) -> SeatView:
    """The view that a line describes. One whose fields contradict each other is refused."""
    asked = decode(line, Question)
    rules = _rules(asked)
    players, pack = rules.players, rules.pack
    require(rules.sets_to_lose or not asked.sets, "These rules do not count `sets`.")
    sets = asked.sets or [0] * players
    for name in ("bids", "scores", "bags", *["sets"] * bool(asked.sets)):
        require(
            len(getattr(asked, name)) == players, f"`{name}` needs one entry for each of {players} seats."
        )
    seats = [asked.seat, asked.dealer, *asked.blind_nils, *asked.blind_bids]
    seats += [seat for seat, _ in asked.plays]
    require(max(seats) < players, f"Seats run from 0 to {players - 1}.")

    def in_deck(texts: Sequence[str]) -> tuple[Card, ...]:
        cards = read_cards(texts)
        for card in cards:
            require(card in pack.order, f"{card} is not in this deck.")
        return pack.sorted(cards)

    def if_given(text: str | None) -> Card | None:
        return None if text is None else in_deck([text])[0]

    hand, played = in_deck(asked.hand), in_deck([card for _, card in asked.plays])
    plays = tuple(Played(seat, read_card(card)) for seat, card in asked.plays)
    winners = [
        pack.winning(plays[end - players : end]).seat for end in range(players, len(plays) + 1, players)
    ]
    view = SeatView(
        rules=rules,
        seat=asked.seat,
        scores=tuple(asked.scores[side[0]] for side in rules.sides),
        bags=tuple(asked.bags[side[0]] for side in rules.sides),
        round_number=asked.round,
        phase=_PHASES[asked.phase],
        dealer=asked.dealer,
        turn=asked.seat,
        hand=hand,
        bids=tuple(asked.bids),
        tricks_won=tuple(winners.count(seat) for seat in range(players)),
        plays=plays,
        spades_broken=any(pack.suit[card] == SPADES for card in played),
        legal=Legal(),
        unseen=(asked.seat,) if asked.phase == "blind" else (),
        blind_nils=tuple(asked.blind_nils),
        passed=in_deck(asked.passed),
        received=in_deck(asked.received),
        extra_round=asked.extra_round,
        blind_bids=tuple(asked.blind_bids),
        redeals=asked.redeals,
        sets=tuple(sets[side[0]] for side in rules.sides) if rules.sets_to_lose else (),
        top_card=if_given(asked.top_card),
        draws=tuple(
            CardDrawn(draw.seat, draw.keep, if_given(draw.kept), if_given(draw.discarded))
            for draw in asked.draws
        ),
    )
    check_view(view)
    return dataclasses.replace(view, legal=offered(view, asked))


def _rules(asked: Question) -> Rules:
    usual = Rules.of(asked.mode)
    for name in asked.rules:
        require(name in usual.options, f"There is no rule called {name!r}.")
    try:
        typed = msgspec.convert(usual.options | asked.rules, Rules)
        return Rules.of(asked.mode, **typed.options)
    except (msgspec.ValidationError, Refusal) as error:
        raise ProtocolError(f"In `rules`: {error}") from None
