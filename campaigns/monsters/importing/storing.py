"""Putting monsters that were read into a bestiary, all or nothing."""

from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from django.db import models, transaction
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from campaigns.monsters import starter
from campaigns.monsters.importing.records import as_monster
from campaigns.monsters.models import Attack, Feature, Monster
from campaigns.monsters.readers import Record

BATCH = 500
REPLACED = [f.name for f in Monster._meta.fields if f.name not in {"id", "owner"}]


class Existing(models.TextChoices):
    """What becomes of a monster whose name is already in the bestiary."""

    SKIP = "skip", _("Skip")
    REPLACE = "replace", _("Replace")
    KEEP_BOTH = "keep-both", _("Keep both")


class Namesakes:
    """Who is already in a bestiary, by name.

    A starter monster stands in nobody's way but another starter's: whoever brings in a book's
    Goblin has not imported one before, and wants it.
    """

    def __init__(self, owner_id: int | None) -> None:
        self.shared = owner_id is None
        self.ids: dict[tuple[str, bool], deque[int]] = defaultdict(deque)
        present = Monster.objects.filter(owner=owner_id).order_by("pk")
        for pk, name, source in present.values_list("pk", "name", "source"):
            self.ids[self._key(name, source)].append(pk)

    def has(self, name: str, source: str) -> bool:
        return self._key(name, source) in self.ids

    def take(self, name: str, source: str) -> int | None:
        """The id of the first of that name that has not been taken."""
        ids = self.ids.get(self._key(name, source))
        return ids.popleft() if ids else None

    def _key(self, name: str, source: str) -> tuple[str, bool]:
        return name.casefold(), self.shared and source == starter.SOURCE


@dataclass
class Stored:
    added: int = 0
    replaced: int = 0
    already_there: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        added, replaced, left = self.added, self.replaced, len(self.already_there)
        sentences = [ngettext("Added %d monster.", "Added %d monsters.", added) % added]
        if replaced:
            sentences += [ngettext("Replaced %d.", "Replaced %d.", replaced) % replaced]
        if left:
            one = ngettext("%d was already there.", "%d were already there.", left)
            sentences += [one % left]
        return " ".join(sentences)


@transaction.atomic
def store(
    records: Sequence[Record],
    owner_id: int | None,
    existing: str = Existing.SKIP,
    advance: Callable[[int], object] = lambda count: None,
) -> Stored:
    """Namesakes among the records are all kept. `advance` is told as each batch is done."""
    namesakes, stored = Namesakes(owner_id), Stored()
    for start in range(0, len(records), BATCH):
        batch, kept = records[start : start + BATCH], []
        for record in batch:
            if existing == Existing.SKIP and namesakes.has(record.name, record.source):
                stored.already_there.append(record.name)
                continue
            monster = as_monster(record, owner_id)
            if existing == Existing.REPLACE:  # in place, so that encounters follow it
                monster.pk = namesakes.take(record.name, record.source)
            kept.append((monster, record))
        _write(kept, stored)
        advance(len(batch))
    return stored


def _write(kept: list[tuple[Monster, Record]], stored: Stored) -> None:
    new = [monster for monster, record in kept if monster.pk is None]
    old = [monster for monster, record in kept if monster.pk is not None]
    Monster.objects.bulk_create(new)
    Monster.objects.bulk_create(
        old, update_conflicts=True, unique_fields=["id"], update_fields=REPLACED
    )
    Attack.objects.filter(monster__in=old).delete()
    Feature.objects.filter(monster__in=old).delete()
    Attack.objects.bulk_create(row for m, record in kept for row in m.attack_rows(record.routines))
    Feature.objects.bulk_create(
        row for m, record in kept for row in m.feature_rows(record.features)
    )
    stored.added += len(new)
    stored.replaced += len(old)
