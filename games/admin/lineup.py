"""Who sits at a game, as links and labels."""

from collections import defaultdict

from django.db.models import Prefetch
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from accounts.models import Player
from games.models import Game, Seat


def with_seats(path: str = "seats") -> "Prefetch[str]":
    """Everything that a `Lineup` reads, in one query for a whole page."""
    return Prefetch(path, Seat.objects.select_related("player", "invited").order_by("number"))


def player_link(player: Player | None) -> SafeString:
    if player is None:
        return _label("anonymous")
    # <bdi> keeps a right-to-left name from reordering the text around it.
    url = reverse("admin:accounts_player_change", args=[player.pk])
    return format_html('<a href="{}"><bdi>{}</bdi></a>', url, player.name)


def game_link(game: Game, anchor: str = "") -> SafeString:
    url = reverse("admin:games_game_change", args=[game.pk])
    return format_html('<a href="{}{}"><code>{}</code></a>', url, anchor, str(game.pk)[:8])


class Lineup:
    """A seat or a side whose rows are missing is named by its number."""

    def __init__(self, game: Game) -> None:
        self.seats = list(game.seats.all())
        self._names = {seat.number: _occupant(seat, game) for seat in self.seats}
        self.sides: dict[int, list[int]] = defaultdict(list)
        for seat in self.seats:
            self.sides[seat.side].append(seat.number)

    def seat(self, number: int) -> SafeString:
        return self._names.get(number) or _label(f"seat {number}")

    def side(self, number: int) -> SafeString:
        names = [[self.seat(seat)] for seat in self.sides.get(number, [])]
        return format_html_join(" & ", "{}", names) or _label(f"side {number}")

    def each_side(self) -> list[SafeString]:
        return [self.side(number) for number in sorted(self.sides)]

    def everyone(self) -> SafeString:
        return format_html_join(_label(" v "), "{}", zip(self.each_side()))


def _occupant(seat: Seat, game: Game) -> SafeString:
    if seat.bot:
        return format_html("{} bot", seat.bot)
    if seat.invited:
        return format_html("{} {}", _label("kept for"), player_link(seat.invited))
    if seat.player is None and game.status in ("waiting", "abandoned"):
        return _label("nobody")
    return player_link(seat.player)


def _label(text: str) -> SafeString:
    return format_html('<span class="quiet">{}</span>', text)
