"""Every way in which the service says no. It needs only the standard library, so the engine can use it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Self, TypeVar

T = TypeVar("T")


class ErrorCode(StrEnum):
    """What a client branches on, with its HTTP status and the sentence that it has unless given a better one.

    The OpenAPI document and docs/errors.md are made from this.
    """

    status: int
    sentence: str

    def __new__(cls, code: str, status: int = 0, sentence: str = "") -> Self:
        member = str.__new__(cls, code)
        member._value_, member.status, member.sentence = code, status, sentence
        return member

    INVALID = "invalid", 400, "A field is wrong or unknown. `errors` names each."
    MALFORMED_JSON = "malformed_json", 400, "The body is not valid JSON."
    BAD_REQUEST = "bad_request", 400, "The request is malformed."
    UNKNOWN_HOST = "unknown_host", 400, "This host name is not in SPADES_PUBLIC_URL or ALLOWED_HOSTS."
    INVALID_CODE = "invalid_code", 400, "This link is wrong, used or out of date. Ask for a new one."
    NOT_AUTHENTICATED = "not_authenticated", 401, "Authentication credentials were not provided."
    INVALID_TOKEN = "invalid_token", 401, "This token is not valid. Log in again."
    INVALID_CREDENTIALS = "invalid_credentials", 401, "The username or password is wrong."
    SUSPENDED = "suspended", 403, "This account is suspended."
    WRONG_PASSWORD = "wrong_password", 403, "That is not your password."
    HOLDER_ONLY = (
        "holder_only",
        403,
        "To verify this address, give the password of the account that it was given for.",
    )
    HINTS_OFF = "hints_off", 403, "Hints are off in this game."
    PERMISSION_DENIED = "permission_denied", 403, "You may not do that."
    NOT_FOUND = "not_found", 404, "There is nothing here, or it is not yours to see."
    METHOD_NOT_ALLOWED = "method_not_allowed", 405, "This route does not take that method."
    TOO_SLOW = "too_slow", 408, "The request took too long to arrive."
    USERNAME_TAKEN = "username_taken", 409, "That username is taken."
    EMAIL_TAKEN = "email_taken", 409, "Another account has verified this address."
    ALREADY_REGISTERED = (
        "already_registered",
        409,
        "You are already registered. Log out to make another account.",
    )
    NOT_REGISTERED = "not_registered", 409, "A guest has no password or email. Register first."
    NOTHING_TO_VERIFY = "nothing_to_verify", 409, "You have no address that needs verifying."
    BOT_MARK_IS_PERMANENT = "bot_mark_is_permanent", 409, "An account that is marked as a bot stays one."
    NOT_YOUR_TURN = "not_your_turn", 409, "It is not your turn."
    WRONG_PHASE = "wrong_phase", 409, "It is your turn for another kind of move."
    STALE_VERSION = "stale_version", 409, "The game has moved on. Look at it again."
    NOT_STARTED = "not_started", 409, "The game has not started."
    ALREADY_STARTED = "already_started", 409, "The game has already started."
    GAME_OVER = "game_over", 409, "The game is over."
    GAME_NOT_OVER = "game_not_over", 409, "That waits until the game is over."
    GAME_DAMAGED = "game_damaged", 409, "This game's record is damaged. An admin can close it."
    NOT_SEATED = "not_seated", 409, "You have no seat at this table."
    NOT_HOST = "not_host", 409, "Only the host can do that."
    SEAT_TAKEN = "seat_taken", 409, "That seat is taken."
    TABLE_UNAVAILABLE = "table_unavailable", 409, "You cannot join this table."
    RESIGNED = "resigned", 409, "You have resigned from this game."
    CANNOT_UNDO = "cannot_undo", 409, "There is nothing that you can undo."
    NOT_RATED = "not_rated", 409, "This game is not rated."
    ALREADY_MATCHED = "already_matched", 409, "You have been seated. Leave or resign that game instead."
    TOO_SOON = "too_soon", 409, "Bots have not been offered yet."
    ADVICE_FAILED = "advice_failed", 409, "That could not be worked out. Try again in a minute."
    TOO_LARGE = "too_large", 413, "The body is too large. For headers, the status is 431."
    ILLEGAL_BID = "illegal_bid", 422, "The rules do not allow that bid."
    ILLEGAL_PASS = "illegal_pass", 422, "You must pass `pass_size` different cards."
    CARD_NOT_HELD = "card_not_held", 422, "You do not hold that card."
    MUST_FOLLOW_SUIT = "must_follow_suit", 422, "You must follow suit."
    SPADES_NOT_BROKEN = "spades_not_broken", 422, "You cannot lead a spade until spades are broken."
    FIRST_TRICK = "first_trick", 422, "The rule for the first trick does not allow that card."
    NO_REDEAL = "no_redeal", 422, "You may not call for a new deal."
    IMPOSSIBLE_RULES = "impossible_rules", 422, "These rules cannot be played."
    WRONG_SEATS = "wrong_seats", 422, "This game has another number of seats."
    NO_SUCH_SEAT = "no_such_seat", 422, "This table has no such seat."
    NO_SUCH_DECISION = "no_such_decision", 422, "You made no decision at that point of the game."
    CANNOT_BE_RATED = "cannot_be_rated", 422, "This game cannot be rated."
    SEEDED_IN_PUBLIC = (
        "seeded_in_public",
        422,
        "Whoever chose the seed knows every hand, so it cannot be public.",
    )
    PHRASES_ONLY = "phrases_only", 422, "Only the set phrases are allowed in a rated game."
    NO_PARTNERS = "no_partners", 422, "Cutthroat has no partners."
    YOURSELF = "yourself", 422, "You cannot do that to yourself."
    NOBODY_TO_REPORT = "nobody_to_report", 422, "No other person sits in that seat."
    THROTTLED = "throttled", 429, "You have done that too often."
    TOO_MANY_GAMES = "too_many_games", 429, "You have too many games open."
    TOO_MANY_STREAMS = "too_many_streams", 429, "You have too many streams open."
    SERVER_ERROR = "server_error", 500, "Something went wrong on our side."
    UNAVAILABLE = "unavailable", 503, "The service is unavailable. Try again in a moment."


class Refusal(Exception):
    """A request that changed nothing, with a sentence for the player. Subclass it only to catch one kind."""

    def __init__(self, code: ErrorCode, message: str = "") -> None:
        super().__init__(code, message)
        self.code, self.message = code, message or code.sentence

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True, slots=True)
class FieldProblem:
    field: Annotated[str, "A path such as `rules.target_score`; empty for the whole body."]
    code: str
    detail: str


class Invalid(Refusal):
    def __init__(self, fields: Sequence[FieldProblem]) -> None:
        self.fields = fields
        sentences = [f"{each.field}: {each.detail}".removeprefix(": ") for each in fields]
        super().__init__(ErrorCode.INVALID, " ".join(sentences))


class TooMany(Refusal):
    """Its message is `sentence`, and then how long to `wait`."""

    def __init__(self, seconds: float, sentence: str, code: ErrorCode = ErrorCode.THROTTLED) -> None:
        self.wait = wait = max(math.ceil(seconds), 1)
        count, unit = (wait, "second") if wait < 60 else (math.ceil(wait / 60), "minute")
        super().__init__(code, f"{sentence} Try again in {count} {unit}{'' if count == 1 else 's'}.")


def found(value: T | None) -> T:
    """What does not exist and what is not yours are refused alike."""
    if value is None:
        raise Refusal(ErrorCode.NOT_FOUND)
    return value
