from datetime import timedelta

import pytest
from django.contrib import admin
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import Player
from games import engine
from games.admin import pages
from games.engine.events import CardsPassed, RoundDealt
from games.engine.notation import show_card
from games.models import Bid, Event, Game, Report, Round, Seat, Trick
from games.services import commit, moves
from games.storage import log
from games.table import turns
from tests.games.admin.staff import (
    BLIND,
    LISTS,
    VIEW_ALL,
    Staff,
    after_a_trick,
    cards_drawn,
    finished,
    path,
    rows_of,
    words,
)
from tests.support.playing import play_until, seat_everyone, table_of, url


def first_deal(game):
    return log.read(table_of(game).id, only=[RoundDealt])[0].event


def every_page(staff):
    """Each list, and the page of its first and last rows."""
    for model in LISTS:
        yield staff.read(model)
        listed = staff.listed(model)
        for pk in {*listed[:1], *listed[-1:]}:
            yield staff.read(model, pk)


@pytest.mark.parametrize("rules", [{}, {"deck": "jokers_two_deuces"}])
def test_a_finished_game_shows_its_deal_bids_tricks_and_score(owner, rules):
    game = finished(owner, **rules)
    table = table_of(game)
    assert table.game.round.number == 1
    page = Staff("view_game").read("game", game["id"])

    dealt = [card for hand in first_deal(game).hands for card in hand]
    tricks = engine.view(table.game, 0).tricks
    by_seat = [play.card for trick in tricks for play in sorted(trick, key=lambda play: play.seat)]
    assert cards_drawn(page) == [show_card(card) for card in dealt + by_seat]
    for hand, bid, won in zip(
        first_deal(game).hands, table.game.round.bids, table.game.round.tricks_won, strict=True
    ):
        assert f"{show_card(hand[-1])} {bid or 'nil'} {won}" in words(page)
    assert "Score {} {}".format(*table.game.scores) in words(page)
    assert table.game.secret in page
    assert page.count(' won">') == page.count('class="led') == 13


def test_three_players_have_three_hands_of_seventeen(root, owner):
    game = seat_everyone(owner, mode="cutthroat", rules={"players": 3})
    after_a_trick(game)
    page = root.read("game", game["id"])
    assert len(cards_drawn(page)) == 3 * 17 + 3
    assert page.count('class="gone"') == 3
    assert "players: 3" in page


def test_a_blind_nil_and_its_pass_are_shown(root, owner, friend):
    game = seat_everyone(owner, friend, rules=BLIND)
    while (table := table_of(game)).turn.phase == "blind":
        seat = table.turn.seat
        commit.change(table.id, lambda table, now, s=seat: engine.decide(table.game, s, engine.Blind(s == 0)))
    table = play_until(game, lambda table: table.turn.phase == "playing")
    passes = [entry.event for entry in log.read(table.id, only=[CardsPassed])]
    assert len(passes) == 2

    text = words(root.read("game", game["id"]))
    assert "blind nil" in text
    assert "chose to look" in text
    for each in passes:
        assert "passed {} {} to".format(*map(show_card, each.cards)) in text
    assert "Bid blind nil" in words(root.read("bid"))

    hidden = Staff("view_game").read("game", game["id"])
    assert words(hidden).count("passed cards to") == 2
    assert cards_drawn(hidden) == []


def test_a_move_made_for_a_person_says_by_what(root, owner, friend):
    game = seat_everyone(owner, friend)
    table = play_until(game, lambda table: table.turn.seat == 0)
    late, bid = timezone.now() + timedelta(hours=1), engine.Bid(3)
    commit.change(table.id, lambda table, now: turns.bot_move(table, table.turn_version, bid, late))
    friend.ok("post", url(game, "leave"))
    table = play_until(game, lambda table: table.turn.seat == 1)
    moves.make_for_bot(
        game_id=table.id, version=table.turn_version, move=engine.view(table.game, 1).legal.moves[0]
    )

    text = words(root.read("game", game["id"]))
    assert "3 timeout" in text
    assert "stand-in" in text
    assert "away" in text
    assert "a bot, on timeout" in words(root.read("bid"))


def test_a_round_a_bid_and_a_trick_open_as_the_round_that_holds_them(root, owner):
    game = seat_everyone(owner)
    play_until(game, lambda table: table.game.round.number == 2 and any(table.game.round.tricks_won))
    for model, rows in (("round", Round.objects), ("bid", Bid.objects), ("trick", Trick.objects)):
        first, last = root.read(model, rows.earliest("pk").pk), root.read(model, rows.latest("pk").pk)
        assert ("Round 1 of" in first, len(cards_drawn(first))) == (True, 52 + 52)
        assert ("Round 2 of" in last, len(cards_drawn(last))) == (True, 52 + 4)


def test_the_raw_log_shows_every_event_once_across_its_pages(root, owner, monkeypatch):
    monkeypatch.setattr(pages, "LOG_PAGE", 10)
    game = seat_everyone(owner)
    version = after_a_trick(game).version
    logs = [root.get(path("game", game["id"]), {"log": number}).context["log"] for number in (1, 2, 3)]
    assert [row[0] for each in logs for row in each["rows"]] == list(range(1, version + 1))
    assert "game_created" in root.read("game", game["id"], log="nonsense")


def test_a_games_page_asks_no_more_as_the_game_grows(root, owner):
    game, counts = seat_everyone(owner), []
    for number in (1, 2):
        play_until(game, lambda table, number=number: table.game.round.number == number)
        with CaptureQueriesContext(connection) as captured:
            root.read("game", game["id"])
        counts.append(len(captured))
    assert counts[0] == counts[1]


@pytest.mark.parametrize("pk", ["0", "nonsense", "9" * 30, "00000000-0000-0000-0000-000000000000"])
def test_a_row_that_is_not_there_leads_back_to_its_list(root, pk):
    for model in LISTS:
        assert "There is no such" in root.get(path(model, pk), follow=True).text


DAMAGE = {
    "snapshot": lambda game: Game.objects.update(snapshot=b"\xc1 nonsense"),
    "empty snapshot": lambda game: Game.objects.update(snapshot=b""),
    "rules": lambda game: Game.objects.update(rules=[1]),
    "unreadable events": lambda game: rows_of(game).update(data=["nonsense"]),
    "unknown types": lambda game: rows_of(game, type="round_dealt").update(type="new_kind"),
    "later format": lambda game: rows_of(game).update(format=2),
    "no such seat": lambda game: rows_of(game, type="bid_made").update(data={"seat": 9, "bid": -1}),
    "no such card": lambda game: rows_of(game, type="card_played").update(data={"seat": 0, "card": "<i>"}),
    "no deal": lambda game: rows_of(game, type="round_dealt").delete(),
    "no log": lambda game: rows_of(game).delete(),
    "no seats": lambda game: Seat.objects.all().delete(),
    "no rounds": lambda game: Round.objects.all().delete(),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_game_lists_and_opens_and_verifying_it_says_so(root, owner, friend, kind):
    game = seat_everyone(owner, friend)
    after_a_trick(game)
    Report.objects.create(game_id=game["id"], accused=friend.player, reason="other")
    DAMAGE[kind](game)
    for staff in (root, Staff(*VIEW_ALL)):
        assert all("<i>" not in page for page in every_page(staff))
        assert staff.listed("game", q=game["id"]) == [game["id"]]
    assert "matches its log" not in root.act("game", "verify", game["id"])


@pytest.mark.parametrize("data", [{"sides": [{"points": "x"}, 1]}, 7])
def test_a_round_whose_score_is_damaged_is_listed_as_such(root, owner, data):
    rows_of(finished(owner), type="round_scored").update(data=data)
    assert "damaged" in root.read("round")


def test_a_page_names_the_damage_that_it_meets(root, owner):
    game = seat_everyone(owner)
    Game.objects.update(snapshot=b"")
    rows_of(game, sequence=2).update(data={})
    rows_of(game, sequence=3).delete()
    page = root.read("game", game["id"])
    for fault in ("snapshot cannot be read", "the first at sequence 2", "at version 8, but its log has 7"):
        assert fault in page
    assert "damaged" in root.read("game")


def test_what_players_write_stays_text(root, owner, friend):
    markup = "<b id=x>'\"{{ 7 }}{0}%s"
    game = seat_everyone(owner, friend, seed=markup)
    Player.objects.update(name=markup)
    after_a_trick(game)
    friend.ok("post", url(game, "chat"), {"text": markup})
    owner.ok("post", url(game, "reports"), {"seat": 1, "reason": "abuse", "comment": markup})
    report = Report.objects.get().pk

    asked = [
        root.post(path(model), {"action": action, "_selected_action": pk}, follow=True).text
        for model, action, pk in (
            ("game", "suspend", game["id"]),
            ("report", "suspend", report),
            ("report", "resolve", report),
        )
    ]
    for page in (*every_page(root), *asked):
        assert "<b id=x>" not in page
        assert markup in words(page)


def test_a_report_shows_the_chat_whoever_muted_whom(owner, friend):
    game = seat_everyone(owner, friend)
    owner.ok("put", f"me/mutes/{friend.id}/")
    friend.ok("post", url(game, "chat"), {"text": "Worst partner ever"})
    owner.ok("post", url(game, "chat"), {"text": "Please stop"})
    owner.ok("post", url(game, "reports"), {"seat": 1, "reason": "abuse", "comment": "All game long"})
    log.erase_chat(owner.player.pk)

    page = Staff("view_report").read("report", Report.objects.get().pk)
    assert f"{friend.player.name} Worst partner ever" in words(page)
    assert f"{owner.player.name} erased" in words(page)
    assert page.count('class="marked"') == 1
    assert "All game long" in page
    assert "All game long" not in Staff("view_game").read("game", game["id"])


def test_even_a_superuser_cannot_add_edit_or_delete(root, owner, friend):
    game = seat_everyone(owner, friend)
    after_a_trick(game)
    Report.objects.create(game_id=game["id"], accused=friend.player, reason="other")
    before = list(Event.objects.order_by("pk").values())
    for model in LISTS:
        pk = root.listed(model)[0]
        for route in ("add/", f"{pk}/change/", f"{pk}/delete/"):
            assert root.post(path(model) + route, {"post": "yes", "data": "{}"}).status_code == 403
        root.post(path(model), {"action": "delete_selected", "_selected_action": pk, "post": "yes"})
        assert pk in root.listed(model)
    assert list(Event.objects.order_by("pk").values()) == before
    assert not admin.site.is_registered(Event)


def test_each_page_needs_its_models_permission(owner, friend):
    game = seat_everyone(owner, friend)
    after_a_trick(game)
    Report.objects.create(game_id=game["id"], accused=friend.player, reason="other")
    for model in LISTS:
        pk = Staff(f"view_{model}").listed(model)[0]
        others = Staff(*set(VIEW_ALL) - {f"view_{model}"}, "view_live_hands")
        for route in ("", f"{pk}/change/", f"{pk}/history/"):
            assert others.get(path(model) + route).status_code == 403
