"""The in-process API client. It checks every answer against the OpenAPI document."""

import json

from rest_framework.test import APIClient

from accounts.models import Player
from tests.support import contract


class Client(APIClient):
    """Paths are relative to /api/v1/ unless they begin with a slash."""

    token = id = None

    def generic(self, method, path, *args, **kwargs):
        path = path if path.startswith(("/", "http")) else f"/api/v1/{path}"
        return super().generic(method, path, *args, **kwargs)

    def request(self, **kwargs):
        response = super().request(**kwargs)
        content_type = response.headers.get("Content-Type")
        contract.check(
            kwargs["REQUEST_METHOD"],
            kwargs["PATH_INFO"],
            response.status_code,
            content_type,
            lambda: json.loads(response.content),
        )
        return response

    def ok(self, method, path, body=None):
        """The JSON of an answer that must be a success."""
        response = getattr(self, method)(path, body)
        assert response.status_code < 300, response.content
        return response.json() if response.content else None

    def refused(self, method, path, body=None):
        """The status and code of an answer that must be an error."""
        response = getattr(self, method)(path, body)
        assert response.status_code >= 400, response.content
        return response.status_code, response.json()["code"]

    def use(self, session):
        """Take on the token of an answer from one of the `auth/` routes."""
        self.token, self.id = session["token"], session["player"]["id"]
        self.credentials(HTTP_AUTHORIZATION=f"Bearer {self.token}")
        return self

    @property
    def player(self):
        return Player.objects.get(pk=self.id)


def guest():
    client = Client()
    return client.use(client.ok("post", "auth/guest/", {}))
