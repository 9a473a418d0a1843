"""A move that is decided from memory is checked by its write, so nothing stale can show."""

from datetime import timedelta
from uuid import UUID

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts import tokens
from accounts.models import Player, Token
from games.live.hub import Channel, hub
from games.models import Game
from games.storage import log
from games.storage.verify import verify
from tests.support.client import guest
from tests.support.playing import seat_everyone, step, table_of, url


class Watched:
    """A table of four who have all bid, in a process that watches it."""

    def __init__(self):
        self.people = [guest() for _ in range(4)]
        self.game = seat_everyone(*self.people)
        self.id = UUID(self.game["id"])
        hub.channels[self.id] = self.channel = Channel(self.id)
        for _ in range(4):
            self.mover.ok("post", url(self.game, "bids"), {"bid": 3})

    @property
    def mover(self):
        return self.people[table_of(self.game).turn.seat]

    def next_move(self):
        turn = table_of(self.game).turn
        return (
            "post",
            url(self.game, "plays"),
            {"card": turn.legal_cards[0], "version": table_of(self.game).version},
        )

    def play(self):
        """The answer to the next move, and how many times it read or wrote the database."""
        mover, move = self.mover, self.next_move()
        with CaptureQueriesContext(connection) as queries:
            answer = mover.ok(*move)
        return answer, [query["sql"] for query in queries if "SAVEPOINT" not in query["sql"]]


@pytest.fixture
def watched(db):
    yield Watched()
    hub.channels.clear()


def is_one_write(statements):
    return len(statements) == (1 if connection.vendor == "postgresql" else 2) and "UPDATE" in statements[0]


def test_a_move_takes_one_write_and_no_read_and_answers_as_a_fresh_look_would(watched):
    for _ in range(51):
        mover, (answer, statements) = watched.mover, watched.play()
        assert is_one_write(statements)
        assert answer == mover.ok("get", url(watched.game))
    watched.play()
    assert (table_of(watched.game).game.round.number, verify(watched.id)) == (2, [])


@pytest.mark.parametrize("heard", [True, False])
def test_moves_made_elsewhere_are_caught_up_with_whether_or_not_they_were_heard(watched, heard):
    before = table_of(watched.game).version
    after = [step(watched.game) for _ in range(5)][-1].version
    if heard:
        watched.channel.hear(after, log.read(watched.id, after=before))
    answer, statements = watched.play()
    assert (is_one_write(statements), answer["version"], verify(watched.id)) == (heard, after + 2, [])


def test_a_game_that_went_another_way_to_the_same_version_is_read_again(watched):
    other = Watched()
    remembered = watched.channel.game
    Game.objects.filter(pk=watched.id).update(snapshot=Game.objects.get(pk=other.id).snapshot)
    mover = watched.people[remembered.table.turn.seat]
    mover.post(url(watched.game, "plays"), {"card": remembered.table.turn.legal_cards[0]})
    assert log.read(watched.id, after=remembered.table.version) == []


SHUTTING_OUT = {
    "logged out": (lambda client: client.ok("post", "auth/logout/"), (401, "invalid_token")),
    "expired": (lambda client: Token.objects.update(expires_at=timezone.now()), (401, "invalid_token")),
    "suspended": (
        lambda client: Player.objects.filter(pk=client.id).update(is_active=False),
        (403, "suspended"),
    ),
}


@pytest.mark.parametrize("how", SHUTTING_OUT)
@pytest.mark.parametrize("request_is", ["legal", "illegal", "malformed", "a repeat"])
def test_a_token_stops_at_once_whatever_it_asks(watched, how, request_is):
    mover, (method, path, body), (shut_out, expected) = watched.mover, watched.next_move(), SHUTTING_OUT[how]
    if request_is == "a repeat":
        mover.ok(method, path, body)
    version = table_of(watched.game).version
    shut_out(mover)
    body = {"illegal": body | {"version": 1}, "malformed": {"card": []}}.get(request_is, body)
    assert mover.refused(method, path, body) == expected
    assert table_of(watched.game).version == version


def test_only_a_move_is_taken_on_trust(watched):
    watched.people[0].ok("post", "auth/logout/")
    assert watched.people[0].options(url(watched.game, "plays")).status_code == 401


def test_a_token_that_is_only_ever_used_to_move_is_renewed(watched):
    mover = watched.mover
    Token.objects.update(expires_at=timezone.now() + timedelta(days=1))
    watched.play()
    assert Token.objects.get(digest=tokens.digest_of(mover.token)).expires_at > timezone.now() + timedelta(
        days=300
    )


def test_what_changes_with_no_new_version_shows_in_the_next_move(watched):
    watched.people[2].ok("patch", "me/", {"name": "Renamed"})
    assert watched.play()[0]["seats"][2]["player"]["name"] == "Renamed"
    Game.objects.update(name="Sunday")
    assert watched.play()[0]["name"] == "Sunday"
    assert is_one_write(watched.play()[1])


def test_a_wish_to_have_forced_cards_played_holds_from_the_next_move(watched):
    for _ in range(48):
        watched.play()
    Player.objects.update(play_forced_cards=True)
    watched.play()
    assert table_of(watched.game).turn.forced_at
