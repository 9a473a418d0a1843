"""People meet across two web processes, on PostgreSQL."""

from benchmarks.deployment import production
from tests.deployment.marks import on_separate_processes
from tests.support.meeting import befriend, pair
from tests.support.playing import url
from tests.support.remote import Remote
from tests.support.servers import eventually

pytestmark = on_separate_processes


def test_each_notice_begins_and_ends_on_the_other_process():
    with production(webs=2) as deployment:
        here, there = deployment.webs
        ann, bob = Remote(here), Remote(there)
        bob_here, bobs_id = Remote(here, bob.token), bob.ok("get", "me/")["id"]
        with bob.listen("me/stream/") as notices:

            def begins_and_ends(kind, *ending):
                notice = next(each for each in notices if each["type"] == kind)
                ann.ok(*ending)
                assert {"type": "notice_ended", "id": notice["id"]} in notices

            ann.ok("post", "me/friends/", {"code": bob.ok("post", "me/friend-link/")["code"]})
            begins_and_ends("friend_requested", "delete", f"me/friend-requests/{bobs_id}/")
            befriend(ann, bob_here)
            assert eventually(lambda: ann.ok("get", "me/friends/")["friends"][0]["activity"] == "online")

            ann.ok("post", "me/party/", {"friend": bobs_id})
            begins_and_ends("party_invited", "delete", "me/party/")
            pair(ann, bob_here)
            assert not ann.ok("post", "queue/", {})["waiting_for_partner"]
            begins_and_ends("queued", "delete", "queue/")

            game = ann.ok("post", "games/", {"preset": "two-player", "seats": ["me", "open"]})
            invitation = url(game, f"invitations/{bobs_id}")
            ann.ok("put", invitation)
            begins_and_ends("table_invited", "delete", invitation)
            if bob_here.ok("post", "games/join/", {"code": game["invite_code"]})["round"]["turn"] == 0:
                ann.ok("post", url(game, "draws"), {"keep": True})
            begins_and_ends("your_turn", "post", url(game, "pause"))
            ann.ok("post", url(game, "resign"))
            ann.ok("post", url(game, "rematch"))
            begins_and_ends("rematch_invited", "post", "games/", {})
