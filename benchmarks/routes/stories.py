"""What is timed. A story yields each step and gets back its answer. All that it did is then undone."""

from datetime import timedelta
from functools import partial

from django.conf import settings

from accounts.models import Player
from benchmarks.routes.data import GUEST, ME, ROUNDS, SERVICE, id_of
from benchmarks.routes.steps import Caller, Step, command, logged_in, newcomer
from benchmarks.size_data import player_id
from games.competitions import challenges_settling, running
from games.engine import Rules
from games.live import notices
from games.models import Seat, Tournament
from games.services import seats, tables
from games.table.events import Setup
from spades_api.core import clock, outbox
from tests.accounts import issuer
from tests.support.playing import play_out, play_until, seed_where_first
from tests.support.push import Device
from tests.support.receiver import Receiver

CLUB, FRIEND, PASSWORD = id_of("club", 0), player_id(1), "ace of trumps"
FIRST = seed_where_first(Rules.of())
anyone = Caller(None)


def logins(scale):
    yield anyone("GET auth/options/")
    link = yield command("create_invitation")
    yield anyone("POST auth/check-invitation/", code=link)
    yield command("list_invitations")
    yield command("revoke_invitation", link)
    yield command("add_player", "ada")
    yield anyone("POST auth/check-reset-code/", code=(yield command("reset_link", "ada")))
    player = Player.objects.get(pk=ME)
    player.set_password(PASSWORD)
    player.save()
    me = logged_in(ME)
    with issuer.serving() as provider:
        trusted = settings.OIDC_ISSUERS
        issuer.trust(settings, provider)
        settings.OIDC_ISSUERS += trusted  # the other database's
        issuer.fetched(provider.iss, "first")
        nonce = (yield anyone("POST auth/oidc/nonce/"))["nonce"]
        yield anyone("POST auth/oidc/", nonce=nonce, id_token=provider.id_token(nonce))
        nonce = anyone("POST auth/oidc/nonce/").run()["nonce"]
        proof = {"nonce": nonce, "id_token": provider.id_token(nonce, sub="me")}
        identity = yield me("POST me/identities/", password=PASSWORD, **proof)
    yield me("GET me/identities/")
    yield me("POST me/identities/{id}/unlink/", identity["id"], password=PASSWORD)


def screens(scale):
    me, new = logged_in(ME), newcomer()
    for route in ("GET me/home/", "GET me/notices/"):
        yield me(route)
        yield new(route, note="for a newcomer")
    yield Step("notices.of", partial(notices.of, new.id), "for a newcomer")
    yield me("GET messages/")
    yield me("GET me/mistakes/")
    yield me("GET me/stakes/")
    with Receiver() as carrier:
        settings.PUSH_CONTACT = "admin@example.com"
        settings.PUSH_ORIGINS = [*settings.PUSH_ORIGINS, carrier.url]
        yield me("PUT me/push/", web=Device(f"{carrier.url}/device").subscription)
    yield me("GET me/push/")
    yield me("DELETE me/push/")
    saved = yield me("POST me/rules/", name="Sunday")
    yield me("GET me/rules/")
    yield me("DELETE me/rules/{id}/", saved["id"])


def friends(scale):
    me, new = logged_in(ME), newcomer()
    yield me("GET me/friends/")
    code = (yield me("POST me/friend-link/"))["code"]
    yield new("GET friend-links/preview/", code=code)
    yield new("POST me/friends/", code=code)
    yield me("PUT me/friends/{id}/", new.id)
    yield me("DELETE me/friend-link/")
    yield me("DELETE me/friend-requests/{id}/", player_id(601))
    party = yield me("POST me/party/", friend=new.id)
    yield new("GET parties/preview/", code=party["code"])
    yield new("DELETE me/party-invitations/{id}/", party["id"])
    yield new("POST parties/join/", code=party["code"])
    yield me("GET me/party/")
    yield me("DELETE me/party/")
    yield me("DELETE me/friends/{id}/", new.id)


def finding_a_game(scale):
    me = logged_in(ME)
    yield me("GET lobby/")
    yield me("GET lobby/", drop_in="true", note="to drop in")
    yield me("POST games/play-now/")
    yield me("POST games/play-now/", preset="jokers", note="with no such table")
    yield me("POST queue/")


def hosting(scale):
    me, friend = logged_in(ME), logged_in(FRIEND)
    game = me("POST games/", seats=["me", "open", "open", "easy"], host_starts=True).run()
    table, joining = game["id"], friend("POST games/join/", code=game["invite_code"])
    yield friend("GET games/preview/", code=game["invite_code"])
    yield me("PATCH games/{id}/", table, name="Ours")
    yield me("PUT games/{id}/invitations/{player}/", table, FRIEND)
    yield me("DELETE games/{id}/invitations/{player}/", table, FRIEND)
    yield me("PUT games/{id}/seats/{seat}/", table, 1, bot="easy")
    joining.run()
    yield me("DELETE games/{id}/players/{player}/", table, FRIEND)
    me("PUT games/{id}/invitations/{player}/", table, FRIEND).run()
    joining.run()
    yield me("POST games/{id}/start/", table)
    yield me("POST games/{id}/pause/", table)
    yield me("POST games/{id}/resume/", table)
    me("POST games/{id}/resign/", table).run()
    yield me("DELETE games/{id}/resign/", table)
    for each in (me, friend):
        each("POST games/{id}/resign/", table).run()
    me("POST games/{id}/rematch/", table).run()
    yield friend("DELETE games/{id}/rematch/", table)


def playing(scale):
    me = logged_in(ME)

    def new_game(**fields):
        return me("POST games/", **fields).run()

    yield me("GET games/{id}/stakes/", new_game(rated=True)["id"])
    game = new_game(seed=seed_where_first(Rules.of(), spades=False), rules={"redeal": "no_spades"})
    yield me("POST games/{id}/redeal/", game["id"])
    game = new_game(seed=FIRST, rules={"blind_bid_minimum": 6, "blind_nil_margin": 0})
    yield me("POST games/{id}/blind-bids/", game["id"], blind_bid=7)
    play_until(game := new_game(preset="two-player"), lambda table: table.turn.seat == 0)
    yield me("POST games/{id}/draws/", game["id"], keep=True)
    game = new_game(seed=FIRST, seats=["me", "easy", "easy", "easy"], rules={"round_limit": scale.rounds})
    play_until(game, lambda table: sum(table.game.round.tricks_won) == 8)
    yield me("POST games/{id}/undo/", game["id"])
    play_out(game)
    last = me("GET games/{id}/replay/", game["id"]).run()["decisions"][-1]
    yield me("POST games/{id}/practice/", game["id"], sequence=last["sequence"])
    file = me("GET games/{id}/export/", game["id"]).run()
    yield me("POST games/offline/", key=id_of("key", 0), file=file)
    yield command("pack_logs", note="for those two games")


def merging(scale):
    me, guest = logged_in(ME), logged_in(GUEST)
    yield me("POST me/merge/preview/", guest_token=guest.token)
    yield me("POST me/merge/", guest_token=guest.token)


def clubs(scale):
    me, new = logged_in(ME), newcomer()
    yield me("GET clubs/")
    yield me("GET clubs/", search="club 1", offset=scale.clubs // 10, note="far into a search")
    yield me("GET me/clubs/")
    for part in ("", "members/", "rules/", "standings/"):
        yield me("GET clubs/{id}/" + part, CLUB)
    yield me("GET clubs/{id}/tables/", CLUB, status="finished")
    yield me("POST clubs/", name="Another")
    yield me("PATCH clubs/{id}/", CLUB, description="Fridays")
    code = (yield me("POST clubs/{id}/link/", CLUB))["code"]
    yield new("GET clubs/preview/", code=code)
    yield new("POST clubs/{id}/membership/", CLUB)
    yield me("DELETE clubs/{id}/members/{player}/", CLUB, new.id)
    yield new("POST clubs/join/", code=code)
    yield me("PUT clubs/{id}/members/{player}/", CLUB, new.id, role="organiser")
    yield logged_in(FRIEND)("DELETE clubs/{id}/membership/", CLUB)
    saved = yield me("POST clubs/{id}/rules/", CLUB, name="Friday")
    yield me("DELETE clubs/{id}/rules/{rules}/", CLUB, saved["id"])
    yield me("POST clubs/{id}/seasons/", CLUB)
    Tournament.objects.filter(club=CLUB).update(status="finished", due_at=None)
    yield me("DELETE clubs/{id}/", CLUB)


def entering(scale):
    me, event = logged_in(ME), Tournament.objects.get(name="Open").pk
    yield me("GET tournaments/")
    yield me("GET tournaments/", over="true", note="those that are over")
    soon = clock.now() + timedelta(minutes=5)
    yield me("POST tournaments/", name="New", format="swiss", starts_at=soon)
    yield me("POST tournaments/{id}/edit/", event, starts_at=soon)
    code = (yield me("POST tournaments/{id}/entry/", event))["you"]["partner_code"]
    yield logged_in(FRIEND)("GET tournaments/{id}/partner/", event, partner_code=code)
    yield me("POST tournaments/{id}/check-in/", event)
    yield me("DELETE tournaments/{id}/entry/", event)
    yield me("POST tournaments/{id}/start/", event)


def organising(scale):
    me, event = logged_in(ME), Tournament.objects.get(name="Running").pk

    def catch_up():
        running.advance(event)
        while Tournament.objects.filter(pk=event, due_at__lte=clock.now()).exists():
            running.advance(event)

    yield Step("running.advance", catch_up, "to pair and seat a round")
    for seat in Seat.objects.filter(game__pairing__tournament=event, side=0, player__isnull=False):
        seats.resign(player=seat.player, game_id=seat.game_id)
    yield Step("running.advance", catch_up, "to settle and reveal that round, and seat the next")
    yield Step("running.sweep", running.sweep, "with nothing to do")
    for part in ("", "standings/", "export/", "tables/"):
        yield me("GET tournaments/{id}/" + part, event)
    old, now = (me("GET tournaments/{id}/tables/", event, round=n).run()[0]["id"] for n in (1, ROUNDS + 1))
    yield me("POST tournaments/{id}/correct/", event, table=old, points=[1, 0])
    yield me("POST tournaments/{id}/substitute/", event, player=FRIEND, substitute=ME)
    yield me("POST tournaments/{id}/remove/", event, player=player_id(2))
    yield me("POST tournaments/{id}/void/", event, table=now)
    for ruling in ("pause", "resume", "cancel"):
        yield me(f"POST tournaments/{{id}}/{ruling}/", event)
        catch_up()
    yield me("GET tournaments/{id}/rulings/", event)


def challenges(scale):
    me, yesterdays = logged_in(ME), id_of("past", 1)
    yield me("POST daily/play/")
    yield me("GET daily/")
    yield me("GET daily/leaderboard/")
    yield me("GET daily/leaderboard/", offset=scale.attempts * 98 // 100, note="near its end")
    yield logged_in(FRIEND)("GET daily/leaderboard/", note="with a place counted afresh")
    yield me("GET challenges/")
    challenging = partial(me, "PUT challenges/{id}/friends/{player}/", yesterdays)
    yield challenging(FRIEND)
    yield me("DELETE challenges/{id}/friends/{player}/", yesterdays, FRIEND)
    for number, route in enumerate(["DELETE challenges/{id}/", "POST challenges/{id}/play/"], 2):
        friend = logged_in(player_id(number))
        challenging(friend.id).run()
        theirs = friend("GET challenges/").run()["results"]
        yield friend(route, next(each["id"] for each in theirs if each["kind"] == "friend"))
    yield me("GET challenges/{id}/", yesterdays)
    yield Step("challenges_settling.sweep", challenges_settling.sweep, "with nothing to do")


def services(scale):
    studio = Caller((yield command("create_service_key", SERVICE)))
    yield studio("GET service/")
    yield studio("POST service/players/", external_id="new")
    theirs = (yield studio("GET service/players/", external_id="1"))["id"]
    yield studio("GET service/players/{id}/", theirs)
    yield studio("PATCH service/players/{id}/", theirs, name="Ada")
    game = (yield studio("POST service/games/", seats=[theirs, "easy", "easy", "easy"]))["id"]
    yield studio("GET service/games/{id}/", game)
    yield studio("GET service/games/{id}/rounds/", game)
    yield studio("POST service/games/{id}/cancel/", game)
    yield studio("GET service/events/", after=scale.events // 2)
    yield studio("DELETE service/players/{id}/tokens/", theirs)
    yield studio("PUT service/players/{id}/suspension/", theirs)
    yield studio("DELETE service/players/{id}/suspension/", theirs)
    yield studio("DELETE service/players/{id}/", theirs)
    yield command("revoke_service_key", studio.token)


def hearing_turns(scale):
    def move(note, people):
        occupants = [each.id for each in people]
        game = tables.open_table(rules=Rules.of(), setup=Setup(), occupants=occupants, secret=FIRST).table.id
        return people[0]("POST games/{id}/bids/", game, bid=3, note=note)

    theirs = [logged_in(player_id(scale.history.players - n)) for n in range(2, 6)]
    yield move("at a table that no service follows", [newcomer() for _ in range(4)])
    yield move("that a service hears of", theirs)
    with Receiver() as receiver:
        yield command("add_webhook", SERVICE, receiver.url)
        heard = move("that a webhook hears of", theirs)
        outbox.deliver()
        yield heard
        for _ in range(33):  # each is a start and two turns
            move("", theirs).run()
        yield Step("outbox.deliver", outbox.deliver, "for 100 events")


STORIES = [
    *(logins, screens, friends, finding_a_game, hosting, playing, merging),
    *(clubs, entering, organising, challenges, services, hearing_turns),
]
