"""From a bestiary's stat blocks to individual foes, each with its own label and hit points."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from combat.combatants import Combatant, Feature, Prowess, Side
from combat.dice import Dice, Roller
from combat.errors import Refusal
from combat.events import Arrived, Event
from combat.hit_dice import Level, bounded_hit_points
from combat.scene import Command, Scene, check_side_size


@dataclass(frozen=True, slots=True, kw_only=True)
class StatBlock:
    name: str
    level: Level
    hit_points: int
    armor_class: int
    to_hit: int
    hit_dice: Dice | None = None
    features: tuple[Feature, ...] = ()
    prowess: Prowess = Prowess()  # noqa: RUF009 (it is immutable)


@dataclass(frozen=True, slots=True)
class Band:
    """Several monsters of one kind. `hit_points` are those of the first few, where known."""

    block: StatBlock
    count: int = 1
    shown_as: str = ""
    hit_points: tuple[int, ...] = ()

    @property
    def group(self) -> str:
        return self.shown_as or self.block.name


def individuals(
    bands: Sequence[Band], beside: Iterable[Combatant] = (), dice: Roller | None = None
) -> tuple[Combatant, ...]:
    """The bands' monsters, labelled apart from each other and from those `beside` them.

    Hit points are average, or rolled if `dice` is given.
    """
    check_side_size(sum(band.count for band in bands))
    present = list(beside)
    names = {combatant.name.casefold() for combatant in present}
    ids = {combatant.id for combatant in present}
    free_ids = (f"f{number}" for number in count(1) if f"f{number}" not in ids)
    numbered = Counter(combatant.group.casefold() for combatant in present)
    totals = numbered + Counter(band.group.casefold() for band in bands for _ in range(band.count))

    def labels(group: str) -> Iterator[str]:
        if totals[group.casefold()] == 1:
            yield group
        while True:
            numbered[group.casefold()] += 1
            yield f"{group} {numbered[group.casefold()]}"

    foes = []
    for band in bands:
        for index in range(band.count):
            name = next(label for label in labels(band.group) if label.casefold() not in names)
            names.add(name.casefold())
            foes.append(_individual(band, index, name, next(free_ids), dice))
    return tuple(foes)


def _individual(band: Band, index: int, name: str, foe_id: str, dice: Roller | None) -> Combatant:
    block = band.block
    if index < len(band.hit_points):
        hit_points = band.hit_points[index]
    elif dice and block.hit_dice:
        hit_points = dice.roll(block.hit_dice, f"hit-points-{foe_id}").total
    else:
        hit_points = block.hit_points
    return Combatant(
        name=name,
        level=block.level,
        to_hit=block.to_hit,
        armor_class=block.armor_class,
        hit_points=bounded_hit_points(hit_points),
        id=foe_id,
        side=Side.FOES,
        features=tuple(replace(f, id=f"k{n}") for n, f in enumerate(block.features, 1)),
        group=band.group,
        kind=block.name,
        prowess=block.prowess,
    )


@dataclass(frozen=True)
class Reinforce(Command[Scene]):
    bands: tuple[Band, ...]
    rolls_hit_points: bool = False

    def play(self, scene: Scene, dice: Roller) -> tuple[Scene, list[Event]]:
        if not scene.between_rolls:
            raise Refusal("Reinforcements arrive between rolls, while the fight is undecided.")
        roller = dice if self.rolls_hit_points else None
        foes = individuals(self.bands, scene.everyone.values(), roller)
        return scene.joined_by(foes, Side.FOES), [Arrived(tuple(foe.name for foe in foes))]


def total_hit_dice(monsters: Iterable[Combatant]) -> Level:
    return sum(monster.level for monster in monsters)
