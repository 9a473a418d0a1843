"""What the admins of games, the log and reports share: nothing is edited, and actions do the rest."""

import logging
from abc import abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar

from django.contrib import messages
from django.contrib.admin.utils import unquote
from django.contrib.admin.views.main import ChangeList
from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse

from accounts.admin.players import may_manage
from accounts.models import Player
from accounts.services import moderation
from games.admin.lineup import Links
from spades_api.core.admin import LargeTableAdmin, Unchangeable

MOST_AT_ONCE = 100
SUSPENSION = "A suspended player is shut out and leaves every open game, until they are reinstated."

logger = logging.getLogger(__name__)


class ActionFailed(Exception):
    """An action could not do its work on one row. The message is for the operator."""


class ReadOnlyAdmin[M: Model](Unchangeable, LargeTableAdmin[M]):
    lookups: ClassVar[tuple[str, ...]] = ()
    """All that the query string may filter by."""

    sortable_by: ClassVar[tuple[str, ...]] = ()

    class Media:
        css = {"all": ["games/admin.css"]}

    def has_operate_permission(self, request: HttpRequest) -> bool:
        """The model's `change` permission allows its actions, and no form."""
        return LargeTableAdmin.has_change_permission(self, request)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django would allow any lookup on the model's own columns, and `data__hands__0__0=AS` tells a hand.
        return lookup in self.lookups and "\0" not in value  # PostgreSQL cannot compare with a NUL

    def get_changelist_instance(self, request: HttpRequest) -> ChangeList:
        """A column is given only its row, so each row carries the viewer's `links`."""
        changelist, links = super().get_changelist_instance(request), Links.of(request)
        for row in changelist.result_list:
            row.links = links
        return changelist

    @abstractmethod
    def page(self, request: HttpRequest, obj: M) -> dict[str, Any]:
        """The context of `change_form_template`."""

    def change_view(
        self,
        request: HttpRequest,
        object_id: str,
        form_url: str = "",
        extra_context: dict[str, Any] | None = None,
    ) -> HttpResponse:
        """A row's page, whose buttons post the list's actions back to it."""
        if not self.has_view_permission(request):
            raise PermissionDenied
        obj = self.get_object(request, unquote(object_id))
        if obj is None:
            self.message_user(request, f"There is no such {self.opts.verbose_name}.", messages.WARNING)
            return HttpResponseRedirect("../../")
        if request.method == "POST":
            if request.POST.get("action") not in self.get_actions(request):
                raise PermissionDenied
            acted = self.response_action(request, self.get_queryset(request).filter(pk=obj.pk))
            return acted or HttpResponseRedirect(request.get_full_path())
        context = {"original": obj, "actions": self.get_actions(request)} | self.page(request, obj)
        return self._render(request, str(self.change_form_template), context)

    def _render(self, request: HttpRequest, template: str, context: dict[str, Any]) -> TemplateResponse:
        request.current_app = self.admin_site.name
        shared = self.admin_site.each_context(request) | {"opts": self.opts, "media": self.media}
        return TemplateResponse(request, template, shared | context)

    def label(self, row: M) -> str:
        return str(row).capitalize()

    def act(
        self, request: HttpRequest, chosen: QuerySet[M], do: Callable[[M], str], *, warning: str = ""
    ) -> TemplateResponse | None:
        """Run `do` on each row, telling the operator and the row's history what it says that it did.

        With a `warning`, ask first.
        """
        rows = list(chosen[: MOST_AT_ONCE + 1])
        if len(rows) > MOST_AT_ONCE:
            refusal = f"Choose at most {MOST_AT_ONCE} {self.opts.verbose_name_plural}. Nothing was done."
            self.message_user(request, refusal, messages.ERROR)
            return None
        if warning and "confirmed" not in request.POST:
            return self.confirm(request, rows, warning)

        for row in rows:
            try:
                outcome, level = do(row), messages.SUCCESS
            except ActionFailed as failure:
                outcome, level = str(failure), messages.ERROR
            except Exception as error:  # one damaged game must not stop the rest
                logger.exception("An admin action failed on %s %s.", self.opts.verbose_name, row.pk)
                # Only the error's type is shown, since its message could quote a hand.
                outcome = f"the action failed ({type(error).__name__}). A game may be damaged: verify it."
                level = messages.ERROR
            self.log_change(request, row, f"{self._action(request).description}: {outcome}")
            self.message_user(request, f"{self.label(row)}: {outcome}", level)
        return None

    def confirm(self, request: HttpRequest, rows: list[M], warning: str, **more: Any) -> TemplateResponse:
        action = self._action(request)
        choices = [(row.pk, self.label(row)) for row in rows]
        context = {
            "title": f"{action.description}?",
            "action": action.name,
            "warning": warning,
            "choices": choices,
        }
        return self._render(request, "admin/games/confirm.html", context | more)

    def _action(self, request: HttpRequest) -> Any:
        return self.get_actions(request)[request.POST["action"]]

    def has_suspend_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.change_player")

    def suspend_player(self, request: HttpRequest, player: Player) -> None:
        """On the same terms as in the list of players."""
        if not may_manage(request, player):
            raise ActionFailed("you cannot suspend yourself, and only a superuser can suspend staff.")
        if player.is_active:
            moderation.suspend(player)
            self.admin_site.get_model_admin(Player).log_change(request, player, "Suspended.")
