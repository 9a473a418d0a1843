"""Clubs and tournaments. Their organisers run them, and an operator can step in."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.competitions import clubs, organising
from games.models import Club, ClubMember, Pairing, RulingRecord, Tournament
from spades_api.core.admin import LargeTableAdmin, Unchangeable
from spades_api.core.errors import Refusal

BY_AN_ADMIN = "By an admin"


class Rows(Unchangeable, admin.TabularInline[Any, Any]):
    """Shown to whoever may see the page that they are on."""

    extra, can_delete = 0, False

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return True

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        related = [
            each.name for each in self.opts.fields if each.is_relation and each.name in (self.fields or ())
        ]
        return super().get_queryset(request).select_related(*related).order_by("pk")


class Members(Rows):
    model, fields, readonly_fields = ClubMember, ("player", "role", "since"), ("player", "since")

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """So that a club whose organisers have gone can be given another."""
        return request.user.has_perm("games.change_club")


@admin.register(Club)
class ClubAdmin(LargeTableAdmin[Club]):
    list_display = ("name", "listed", "created_at")
    list_filter = ("listed",)
    search_fields = ("name",)
    ordering = ("-created_at",)
    inlines = (Members,)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup == "listed__exact"

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        unfinished = Tournament.objects.filter(club__in=objs).exclude(due_at=None)
        lost = [f"{club}, with its standings and tournaments" for club in objs]
        return lost, {"clubs": len(objs)}, set(), [f"{each}, which is not over" for each in unfinished]

    def delete_model(self, request: HttpRequest, obj: Club) -> None:
        clubs.close(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Club]) -> None:
        for club in queryset:
            clubs.close(club)


class Tables(Rows):
    model, fields = Pairing, ("round", "number", "status", "game", "points")
    verbose_name_plural = "tables"


class Rulings(Rows):
    model, fields = RulingRecord, ("at", "by", "ruling", "player", "substitute", "pairing", "reason")
    verbose_name_plural = "rulings"


@admin.register(Tournament)
class TournamentAdmin(Unchangeable, LargeTableAdmin[Tournament]):
    list_display = ("name", "status", "format", "round", "club", "starts_at")
    list_filter = ("status", "format")
    list_select_related = ("club",)
    search_fields = ("name",)
    ordering = ("-created_at",)
    fields = (
        "name",
        "page",
        "status",
        "paused_at",
        "format",
        "duplicate",
        "round",
        "rounds",
        "club",
        "organiser",
        "starts_at",
    )
    inlines = (Rulings, Tables)
    actions = ("pause", "resume", "cancel")

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """`?secret__startswith=` would spell out every deal."""
        return lookup in ("status__exact", "format__exact")

    def has_rule_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.change_tournament")

    @admin.display(description="standings and rulings")
    def page(self, tournament: Tournament) -> SafeString:
        return format_html('<a href="/#/tournaments/{}">Open it in the browser table</a>', tournament.pk)

    @admin.action(description="Pause selected tournaments", permissions=["rule"])
    def pause(self, request: HttpRequest, chosen: QuerySet[Tournament]) -> None:
        self._rule(request, chosen, organising.pause, "paused")

    @admin.action(description="Resume selected tournaments", permissions=["rule"])
    def resume(self, request: HttpRequest, chosen: QuerySet[Tournament]) -> None:
        self._rule(request, chosen, organising.resume, "resumed")

    @admin.action(description="Cancel selected tournaments, for good", permissions=["rule"])
    def cancel(self, request: HttpRequest, chosen: QuerySet[Tournament]) -> None:
        self._rule(request, chosen, organising.cancel, "cancelled")

    def _rule(
        self, request: HttpRequest, chosen: QuerySet[Tournament], command: Callable[..., None], done: str
    ) -> None:
        for tournament in chosen:
            try:
                command(player=request.user, tournament_id=tournament.pk, reason=BY_AN_ADMIN)
            except Refusal as refusal:
                self.message_user(request, f"{tournament}: {refusal}", messages.ERROR)
            else:
                self.message_user(request, f"{tournament} is {done}.")
