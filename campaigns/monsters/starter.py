import csv
from pathlib import Path

from django.db import transaction

from campaigns.monsters import bestiary
from campaigns.monsters.models import Monster, StockedStarter
from combat.notation import read_features, read_routines

SOURCE = "Quickfray"


@transaction.atomic
def stock() -> None:
    """Add the starter monsters that were never added, leaving edits and deletions as they are."""
    with Path(__file__).with_suffix(".csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="|"))
    stocked = set(StockedStarter.objects.values_list("name", flat=True))
    for row in rows:
        if row["name"] not in stocked and StockedStarter.objects.get_or_create(name=row["name"])[1]:
            routines, features = (
                read_routines(row.pop("attacks")),
                read_features(row.pop("features")),
            )
            bestiary.save(Monster(source=SOURCE, **row), routines, features)
