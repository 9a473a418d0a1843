"""Registered players, for any test that needs one."""

from tests.support.client import Client

PASSWORD = "queen of spades 13"


def registered(name, client=None, **more):
    """A client for a new account with this username. Given a guest's client, it upgrades that guest."""
    client = client or Client()
    return client.use(client.ok("post", "auth/register/", {"username": name, "password": PASSWORD} | more))


def logged_in(name, password=PASSWORD):
    """A client with a new token for an account."""
    client = Client()
    return client.use(client.ok("post", "auth/login/", {"username": name, "password": password}))
