"""Where a service's events are sent, and how that has gone."""

import json
from typing import Any
from uuid import UUID

import msgspec
from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.delivery import feed, webhooks
from games.models import Delivery, Webhook
from games.models.delivery import EventType
from games.models.game import choices_of
from games.templatetags.spades import moment
from spades_api.core.admin import LargeTableAdmin, Unchangeable


class WebhookForm(forms.ModelForm[Webhook]):
    types = forms.MultipleChoiceField(
        label="Events", choices=choices_of(EventType), widget=forms.CheckboxSelectMultiple
    )

    class Meta:
        model = Webhook
        fields = ("service", "url", "types", "active")
        widgets = {"url": forms.TextInput({"class": "vURLField"})}


@admin.register(Webhook)
class WebhookAdmin(admin.ModelAdmin[Webhook]):
    form = WebhookForm
    list_display = ("__str__", "service", "active", "waiting", "gets")
    list_select_related = ("service",)
    ordering = ("pk",)

    def get_fields(self, request: HttpRequest, obj: Webhook | None = None) -> Any:
        """The secret would let a reader forge an event, and a URL may hold one too."""
        if obj and not self.has_change_permission(request, obj):
            return ("service", "types", "active")
        return (*WebhookForm.Meta.fields, *(["secret"] if obj else []))

    def get_readonly_fields(self, request: HttpRequest, obj: Webhook | None = None) -> tuple[str, ...]:
        return ("service", "secret") if obj else ()

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return False

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Django would list every delivery."""
        lost = [
            f"{each}, its log, and the {self.waiting(each)} events that it has yet to take" for each in objs
        ]
        return lost, {"webhooks": len(objs)}, set(), []

    def waiting(self, webhook: Webhook) -> int:
        return webhooks.waiting(webhook.pk)

    @admin.display(description="events")
    def gets(self, webhook: Webhook) -> str:
        return ", ".join(webhook.types)


@admin.register(Delivery)
class DeliveryAdmin(Unchangeable, LargeTableAdmin[Delivery]):
    list_display = ("event", "delivered", "outcome", "attempts", "tried", "game", "to")
    search_fields = ("event__game",)
    search_help_text = "A game's id."
    list_filter = ("delivered", "webhook", "event__type")
    list_select_related = ("event", "webhook")
    fields = ("event", "webhook", "delivered", "outcome", "attempts", "tried_at", "body")
    ordering = ("-pk",)
    sortable_by = ()
    actions = ("resend",)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup in ("delivered__exact", "webhook__id__exact", "event__type__exact")

    def has_resend_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.change_webhook")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Delivery], search_term: str
    ) -> tuple[QuerySet[Delivery], bool]:
        try:
            return queryset.filter(event__game=UUID(search_term.strip())), False
        except ValueError:
            return queryset.none() if search_term.strip() else queryset, False

    def tried(self, delivery: Delivery) -> str:
        return moment(delivery.tried_at)

    def game(self, delivery: Delivery) -> str:
        return delivery.event.game.hex[:8]

    @admin.display(description="webhook")
    def to(self, delivery: Delivery) -> int:
        return delivery.webhook_id

    def body(self, delivery: Delivery) -> SafeString:
        """Without a report, which may be against whoever is looking."""
        (event,) = feed.shown(delivery.webhook.service, [delivery.event])
        shown = msgspec.to_builtins(event) | ({"report": "See Reports."} if event.report else {})
        return format_html("<pre>{}</pre>", json.dumps(shown, indent=2, ensure_ascii=False))

    @admin.action(description="Send selected events again", permissions=["resend"])
    def resend(self, request: HttpRequest, deliveries: QuerySet[Delivery]) -> None:
        chosen = list(deliveries.filter(webhook__active=True).order_by("pk").values_list("webhook", "event"))
        for webhook_id, event_id in chosen:
            webhooks.queue(webhook_id, event_id)
        self.message_user(request, f"Events queued to be sent again: {len(chosen)}.")
        if left := deliveries.filter(webhook__active=False).count():
            self.message_user(request, f"Not sent, because their webhook is off: {left}.", messages.WARNING)
