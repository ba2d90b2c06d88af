"""The line that a GM types to add foes: "5 gob", "2d4 goblins", "ogre, 3 wolves"."""

import re
from dataclasses import dataclass

from campaigns.fights.models import Encounter, FoeGroup
from campaigns.monsters import bestiary, words
from campaigns.monsters.models import Monster
from combat.dice import Dice, Roller, plain
from combat.errors import Refusal
from combat.scene import check_side_size

LONGEST_LINE = 500
MOST_PARTS = 20
ONE = Dice(modifier=1)

_COUNT = r"(?:[0-9]*d[0-9]+|[0-9]+)(?: ?[+-] ?-?(?:[0-9]*d[0-9]+|[0-9]+))*"
_SEPARATOR = re.compile(r"[,;]| (?:and|&) (?=[0-9]|an? |d[0-9])", re.IGNORECASE)
_COUNT_FIRST = re.compile(rf"(-?{_COUNT})(?: ?× ?| ?x | ?(?=[^0-9 ])|$)", re.IGNORECASE)
_COUNT_LAST = re.compile(rf"(?: ?×| x) ?({_COUNT})$", re.IGNORECASE)
_ARTICLE = re.compile(r"^(?:and )?(?:(?:an?|the) )?", re.IGNORECASE)


@dataclass(frozen=True)
class Wanted:
    count: Dice
    name: str

    def __str__(self) -> str:
        return self.name if self.count == ONE else f"{self.count} {self.name}"


def read(gm_id: int, line: str) -> list[Wanted]:
    if len(line) > LONGEST_LINE:
        raise Refusal("A line of foes is at most %(most)d characters long.", most=LONGEST_LINE)
    parts = [plain(part) for row in line.splitlines() for part in _SEPARATOR.split(row)]
    if len(parts) > MOST_PARTS:
        raise Refusal("Add up to %(most)d kinds of foe at a time.", most=MOST_PARTS)
    wanted: list[Wanted] = []
    for part in filter(None, parts):
        this = _wanted(part)
        if wanted and this.count == ONE and _is_a_name(gm_id, name := f"{wanted[-1].name}, {part}"):
            wanted[-1] = Wanted(wanted[-1].count, name)
        else:
            wanted.append(this)
    return wanted


def groups(gm_id: int, line: str, dice: Roller | None) -> list[FoeGroup]:
    """Unsaved groups of the best matches, with their numbers rolled or else average."""
    found = []
    for wanted in read(gm_id, line):
        monster = next(iter(bestiary.best_matches(gm_id, wanted.name, most=1)), None)
        if not wanted.name:
            raise Refusal(
                "%(count)s of what? Type a name too, as in “5 goblins”.", count=wanted.count
            )
        if monster is None:
            raise Refusal(
                "No monster is called “%(name)s”. For a foe of your own, use Other foe.",
                name=wanted.name,
            )
        if wanted.count.highest < 1:
            raise Refusal("Add at least one %(name)s.", name=monster.name)
        found.append(_group(monster, wanted.count, dice))
    check_side_size(sum(group.count for group in found))
    return found


def suggestions(gm_id: int, line: str) -> list[tuple[str, Wanted, Monster]]:
    """Ways to finish the line's last part: each whole line, its last part, and the monster."""
    *earlier, last = read(gm_id, line) or [Wanted(ONE, "")]
    finished = [(Wanted(last.count, m.name), m) for m in bestiary.best_matches(gm_id, last.name)]
    return [(", ".join(map(str, [*earlier, part])), part, monster) for part, monster in finished]


def add(encounter: Encounter, new_groups: list[FoeGroup]) -> None:
    """Save the groups. More of a monster that is already there join its group."""
    present = list(encounter.groups.all())
    check_size(encounter, present + new_groups)
    for new in new_groups:
        like = next((group for group in present if _alike(group, new)), None)
        if like:
            like.count += new.count
            like.save()
        else:
            new.encounter = encounter
            new.save()
            present.append(new)


def check_size(encounter: Encounter, groups: list[FoeGroup]) -> None:
    check_side_size(sum(group.amount(encounter).highest for group in groups))


def _wanted(part: str) -> Wanted:
    part = _ARTICLE.sub("", part)
    if first := _COUNT_FIRST.match(part):
        return Wanted(Dice.parse(first[1]), part[first.end() :].strip())
    if last := _COUNT_LAST.search(part):
        return Wanted(Dice.parse(last[1]), part[: last.start()])
    return Wanted(ONE, part)


def _is_a_name(gm_id: int, name: str) -> bool:
    """Whether the comma is part of one name, as in "Ant, Giant"."""
    best = bestiary.best_matches(gm_id, name, most=1)
    return any("," in m.name and words.words(m.name) == words.words(name) for m in best)


def _group(monster: Monster, count: Dice, dice: Roller | None) -> FoeGroup:
    group = FoeGroup.like(monster)
    group.set_count(count, dice)
    return group


def _alike(one: FoeGroup, other: FoeGroup) -> bool:
    special = any(g.count_dice or g.shown_as or g.hit_points for g in (one, other))
    return one.monster_id is not None and one.monster_id == other.monster_id and not special
