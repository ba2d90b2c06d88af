"""Between what the readers give and what the rest of Quickfray holds."""

from collections import Counter
from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from campaigns.monsters.models import Monster
from campaigns.monsters.readers import Record, Remark, Skipped
from combat.combatants import Prowess
from combat.hit_dice import HitDice
from combat.monsters import Band, StatBlock

SAME_IN_BOTH = [
    "name", "hit_dice", "hit_points", "armor_class", "to_hit", "misc", "source", "notes",
    "source_text",
]  # fmt: skip


def as_monster(record: Record, owner_id: int | None) -> Monster:
    """Unsaved, and without its attacks and features."""
    same = {name: getattr(record, name) for name in SAME_IN_BOTH}
    monster = Monster(owner_id=owner_id, size=record.size.value, speed=record.speed.value, **same)
    monster.derive()
    return monster


def as_record(monster: Monster) -> Record:
    block = monster.stat_block()
    return Record(
        size=block.prowess.size,
        speed=block.prowess.speed,
        routines=block.prowess.routines,
        features=block.features,
        **{name: getattr(monster, name) for name in SAME_IN_BOTH},
    )


def as_band(record: Record) -> Band:
    hit_dice = HitDice.parse(record.hit_dice)
    block = StatBlock(
        name=record.name,
        level=hit_dice.level,
        hit_dice=hit_dice.dice,
        hit_points=record.hit_points,
        armor_class=record.armor_class,
        to_hit=record.to_hit,
        features=record.features,
        prowess=Prowess(
            routines=record.routines, misc=record.misc, size=record.size, speed=record.speed
        ),
    )
    return Band(block, record.count, hit_points=record.individual_hit_points[: record.count])


def said(remark: Remark) -> str:
    return _(remark.sentence) % remark.values


def why_skipped(skipped: Skipped) -> str:
    where = f"{skipped.name} ({said(skipped.where)})" if skipped.name else said(skipped.where)
    return f"{where}: {said(skipped.why)}"


def things_to_check(records: Sequence[Record]) -> Iterator[list[str]]:
    """The sentences for each of them."""
    names = Counter(record.name.casefold() for record in records)
    repeated = _("Another monster here has the same name.")
    for record in records:
        yield [*map(said, record.checks), *[repeated] * (names[record.name.casefold()] > 1)]


def any_descending(records: Sequence[Record]) -> bool:
    return any("armor_class" in record.worked_out for record in records)
