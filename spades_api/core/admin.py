"""Bases for admins: lists that cost the same however large their table is, and rows with no form."""

from functools import cached_property
from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import PAGE_VAR
from django.core.paginator import Paginator
from django.db.models import Model, QuerySet
from django.http import HttpRequest

PAGES_AHEAD = 10


class AtLeast(int):
    """A count that was cut short, which the admin's templates show as `500+`."""

    def __str__(self) -> str:
        return f"{int(self)}+"


class CappedPaginator(Paginator[Any]):
    """Counts only to `PAGES_AHEAD` pages past `page`, so every row can still be reached by paging on."""

    object_list: QuerySet[Any]

    def __init__(self, *args: Any, page: int = 1, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.cap = (page - 1 + PAGES_AHEAD) * self.per_page

    @cached_property
    def count(self) -> int:
        count = self.object_list.order_by().values("pk")[: self.cap + 1].count()
        return AtLeast(self.cap) if count > self.cap else count


class Unchangeable:
    """For an admin or an inline with no form. Its actions may still change things."""

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class LargeTableAdmin[M: Model](admin.ModelAdmin[M]):
    """Never counts the whole table. Give it an `ordering` that an index serves."""

    list_per_page = 50
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        cls.list_max_show_all = (
            4 * cls.list_per_page
        )  # under the cap, or a count cut short would pass for all

    def get_paginator(
        self,
        request: HttpRequest,
        queryset: QuerySet[M],
        per_page: int,
        orphans: int = 0,
        allow_empty_first_page: bool = True,
    ) -> CappedPaginator:
        asked = request.GET.get(PAGE_VAR, "")
        page = int(asked) if asked.isdecimal() and len(asked) < 10 else 1
        return CappedPaginator(queryset, per_page, orphans, allow_empty_first_page, page=max(page, 1))
