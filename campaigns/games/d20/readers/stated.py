"""Which of a monster's fields its source has, as against those that were filled in for it."""

from collections.abc import Mapping, Set
from dataclasses import replace
from typing import Any

from campaigns.games.d20.readers.armor import to_hit_by_level
from campaigns.games.d20.readers.record import Record
from combat.d20.hit_dice import HitDice

FIELDS = (
    *("name", "hit_dice", "hit_points", "armor_class", "to_hit", "size", "speed", "misc"),
    *("routines", "features", "morale", "xp", "source", "notes", "source_text"),
)


def stated_fields(record: Record) -> frozenset[str]:
    if record.stated is not None:
        return record.stated
    blank = {name for name in FIELDS if getattr(record, name) in (None, "", ())}
    blank |= record.worked_out & {"hit_points", "size", "speed"}
    if record.to_hit_from_level:
        blank.add("to_hit")
    if not record.misc:
        blank.add("misc")
    return frozenset(FIELDS) - blank


def from_hit_dice(text: str) -> dict[str, int]:
    """The figures of a monster whose source gives only its hit dice."""
    hit_dice = HitDice.parse(text)
    return {"hit_points": hit_dice.average_hit_points, "to_hit": to_hit_by_level(hit_dice.level)}


def with_hit_dice(record: Record, hit_dice: str, following: Set[str]) -> Record:
    """Each figure that is `following` is worked out again, if it was what the old ones gave."""
    if hit_dice == record.hit_dice:
        return record
    old, new = from_hit_dice(record.hit_dice), from_hit_dice(hit_dice)
    figures: dict[str, Any] = {n: new[n] for n in following if getattr(record, n) == old[n]}
    return replace(record, hit_dice=hit_dice, **figures)


def corrected(record: Record, fixes: Mapping[str, Any]) -> Record:
    """With what someone has put right. What was worked out from its hit dice follows them."""
    if not fixes:
        return record
    stated = stated_fields(record) | fixes.keys()
    following = set(record.worked_out & {"hit_points"})
    if record.to_hit_from_level:
        following.add("to_hit")
    return replace(
        with_hit_dice(record, fixes.get("hit_dice", record.hit_dice), following),
        worked_out=record.worked_out - fixes.keys(),
        to_hit_from_level=record.to_hit_from_level and "to_hit" not in fixes,
        named_by_its_text=record.named_by_its_text and "name" not in fixes,
        stated=stated,
        **fixes,
    )
