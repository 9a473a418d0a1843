"""The file that a game is exported as and imported from. docs/records.md describes it."""

import json
from typing import IO, Any, get_args

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.api.inputs import CardField, RulesSerializer, exactly_one, move_field
from games.engine import Mode, move_codec
from games.engine.events import Ending, Mover
from games.engine.rules import MAX_ROUNDS
from games.records.files import FILE_FORMAT, FILE_VERSION
from games.records.importing import BadFile, FileMove
from games.table.events import Abandonment, Level
from spades_api.core.api.inputs import Input, Word

MAX_BYTES = 8 * 2**20
"""Twice the longest game, indented and in UTF-16."""
MAX_MOVES = 20_000
ACTIONS = (*(kind.file for kind in move_codec.KINDS), "does")


class FileMoveSerializer(Input):
    """A seat, and exactly one of `keep`, `blind`, `blind_bid`, `redeal`, `bid`, `passes`, `card` and `does`.

    A true `blind` bids nil unseen, and a false one looks.
    """

    seat = serializers.IntegerField(min_value=0, max_value=3)
    does = Word(("leave", "return", "resign", "play_on", "undo", "substitute"), required=False)
    timeouts = serializers.IntegerField(
        required=False, min_value=0, max_value=1, help_text="With `return`: the timeouts that still stand."
    )
    by = Word(get_args(Mover), required=False, help_text="Left out when the seat's own person or bot moved.")

    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        declared = super().get_fields()
        moves = {kind.file: move_field(kind.move, required=False) for kind in move_codec.KINDS}
        return {"seat": declared["seat"]} | moves | declared

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        exactly_one(attrs, *ACTIONS)
        if attrs.get("redeal") is False:
            raise serializers.ValidationError("A redeal is written as true.")
        if "timeouts" in attrs and attrs.get("does") != "return":
            raise serializers.ValidationError("Only a return has timeouts.")
        return attrs


@extend_schema_field(FileMoveSerializer)
class UnreadMove(serializers.JSONField):
    """Read when its turn comes, so that the first bad move is named, whether it is misspelt or illegal."""


class FileRoundSerializer(Input):
    """All but `moves` follow from the rest, and are checked if given. `hands` are from before any redeal."""

    dealer = serializers.IntegerField(required=False)
    hands = serializers.ListField(child=serializers.ListField(child=CardField()), required=False)
    stock = serializers.ListField(child=CardField(), required=False, help_text="For two players, top first.")
    moves = serializers.ListField(child=UnreadMove(allow_null=True))
    scores = serializers.ListField(
        child=serializers.IntegerField(), required=False, help_text="Each side's total after the round."
    )


class FileSeatSerializer(Input):
    name = serializers.CharField(
        required=False, allow_null=True, allow_blank=True, help_text="For readers. It is not imported."
    )
    bot = Word(get_args(Level), required=False, allow_null=True)


class FileRulesSerializer(RulesSerializer):
    """Options that are left out are the mode's defaults."""


class FileResultSerializer(Input):
    ending = Word((*get_args(Ending), *get_args(Abandonment)))
    winner = serializers.IntegerField(required=False, allow_null=True)


class GameFileSerializer(Input):
    """A whole game. It holds no player ids and no chat."""

    format = serializers.CharField(help_text=f"Always `{FILE_FORMAT}`.")
    version = serializers.IntegerField(min_value=1)
    played_at = serializers.DateTimeField(
        required=False, help_text="It dates an offline game, and no import."
    )
    mode = Word(get_args(Mode))
    rules = FileRulesSerializer(required=False)
    secret = serializers.CharField(max_length=200, trim_whitespace=False, help_text="It fixes every deal.")
    seats = serializers.ListField(child=FileSeatSerializer(), min_length=2, max_length=4)
    rounds = serializers.ListField(child=FileRoundSerializer(), min_length=1, max_length=MAX_ROUNDS)
    result = FileResultSerializer()


def read(file: IO[bytes]) -> dict[str, Any]:
    content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise BadFile(f"The file is larger than {MAX_BYTES // 2**20} MB, which no game is.")
    try:
        data = json.loads(content, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError) as error:
        raise BadFile(f"The file is not JSON in UTF-8, UTF-16 or UTF-32: {error}.") from None
    try:
        game = GameFileSerializer.read(data)
    except serializers.ValidationError as error:
        _require_ours(data)  # which says more of a foreign or later file than its first odd field would
        raise BadFile(f"The file: {_first_fault(error.detail)}") from None
    return with_moves_read(game)


def _require_ours(data: Any) -> None:
    if not isinstance(data, dict) or str(data.get("format")).strip().lower() != FILE_FORMAT:
        raise BadFile(f'This is not an exported game: it lacks "format": "{FILE_FORMAT}".')
    if isinstance(data.get("version"), int) and data["version"] > FILE_VERSION:
        raise BadFile(f"The file has version {data['version']}, which only a later release can read.")


def with_moves_read(game: dict[str, Any]) -> dict[str, Any]:
    """The rest of reading, for the fields that `GameFileSerializer` gives."""
    _require_ours(game)
    if sum(len(round["moves"]) for round in game["rounds"]) > MAX_MOVES:
        raise BadFile(f"The file has more than {MAX_MOVES:,} moves.")
    for round in game["rounds"]:
        round["moves"] = [_read_move(move) for move in round["moves"]]
    return game


def _read_move(written: Any) -> FileMove:
    try:
        return FileMove(json.dumps(written), FileMoveSerializer.read(written))
    except serializers.ValidationError as error:
        return FileMove(json.dumps(written), {}, _first_fault(error.detail))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON keeps the last of a repeated key, which would drop a move that lost its braces."""
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise BadFile(f"The file has {json.dumps(name)} twice in one object.")
        fields[name] = value
    return fields


def _first_fault(detail: Any, path: str = "") -> str:
    """Such as `rounds[2].hands[0][5]: That is not a card.`"""
    if isinstance(detail, list):
        return _first_fault(detail[0], path)
    if not isinstance(detail, dict):
        return f"{path.lstrip('.')}: {detail}" if path else str(detail)
    key, inner = next(iter(detail.items()))
    step = f"[{key}]" if isinstance(key, int) else f".{json.dumps(key)[1:-1]}"
    return _first_fault(inner, path if key == "non_field_errors" else path + step)
