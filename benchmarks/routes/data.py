"""A server's friends, tables, clubs, tournaments, challenges and service, on top of `size_data`'s games.

Player 0 is the busiest in every way. What a story acts on is made by the services, and the rest in SQL.
"""

import hashlib
import random
from dataclasses import dataclass, replace
from datetime import timedelta
from uuid import UUID, uuid4

import msgspec

from accounts.models import Identity, Invitation, Player, Service, ServicePlayer, Token
from benchmarks import size_data
from benchmarks.size_data import Size, execute, insert, player, player_id, stand_in
from bots.coaching.kinds import LESSONS
from bots.models import ReviewedGame
from games import invite_codes, models
from games.competitions import challenges, challenges_scoring, organising, rounds
from games.engine import Rules
from games.services import commit, saved_rules, tables
from games.storage import archive
from games.table.events import Setup
from spades_api.core import clock
from spades_api.core.models import Outgoing


@dataclass(frozen=True)
class Scale:
    history: Size
    friends: int
    """Player 0's. A fifth as many more have asked to be."""
    own_tables: int
    rounds: int
    """Of the game that is tried again, and sent in as if played offline."""
    guest_games: int
    waiting: int
    running: int
    queued: int
    clubs: int
    members: int
    """Of player 0's own club. Each other has 20."""
    seasons: int
    season_games: int
    tournaments: int
    entries: int
    """Of each tournament that player 0 runs. Each other has 16."""
    attempts: int
    """Scored today. A fifth as many more are being played."""
    days: int
    """On which player 0 has played the daily challenge."""
    events: int
    invitations: int


SMALL = Scale(
    Size(200, 2_000, 10, logged=0),
    friends=5,
    own_tables=1,
    rounds=1,
    guest_games=1,
    waiting=5,
    running=10,
    queued=3,
    clubs=5,
    members=12,
    seasons=2,
    season_games=10,
    tournaments=10,
    entries=8,
    attempts=20,
    days=5,
    events=200,
    invitations=5,
)
LARGE = Scale(
    Size(30_000, 200_000, 5_000, logged=0),
    friends=495,
    own_tables=20,
    rounds=10,
    guest_games=200,
    waiting=2_000,
    running=20_000,
    queued=3_000,
    clubs=5_000,
    members=990,
    seasons=100,
    season_games=10_000,
    tournaments=10_000,
    entries=256,
    attempts=100_000,
    days=1_000,
    events=300_000,
    invitations=2_000,
)
ME, GUEST, SERVICE, ROUNDS = player_id(0), player_id(-10), "studio", 8
_ME = f"'{ME}'"
_NOW = "current_setting('benchmark.now')::timestamptz"
_OTHERS = 1000
"""Players from this number on are no friends of player 0, and are not in their club."""


def id_of(kind: str, number: int) -> UUID:
    return UUID(hashlib.md5(f"{kind}{number}".encode()).hexdigest())


def _id(kind: str, number: str = "n") -> str:
    return f"md5('{kind}' || ({number}))::uuid"


def _each(count: int, name: str = "n") -> str:
    return f"generate_series(1, {count}) {name}"


def _json(value: object) -> str:
    return f"'{msgspec.json.encode(value).decode()}'"


def build(scale: Scale) -> None:
    """The clock must stand still from here on, or those who are online would soon be gone."""
    size_data.build(scale.history)
    execute(f"SET benchmark.now = '{clock.now()}'")
    for part in (_accounts, _friends, _tables, _clubs, _tournaments, _challenges, _guest, _service):
        with size_data.unchecked():
            part(scale)
    archive.pack_for(seconds=60)
    execute("VACUUM ANALYZE")


def _accounts(scale: Scale) -> None:
    half = _each(scale.history.players // 2)
    since = {"player": player("n"), "created_at": _NOW}
    insert(Token, half, digest="'token' || n", key="n", expires_at=f"{_NOW} + interval '1 year'", **since)
    insert(
        Identity, half, id=_id("identity"), issuer="'https://id.example'", subject="n", used_at=_NOW, **since
    )
    insert(
        models.PushSubscription,
        f"{half} WHERE n > {_OTHERS} AND mod(n, 4) = 3",
        token="'token' || n",
        player=player("n"),
        kind="'firebase'",
        address="n",
    )
    insert(Invitation, _each(scale.invitations), digest="n", uses=1, expires_at=_NOW)
    insert(
        ReviewedGame,
        f"games_seat WHERE player_id = {_ME}",
        player=_ME,
        game="game_id",
        ended_at="created_at",
        decisions=50,
        accuracy=80,
        kinds=_json({kind: {"times": 1, "loss": 9, "sequence": 9} for kind in list(LESSONS)[:4]}),
    )


def _friends(scale: Scale) -> None:
    """The others have two friends each. Half of player 0's are online."""
    others = f"generate_series({_OTHERS}, {scale.history.players - 2}) n"
    for source, pair in [(_each(scale.friends), ("0", "n")), (others, ("n", "n + 1"))]:
        for one, other in (pair, pair[::-1]):
            insert(models.Friendship, source, player=player(one), friend=player(other), since=_NOW)
    for source, receiver in [(_each(scale.friends // 5), "0"), (_each(scale.history.players // 10), "n")]:
        insert(
            models.FriendRequest, source, sender=player("n + 600"), receiver=player(receiver), asked_at=_NOW
        )
    _listening(_each(scale.friends // 2), "2 * n")
    queue, queuer = _each(scale.queued), f"{_OTHERS} + n"
    insert(
        models.Ticket,
        queue,
        player=player(queuer),
        mode="'partnership'",
        rating="15 + mod(n, 20)",
        queued_at=_NOW,
    )
    _listening(queue, queuer)
    insert(models.Party, queue, id=_id("party"), code="n", used_at=_NOW)
    insert(models.Member, queue, party=_id("party"), player=player(queuer))


def _listening(source: str, number: str) -> None:
    insert(models.Presence, source, topic=player(number), player=player(number), heard_at=_NOW)


def _tables(scale: Scale) -> None:
    host, four = stand_in(0), [stand_in(seat) for seat in range(4)]
    for kind, count, setup, occupants in [
        ("waiting", scale.waiting, Setup(public=True), [host, None, None, None]),
        ("drop-in", scale.waiting, Setup(public=True, drop_in=True), [host, "hard", "hard", "hard"]),
        ("running", scale.running, Setup(), four),
        ("daily", scale.attempts // 5, Setup(origin="challenge"), [host, "hard", "hard", "hard"]),
    ]:
        _copy(
            tables.open_table(rules=Rules.of(), setup=setup, occupants=occupants).table.id, kind, count, scale
        )
    for number in range(scale.own_tables):
        occupants = [ME, player_id(1), "hard", "hard"]
        tables.open_table(rules=Rules.of(), setup=Setup(), occupants=occupants, secret=str(number))


def _copy(original: UUID, kind: str, count: int, scale: Scale) -> None:
    """An open game's rows, with other people, who are all connected. The copies have no log."""
    people = ", ".join(player(f"1 + mod(4 * n + {seat}, {scale.history.players - 1})") for seat in range(4))
    copies = f"(SELECT n, {_id(kind)} AS id, ARRAY[{people}] AS people FROM {_each(count)}) c"
    at = f"{_NOW} - n * interval '1 ms'"
    game, seat = (
        {field.name: f"g.{field.column}" for field in model._meta.fields if field.name != "id"}
        for model in (models.Game, models.Seat)
    )
    code = f"'{kind[:2]}' || lpad(n::text, 8, '0')"
    snapshot = size_data.copied_snapshot(("g.invite_code", f"({code})"))
    game |= {"invite_code": code, "snapshot": snapshot, "created_at": at}
    insert(models.Game, f"{copies}, games_game g WHERE g.id = '{original}'", id="c.id", **game)
    seats, who = f"{copies}, games_seat g WHERE game_id = '{original}'", "people[number + 1]"
    is_person = "bot = '' AND (number = 0 OR status = 'active')"
    seat |= {"game": "c.id", "player": f"CASE WHEN {is_person} THEN {who} END", "created_at": at}
    insert(models.Seat, seats, **seat)
    until = f"{_NOW} + interval '30 s'"
    insert(models.Presence, f"{seats} AND {is_person}", topic="c.id", player=who, heard_at=_NOW, until=until)


def _clubs(scale: Scale) -> None:
    """Player 0 organises club 0, and is a member of up to 40 more."""
    clubs, own = f"generate_series(0, {scale.clubs}) n", f"'{id_of('club', 0)}'"
    names = {"name": "'Club ' || n", "name_key": "'club ' || n"}
    insert(
        models.Club,
        clubs,
        id=_id("club"),
        listed="true",
        code="lpad(n::text, 10, '0')",
        created_at=_NOW,
        **names,
    )
    anyone = f"{_OTHERS} + mod(20 * n + m, {scale.history.players - _OTHERS})"
    for source, club, who, role in [
        (f"generate_series(0, {scale.members - 1}) m", own, "m", "m = 0"),
        (_each(min(scale.clubs, 40)), _id("club"), "0", "false"),
        (f"{_each(scale.clubs)}, {_each(20, 'm')}", _id("club"), anyone, "m = 1"),
    ]:
        role = f"CASE WHEN {role} THEN 'organiser' ELSE 'member' END"
        insert(models.ClubMember, source, club=club, player=player(who), role=role, since=_NOW)
    season = {"name": "'Season'", "started_at": _NOW}
    insert(models.Season, _each(scale.seasons - 1), club=own, number="n", ended_at=_NOW, **season)
    insert(models.Season, clubs, club=_id("club"), number=scale.seasons, **season)
    games = 3 * scale.season_games  # a third are in the current season
    number = f"CASE WHEN mod(n, 3) = 0 THEN {scale.seasons} ELSE 1 + mod(n, {scale.seasons - 1}) END"
    insert(
        models.SeasonResult,
        f"{_each(games)}, {_each(4, 'm')}, games_season s WHERE club_id = {own} AND s.number = {number}",
        season="s.id",
        game=_id("game"),
        player=player(f"mod(7 * n + m, {scale.members})"),
        points="mod(n / 7 + m, 2)",
        margin="mod(n, 200) - 100",
    )
    execute(f"UPDATE games_game SET club = {own} WHERE id IN (SELECT {_id('game')} FROM {_each(games)})")
    for owner in ({"club": models.Club(pk=id_of("club", 0))}, {"player": Player(pk=ME)}):
        for number in range(min(scale.own_tables, saved_rules.MAX_SAVED - 1)):
            saved_rules.keep(owner, name=f"Rules {number}")


def _tournaments(scale: Scale) -> None:
    """A tenth are open, and half are public. Player 0 has entered one in fifty."""
    start = f"{_NOW} + ({scale.tournaments // 10} - n + 1) * interval '1 hour'"
    insert(
        models.Tournament,
        _each(scale.tournaments),
        id=_id("tournament"),
        name="'Tournament ' || n",
        public="mod(n, 2) = 1",
        created_at=_NOW,
        format="'swiss'",
        partners="'rotating'",
        mode="'partnership'",
        rules=_json(Rules.of().options),
        starts_at=start,
        status=f"CASE WHEN {start} > {_NOW} THEN 'open' ELSE 'finished' END",
    )
    places, entry = f"{_each(scale.tournaments)}, {_each(16, 'm')}", "16 * n + m"
    insert(models.Entry, places, tournament=_id("tournament"), code=entry)
    anyone = f"{_OTHERS} + mod(code::int, {scale.history.players - _OTHERS})"
    who = player(f"CASE WHEN mod(code::int, 800) = 0 THEN 0 ELSE {anyone} END")
    insert(models.Entrant, "games_entry", tournament="tournament_id", entry="id", player=who)
    insert(
        models.Pairing,
        f"{places} WHERE n > {scale.tournaments // 10}",
        tournament=_id("tournament"),
        round="1 + mod(m, 4)",
        number="m",
        sides="'[[1, 2], [3, 4]]'",
        status="'played'",
    )
    _organise("Open", scale.entries - 1, people=2, partners="fixed")
    running = _organise("Running", scale.entries, people=1, partners="rotating", duplicate=True)
    rounds.start(running)
    for _ in range(ROUNDS - 1):
        rounds.begin_next(running)
        for row in running.pairings.filter(status="playing"):
            row.deals = [[random.randrange(-70, 130), random.randrange(-70, 130)] for _ in range(4)]
            row.status, row.scores, row.sealed = "played", list(map(sum, zip(*row.deals, strict=True))), False
            row.save()
        rounds.close(running)
    running.due_at = clock.now()
    running.save()


def _organise(name: str, entries: int, people: int, **settings: object) -> models.Tournament:
    tournament = organising.create(
        player=Player.objects.get(pk=ME),
        club=id_of("club", 0),
        name=name,
        format="swiss",
        rounds=ROUNDS + 1,
        rules={"round_limit": 4},
        break_seconds=0,
        starts_at=clock.now() + timedelta(hours=1),
        **settings,
    )
    rows = models.Entry.objects.bulk_create(models.Entry(tournament=tournament) for _ in range(entries))
    in_good_standing = (n for n in range(1, _OTHERS) if n % 100 != 99)
    models.Entrant.objects.bulk_create(
        models.Entrant(tournament=tournament, entry=entry, player_id=player_id(n), checked_in=True)
        for n, entry in zip(in_good_standing, rows * people, strict=False)
    )
    return tournament


def _challenges(scale: Scale) -> None:
    """Player 0 has finished each earlier day's. Attempt `past1` is yesterday's, and has its par."""
    _, log = size_data.played(challenges_scoring.rules_for(challenges_scoring.DEALS), Setup(), [ME])
    deals = challenges_scoring.played_in(log, challenges_scoring.DEALS)
    playing, today = scale.attempts // 5, f"'{challenges.today()}'::date"
    sets = _each(scale.days + scale.attempts + playing)
    par = f"CASE WHEN n = 1 THEN {_json([deals] * 4)} END"
    insert(models.DealSet, sets, secret="n", size=challenges_scoring.DEALS, created_at=_NOW, par=par)
    daily = {"kind": "'daily'", "board": "'people'", "closes_at": f"{_NOW} + interval '1 day'"}
    scored = {"status": "'finished'", "score": "10 * round(50 * (random() - random()))"}
    at = f"{_NOW} - n * interval '1 day'"
    insert(
        models.Attempt,
        _each(scale.days),
        id=_id("past"),
        player=_ME,
        deal_set="n",
        day=f"{today} - n",
        played=_json(deals),
        **daily | scored | {"created_at": at, "ended_at": at},
    )
    daily |= {"day": today, "created_at": _NOW}
    insert(
        models.Attempt,
        _each(scale.attempts),
        id=_id("scored"),
        player=player("n"),
        deal_set=f"{scale.days} + n",
        ended_at=f"{_NOW} - n * interval '0.5 s'",
        **daily | scored,
    )
    insert(
        models.Attempt,
        _each(playing),
        id=_id("daily"),
        game=_id("daily"),
        player=player(f"{scale.attempts} + n"),
        deal_set=f"{scale.days + scale.attempts} + n",
        status="'playing'",
        **daily,
    )


def _guest(scale: Scale) -> None:
    """Their games are logged and counted, as real ones are."""
    Player.objects.create(pk=GUEST, name="Guest")
    table, entries = size_data.played(Rules.of(round_limit=4), Setup(), [GUEST])
    for _ in range(scale.guest_games):
        commit.create(replace(table, id=uuid4(), invite_code=invite_codes.new()), entries)


def _service(scale: Scale) -> None:
    """It has the later half of the players. A tenth of its events wait for a receiver that is down."""
    service, half = Service.objects.create(name=SERVICE, last_event=scale.events), scale.history.players // 2
    insert(ServicePlayer, _each(half), player=player(f"{half} + n - 1"), service=service.pk, external_id="n")
    insert(
        models.Arrangement,
        _each(scale.history.games // 2),
        game=_id("game"),
        service=service.pk,
        metadata="'{}'",
        idempotency_key="n",
    )
    tables.open_table(rules=Rules.of(), setup=Setup(), occupants=[player_id(half + n) for n in range(4)])
    insert(
        models.ServiceEvent,
        f"{_each(scale.events)}, games_serviceevent WHERE type = 'turn.started'",
        service=service.pk,
        number="n",
        type="type",
        at="at",
        game=_id("game", "n / 200"),
        data="data",
    )
    insert(
        Outgoing,
        _each(scale.events // 10),
        kind="'webhook'",
        lane="'webhook 0'",
        payload="jsonb_build_object('webhook_id', 0, 'event_id', n)",
        created_at=_NOW,
        due_at=f"{_NOW} + interval '5 minutes'",
    )
