from games.competitions import running
from games.delivery import feed
from games.live import presence
from games.matchmaking import quick_match, roll_call
from games.services import attendance, friends, overdue, parties
from games.storage import archive
from spades_api.core.chores import every


@every(0.5, queue="quick", alone=True, limit=30, thread="clocks")
def sweep() -> None:
    overdue.sweep()


@every(0.5, queue="quick", alone=True, limit=30, thread="matches")
def match_players() -> None:
    roll_call.sweep()
    quick_match.sweep()


@every(5, queue="quick", alone=True, limit=30, thread="matches")
def take_attendance() -> None:
    attendance.sweep()


@every(0.5, queue="quick", alone=True, limit=120, thread="matches")
def run_tournaments() -> None:
    running.sweep()


@every(2, queue="slow", alone=True)
def pack_logs() -> None:
    archive.pack_for(seconds=1)


@every(3600, queue="slow")
def prune_meetings() -> None:
    presence.prune()
    parties.prune()
    friends.prune()


@every(3600, queue="slow")
def prune_events() -> None:
    feed.prune()
