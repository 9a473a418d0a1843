import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from spades_api.server import affinity, http, metrics, preflight


class Command(BaseCommand):
    help = "Serve HTTP alone. Migration and workers are separate processes."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")

    def get_check_kwargs(self, options: dict[str, Any]) -> Any:
        """`preflight` tries the database, and says in one line what is wrong with it."""
        return {"databases": []}

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        preflight.require(
            preflight.shared_servers,
            preflight.proxy,
            preflight.push,
            preflight.web_connections,
            preflight.migrated,
            preflight.take_web_connections,
        )
        affinity.start()
        self.listen(host, port)

    def listen(self, host: str, port: int) -> None:
        try:
            metrics.serve()
        except OSError as error:
            sys.exit(
                f"Cannot serve metrics: {error.strerror}. Give each process its own SPADES_METRICS_ADDRESS."
            )
        http.run(host, port)
