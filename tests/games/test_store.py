from functools import partial
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from games import signals
from games.engine import Bid
from games.models import Event, Game, PackedLog, Round, Seat
from games.records import counting
from games.services import moves, seats
from games.storage import log
from games.table.evolving import replay
from spades_api.core.errors import Refusal
from tests.support.client import guest
from tests.support.playing import play_out, play_until, table_of, url
from tests.support.racing import race


def verify_games(*arguments):
    call_command("verify_games", *arguments, stdout=(out := StringIO()))
    return out.getvalue()


@pytest.mark.parametrize("versioned", [True, False])
def test_of_racing_moves_exactly_one_lands(transactional_db, versioned):
    owner = guest()
    game = owner.ok("post", "games/", {"seed": "race"})
    table = play_until(game, lambda table: table.turn.seat == 0)
    make = partial(
        moves.make, player=owner.player, game_id=table.id, version=table.version if versioned else None
    )

    outcomes = race(*(partial(make, move=Bid(bid)) for bid in range(1, 9)))

    (winner,) = (bid for bid, outcome in enumerate(outcomes, 1) if not isinstance(outcome, Refusal))
    assert [bid.data["bid"] for bid in Event.objects.filter(type="bid_made", data__seat=0)] == [winner]
    assert verify_games() == "1 game matches its log.\n"


def test_of_players_racing_for_the_last_seat_one_sits(transactional_db):
    game = guest().ok("post", "games/", {"seats": ["me", "open", "easy", "easy"]})
    outcomes = race(
        *(partial(seats.join_by_code, player=guest().player, code=game["invite_code"]) for _ in range(6))
    )
    assert sum(isinstance(outcome, Refusal) for outcome in outcomes) == 5
    assert (Round.objects.count(), verify_games()) == (1, "1 game matches its log.\n")


def test_a_change_that_fails_midway_leaves_nothing(transactional_db, monkeypatch):
    owner = guest()
    game = owner.ok("post", "games/", {})
    monkeypatch.setattr(counting, "count_game", None)
    with pytest.raises(TypeError):
        owner.post(url(game, "resign"))
    assert (owner.ok("get", url(game)), Event.objects.count()) == (game, game["version"])


def test_a_committed_move_is_answered_even_if_waking_the_bots_fails(transactional_db):
    def fail(**kwargs):
        raise ConnectionError

    owner = guest()
    game = owner.ok("post", "games/", {"seed": "race"})
    play_until(game, lambda table: table.turn.seat == 0)
    signals.turn_due.connect(fail)
    assert owner.post(url(game, "bids"), {"bid": 3}).status_code == 200
    signals.turn_due.disconnect(fail)


@pytest.fixture
def finished(owner):
    game = owner.ok("post", "games/", {"rules": {"round_limit": 2, "losing_score": None}, "seed": "store"})
    play_out(game)
    return game


def test_the_log_alone_gives_the_live_state(finished):
    table = table_of(finished)
    assert replay(table.id, log.read(table.id)) == table
    bids, tricks = (Event.objects.filter(type=name).count() for name in ("bid_made", "trick_won"))
    assert (Round.objects.count(), bids, tricks) == (2, 8, 26)


def test_the_log_cannot_be_changed_through_its_models(finished):
    event = Event.objects.first()
    for change in (
        event.save,
        event.delete,
        Event.objects.all().delete,
        PackedLog.objects.all().delete,
        partial(Event.objects.update, type="x"),
    ):
        with pytest.raises(TypeError, match="append-only"):
            change()


@pytest.mark.parametrize(
    ("damage", "named"),
    [
        (lambda: Game.objects.update(snapshot=b"junk"), "snapshot"),
        (lambda: Game.objects.update(winner=3, status="active"), "status, winner"),
        (lambda: Game.objects.update(version=1), "version"),
        (lambda: Seat.objects.filter(number=0).update(player=None), "seat 0"),
        (lambda: Round.objects.filter(number=2).update(first_sequence=1), "round 2"),
        (lambda: Round.objects.filter(number=1).update(number=7), "round 1, round 7"),
    ],
)
def test_verify_reports_what_differs_and_can_rebuild_it(owner, finished, damage, named):
    before = owner.ok("get", url(finished))
    damage()
    with pytest.raises(CommandError, match="1 of 1 games differ"):
        verify_games()
    assert f"{finished['id']}: rebuilt {named}\n" in verify_games("--rebuild")
    assert verify_games(finished["id"]) == "1 game matches its log.\n"
    assert owner.ok("get", url(finished)) == before


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM games_event WHERE sequence = 20",
        "DELETE FROM games_event WHERE type = 'game_ended'",
        "UPDATE games_event SET format = 2",
    ],
)
def test_verify_rebuilds_nothing_from_a_broken_log(finished, damage):
    table = table_of(finished)
    with connection.cursor() as cursor:
        cursor.execute(damage)
    with pytest.raises(CommandError):
        verify_games("--rebuild")
    assert table_of(finished) == table
