"""Starting a tournament, and pairing its rounds. Each function is given the tournament under its lock."""

import random
from collections import defaultdict
from datetime import timedelta
from itertools import chain
from statistics import mean
from uuid import UUID

from django.db.models import Q

from games.competitions import pairing, results, standings
from games.live import wakeups
from games.models import Avoidance, Entrant, Entry, Pairing, Rating, Tournament
from games.records.strength import Skill
from spades_api.core import clock


def players_by_entry(tournament: Tournament, *only: Q) -> dict[int, list[UUID]]:
    """Those who are still in."""
    players = defaultdict(list)
    entrants = tournament.entrants.filter(*only, attendance="in", player__isnull=False).order_by("pk")
    for entry, player in entrants.values_list("entry", "player"):
        players[entry].append(player)
    return dict(players)


def tell_entrants(tournament: Tournament) -> None:
    wakeups.tell(tournament.entrants.values_list("player", flat=True))


def start(tournament: Tournament) -> bool:
    """Drop those who have not checked in, and seed the rest by rating. False if fewer than two are left."""
    tell_entrants(tournament)
    if tournament.checking_in:
        tournament.entrants.filter(attendance="in", checked_in=False).update(attendance="not_checked_in")
    if tournament.partners == "fixed":
        _pair_singles(tournament)
    players = players_by_entry(tournament)
    if len(players) < 2:
        return False
    ratings = Rating.objects.filter(player__in=chain(*players.values()), mode=tournament.mode)
    skill = defaultdict(lambda: Skill().mu, ratings.values_list("player", "mu"))
    order = sorted(
        players, key=lambda entry: (-mean(skill[each] for each in players[entry]), random.random())
    )
    Entry.objects.bulk_update([Entry(pk=entry, seed=seed) for seed, entry in enumerate(order, 1)], ["seed"])
    if tournament.format != "knockout" and not tournament.rounds:
        tournament.rounds = pairing.usual_rounds(
            tournament.format, len(order), standings.shape_of(tournament)
        )
    tournament.status, tournament.checking_in = "running", False
    tournament.starts_at = tournament.next_round_at = clock.now()
    return True


def _pair_singles(tournament: Tournament) -> None:
    """In the order in which they entered. Whoever is left over has a bot."""
    players, blocks = players_by_entry(tournament), _blocks(tournament)
    singles = [entry for entry, people in players.items() if len(people) == 1]
    while singles:
        entry = singles.pop(0)
        if mate := next((each for each in singles if frozenset((entry, each)) not in blocks), None):
            singles.remove(mate)
            Entrant.objects.filter(entry=mate, attendance="in").update(entry=entry)


def _blocks(tournament: Tournament) -> set[frozenset[int]]:
    entry_of = {
        player: entry for entry, players in players_by_entry(tournament).items() for player in players
    }
    blocks = Avoidance.objects.filter(player__in=entry_of, other__in=entry_of, kind="block")
    return {frozenset(map(entry_of.__getitem__, pair)) for pair in blocks.values_list("player", "other")}


def close(tournament: Tournament) -> None:
    """Every table of the round has finished."""
    if tournament.duplicate:
        rescore(tournament, tournament.round)
    tournament.next_round_at = clock.now() + timedelta(seconds=tournament.break_seconds)
    is_won = tournament.format == "knockout" and len(_field(tournament).entries) < 2
    if tournament.round == tournament.rounds or (is_won and not _to_replay(tournament)):
        _finish(tournament)


def rescore(tournament: Tournament, round: int) -> None:
    tables = list(tournament.pairings.filter(round=round))
    results.compare(tables)
    usual = standings.usual_margins(tables)
    for table in tables:
        results.save(tournament, table, usual)


def begin_next(tournament: Tournament) -> None:
    """The key on round and number makes sure that no round is paired twice."""
    tournament.next_round_at = None
    if void := _to_replay(tournament):
        last = tournament.pairings.filter(round=tournament.round).count()
        for number, table in enumerate(void, last + 1):
            tournament.pairings.create(round=table.round, number=number, sides=table.sides, replaces=table)
        return
    if len((field := _field(tournament)).entries) < 2:
        _finish(tournament)
        return
    tournament.round += 1
    tables, byes = _draw(tournament, field)
    bye = results.DUPLICATE_BYE_POINTS if tournament.duplicate else results.BYE_POINTS
    rows = [Pairing(sides=sides, sealed=tournament.duplicate) for sides in tables]
    rows += [Pairing(sides=[[entry]], status="bye", points=[[bye]]) for entry in byes]
    for number, row in enumerate(rows, 1):
        row.tournament, row.round, row.number = tournament, tournament.round, number
    Pairing.objects.bulk_create(rows)


def _finish(tournament: Tournament) -> None:
    tournament.status, tournament.next_round_at = "finished", None


def _to_replay(tournament: Tournament) -> list[Pairing]:
    """A knockout needs a winner from every table."""
    void = tournament.pairings.filter(round=tournament.round, status="void", replayed_as=None)
    return list(void.order_by("number")) if tournament.format == "knockout" else []


def _field(tournament: Tournament) -> pairing.Field:
    players, scores = players_by_entry(tournament), standings.of(tournament)
    if is_knockout := tournament.format == "knockout":
        scores = sorted(scores, key=lambda score: score.seed)
    entries = [score.entry for score in scores if score.entry in players and score.out_in is None]
    shape = standings.shape_of(tournament)
    if is_knockout and tournament.pairings.filter(round=tournament.round).exclude(status="void").count() == 1:
        entries = []  # that was the final
    points = {score.entry: score.points for score in scores if tournament.format == "swiss"}
    return pairing.Field(entries, shape, tournament.odd_ones == "bots", points)


def _draw(tournament: Tournament, field: pairing.Field) -> pairing.Draw:
    field.blocks = _blocks(tournament)
    for sides in tournament.pairings.exclude(status="void").values_list("sides", flat=True):
        field.note(sides)
    if tournament.format == "round_robin":
        seeds = tournament.entries.exclude(seed=None).order_by("seed").values_list("pk", flat=True)
        return pairing.round_robin(field, list(seeds), tournament.round)
    return pairing.knockout(field) if tournament.format == "knockout" else pairing.swiss(field)
