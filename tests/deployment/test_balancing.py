"""Each proxy file keeps a game on one web process, for as long as that answers."""

import contextlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from uuid import uuid4

import httpx
import pytest

from tests.deployment import proxies
from tests.support.servers import Installation, free_port

pytestmark = proxies.needs_proxies
HOSTS = ["127.0.0.2", "127.0.0.3"]


class WhoAmI(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(self.server.server_address[0].encode())

    def log_message(self, *arguments):
        pass


def stop(server):
    server.shutdown()
    server.server_close()


@pytest.mark.parametrize("proxy", ["caddy", "nginx"])
def test_a_game_stays_on_one_process_and_moves_when_that_stops(tmp_path, proxy):
    port = free_port()
    with Installation(tmp_path) as installation, contextlib.ExitStack() as stack:
        webs = {host: ThreadingHTTPServer((host, port), WhoAmI) for host in HOSTS}
        for web in webs.values():
            threading.Thread(target=web.serve_forever, args=[0.05], daemon=True).start()
            stack.callback(stop, web)
        upstreams = {"caddy": " ", "nginx": "; server "}[proxy].join(f"{host}:{port}" for host in HOSTS)
        site = getattr(proxies, proxy)(installation, upstreams, proxies.certificate(tmp_path))
        client = stack.enter_context(httpx.Client(base_url=f"{site}/api/v1/", verify=False, timeout=30))

        def served_by(game):
            return {client.get(f"games/{game}/{route}").text for route in ("", "stream/", "plays/", "bids/")}

        homes = {game: served_by(game) for game in [uuid4() for _ in range(30)]}
        assert {frozenset(home) for home in homes.values()} == {frozenset([host]) for host in HOSTS}
        assert {client.get("me/").text for _ in range(30)} == set(HOSTS)
        stop(webs[HOSTS[0]])
        assert {host for game in homes for host in served_by(game)} == {HOSTS[1]}
