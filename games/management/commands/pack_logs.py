from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db.models import Exists, OuterRef

from games.models import Game, PackedLog
from games.storage import archive

REPORT_EVERY = 1000


class Command(BaseCommand):
    help = "Pack the logs of games that are over, sooner than workers would. It is safe to stop and repeat."

    def handle(self, *args: Any, **options: Any) -> None:
        total = 0
        try:
            for step, packed in enumerate(archive.pack_all(), 1):
                total += packed
                if step % REPORT_EVERY == 0:
                    self.stdout.write(f"Games to go: {archive.waiting().count()}.")
        except KeyboardInterrupt:
            raise CommandError("Stopped. Run it again to go on.", returncode=130) from None
        self.stdout.write(f"Games packed: {total}.")
        passed_over = Game.objects.filter(packing_due=False).exclude(
            Exists(PackedLog.objects.filter(game=OuterRef("pk")))
        )
        if count := passed_over.count():
            self.stdout.write(f"Damaged logs, left as rows: {count}. `spades verify_games` names them.")
