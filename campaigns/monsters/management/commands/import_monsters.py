import json
from contextlib import nullcontext
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection
from tqdm import tqdm

from campaigns.monsters import readers
from campaigns.monsters.importing import records
from campaigns.monsters.importing.storing import Existing, Stored, store
from campaigns.site import backups, database
from campaigns.site.errors import reason_for
from combat.errors import Refusal

progress = partial(tqdm, unit=" monsters", leave=False, disable=None)  # only on a terminal


class Command(BaseCommand):
    help = "Add the monsters in a text, CSV, xlsx or JSON file to the shared bestiary."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--dry-run", action="store_true", help="Read it, and store nothing.")
        parser.add_argument(
            "--json", action="store_true", dest="as_json", help="Print what was read, as JSON."
        )
        parser.add_argument(
            "--unarmored",
            type=int,
            choices=[9, 10],
            help="Unarmoured AC where it descends: 9 (Original, Basic/Expert) or 10 (Advanced).",
        )
        parser.add_argument(
            "--existing",
            choices=Existing.values,
            default=Existing.SKIP.value,
            help="What to do with a name that is already there (default: %(default)s).",
        )

    def handle(self, *, file: Path, dry_run: bool, as_json: bool, **options: Any) -> None:
        reading = read(file, options["unarmored"])
        stored = None if dry_run else fill_bestiary(reading, options["existing"])
        if as_json:
            outcome = asdict(stored) if stored else {}
            self.stdout.write(json.dumps(readers.as_json(reading) | outcome, indent=2))
        else:
            self.report(reading, stored)

    def report(self, reading: readers.Reading, stored: Stored | None) -> None:
        monsters = reading.monsters
        lines = [f"Skipped {records.why_skipped(skipped)}" for skipped in reading.skipped]
        for monster, checks in zip(monsters, records.things_to_check(monsters), strict=True):
            lines += [f"Check {monster.name}: {check}" for check in checks]
        if stored:
            lines += [f"Already there: {name}" for name in stored.already_there]
        lines.append(str(stored or f"Read {len(monsters)}, and stored nothing: this is a dry run."))
        encoding = self.stdout.encoding or "utf-8"  # A pipe on Windows cannot take every name.
        self.stdout.write(
            "\n".join(map(one_line, lines)).encode(encoding, "replace").decode(encoding)
        )


def read(file: Path, unarmored: int | None) -> readers.Reading:
    try:
        with file.open("rb") as opened:
            content = opened.read(readers.LARGEST_FILE + 1)
        reading = readers.read_file(content, unarmored, partial(progress, desc="Reading"))
    except OSError as error:
        raise CommandError(one_line(f"Cannot read {file}: {reason_for(error)}.")) from error
    except readers.NeedsUnarmored as question:
        advice = "Add --unarmored 9 (Original, Basic/Expert) or --unarmored 10 (Advanced)."
        raise CommandError(one_line(f"{question} {advice}")) from question
    except Refusal as refusal:
        raise CommandError(one_line(str(refusal))) from refusal
    if not reading.monsters:
        first = records.why_skipped(reading.skipped[0])
        raise CommandError(one_line(f"No monster could be read. {first}"))
    return reading


def fill_bestiary(reading: readers.Reading, existing: str) -> Stored:
    with database.explained():
        # A database that is ready may have a server running on it, which is no hindrance.
        sqlite = connection.vendor == "sqlite"
        unready = sqlite and (not backups.live_file().exists() or database.is_behind())
        with backups.sole_use() if unready else nullcontext():
            database.prepare()
        with progress(total=len(reading.monsters), desc="Storing") as bar:
            return store(reading.monsters, None, existing, bar.update)


def one_line(text: str) -> str:
    """A file's own line breaks and escape codes do not reach the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
