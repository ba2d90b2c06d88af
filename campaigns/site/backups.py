"""Copies of the SQLite database: made on request, once a day, and before each upgrade."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from filelock import FileLock, Timeout

from campaigns.site.environment import unwritable
from campaigns.site.errors import reason_for

DAILY_KEPT = 7
UPGRADES_KEPT = 3


def live_file() -> Path:
    if connection.vendor != "sqlite":
        raise CommandError("This database is PostgreSQL: use pg_dump and pg_restore.")
    return Path(connection.settings_dict["NAME"])


def folder() -> Path:
    return Path(settings.DATA_FOLDER) / "backups"


@contextmanager
def sole_use() -> Iterator[None]:
    """Held by a server, whose pokes would not reach a second one, and by a restore."""
    live = live_file()
    lock = FileLock(f"{live}.lock", blocking=False)
    try:
        live.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
        if not live.exists():
            live.touch(mode=0o600)
    except Timeout:
        raise CommandError(
            f"Quickfray is already running on {live.parent}: stop it first."
        ) from None
    except OSError as error:
        raise CommandError(unwritable(live.parent, error)) from error
    try:
        yield
    finally:
        lock.release()


@contextmanager
def checked_copy(source: Path, beside: Path) -> Iterator[Path]:
    """A sound, owner-only, one-file copy under a temporary name. Play may go on meanwhile."""
    descriptor, name = tempfile.mkstemp(dir=beside.parent, prefix=".quickfray-")
    os.close(descriptor)
    try:
        with (
            closing(sqlite3.connect(source)) as original,
            closing(sqlite3.connect(name)) as copy,
        ):
            original.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
            if copy.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                raise sqlite3.DatabaseError("the database is damaged")
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)


def back_up(target: Path) -> None:
    live = live_file()
    try:
        with checked_copy(live, beside=target) as copy:
            copy.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"Could not back up {live} to {target}: {reason_for(error)}.") from error


def daily() -> None:
    if not (folder() / f"daily-{date.today()}.sqlite3").exists():
        add_to_series("daily", str(date.today()), DAILY_KEPT)


def before_upgrade(migrations_applied: int) -> None:
    # Named for the schema, so that retrying a failed upgrade cannot push out the copy before it.
    add_to_series("before-upgrade", f"{migrations_applied:04}", UPGRADES_KEPT)


def add_to_series(series: str, name: str, kept: int) -> None:
    newest = folder() / f"{series}-{name}.sqlite3"
    try:
        folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        back_up(newest)
        others = sorted(set(folder().glob(f"{series}-*.sqlite3")) - {newest}, reverse=True)
        for old in others[kept - 1 :]:
            old.unlink()
    except OSError as error:
        raise CommandError(unwritable(folder(), error)) from error
