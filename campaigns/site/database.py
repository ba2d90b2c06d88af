"""Makes sure that the database is ours, and ours alone to serve, and brings it up to date."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.core.management import CommandError, call_command
from django.db import Error, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from campaigns.monsters import starter
from campaigns.site import backups
from campaigns.site.errors import reason_for
from campaigns.site.models import Invitation

MIGRATION_LOCK = 0x71666D67  # any number, so long as every process uses the same


def check_is_ours(name: str, tables: Collection[str], applied: Collection[tuple[str, str]]) -> None:
    if Invitation._meta.db_table not in tables:
        raise CommandError(f"{name} is not a Quickfray database, and has been left untouched.")
    on_disk = MigrationLoader(None).disk_migrations
    known = {*on_disk, *(old for migration in on_disk.values() for old in migration.replaces)}
    if not known.issuperset(applied):
        raise CommandError(f"{name} is from a newer Quickfray: upgrade this one to open it.")


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except Error as error:
        name = connection.settings_dict["NAME"]
        raise CommandError(f"Cannot use the database {name}: {reason_for(error)}.") from error


def prepare() -> None:
    with explained(), one_process_at_a_time():
        tables = set(connection.introspection.table_names())
        applied = MigrationRecorder(connection).applied_migrations()
        if applied or tables - {"django_migrations"}:
            check_is_ours(str(connection.settings_dict["NAME"]), tables, applied)
        if connection.vendor == "sqlite":
            connection.cursor().execute("PRAGMA journal_mode=WAL")
        if is_behind():
            if applied and connection.vendor == "sqlite":
                backups.before_upgrade(len(applied))
            # Our own table comes first, so that a first start that is cut short can be resumed.
            call_command("migrate", Invitation._meta.app_label, verbosity=0)
            call_command("migrate", verbosity=0)
        starter.stock()


def is_behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


@contextmanager
def one_process_at_a_time() -> Iterator[None]:
    if connection.vendor == "postgresql":
        connection.cursor().execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
    try:
        yield
    finally:
        connection.close()  # which releases the lock
