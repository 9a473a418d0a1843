"""Filters for the list of games."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time
from typing import Any

from django.contrib.admin import SimpleListFilter
from django.contrib.admin.options import IncorrectLookupParameters
from django.http import HttpRequest


class StuckFilter(SimpleListFilter):
    title, parameter_name = "progress", "stuck"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("yes", "stuck")]

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        return queryset.stuck() if self.value() else queryset


class DayFilter(SimpleListFilter):
    """Any one day. `date_hierarchy` offers that too, but scans the table to learn which days have rows."""

    title, parameter_name = "day (UTC)", "day"
    template = "admin/games/parts/day_filter.html"

    def lookups(self, request: HttpRequest, model_admin: Any) -> None:
        return None

    def has_output(self) -> bool:
        return True

    def choices(self, changelist: Any) -> Iterator[Any]:
        """The other parameters of the list, for the form to keep."""
        return (pair for pair in changelist.params.items() if pair[0] != self.parameter_name)

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        if not (typed := self.value()):
            return queryset
        try:
            day = date.fromisoformat(typed)
        except ValueError as error:
            raise IncorrectLookupParameters(error) from error
        return queryset.filter(
            created_at__range=[datetime.combine(day, at, UTC) for at in (time.min, time.max)]
        )
