from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from campaigns.site import backups


class Command(BaseCommand):
    help = "Copy the whole database to a new file. A game may be running."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        live = backups.live_file()
        if not (live.exists() and live.stat().st_size):
            raise CommandError(f"There is nothing to back up yet in {live.parent}.")
        if file.is_dir() or (file.exists() and file.stat().st_size):
            raise CommandError(f"{file} already exists: name a new file.")
        backups.back_up(file)
        self.stdout.write(f"Backed up to {file}.")
