from datetime import timedelta
from uuid import UUID

import pytest
from django.contrib import admin
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import Player
from games.engine.events import BidMade, TrickWon
from games.engine.notation import show_card
from games.models import Game, Report
from games.storage import log
from spades_api.core.admin import PAGES_AHEAD, LargeTableAdmin
from tests.games.admin.staff import (
    LISTS,
    Staff,
    after_a_trick,
    cards_drawn,
    finished,
    make_stuck,
    path,
    words,
)
from tests.support.client import guest
from tests.support.playing import play_until, seat_everyone, url


def rename(client, name, **more):
    player = client.player
    for field, value in {"name": name, **more}.items():
        setattr(player, field, value)
    player.save()


def test_a_game_is_found_by_whatever_names_it_or_its_player(root, owner, outsider):
    game, _ = seat_everyone(owner), seat_everyone(outsider)
    rename(owner, "Zoë Quill", username="zq")
    code = game["invite_code"]
    for typed in (
        *(" zoë  QUILL ", "Zoe\u0308 Quill", "ZQ ", owner.id),
        *(game["id"], game["id"].upper().replace("-", ""), f" {game['id'][:8]}", game["id"][:13]),
        f"https://spades.example.com/api/v1/games/{game['id']}/",
        *(code, f"{code[:5]}-{code[5:]}".lower()),
    ):
        assert root.listed("game", q=typed) == [game["id"]], typed


@pytest.mark.parametrize("typed", ["%", "_", "nobody", "' OR 1=1", "f" * 40, "x" * 5000, "---"])
def test_a_search_that_names_nothing_finds_nothing(root, owner, typed):
    after_a_trick(seat_everyone(owner))
    for model in LISTS:
        assert root.listed(model, q=typed) == []


def test_an_email_finds_no_games(owner):
    seat_everyone(owner)
    rename(owner, "Zoë", email="zoe@example.com")
    assert Staff("view_game").listed("game", q="zoe@example.com") == []


def test_games_are_filtered_by_status_mode_date_and_being_stuck(root, owner):
    old, stuck, alone = finished(owner), seat_everyone(owner), seat_everyone(owner, mode="cutthroat")
    Game.objects.filter(pk=old["id"]).update(created_at=timezone.now() - timedelta(days=9))
    make_stuck(stuck)
    week = timezone.now() - timedelta(days=7)

    assert root.listed("game") == [alone["id"], stuck["id"], old["id"]]
    assert root.listed("game", status__exact="finished") == [old["id"]]
    assert root.listed("game", mode__exact="cutthroat") == [alone["id"]]
    assert root.listed("game", created_at__gte=week) == [alone["id"], stuck["id"]]
    assert root.listed("game", created_at__lt=week) == [old["id"]]
    assert root.listed("game", day=Game.objects.get(pk=old["id"]).created_at.date()) == [old["id"]]
    assert root.listed("game", stuck="yes") == [stuck["id"]]
    assert "active stuck" in words(root.read("game"))


def test_one_games_bids_and_tricks_are_listed_in_the_order_of_play(root, owner):
    game, other = seat_everyone(owner), seat_everyone(owner)
    table = play_until(game, lambda table: sum(table.game.round.tricks_won) == 3)
    after_a_trick(other)

    played = [show_card(play.card) for play in table.game.round.plays]
    assert cards_drawn(root.read("trick", q=game["id"][:8])) == played
    bids = [row.line.event for row in root.rows("bid", q=game["invite_code"])]
    assert bids == [entry.event for entry in log.read(table.id, only=[BidMade])]
    assert [str(row.game_id) for row in root.rows("trick")] == [other["id"], *[game["id"]] * 3]


def test_the_pages_of_tricks_hold_each_once_and_skip_rounds_that_have_none(root, owner):
    game = finished(owner, round_limit=5, target_score=2000, losing_score=None)
    for _ in range(4):
        seat_everyone(owner)
    tricks = [entry.sequence for entry in log.read(UUID(game["id"]), only=[TrickWon])]
    for query, expected in (({}, tricks[::-1]), ({"q": game["id"]}, tricks)):
        assert [
            row.line.sequence for page in (1, 2) for row in root.rows("trick", p=page, **query)
        ] == expected
    assert "52+ tricks" in words(root.read("trick"))


def test_no_list_shows_all_of_a_table_whose_count_was_cut_short():
    large = [each for each in admin.site._registry.values() if isinstance(each, LargeTableAdmin)]
    assert len(large) > 5
    assert [each for each in large if each.list_max_show_all >= PAGES_AHEAD * each.list_per_page] == []


def test_a_round_is_listed_with_its_score(root, owner):
    game = finished(owner)
    ours, theirs = owner.ok("get", url(game, "rounds"))[0]["sides"]
    figures = [f"{ours[item]} {theirs[item]}" for item in ("bid", "tricks")]
    assert f"{' '.join(figures)} {ours['points']:+} {theirs['points']:+}" in words(root.read("round"))


def test_open_reports_come_first_and_are_found_by_either_player_or_the_game(root, owner, friend):
    game = seat_everyone(owner, friend)
    owner.ok("post", url(game, "reports"), {"seat": 1, "reason": "abuse"})
    friend.ok("post", url(game, "reports"), {"seat": 0, "reason": "stalling"})
    first, second = (str(pk) for pk in Report.objects.order_by("pk").values_list("pk", flat=True))
    Report.objects.filter(pk=second).update(resolved=True)

    for typed in ("", owner.id, friend.player.name, game["id"]):
        assert root.listed("report", q=typed) == [first, second]
    assert (
        root.listed("report", reason__exact="stalling")
        == root.listed("report", resolved__exact=1)
        == [second]
    )


def test_no_list_counts_a_whole_table_or_asks_more_for_more_rows(root):
    def queries():
        asked = {}
        for model in LISTS:
            with CaptureQueriesContext(connection) as captured:
                root.read(model)
            asked[model] = [query["sql"] for query in captured]
        return asked

    def add_game():
        host, other = guest(), guest()
        game = seat_everyone(host, other)
        after_a_trick(game)
        Report.objects.create(game_id=game["id"], reporter=host.player, accused=other.player, reason="abuse")

    add_game()
    few = queries()
    for _ in range(3):
        add_game()
    Player.objects.filter(pk=Report.objects.first().reporter_id).delete()

    for model, asked in queries().items():
        assert len(asked) == len(few[model]) <= 8, model
        assert all("LIMIT" in sql for sql in asked if "COUNT(" in sql)


def test_the_query_string_cannot_ask_for_a_sort_without_an_index(root, owner):
    after_a_trick(seat_everyone(owner))
    for model in LISTS:
        usual = root.get(path(model)).context["cl"]
        for column in range(len(usual.list_display)):
            order = root.get(path(model), {"o": column}).context["cl"].queryset.query.order_by
            assert {name.lstrip("-") for name in order} <= {"pk", "created_at", "resolved"}


@pytest.mark.parametrize("value", ["", "2027-02-30", "9" * 30, "a\0b"])
def test_a_mistyped_filter_is_no_server_error(root, value):
    for model in LISTS:
        for name in ("q", "p", "o", *root.get(path(model)).context["cl"].model_admin.lookups):
            assert root.get(path(model), {name: value}).status_code in (200, 302, 400), name
