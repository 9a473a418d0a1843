"""Editing, exporting and deleting one's own account."""

from typing import Any, cast

from accounts import roster, signals
from accounts.models import Player
from accounts.services import moderation, passwords
from accounts.services.locking import locked_as_proved
from spades_api.core.errors import ErrorCode, FieldProblem, Invalid, Refusal
from spades_api.core.limits import Limit

EXPORTS = Limit("exports", 5, 3600, "You have downloaded your data too often.")


def edit(
    *,
    player: Player,
    name: str | None = None,
    is_bot: bool | None = None,
    play_forced_cards: bool | None = None,
) -> Player:
    passwords.EDITS.spend(player.pk)
    with roster.acting(player) as player:
        if player.is_bot and is_bot is False:
            raise Refusal(ErrorCode.BOT_MARK_IS_PERMANENT)
        player.name, player.is_bot = name or player.name, is_bot or player.is_bot
        if play_forced_cards is not None:
            player.play_forced_cards = play_forced_cards
        player.save(update_fields=["name", "is_bot", "play_forced_cards"])
    return player


def export(*, player: Player) -> tuple[Player, dict[str, Any]]:
    """The whole account, and the sections that other apps keep about it."""
    player, sections = roster.reloaded(player), dict[str, Any]()
    EXPORTS.spend(player.pk)
    for _, more in signals.exporting.send(Player, player=player):
        sections |= cast(dict[str, Any], more)
    return player, sections


def delete(*, player: Player, password: str | None = None) -> None:
    player = roster.reloaded(player)
    if not player.is_guest:
        if password is None:
            raise Invalid([FieldProblem("password", "required", "Give your password to delete the account.")])
        passwords.confirm(player, password)
    with roster.changing(), locked_as_proved(player):
        moderation.delete(player)
