"""Request bodies and query strings."""

import re
from typing import Any, get_args, get_type_hints

from rest_framework import serializers

from games.engine import PRESETS, Card, Mode, Move, Rules
from games.engine.move_codec import KIND_OF
from games.engine.notation import parse_card
from games.engine.rules import BAG_POINTS_FAULT, MAX_PASS, OPTIONS
from games.models.conduct import ReportReason
from games.services.tables import DEFAULT_LEVEL
from games.table import chat
from games.table.events import Level
from games.table.state import OPEN, Status
from spades_api.core.api.inputs import Input, Word, examples
from spades_api.core.api.pages import CursorQuery
from spades_api.core.api.shapes import field_for

MAX_VERSION = 2**31 - 1
MAX_WAIT_SECONDS = 60
SEAT_CHOICES = ("me", "open", *get_args(Level))


def rule_fields(*, required: bool) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
    """A field for each option of `Rules`, with its limits and its description."""
    hints = get_type_hints(Rules)
    fields = {
        option.name: field_for(
            hints[option.name],
            required=required,
            help_text=option.metadata["doc"],
            **dict(zip(("min_value", "max_value"), option.metadata["limits"] or (), strict=False)),
        )
        for option in OPTIONS
    }
    for limit in fields["bag_points"].validators:  # not every number between its limits will do
        limit.message = f"It {BAG_POINTS_FAULT}"  # type: ignore[union-attr]
    return fields


class CardField(serializers.CharField):
    def to_internal_value(self, data: Any) -> Card:
        try:
            return parse_card(super().to_internal_value(data))
        except ValueError as error:
            raise serializers.ValidationError(str(error), "invalid_card") from None


def move_field(move: type[Move], **options: Any) -> serializers.Field[Any, Any, Any, Any]:
    """What reads the value of a kind of move, in a request or a game file."""
    value = KIND_OF[move].value
    if value == list[Card]:
        return serializers.ListField(child=CardField(), min_length=1, max_length=MAX_PASS, **options)
    return CardField(**options) if value is Card else field_for(value, **options)


def version_field(**options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=0, max_value=MAX_VERSION, **options)


def _seat(**options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=0, max_value=3, **options)


def with_me_once(seats: list[str]) -> list[str]:
    if seats.count("me") != 1:
        raise serializers.ValidationError('Exactly one seat must be "me".')
    return seats


class RulesSerializer(Input):
    """Options to change. Those left out come from the preset, or are the mode's defaults."""

    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        return rule_fields(required=False)


@examples(
    against_bots={},
    with_a_friend={"seats": ["me", "hard", "open", "hard"], "rules": {"target_score": 300}},
    house_rules={"preset": "jokers", "rules": {"minimum_bid": 4}},
)
class NewGameSerializer(Input):
    mode = Word(get_args(Mode), required=False, help_text="Partnership, unless the preset says otherwise.")
    preset = Word(list(PRESETS), required=False)
    rules = RulesSerializer(required=False)
    seats = serializers.ListField(
        child=Word(SEAT_CHOICES),
        required=False,
        min_length=2,
        max_length=4,
        help_text="Who sits where, with `me` once. By default you sit in seat 0, with `hard` bots.",
    )
    public = serializers.BooleanField(required=False, help_text="List it in the lobby, and let anyone watch.")
    rated = serializers.BooleanField(required=False, help_text="For a registered player alone against bots.")
    hints = serializers.BooleanField(required=False, help_text="By default, only when you are alone.")
    turn_seconds = serializers.IntegerField(
        required=False,
        allow_null=True,
        min_value=5,
        max_value=7 * 24 * 3600,
        help_text="Null for no clock. By default 60, or no clock when you are alone.",
    )
    seed = serializers.CharField(
        required=False,
        max_length=200,
        help_text="The same seed gives the same deals. Such a game is private, and counts for nobody.",
    )

    def validate_seats(self, seats: list[str]) -> list[str]:
        return with_me_once(seats)


class SeatChoiceSerializer(Input):
    seat = _seat(required=False, allow_null=True, help_text="By default the first that is free.")


@examples(by_code={"code": "7KQ2M 9XDAB"})
class InvitationSerializer(SeatChoiceSerializer):
    code = serializers.CharField(max_length=500, help_text="Or the browser table's link that ends with it.")


@examples(from_a_mistake={"sequence": 58})
class PracticeSerializer(Input):
    sequence = version_field(help_text="Of one of the replay's `decisions`, or of a review's mistake.")
    level = Word(
        get_args(Level),
        required=False,
        help_text=f"For every other seat. By default bots keep theirs, and people become `{DEFAULT_LEVEL}`.",
    )


class FillSerializer(Input):
    level = Word(get_args(Level), required=False, help_text=f"`{DEFAULT_LEVEL}` by default.")


@examples(alone={}, with_a_partner={"partner": "0b0f4f5e-6f0a-4c59-9d3b-7a1c2e8d9f10"})
class QueueSerializer(Input):
    mode = Word(get_args(Mode), required=False, help_text="Partnership by default.")
    partner = serializers.UUIDField(
        required=False, allow_null=True, help_text="A player's id. They must queue too, naming you."
    )


@examples(phrase={"text": "Well played!"})
class ChatSerializer(Input):
    text = serializers.CharField(max_length=chat.MAX_LENGTH)

    def validate_text(self, text: str) -> str:
        # Control and direction characters could make one line pass for two, or for someone else's.
        if line := " ".join(re.sub("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", " ", text).split()):
            return line
        raise serializers.ValidationError("Say something.", "blank")


class ReportSerializer(Input):
    seat = _seat()
    reason = Word(get_args(ReportReason))
    comment = serializers.CharField(required=False, allow_blank=True, max_length=1000)


class HistoryQuery(CursorQuery):
    status = Word(get_args(Status), required=False)
    mode = Word(get_args(Mode), required=False)
    since = serializers.DateTimeField(required=False, help_text="Created at or after this time, or UTC date.")
    before = serializers.DateTimeField(required=False, help_text="Created before this time, or UTC date.")
    my_turn = serializers.BooleanField(required=False)


class LobbyQuery(CursorQuery):
    status = Word(OPEN, required=False, help_text="`waiting` by default. `active` lists games to watch.")
    mode = Word(get_args(Mode), required=False)
    preset = Word(list(PRESETS), required=False, help_text="Only tables with exactly these rules.")

    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        return super().get_fields() | rule_fields(required=False)

    def to_internal_value(self, data: Any) -> Any:
        """A query string has no null, which is how some rules are turned off."""
        typed_null = {
            name: None
            for name, text in data.items()
            if getattr(self.fields.get(name), "allow_null", False) and text.strip().lower() in ("", "null")
        }
        return super().to_internal_value(data | typed_null)


class PackQuery(Input):
    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        return {name: rule_fields(required=False)[name] for name in ("deck", "players")}


class ResumeQuery(Input):
    after = version_field(default=0, help_text="The last sequence that you have.")


class EventsQuery(ResumeQuery):
    wait = serializers.FloatField(
        default=0, min_value=0, help_text=f"Seconds to hold for an event. More counts as {MAX_WAIT_SECONDS}."
    )

    def validate_wait(self, wait: float) -> float:
        return min(MAX_WAIT_SECONDS, wait)
