"""Keeping a fight's party in step with the character sheets, which may change while it lasts."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from combat.combatants import Combatant, Out, Side
from combat.events import Arrived, Event
from combat.scene import S


def follow(scene: S, sheets: Iterable[Combatant]) -> S:
    """Take from the sheets all but what the fight owns: HP, status, spent marks and tags.

    Someone whose sheet has been deleted is absent.
    """
    by_id = {sheet.id: sheet for sheet in sheets}
    party = (
        _merge(c, by_id[c.id]) if c.id in by_id else replace(c, out=Out.ABSENT) for c in scene.party
    )
    return scene.changing(*party).settled()[0]


def muster(scene: S, present: Sequence[Combatant]) -> tuple[S, list[Event]]:
    """Before a roll or a round: latecomers join, and whoever is not `present` sits out."""
    ids = {sheet.id for sheet in present}
    gone = [replace(c, out=Out.ABSENT) for c in scene.party if c.id not in ids and not c.out]
    back = [replace(c, out=None) for c in scene.party if c.id in ids and c.out is Out.ABSENT]
    new = [sheet for sheet in present if sheet.id not in scene.everyone]
    names = tuple(combatant.name for combatant in back + new)
    return scene.changing(*gone, *back).joined_by(new, Side.PARTY), (
        [Arrived(names)] if names else []
    )


def _merge(fighter: Combatant, sheet: Combatant) -> Combatant:
    spent = {feature.id: feature.spent for feature in fighter.features}
    return replace(
        sheet,
        hit_points=fighter.with_maximum(sheet.max_hit_points).hit_points,
        status=fighter.status,
        out=fighter.out,
        tags=fighter.tags,
        features=tuple(
            replace(feature, spent=min(feature.uses, spent.get(feature.id, feature.spent)))
            for feature in sheet.features
        ),
    )
