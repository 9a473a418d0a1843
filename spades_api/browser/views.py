"""The one page of the reference table. All that it knows, it learns from the public API."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

POLICY = "; ".join(
    [
        "default-src 'none'",
        *(f"{kind}-src 'self'" for kind in ("script", "style", "img", "connect", "manifest")),
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        # With no policy allowed, the browser refuses `innerHTML` and every other way from text to markup.
        "require-trusted-types-for 'script'",
        "trusted-types 'none'",
    ]
)


@require_safe
def table(request: HttpRequest) -> HttpResponse:
    response = render(request, "table/index.html")
    response["Content-Security-Policy"] = POLICY
    return response
