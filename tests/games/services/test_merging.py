from functools import partial
from uuid import UUID

import pytest

from accounts.models import Player
from accounts.services import moderation
from games.matchmaking import roll_call
from games.models import Report
from games.records import inheriting, rebuilding
from games.services import merging
from games.storage.verify import verify
from spades_api.core.errors import Refusal
from tests.accounts.support import registered
from tests.support.client import guest
from tests.support.meeting import befriend, kinds
from tests.support.playing import play_out, play_until, seat_everyone, url
from tests.support.racing import race

pytest_plugins = ["tests.support.clock"]


@pytest.fixture
def ada(db):
    return registered("ada")


def merge(account, visitor, **more):
    return account.ok("post", "me/merge/", {"guest_token": visitor.token} | more)


def resigned(*people, by):
    game = seat_everyone(*people)
    for client in by:
        client.ok("post", url(game, "resign"))
    return game


def test_a_guest_keeps_games_seats_and_hands(ada, owner, friend):
    running = seat_everyone(owner, friend)
    waiting = owner.ok("post", "games/", {"seats": ["me", "open", "open", "open"], "name": "Mine"})
    plan = {"games": 2, "open": 2, "left_behind": [], "open_left_behind": 0}
    assert ada.ok("post", "me/merge/preview/", {"guest_token": owner.token}) == plan
    assert owner.ok("get", url(running)) == running

    assert merge(ada, owner) == plan

    assert ada.ok("get", url(running))["you"] == running["you"]
    assert friend.ok("get", url(running))["seats"][0]["player"]["id"] == ada.id
    assert ada.ok("post", url(waiting, "fill"))["name"] == "Mine"
    play_until(running, lambda table: table.game.round.bids[0] is not None)
    assert owner.refused("get", "me/") == (401, "invalid_token")
    assert ada.refused("post", "me/merge/", {"guest_token": owner.token}) == (404, "not_found")
    assert verify(UUID(running["id"])) == verify(UUID(waiting["id"])) == []


def test_records_are_as_if_the_account_had_played_every_game(ada, owner, friend, outsider):
    for winner in (ada, owner, owner, ada):
        resigned(winner, outsider, friend, by=[outsider])
    played = seat_everyone(owner, outsider, friend, rules={"round_limit": 1})
    play_out(played, "easy")
    link = owner.ok("post", url(played, "share"))
    shared = resigned(ada, outsider, owner, by=[ada, owner])

    assert merge(ada, owner, leave_behind=True)["left_behind"] == [shared["id"]]

    stats = ada.ok("get", "me/stats/")
    assert (stats["games_played"], stats["rounds"], stats["best_streak"] >= 4) == (6, 1, True)
    assert [
        (each["player"]["id"], each["games_played"]) for each in friend.ok("get", "me/stats/")["partners"]
    ] == [(ada.id, 5)]
    assert ada.ok("post", url(played, "share")) == link
    assert not rebuilding.rebuild(write=False)


def test_a_table_at_which_both_sit_is_said_before_anything_changes(ada, owner, friend):
    both, other = seat_everyone(ada, owner, friend), owner.ok("post", "games/", {})
    plan = ada.ok("post", "me/merge/preview/", {"guest_token": owner.token})
    assert plan == {"games": 1, "open": 1, "left_behind": [both["id"]], "open_left_behind": 1}
    assert ada.refused("post", "me/merge/", {"guest_token": owner.token}) == (409, "cannot_merge")
    assert owner.ok("get", url(other)) == other
    merge(ada, owner, leave_behind=True)
    now = ada.ok("get", url(both))
    assert (now["you"]["hand"], now["seats"][1]["former"], now["seats"][1]["away"]) == (
        both["you"]["hand"],
        True,
        True,
    )


def test_what_is_held_for_and_against_a_guest_comes_too(ada, owner, friend, outsider):
    game = seat_everyone(owner, outsider)
    owner.ok("post", url(game, "chat"), {"text": "Rude"})
    outsider.ok("post", url(game, "reports"), {"seat": 0, "reason": "abuse"})
    outsider.ok("put", f"me/blocks/{owner.id}/")
    befriend(ada, outsider)
    befriend(owner, friend, ada)
    owner.ok("post", "me/rules/", {"name": "Sunday"})
    merge(ada, owner)
    assert [each["player"]["id"] for each in ada.ok("get", "me/friends/")["friends"]] == [friend.id]
    assert [each["id"] for each in outsider.ok("get", "me/avoided/")["blocked"]] == [ada.id]
    assert (str(Report.objects.get().accused_id), len(ada.ok("get", "me/rules/"))) == (ada.id, 1)
    assert [line["text"] for line in ada.ok("get", "me/export/")["chat"]] == ["Rude"]
    moderation.delete(ada.player)
    assert "Rude" not in str(outsider.ok("get", url(game, "events")))


def test_the_seat_that_was_kept_for_the_account_is_freed(ada, owner):
    befriend(owner, ada)
    game = owner.ok("post", "games/", {"seats": ["me", "open", "open", "open"]})
    owner.ok("put", url(game, f"invitations/{ada.id}"))
    merge(ada, owner)
    assert ([seat["open"] for seat in ada.ok("get", url(game))["seats"]], kinds(ada)) == (
        [False, True, True, True],
        [],
    )


def test_a_match_comes_too_and_merging_is_not_turning_up(clock, ada, owner, friend):
    game = {
        "id": [each.ok("post", "queue/", {"preset": "two-player"}) for each in (owner, friend)][-1]["game"]
    }
    merge(ada, owner)
    assert (kinds(ada), ada.ok("post", "queue/", {})["game"]) == (["match_found"], game["id"])
    friend.ok("get", url(game))
    clock.passes(seconds=21)
    roll_call.sweep()
    assert friend.ok("get", url(game))["abandoned"] == "no_show"


def test_only_an_account_takes_over_and_only_a_guest_in_good_standing(ada, owner, friend):
    moderation.suspend(friend.player)
    assert owner.refused("post", "me/merge/", {"guest_token": guest().token}) == (409, "not_registered")
    for token in (registered("bea").token, ada.token, friend.token, "nonsense"):
        assert ada.refused("post", "me/merge/", {"guest_token": token}) == (404, "not_found")


def test_a_merge_that_was_cut_short_is_finished_by_repeating_it(ada, owner, monkeypatch):
    for _ in range(3):
        resigned(owner, by=[owner])
    recount, left = inheriting.recount, iter(range(1))
    with monkeypatch.context() as patch:
        patch.setattr(inheriting, "recount", lambda *args: (next(left), recount(*args)))
        with pytest.raises(StopIteration):
            merging.merge(player=ada.player, guest_token=owner.token)
    assert merge(ada, owner)["games"] == 2
    assert ada.ok("get", "me/stats/")["streak"] == -3
    assert not rebuilding.rebuild(write=False)


def test_a_game_that_the_guest_plays_during_the_merge_counts_in_its_place(ada, owner, friend, monkeypatch):
    mend, meanwhile = inheriting.mend_streaks, [partial(resigned, owner, by=[owner])]

    def mend_and_play(player_id):
        mend(player_id)
        if meanwhile:
            meanwhile.pop()()
            resigned(ada, friend, by=[friend])

    monkeypatch.setattr(inheriting, "mend_streaks", mend_and_play)
    merge(ada, owner)
    stats = ada.ok("get", "me/stats/")
    assert (stats["games_played"], stats["streak"]) == (2, 1)
    assert not rebuilding.rebuild(write=False)


def test_a_double_tap_that_races_the_games_end_counts_it_once(transactional_db):
    account, visitor, rival = registered("ada"), guest(), guest()
    resigned(visitor, by=[visitor])
    game = seat_everyone(visitor, rival)
    tap = partial(merging.merge, player=account.player, guest_token=visitor.token)
    outcomes = race(tap, tap, lambda: rival.ok("post", url(game, "resign")))
    assert all(isinstance(each, Refusal) for each in outcomes if isinstance(each, Exception)), outcomes
    assert (account.ok("get", "me/stats/")["games_played"], Player.objects.count()) == (2, 2)
    assert not rebuilding.rebuild(write=False)
