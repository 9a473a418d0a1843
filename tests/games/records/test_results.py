"""One result: what the game, the lists, the replay and the records say, and what nobody can gain."""

from uuid import UUID

import pytest
from django.db.models import F

from accounts.services import moderation
from games.models import Meetings
from games.models.records import MEETINGS_HALF_LIFE
from games.records.rebuilding import rebuild
from tests.games.records.cast import after_a_round, beats, does, member, records, seated
from tests.support.playing import play_out, seat_everyone, table_of, url


@pytest.fixture
def four(ann, bob):
    return [ann, bob, member("cy"), member("di")]


def result(client, game):
    """A player's outcome, rating change and note, which every route must agree on."""
    seen = client.ok("get", url(game))
    (listed,) = [each for each in client.ok("get", "games/")["results"] if each["id"] == game["id"]]
    shared = client.ok("get", f"shared/{client.ok('post', url(game, 'share'))['token']}/")["game"]
    assert seen == listed == client.ok("get", url(game, "replay"))["game"]
    you, seat = seen["you"], shared["seats"][seen["you"]["seat"]]
    assert (seat["outcome"], seat["rating_change"]) == (you["outcome"], you["rating_change"])
    history = client.ok("get", f"me/ratings/history/?mode={seen['mode']}")["results"]
    assert [(each["outcome"], each["change"]) for each in history if each["game"] == game["id"]] == (
        [] if you["rating_change"] is None else [(you["outcome"], you["rating_change"])]
    )
    return you["outcome"], you["rating_change"], you["rating_note"]


def rating(client):
    return client.ok("get", "me/ratings/")[0]["rating"]


def test_a_game_in_play_has_no_outcome(ann):
    you = ann.ok("get", url(seated(ann, "easy", "easy", "easy")))["you"]
    assert (you["outcome"], you["rating_change"]) == (None, None)


def test_whoever_left_is_shown_the_loss_though_their_side_won(four):
    game = after_a_round(seated(*four))
    does(four[0], "leave", game)
    does(four[1], "resign", game)
    assert does(four[3], "resign", game).winner == 0
    assert [result(client, game) for client in (four[0], four[2])] == [("loss", -60, None), ("win", 97, None)]
    assert four[0].ok("get", "me/stats/")["games_lost"] == 1
    (exported,) = four[0].ok("get", "me/export/")["games"]
    assert (exported["side"], exported["winner"], exported["outcome"]) == (0, 0, "loss")


def test_the_admin_shows_what_was_counted(ann, bob, admin_client):
    page = admin_client.get(f"/admin/games/game/{beats(ann, bob)['id']}/change/").text
    counted = [result(client, client.ok("get", "games/")["results"][0]) for client in (ann, bob)]
    assert [f">{outcome} {change:+}<" in page for outcome, change, _ in counted] == [True, True]


def test_resigning_cutthroat_to_bots_who_are_level_is_a_loss(ann):
    game = seated(ann, "easy", "easy", "easy", mode="cutthroat")
    ended = ann.ok("post", url(game, "resign"))
    assert (ended["winner"], ended["why_ended"]) == (None, {"cause": "resignation", "sides": [0], "gone": []})
    assert ended["you"]["outcome"] == result(ann, game)[0] == "loss"


def test_a_game_that_everyone_left_shows_each_their_loss(four):
    game = seated(*four)
    for client in four:
        does(client, "leave", game)
    assert {result(client, game) for client in four} == {("loss", -60, None)}


@pytest.mark.parametrize("deed", ["resign", "leave"])
def test_a_stand_in_cannot_win_for_someone_who_has_gone(ann, bob, deed):
    game = seated(ann, bob, "easy", "easy", mode="cutthroat", secret="stand-in 89", round_limit=1)
    does(ann, deed, game)
    table = play_out(game, "hard")
    first, second = sorted(range(4), key=lambda side: -table.game.scores[side])[:2]
    assert (first, second, table.winner) == (0, 1, 1)
    assert [result(client, game)[0] for client in (ann, bob)] == ["loss", "win"]


def test_nothing_is_gained_before_a_round_is_scored_but_resigning_still_costs(ann, bob):
    game = seated(ann, bob, "hard", "hard")
    does(bob, "resign", game)
    assert result(ann, game) == ("win", 0, "no_round")
    assert result(bob, game)[1] < -50


@pytest.mark.parametrize(
    ("chosen", "ending", "shielded"),
    [((), "play", True), ((1,), "play", True), ((0,), "play", False), ((), "resign", False)],
)
def test_only_a_player_who_plays_on_without_a_partner_they_did_not_choose_is_shielded(
    four, chosen, ending, shielded
):
    game = seated(*four, chosen=chosen, round_limit=1, secret="shield 5")
    does(four[2], "leave", game)
    assert (does(four[0], "resign", game) if ending == "resign" else play_out(game)).winner == 1
    assert result(four[0], game) == (("loss", 0, "partner_left") if shielded else ("loss", -60, None))


def test_quick_match_records_who_chose_each_other(four):
    for client, partner in zip(four, (four[1].id, four[0].id, None, None), strict=True):
        ticket = client.ok("post", "queue/", {"partner": partner})
    table = table_of({"id": ticket["game"]})
    assert table.setup.chosen_partners == (table.rules.side_of(table.seat_of(UUID(four[0].id))),)


def test_the_same_opponents_are_worth_two_games_in_all_and_then_more_as_weeks_pass(four):
    def farm():
        game = after_a_round(seated(*four, chosen=(0, 1)))
        does(four[1], "resign", game)
        does(four[3], "resign", game)
        return result(four[0], game)

    results = [farm() for _ in range(7)]
    assert [note for _, _, note in results] == [None, *["same_opponents"] * 6]
    assert rating(four[0]) - 1000 < 2 * results[0][1]
    assert results[-1][1] <= 1
    assert not rebuild()
    Meetings.objects.update(at=F("at") - 8 * MEETINGS_HALF_LIFE)
    assert four[0].ok("get", url(seated(*four), "stakes"))["win"] > 10


@pytest.mark.parametrize("mode", ["partnership", "cutthroat"])
def test_the_stakes_are_what_the_end_brings(ann, mode):
    before = ann.ok("get", f"me/stakes/?mode={mode}&seats=Me, easy,easy,EASY")
    game = seated(ann, "easy", "easy", "easy", mode=mode, round_limit=1, secret="stakes 1")
    assert ann.ok("get", url(game, "stakes")) == before
    play_out(game, "hard")
    assert result(ann, game) == ("win", before["win"], before["rating_note"])

    game = seated(ann, "easy", "easy", "easy", mode=mode, round_limit=2)
    stakes = ann.ok("get", url(after_a_round(game), "stakes"))
    does(ann, "resign", game)
    assert stakes["loss"] <= result(ann, game)[1] <= stakes["loss"] + 5 < 0


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_a_tie_between_the_others_does_not_make_resigning_cheap(ann, level):
    game = seated(ann, level, level, level, mode="cutthroat")
    stakes = ann.ok("get", url(game, "stakes"))
    does(ann, "resign", game)
    assert result(ann, game)[1] == stakes["quit"] == stakes["loss"] < -100


@pytest.mark.parametrize(("mode", "others"), [("partnership", [2]), ("cutthroat", [1, 2])])
def test_the_stakes_say_what_quitting_costs_when_losing_would_cost_nothing(four, mode, others):
    game = after_a_round(seated(*four, mode=mode))
    for seat in others:
        does(four[seat], "leave", game)
    stakes = four[0].ok("get", url(game, "stakes"))
    does(four[0], "resign", game)
    play_out(game)
    assert stakes["quit"] == result(four[0], game)[1] < 0 <= stakes["loss"]


def test_a_game_says_who_could_not_win_it(four):
    game = seated(*four, round_limit=1)
    for seat in (1, 3):
        does(four[seat], "leave", game)
    play_out(game)
    ended = four[0].ok("get", url(game))
    assert (ended["winner"], ended["why_ended"]["gone"]) == (0, [1])


def test_a_win_that_proves_nothing_says_so_before_and_after(ann):
    assert (
        ann.ok("get", "me/stakes/?seats=me,easy,expert,easy").items()
        >= {"win": 0, "rating_note": "ceiling"}.items()
    )
    game = seated(ann, "easy", "expert", "easy", round_limit=1)
    play_out(game, "hard")
    assert result(ann, game) == ("win", 0, "ceiling")


def test_there_are_stakes_only_for_a_rated_game_of_yours(ann, bob, owner):
    assert ann.refused("get", url(seat_everyone(ann), "stakes")) == (409, "not_rated")
    assert bob.refused("get", url(seated(ann, "easy", "easy", "easy"), "stakes")) == (404, "not_found")
    assert owner.refused("get", "me/stakes/") == (422, "cannot_be_rated")
    assert ann.refused("get", "me/stakes/?seats=me,easy,easy") == (422, "wrong_seats")
    for seats in ("easy,easy,easy,easy", "me,open,easy,easy"):
        assert ann.refused("get", f"me/stakes/?seats={seats}") == (400, "invalid")


def test_a_seeded_game_is_never_public_and_counts_for_nobody(ann, bob):
    assert ann.refused("post", "games/", {"seed": "mine", "public": True}) == (422, "seeded_in_public")
    game = seat_everyone(ann, bob, seed="mine", rules={"round_limit": 1})
    play_out(game)
    assert result(ann, game) == result(bob, game) == (None, None, None)
    assert not any(records().values())
    assert not rebuild()


def test_a_suspension_loses_nobody_a_game(ann, bob):
    rated, casual = (seated(ann, "easy", "easy", "easy", rated=each) for each in (True, False))
    shared = seated(ann, bob, "easy", "easy", round_limit=1)
    moderation.suspend(ann.player)
    play_out(shared)
    moderation.reinstate(ann.player)
    assert result(ann, rated) == result(ann, shared) == (None, None, None)
    assert (ann.ok("get", "me/stats/")["games_played"], bob.ok("get", "me/stats/")["games_played"]) == (0, 1)
    assert ann.ok("post", url(casual, "return"))["status"] == "active"
    assert not rebuild()


@pytest.mark.parametrize("reinstated", [False, True])
@pytest.mark.parametrize("resigners", [[2], [1, 3]], ids=["their partner", "their opponents"])
def test_a_game_that_a_suspension_took_someone_from_does_not_count_for_them(four, reinstated, resigners):
    game = after_a_round(seated(*four))
    moderation.suspend(four[0].player)
    if reinstated:
        moderation.reinstate(four[0].player)
    for seat in resigners:
        does(four[seat], "resign", game)
    moderation.reinstate(four[0].player)
    assert result(four[0], game) == (None, None, None)
    assert "excused" not in four[1].get(url(game, "events")).text
    assert not rebuild()


def test_returning_after_a_suspension_makes_the_game_count_again(four):
    game = after_a_round(seated(*four))
    moderation.suspend(four[0].player)
    moderation.reinstate(four[0].player)
    for client, deed in [(four[0], "come_back"), (four[0], "leave"), (four[2], "resign")]:
        does(client, deed, game)
    assert result(four[0], game) == ("loss", -60, None)


def test_deleted_partners_stay_in_the_record_as_former_players(four):
    ann, bob, *partners = four
    games = [seated(ann, bob, partner, "easy") for partner in partners]
    does(bob, "resign", games[0])
    for partner in partners:
        moderation.delete(partner.player)
    does(ann, "resign", games[1])
    assert ann.ok("get", "me/partners/")["results"] == [
        {"player": None, "bot": None, "games_played": 2, "games_won": 1}
    ]
    assert [seat["former"] for seat in ann.ok("get", url(games[0]))["seats"]] == [False, False, True, False]
    assert not rebuild()


def test_a_rebuild_keeps_a_result_whatever_the_rules_would_now_say(ann, bob, monkeypatch):
    beats(ann, bob)
    monkeypatch.setattr("games.records.skill.after", None)
    monkeypatch.setattr("games.table.outcomes.outcome", None)
    assert not rebuild()
