"""Rounds, bids and tricks. Their lists hold only what was said or played in the open."""

import copy
from collections.abc import Iterator
from typing import Any, ClassVar

from django.contrib import admin
from django.contrib.admin.views.main import ChangeList
from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from games.admin import pages, raw_log, search
from games.admin.base import ReadOnlyAdmin
from games.admin.lineup import Lineup, Links, with_seats
from games.admin.raw_log import Line
from games.engine.events import BidMade, RoundScored, TrickWon
from games.models import Bid, Event, PackedLog, Pairing, Round, Trick
from games.templatetags.spades import DAMAGED, MOVERS, bid, card, stacked
from spades_api.core.admin import AtLeast
from spades_api.core.words import type_name


def _lineup(row: Any) -> Lineup:
    return Lineup(row.game, row.links)


def _is_narrowed(request: HttpRequest) -> bool:
    return bool(request.GET.get("q", "").strip())


class PartAdmin[R: Round](ReadOnlyAdmin[R]):
    """Newest first, or in the order of play once narrowed to a game. A row opens as its whole round."""

    shows: ClassVar[type]
    """Each round in the list is given the `lines` of its log that have this kind of event."""

    search_fields = ["game__invite_code"]  # to show the box: `get_search_results` does the searching
    search_help_text = "A game's id or its start, or an invite code."
    actions = None
    change_form_template = "admin/games/round.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[R]:
        # Games are fetched apart, since a join would tempt the planner away from the primary key's order.
        sealed = Pairing.objects.filter(sealed=True, game__isnull=False).values("game")
        following = Round.objects.filter(game=OuterRef("game"), number=OuterRef("number") + 1)
        rounds: Any = super().get_queryset(request).exclude(game__in=sealed)
        bounded: QuerySet[R] = rounds.annotate(next_sequence=Subquery(following.values("first_sequence")))
        return bounded.prefetch_related(with_seats("game__seats"))

    def get_ordering(self, request: HttpRequest) -> tuple[str, ...]:
        return ("game_id", "number") if _is_narrowed(request) else ("-pk",)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[R], search_term: str
    ) -> tuple[QuerySet[R], bool]:
        if search_term.strip():
            queryset = queryset.filter(game__in=search.games_named(search_term))
        return queryset, False

    def get_changelist_instance(self, request: HttpRequest) -> ChangeList:
        changelist = super().get_changelist_instance(request)
        logs = raw_log.lines_by_game({round.game_id for round in changelist.result_list}, [self.shows])
        for round in changelist.result_list:
            within = range(round.first_sequence, round.next_sequence or round.game.version + 1)
            round.lines = [line for line in logs[round.game_id] if line.sequence in within]
        return changelist

    def page(self, request: HttpRequest, obj: R) -> dict[str, Any]:
        context = pages.play(request, obj.game, raw_log.lines_of(obj.game))
        begun = [round for round in context["rounds"] if round.first_sequence <= obj.first_sequence]
        number = f"Round {begun[-1].number}" if begun else "A round"
        game = Links.of(request).game(obj.game, "The whole game")
        return context | {"rounds": begun[-1:], "game_link": game, "title": f"{number} of {obj.game}"}

    @admin.display(description="game")
    def in_game(self, row: Any) -> SafeString:
        links: Links = row.links
        return links.game(row.game)


@admin.register(Round)
class RoundAdmin(PartAdmin[Round]):
    list_display = ["name", "in_game", "dealt_by", "players", "contract", "took", "points", "score"]
    shows = RoundScored

    @admin.display(description="round")
    def name(self, round: Round) -> str:
        return f"Round {round.number}"

    @admin.display
    def players(self, round: Round) -> SafeString:
        return stacked(_lineup(round).each_side())

    @admin.display(description="dealer")
    def dealt_by(self, round: Round) -> SafeString:
        return _lineup(round).seat(round.dealer)

    @admin.display(description="bid")
    def contract(self, round: Round) -> str:
        return _by_side(round, "bid")

    @admin.display
    def took(self, round: Round) -> str:
        return _by_side(round, "tricks")

    @admin.display
    def points(self, round: Round) -> str:
        return _by_side(round, "points", "+")

    @admin.display
    def score(self, round: Round) -> str:
        return _by_side(round, "score")


def _by_side(round: Any, item: str, spec: str = "") -> str:
    if any(line.event is None for line in round.lines):
        return DAMAGED
    figures = [getattr(side, item) for line in round.lines for side in line.event.sides]
    return stacked("–" if figure is None else format(figure, spec) for figure in figures)


class MoveAdmin[R: Round](PartAdmin[R]):
    """A page is a few rounds, each of which becomes a row for each `line` of its `lines`."""

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[R], search_term: str
    ) -> tuple[QuerySet[R], bool]:
        """Without the rounds that have only just begun, which on a busy server would fill pages."""
        later = Event.objects.filter(game=OuterRef("game"), sequence__gt=OuterRef("first_sequence"))
        # By its key. To answer `Exists`, PostgreSQL would read every game's.
        packed = Subquery(PackedLog.objects.filter(game=OuterRef("game")).values("last_sequence"))
        played: Any = queryset.alias(packed=packed).filter(
            Q(packed__isnull=False) | Exists(later.filter(type=type_name(self.shows)))
        )
        return super().get_search_results(request, played, search_term)

    def get_changelist_instance(self, request: HttpRequest) -> ChangeList:
        changelist = super().get_changelist_instance(request)
        rows = [row for round in changelist.result_list for row in _rows(round, _is_narrowed(request))]
        more = changelist.multi_page and not (changelist.show_all and changelist.can_show_all)
        changelist.result_list, changelist.result_count = rows, AtLeast(len(rows)) if more else len(rows)
        return changelist

    @admin.display(description="round")
    def in_round(self, row: Round) -> int:
        return row.number

    @admin.display(description="at")
    def when(self, row: Any) -> str:
        return f"{row.line.at:%Y-%m-%d %H:%M:%S}"


def _rows(round: Any, in_order: bool) -> Iterator[Any]:
    for line in round.lines if in_order else reversed(round.lines):
        row = copy.copy(round)
        row.line = line
        yield row


def _event(row: Any) -> object:
    line: Line = row.line
    return line.event


@admin.register(Bid)
class BidAdmin(MoveAdmin[Bid]):
    list_display = ["bid", "bidder", "made_by", "in_game", "in_round", "when"]
    list_per_page = 12
    shows = BidMade

    @admin.display
    def bid(self, row: Bid) -> str:
        return f"Bid {bid(made, row.game.rules)}" if isinstance(made := _event(row), BidMade) else DAMAGED

    @admin.display
    def bidder(self, row: Bid) -> str:
        return _lineup(row).seat(made.seat) if isinstance(made := _event(row), BidMade) else ""

    @admin.display
    def made_by(self, row: Bid) -> str:
        return MOVERS[made.by] if isinstance(made := _event(row), BidMade) else ""


@admin.register(Trick)
class TrickAdmin(MoveAdmin[Trick]):
    list_display = ["trick", "cards", "won_by", "in_game", "in_round", "when"]
    list_per_page = 4
    shows = TrickWon

    @admin.display
    def trick(self, row: Trick) -> str:
        return f"Trick {won.number}" if isinstance(won := _event(row), TrickWon) else DAMAGED

    @admin.display(description="cards, from the lead")
    def cards(self, row: Trick) -> str:
        if not isinstance(won := _event(row), TrickWon):
            return ""
        cards = [("won" if play.seat == won.winner else "", card(play.card)) for play in won.plays]
        return format_html_join(" ", '<span class="{}">{}</span>', cards)

    @admin.display
    def won_by(self, row: Trick) -> str:
        return _lineup(row).seat(won.winner) if isinstance(won := _event(row), TrickWon) else ""
