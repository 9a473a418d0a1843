import pytest

from tests.support.client import guest
from tests.support.playing import play_out, seat_everyone, url

ALL_OPEN = ["me", "open", "open", "open"]


@pytest.fixture
def table(owner):
    return owner.ok("post", "games/", {"seats": ALL_OPEN, "public": True})


def ids(page):
    return [game["id"] for game in page["results"]]


def test_a_game_starts_when_its_last_seat_fills(owner, friend, outsider):
    game = owner.ok("post", "games/", {"seats": ["open", "easy", "me", "easy"]})
    assert (game["status"], game["round"], game["you"]["seat"]) == ("waiting", None, 2)
    assert owner.refused("post", url(game, "bids"), {"bid": 3}) == (409, "not_started")
    code = game["invite_code"]
    typed = {"code": f" {code[:5]} {code[5:]}\n".lower().replace("0", "o").replace("1", "l")}

    joined = friend.ok("post", "games/join/", typed)

    assert (joined["status"], joined["you"]["seat"], joined["turn_seconds"]) == ("active", 0, 60)
    assert not joined["hints"]
    assert friend.ok("post", "games/join/", typed) == joined
    assert outsider.refused("post", "games/join/", typed) == (409, "already_started")
    assert outsider.refused("post", "games/join/", {"code": "NO SUCH CODE"}) == (404, "not_found")


def test_a_player_chooses_a_seat_and_may_change_it(table, owner, friend):
    assert friend.ok("post", url(table, "join"), {"seat": 2})["you"]["seat"] == 2
    assert owner.refused("post", url(table, "join"), {"seat": 2}) == (409, "seat_taken")
    game = owner.ok("post", url(table, "join"), {"seat": 3})
    assert ([seat["open"] for seat in game["seats"]], game["host"]) == ([True, True, False, False], 3)


def test_a_three_player_table_has_no_fourth_seat(owner, friend):
    game = owner.ok("post", "games/", {"preset": "three-player", "seats": ALL_OPEN[:3]})
    assert friend.refused("post", "games/join/", {"code": game["invite_code"], "seat": 3}) == (
        422,
        "no_such_seat",
    )


def test_the_host_passes_on_and_an_empty_table_closes(table, owner, friend):
    friend.ok("post", url(table, "join"))
    game = owner.ok("post", url(table, "leave"))
    assert (game["status"], game["host"], game["you"]) == ("waiting", 1, None)
    assert ids(owner.ok("get", "games/")) == []
    assert friend.ok("post", url(table, "leave"))["abandoned"] == "cancelled"


def test_only_the_host_fills_or_cancels(table, owner, friend):
    friend.ok("post", url(table, "join"))
    assert friend.refused("post", url(table, "fill")) == (409, "not_host")
    assert friend.refused("post", url(table, "cancel")) == (409, "not_host")
    game = owner.ok("post", url(table, "fill"), {"level": "medium"})
    assert [seat["bot"] for seat in game["seats"]] == [None, None, "medium", "medium"]
    assert owner.refused("post", url(table, "cancel")) == (409, "already_started")


def test_a_host_left_alone_with_bots_has_no_clock(table, owner):
    game = owner.ok("post", url(table, "fill"))
    assert (game["status"], game["turn_seconds"], game["hints"]) == ("active", None, True)


def test_a_cancelled_table_cannot_be_joined(table, owner, friend):
    assert owner.ok("post", url(table, "cancel"))["status"] == "abandoned"
    assert friend.refused("post", url(table, "join")) == (409, "game_over")


def test_the_lobby_lists_public_tables_by_mode_and_rules(table, owner, outsider):
    owner.ok("post", "games/", {"seats": ALL_OPEN})
    jokers, cutthroat = (
        owner.ok("post", "games/", {"seats": ALL_OPEN, "public": True, "preset": name})
        for name in ("jokers", "cutthroat")
    )
    running = owner.ok("post", "games/", {"public": True})
    for query, games in {
        "": [cutthroat, jokers, table],
        "mode=partnership": [jokers, table],
        "deck=jokers&target_score=500&blind_nil=false": [jokers],
        "preset=classic": [table],
        "preset=cutthroat": [cutthroat],
        "status=active": [running],
    }.items():
        assert ids(outsider.ok("get", f"lobby/?{query}")) == [game["id"] for game in games], query


@pytest.mark.parametrize("host_blocks", [True, False])
def test_a_block_keeps_players_from_each_others_tables(table, owner, outsider, host_blocks):
    blocker, blocked = (owner, outsider) if host_blocks else (outsider, owner)
    blocker.ok("put", f"me/blocks/{blocked.id}/")
    assert ids(outsider.ok("get", "lobby/")) == []
    assert outsider.refused("post", url(table, "join")) == (409, "table_unavailable")
    blocker.ok("delete", f"me/blocks/{blocked.id}/")
    assert outsider.ok("post", url(table, "join"))["you"]["seat"] == 1


def test_a_rematch_keeps_the_seats_and_rules(owner, friend, outsider):
    old = seat_everyone(owner, friend, rules={"round_limit": 1, "deck": "jokers"}, seed="1", turn_seconds=30)
    assert friend.refused("post", url(old, "rematch")) == (409, "game_not_over")
    play_out(old)

    new = friend.ok("post", url(old, "rematch"))

    assert friend.ok("post", url(old, "rematch")) == new
    invited = {"type": "rematch_invited", "game": new["id"], "rematch_of": old["id"]}
    assert owner.ok("get", "me/notices/")["notices"] == [invited]
    assert outsider.refused("post", "games/join/", {"code": new["invite_code"]}) == (409, "seat_taken")
    new = owner.ok("post", url(old, "rematch"))
    assert (new["status"], new["seats"], new["rules"], new["turn_seconds"]) == (
        "active",
        old["seats"],
        old["rules"],
        30,
    )
    assert (new["seeded"], new["commitment"] == old["commitment"]) == (False, False)
    assert invited not in owner.ok("get", "me/notices/")["notices"]


def test_a_cancelled_rematch_can_be_offered_again(owner, friend):
    old = seat_everyone(owner, friend, rules={"round_limit": 1})
    play_out(old)
    first = owner.ok("post", url(old, "rematch"))
    owner.ok("post", url(first, "cancel"))
    assert friend.ok("get", "me/notices/")["notices"] == []
    assert friend.ok("post", url(old, "rematch"))["id"] != first["id"]


def test_a_rematch_does_not_invite_someone_who_has_blocked_you(owner, friend):
    old = seat_everyone(owner, friend, guest(), rules={"round_limit": 1})
    play_out(old)
    friend.ok("put", f"me/blocks/{owner.id}/")
    owner.ok("post", url(old, "rematch"))
    assert friend.ok("get", "me/notices/")["notices"] == []
    assert friend.refused("post", url(old, "rematch")) == (409, "table_unavailable")
