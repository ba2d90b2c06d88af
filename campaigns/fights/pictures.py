"""A viewer's picture of a fight, arranged for templates. A player's templates get nothing else."""

from dataclasses import dataclass
from functools import cached_property
from typing import Generic

from campaigns.fights import aftermath, words
from combat.combatants import Combatant, Out, Status
from combat.scene import S

LARGEST_SHOWN_SINGLY = 10


@dataclass(frozen=True)
class Group:
    """Foes that are shown together."""

    name: str
    members: list[Combatant]

    @property
    def is_crowd(self) -> bool:
        return len(self.members) > LARGEST_SHOWN_SINGLY

    @property
    def down(self) -> int:
        return sum(not member.standing for member in self.members)


class Picture(Generic[S]):
    """What both kinds of fight show. `templates` is the folder that shows the rest."""

    templates: str

    def __init__(self, scene: S, for_gm: bool) -> None:
        self.scene = scene if for_gm else scene.seen_by_players()
        self.for_gm = for_gm
        self.shows_odds = for_gm or scene.rules.players_see_odds

    @cached_property
    def party(self) -> list[Combatant]:
        return [member for member in self.scene.party if member.out is not Out.ABSENT]

    @cached_property
    def party_ids(self) -> set[str]:
        return {member.id for member in self.party}

    @cached_property
    def groups(self) -> list[Group]:
        """By the name that they are shown under, and for the GM by what they really are too."""
        groups: dict[tuple[str, str], Group] = {}
        for foe in self.scene.foes:
            groups.setdefault((foe.group, foe.kind), Group(foe.group, [])).members.append(foe)
        return list(groups.values())

    @cached_property
    def fallen(self) -> list[Combatant]:
        return [member for member in self.party if member.status in {Status.DYING, Status.STABLE}]

    @cached_property
    def summary(self) -> list[str]:
        return aftermath.summary(self.scene)

    @cached_property
    def tally(self) -> list[str]:
        return aftermath.tally(self.scene) if self.for_gm else []

    @property
    def ending(self) -> str:
        return words.ending(self.scene.ending) if self.scene.ending else ""
