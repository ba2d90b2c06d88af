"""What waits between an upload and its import. It is in the database, for any process to find."""

from dataclasses import replace
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from campaigns import storage
from campaigns.monsters.importing import records
from campaigns.monsters.models import Upload, UploadedMonster
from campaigns.monsters.readers import NeedsUnarmored, Reading, Record, read_file
from campaigns.refusals import sentence

KEPT_FOR = timedelta(days=1)
KEPT_EACH = 3


def read(upload: Upload, unarmored: int | None) -> None:
    """Read it and save it, with its monsters or with the question that must be answered first."""
    reading, upload.question = Reading(), ""
    try:
        reading = read_file(bytes(upload.content), unarmored)
    except NeedsUnarmored as question:
        upload.question = sentence(question)
    if upload.file_name and not upload.question:
        upload.content = b""
    upload.skipped = [records.why_skipped(skipped) for skipped in reading.skipped]
    upload.read_as_unarmored = unarmored if records.any_descending(reading.monsters) else None
    rows = [
        hold(UploadedMonster(upload=upload, marked=bool(checks), checks=checks), record)
        for record, checks in zip(
            reading.monsters, records.things_to_check(reading.monsters), strict=True
        )
    ]
    with transaction.atomic():
        upload.save()
        upload.monsters.all().delete()  # The question may have been answered twice.
        UploadedMonster.objects.bulk_create(rows, batch_size=500)
    clear_away(upload.uploader_id)


def hold(row: UploadedMonster, record: Record) -> UploadedMonster:
    row.name, row.source = record.name, record.source
    row.record = storage.dump(replace(record, checks=()))
    return row


def held(row: UploadedMonster) -> Record:
    return storage.load(row.record, Record)


def wanted(upload: Upload, source: str) -> list[Record]:
    """Its monsters in the file's order. Those that name no source are given this one."""
    rows = upload.monsters.filter(left_out=False).order_by("pk").iterator(500)
    return [m if m.source else replace(m, source=source) for m in map(held, rows)]


def discard(upload: Upload) -> bool:
    """False if it was already gone."""
    return bool(Upload.objects.filter(pk=upload.pk).only("pk").delete()[0])


def clear_away(uploader_id: int) -> None:
    latest = Upload.objects.filter(uploader=uploader_id).values_list("pk", flat=True)
    Upload.objects.filter(pk__in=list(latest[KEPT_EACH:])).only("pk").delete()
    clear_expired()


def clear_expired() -> None:
    Upload.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).only("pk").delete()
