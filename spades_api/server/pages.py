"""The middleware that only pages need. The API has no cookies and no static files, and goes round it."""

from collections.abc import Callable
from typing import Any

from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.messages.middleware import MessageMiddleware
from django.contrib.sessions.middleware import SessionMiddleware
from django.http import HttpRequest, HttpResponseBase
from django.middleware.csrf import CsrfViewMiddleware
from whitenoise.middleware import WhiteNoiseMiddleware


class PagesMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], Any]) -> None:
        self._api = get_response
        self._csrf = CsrfViewMiddleware(AuthenticationMiddleware(MessageMiddleware(get_response)))
        self._pages = WhiteNoiseMiddleware(SessionMiddleware(self._csrf))

    def __call__(self, request: HttpRequest) -> Any:
        return self._api(request) if _is_for_the_api(request) else self._pages(request)

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponseBase | None:
        return None if _is_for_the_api(request) else self._csrf.process_view(request, *view)


def _is_for_the_api(request: HttpRequest) -> bool:
    return request.path_info.startswith("/api/")
