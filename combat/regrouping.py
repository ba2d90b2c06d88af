"""From the individuals of a fight back to bands, so that they can be met again."""

from collections.abc import Iterable

from combat.combatants import Combatant, Feature
from combat.monsters import Band, StatBlock


def as_they_came(foes: Iterable[Combatant]) -> list[Band]:
    return _bands((foe, foe.max_hit_points) for foe in foes)


def survivors(foes: Iterable[Combatant]) -> list[Band]:
    """Those still standing, with the hit points that they have left and their features back."""
    return _bands((foe, foe.hit_points) for foe in foes if foe.standing)


def _bands(foes: Iterable[tuple[Combatant, int]]) -> list[Band]:
    alike: dict[object, list[tuple[Combatant, int]]] = {}
    for foe, hit_points in foes:
        figures = (foe.kind, foe.group, foe.level, foe.armor_class, foe.to_hit, foe.prowess)
        alike.setdefault((figures, _features(foe)), []).append((foe, hit_points))
    return [_band(members[0][0], tuple(hp for _, hp in members)) for members in alike.values()]


def _band(first: Combatant, hit_points: tuple[int, ...]) -> Band:
    block = StatBlock(
        name=first.kind,
        level=first.level,
        hit_points=first.max_hit_points,
        armor_class=first.armor_class,
        to_hit=first.to_hit,
        features=_features(first),
        prowess=first.prowess,
    )
    usual = set(hit_points) == {block.hit_points}
    shown_as = "" if first.group == first.kind else first.group
    return Band(block, len(hit_points), shown_as, () if usual else hit_points)


def _features(foe: Combatant) -> tuple[Feature, ...]:
    return tuple(Feature(feature.name, feature.uses) for feature in foe.features)
