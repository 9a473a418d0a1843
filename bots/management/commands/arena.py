"""`spades arena FIRST RIVAL`: a match between levels, Python functions or outside programs."""

from argparse import ArgumentParser, Namespace
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from bots.arena import BadMatch, MatchStopped, command


class Command(BaseCommand):
    help = command.HELP
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        command.add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            self.stdout.write(command.run(Namespace(**options)))
        except (BadMatch, MatchStopped) as error:
            raise CommandError(error) from None
