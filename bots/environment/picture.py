"""One seat's view as text."""

from collections.abc import Iterable

from bots.environment.actions import Choosing
from games.engine import Card, Played, SeatView
from games.engine.notation import show_card


def picture(choosing: Choosing) -> str:
    view = choosing.view
    cards = {
        "last trick": _plays(view.tricks[-1] if view.tricks else ()),
        "trick": _plays(view.trick),
        "top card": _cards([view.top_card] if view.top_card else []),
        "discards": _cards(view.discards),
        "passed": _cards(view.passed + choosing.picked),
        "received": _cards(view.received),
        "hand": "not seen yet" if view.seat in view.unseen else _cards(choosing.hand),
    }
    return "\n".join(
        [
            f"round {view.round_number}, {view.phase}, as seat {view.seat} sees it",
            "  seat      bid  tricks   score  bags",
            *(_seat(view, seat) for seat in range(view.rules.players)),
            *(f"{title}: {text}" for title, text in cards.items() if text),
        ]
    )


def _seat(view: SeatView, seat: int) -> str:
    side, bid = view.rules.side_of(seat), view.bids[seat]
    said = "-" if bid is None else "nil" if view.rules.is_nil(bid) else str(bid)
    return (
        f"{'>' if seat == view.turn else ' '} {seat}{('blind ' if seat in view.blind else '') + said:>12}"
        f"{view.tricks_won[seat]:>8}{view.scores[side]:>8}{view.bags[side]:>6}"
    )


def _cards(cards: Iterable[Card]) -> str:
    return " ".join(map(show_card, cards))


def _plays(plays: Iterable[Played]) -> str:
    return ", ".join(f"{show_card(play.card)} by {play.seat}" for play in plays)
