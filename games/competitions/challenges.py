"""Starting the daily challenge, and passing its deals on to a friend."""

from datetime import UTC, date, datetime, time, timedelta
from uuid import UUID

from accounts import roster
from accounts.models import Player
from games.competitions import challenges_scoring as scoring
from games.competitions import challenges_secrecy as secrecy
from games.competitions import challenges_settling as settling
from games.delivery import push
from games.live import wakeups
from games.models import Attempt, DealSet
from games.models.challenges import YET_TO_FINISH
from games.services import friends, tables
from games.storage import store
from games.storage.stored import StoredGame
from games.table.events import Setup
from spades_api.core import clock
from spades_api.core.errors import Refusal, found
from spades_api.core.reasons import ChallengeReason

LEAST_TIME = timedelta(hours=1)
"""Whoever starts at the last moment has this long to finish."""
TIME_TO_CHALLENGE, TIME_TO_ANSWER = timedelta(days=7), timedelta(days=3)


def today() -> date:
    return clock.now().astimezone(UTC).date()


def end_of(day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), time(), UTC)


def daily_of(player_id: UUID, day: date) -> Attempt | None:
    """Not by `first`, whose order by id tempts PostgreSQL to read every attempt in that order."""
    return next(iter(Attempt.objects.filter(player=player_id, day=day, kind="daily")), None)


def own(player: Player, attempt_id: UUID) -> Attempt:
    return found(Attempt.objects.filter(pk=attempt_id, player=player).first())


def play_daily(*, player: Player) -> StoredGame:
    """Today's game, made if there is none. Once it is over, it is still the one that is given."""
    with roster.acting(player) as entrant:
        day, now = today(), clock.now()
        if attempt := daily_of(player.pk, day):
            return store.load(attempt.pk)
        # A guest costs nothing to make, so one could start again and again until the deals went well.
        board = "" if entrant.is_guest else "bots" if entrant.is_bot else "people"
        deal_set = DealSet.objects.create(size=scoring.DEALS, created_at=now)
        attempt = Attempt(player=entrant, deal_set=deal_set, kind="daily", day=day, board=board)
        attempt.created_at, attempt.closes_at = now, end_of(day) + LEAST_TIME
        return _start(entrant, attempt)


def play(*, player: Player, attempt_id: UUID) -> StoredGame:
    """Take up a friend's challenge, or go back to the game of any that has been started."""
    with roster.acting(player):
        attempt = found(Attempt.objects.select_for_update().filter(pk=attempt_id, player=player).first())
        if attempt.game_id:
            return store.load(attempt.game_id)
        if not Attempt.objects.standing().filter(pk=attempt_id).exists():
            raise Refusal(ChallengeReason.CHALLENGE_CLOSED)
        attempt.closes_at = max(attempt.closes_at, clock.now() + LEAST_TIME)
        return _start(player, attempt)


def _start(player: Player, attempt: Attempt) -> StoredGame:
    """A friend's game is `seeded`, and so counts for no stats, since someone knows its cards."""
    tables.require_room(player)
    stored = tables.open_table(
        rules=scoring.rules_for(attempt.deal_set.size),
        setup=Setup(origin="challenge", arranged=True, seeded=attempt.kind == "friend"),
        occupants=[player.pk if seat == scoring.SEAT else scoring.OTHERS for seat in range(4)],
        secret=attempt.deal_set.secret,
        game_id=attempt.pk,
    )
    attempt.game_id, attempt.status = attempt.pk, "playing"
    attempt.save()
    wakeups.tell([player.pk])
    return stored


def challenge_fault(attempt: Attempt) -> Refusal | None:
    """Why friends cannot be challenged to these deals. One who finished first could show the cards."""
    if attempt.kind == "friend":
        return Refusal(ChallengeReason.NOT_YOUR_DEALS)
    if attempt.status in YET_TO_FINISH:
        return Refusal(ChallengeReason.CHALLENGE_NOT_OVER)
    if clock.now() >= end_of(attempt.day) + TIME_TO_CHALLENGE:
        return Refusal(ChallengeReason.CHALLENGE_TOO_OLD, days=TIME_TO_CHALLENGE.days)
    return None


def challenge(*, player: Player, attempt_id: UUID, friend_id: UUID) -> Attempt:
    """Gives the player's own attempt. A repeat changes nothing, and a refusal cannot be asked again."""
    attempt = settling.settled(own(player, attempt_id))
    if fault := challenge_fault(attempt):
        raise fault
    with roster.between(player, friend_id):
        friends.spend_invitation(player, friend_id)
        deal_set, now = settling.locked(attempt.deal_set_id), clock.now()
        fresh = {"kind": "friend", "status": "invited", "day": attempt.day, "challenger": player}
        theirs, is_new = Attempt.objects.get_or_create(
            fresh | {"created_at": now, "closes_at": now + TIME_TO_ANSWER},
            deal_set=deal_set,
            player_id=friend_id,
        )
        if is_new:
            secrecy.revoke_links(deal_set)
            wakeups.tell([friend_id])
            push.queue([friend_id])
        elif theirs.status in ("declined", "lapsed"):
            raise Refusal(ChallengeReason.ALREADY_CHALLENGED)
    return attempt


def decline(*, player: Player, attempt_id: UUID) -> None:
    _call_off(own(player, attempt_id), "declined")


def withdraw(*, player: Player, attempt_id: UUID, friend_id: UUID) -> None:
    sent = Attempt.objects.filter(deal_set=own(player, attempt_id).deal_set_id, challenger=player)
    _call_off(found(sent.filter(player=friend_id).first()), "lapsed")


@roster.steady()
def _call_off(attempt: Attempt, status: str) -> None:
    row = Attempt.objects.filter(pk=attempt.pk)
    if row.filter(status="invited").update(status=status):
        wakeups.tell([attempt.player_id])
    elif row.exclude(game=None).exists():
        raise Refusal(ChallengeReason.CHALLENGE_STARTED)


def inherit(game_id: UUID, player_id: UUID) -> None:
    """A guest's attempt joins an account. It never takes the place of the account's own try."""
    if (attempt := Attempt.objects.filter(pk=game_id).first()) is None:
        return
    deal_set = settling.locked(attempt.deal_set_id)
    if twin := deal_set.attempts.filter(player=player_id).first():
        # Whichever game ended first would show the cards of the other, so neither may go on.
        deal_set.attempts.filter(pk__in=[twin.pk, attempt.pk], status="playing").update(closes_at=clock.now())
        if attempt.kind == "friend" and twin.game_id:
            attempt.delete()
            return
        twin.delete()
    is_second = attempt.kind == "daily" and daily_of(player_id, attempt.day)
    Attempt.objects.filter(pk=game_id).update(player=player_id, kind="second" if is_second else attempt.kind)
