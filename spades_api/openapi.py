"""What every operation in the OpenAPI document shares."""

from typing import Any

from drf_spectacular import openapi
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.utils import Direction

from spades_api import problems

_ERRORS = {
    "400": "The request is malformed.",
    "401": "There is no valid token.",
    "403": "This player may not do that.",
    "404": "It does not exist, or is not yours to see.",
    "409": "It is the wrong turn or state for that.",
    "413": "The body is too large.",
    "422": "It is against the rules.",
    "429": "A rate limit or quota is reached. See `Retry-After`.",
    "503": "The database is unavailable. Retry.",
}
_WRITE_ERRORS = ("413", "422")


class AutoSchema(openapi.AutoSchema):
    """Adds the errors, which all have the one `Problem` shape."""

    def _get_response_bodies(self, direction: Direction = "response") -> dict[str, Any]:
        content = {
            problems.MEDIA_TYPE: {
                "schema": self.resolve_serializer(problems.ProblemSerializer, direction).ref
            }
        }
        errors = {
            status: {"description": description, "content": content}
            for status, description in _ERRORS.items()
            if self.method != "GET" or status not in _WRITE_ERRORS
        }
        return dict(super()._get_response_bodies(direction)) | errors


class BearerScheme(OpenApiAuthenticationExtension):
    target_class = "accounts.authentication.BearerAuthentication"
    name = "bearer"
    priority = 1

    def get_security_definition(self, auto_schema: openapi.AutoSchema) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}
