from typing import Any

from django.core.management.base import BaseCommand
from tqdm import tqdm

from games.storage import archive


class Command(BaseCommand):
    help = "Pack the logs of games that are over, sooner than workers would. It is safe to stop and repeat."

    def handle(self, *args: Any, **options: Any) -> None:
        total = 0
        with tqdm(total=archive.waiting().count(), unit=" games", disable=None) as bar:
            while count := archive.pack_for(seconds=1):
                total += count
                bar.update(count)
        self.stdout.write(f"Games packed: {total}.")
