"""Finding, saving and copying bestiary entries."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import F
from django.db.models.functions import Length

from campaigns.monsters import words
from campaigns.monsters.models import Attack, Feature, Monster
from combat import combatants

CANDIDATES = 40


def best_matches(gm_id: int, text: str, most: int = 6) -> list[Monster]:
    """Whole words before beginnings, then short names. A GM's own hides a shared namesake."""
    typed = words.words(text)
    if not typed:
        return []
    candidates = (
        Monster.objects.open_to(gm_id)
        .named_like(text)
        .defer("notes", "source_text")
        .order_by(Length("name"), F("owner").asc(nulls_last=True), "pk")[:CANDIDATES]
    )
    distinct: dict[str, Monster] = {}
    for monster in candidates:
        distinct.setdefault(monster.name.casefold(), monster)

    def distance(monster: Monster) -> tuple[int, bool]:
        name = words.words(monster.name)
        whole = sum(any(words.forms_of(w) & words.forms_of(n) for n in name) for w in typed)
        return -whole, monster.name.casefold() != text.casefold()

    return sorted(distinct.values(), key=distance)[:most]


@transaction.atomic
def save(
    monster: Monster,
    routines: Iterable[combatants.Routine],
    features: Iterable[combatants.Feature],
) -> Monster:
    monster.save()
    monster.attacks.all().delete()
    monster.features.all().delete()
    Attack.objects.bulk_create(monster.attack_rows(routines))
    Feature.objects.bulk_create(monster.feature_rows(features))
    return monster


def copy(monster: Monster, name: str, owner_id: int | None) -> Monster:
    block = monster.stat_block()
    twin = Monster.objects.get(pk=monster.pk)
    twin.pk, twin._state.adding = None, True
    twin.name, twin.owner_id = name, owner_id
    return save(twin, block.prowess.routines, block.features)
