"""What every reader gives, and the limits that they share."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import islice

from combat.attacks import Routine
from combat.combatants import Size, Speed
from combat.d20.hit_dice import HitDice, Level
from combat.dice import Dice
from combat.errors import Refusal
from combat.notation import LONGEST_NAME, LONGEST_NOTES
from combat.participants import Feature

MEGABYTE = 1024 * 1024
LARGEST_FILE = 20 * MEGABYTE
MOST_MONSTERS = 20_000
LONGEST_BLOCK = LONGEST_NOTES  # A block is kept whole with its monster.
LONGEST_FIGURE = 600
ASCENDING = 0  # In place of 9 or 10 for `unarmored`: a low AC is ascending, like the rest.


class NeedsUnarmored(Refusal):
    """Nothing can be read until someone says whether unarmoured is AC 9 or AC 10."""


class PastLimit(Refusal):
    """The whole input is refused, where any other refusal skips one monster."""


@dataclass(frozen=True, slots=True, init=False)
class Remark:
    """A sentence for the GM, kept apart from its values so that it can be translated."""

    sentence: str
    values: dict[str, object]

    def __init__(self, sentence: str, /, **values: object) -> None:
        object.__setattr__(self, "sentence", sentence)
        object.__setattr__(self, "values", values)

    @classmethod
    def of(cls, refusal: Refusal) -> "Remark":
        return cls(refusal.sentence, **refusal.values)

    def __str__(self) -> str:
        return self.sentence % self.values

    def __hash__(self) -> int:
        return hash(str(self))


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    """One kind of monster. `worked_out` names the fields that were not printed as they stand."""

    name: str
    hit_dice: str
    hit_points: int
    armor_class: int
    to_hit: int
    size: Size = Size.MEDIUM
    speed: Speed = Speed.NORMAL
    misc: int = 0
    morale: int | None = None
    xp: int | None = None
    routines: tuple[Routine, ...] = ()
    features: tuple[Feature, ...] = ()
    source: str = ""
    notes: str = ""
    source_text: str = ""
    count: int = 1
    count_dice: Dice | None = None  # The 2d4 of "2d4 wolves".
    individual_hit_points: tuple[int, ...] = ()
    worked_out: frozenset[str] = frozenset()
    checks: tuple[Remark, ...] = ()
    key: str = ""  # In an export, which bestiary entry it was.
    named_by_its_text: bool = field(default=False, compare=False)  # Not by the GM or an export.
    to_hit_from_level: bool = field(default=False, compare=False)
    # The fields that a sheet or an export has, where that cannot be told from their values.
    stated: frozenset[str] | None = field(default=None, compare=False)

    @property
    def level(self) -> Level:
        return HitDice.parse(self.hit_dice).level


@dataclass(frozen=True, slots=True)
class Skipped:
    where: Remark
    why: Remark
    name: str = ""


@dataclass(frozen=True, slots=True)
class Reading:
    monsters: tuple[Record, ...] = ()
    skipped: tuple[Skipped, ...] = ()


@dataclass(frozen=True, slots=True)
class Entry:
    """A monster that has been found but not yet read, so that a file is counted first."""

    where: Remark
    name: str
    read: Callable[[], Record]


Progress = Callable[[list[Entry]], Iterable[Entry]]


def gather(entries: Iterable[Entry], progress: Progress = iter) -> Reading:
    listed = list(islice(entries, MOST_MONSTERS + 1))
    if len(listed) > MOST_MONSTERS:
        raise PastLimit("A file holds up to %(most)s monsters.", most=f"{MOST_MONSTERS:,}")
    monsters, skipped = [], []
    for entry in progress(listed):
        try:
            monsters.append(entry.read())
        except (NeedsUnarmored, PastLimit):
            raise
        except Refusal as refusal:
            skipped.append(skip(entry.where, entry.name, refusal))
    return Reading(tuple(monsters), tuple(skipped))


def skip(where: Remark, name: str, refusal: Refusal) -> Skipped:
    return Skipped(where, Remark.of(refusal), excerpt(name))


def at_line(number: int) -> Remark:
    return Remark("line %(number)d", number=number)


def excerpt(text: str) -> str:
    return text if len(text) <= LONGEST_NAME else f"{text[: LONGEST_NAME - 1]}…"


def check_file_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise PastLimit("A file is at most %(most)d MB.", most=LARGEST_FILE // MEGABYTE)


def check_block_size(text: str) -> None:
    if len(text) > LONGEST_BLOCK:
        raise PastLimit("A stat block is at most %(most)d KB.", most=LONGEST_BLOCK // 1024)
