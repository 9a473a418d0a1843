"""Members of staff, the pages they open, and games for them to look at."""

import html
import re
from datetime import timedelta

from django.contrib.auth.models import Permission
from django.test import Client
from django.utils import timezone

from accounts.models import Player
from games.models import Event, Game
from tests.support.playing import play_out, play_until, seat_everyone

LISTS = ("game", "round", "bid", "trick", "report")
VIEW_ALL = tuple(f"view_{model}" for model in LISTS)
BLIND = {"blind_nil": True, "blind_nil_pass": True, "blind_nil_margin": 0}


class Staff(Client):
    def __init__(self, *permissions, player=None, superuser=False):
        super().__init__()
        self.player = player or Player.objects.create(name="Staff", is_guest=False)
        self.player.is_staff, self.player.is_superuser = True, superuser
        self.player.save()
        self.player.user_permissions.set(Permission.objects.filter(codename__in=permissions))
        self.force_login(self.player)

    def read(self, model, pk=None, **query):
        """The HTML of a list or of a row's page."""
        response = self.get(path(model, pk), query)
        assert response.status_code == 200
        return response.text

    def rows(self, model, **query):
        return self.get(path(model), query).context["cl"].result_list

    def listed(self, model, **query):
        return [str(row.pk) for row in self.rows(model, **query)]

    def act(self, model, action, *pks, **more):
        """What the admin says after an action from a list."""
        response = self.post(path(model), {"action": action, "_selected_action": pks} | more, follow=True)
        assert response.status_code == 200
        return " ".join(str(message) for message in response.context["messages"])


def path(model, pk=None):
    return f"/admin/games/{model}/{f'{pk}/change/' if pk else ''}"


def words(page):
    """A page's text, with single spaces."""
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page)).split())


def cards_drawn(page):
    return re.findall(r'<span class="card [^"]*">([^<]*)</span>', page)


def finished(host, *others, **rules):
    game = seat_everyone(host, *others, rules={"round_limit": 1} | rules, seed="a seed for the admin")
    play_out(game)
    return game


def after_a_trick(game):
    return play_until(game, lambda table: sum(table.game.round.tricks_won) == 1)


def make_stuck(game):
    play_until(game, lambda table: table.seats[table.turn.seat].bot)
    Game.objects.filter(pk=game["id"]).update(due_at=timezone.now() - timedelta(minutes=1))


def rows_of(game, **wanted):
    """A game's events, without the guard that keeps the log from being changed."""
    return Event._base_manager.filter(game=game["id"], **wanted).order_by("sequence")
