"""How the party's chances fall as the number of one monster grows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache

from combat.combatants import UNARMORED, Combatant
from combat.house_rules import HouseRules
from combat.monsters import StatBlock, total_hit_dice
from combat.odds.outcomes import before_roll, win_chance
from combat.one_roll.bonus import combat_bonus
from combat.scene import LARGEST_SIDE

_SURE_LEAD = 20


class Difficulty(StrEnum):
    EASY = "easy"
    FAIR = "fair"
    HARD = "hard"
    DEADLY = "deadly"


LEAST_WIN_CHANCE = {
    Difficulty.EASY: Fraction(85, 100),
    Difficulty.FAIR: Fraction(65, 100),
    Difficulty.HARD: Fraction(45, 100),
    Difficulty.DEADLY: Fraction(25, 100),
}


@dataclass(frozen=True, slots=True)
class Point:
    count: int
    win: Fraction


@dataclass(frozen=True, slots=True)
class Mark:
    """The most monsters that the party still beats `least` of the time. None if one is too many."""

    difficulty: Difficulty
    least: Fraction
    point: Point | None


@dataclass(frozen=True, slots=True)
class Balance:
    """`curve` runs from one monster until the party cannot win, or the side is full."""

    curve: tuple[Point, ...]
    marks: tuple[Mark, ...]


def balance(
    party: Sequence[Combatant],
    block: StatBlock,
    party_situational: bool = False,
    foe_situational: bool = False,
    rules: HouseRules | None = None,
    beside: Sequence[Combatant] = (),
) -> Balance:
    """The chance to win the first roll, without wagers, by the number of these monsters.

    `beside` are other foes, who are there whatever that number is.
    """
    rules = rules or HouseRules()
    to_hit = max([block.to_hit, *(foe.to_hit for foe in beside)])
    fixed = to_hit - UNARMORED + foe_situational * rules.situational_bonus
    lead = combat_bonus(party, party_situational, rules).total - fixed
    levels, armor = total_hit_dice(beside), sum(foe.armor_class for foe in beside)
    curve = []
    for count in range(1, max(1, LARGEST_SIDE - len(beside)) + 1):
        levels, armor = levels + block.level, armor + block.armor_class
        theirs = math.floor(levels) + armor // (len(beside) + count)
        curve.append(Point(count, _win(min(lead - theirs, _SURE_LEAD))))
        if not curve[-1].win:
            break
    return Balance(tuple(curve), tuple(_mark(curve, difficulty) for difficulty in Difficulty))


def _mark(curve: list[Point], difficulty: Difficulty) -> Mark:
    least = LEAST_WIN_CHANCE[difficulty]
    return Mark(difficulty, least, next((p for p in reversed(curve) if p.win >= least), None))


@lru_cache(maxsize=64)
def _win(lead: int) -> Fraction:
    return win_chance(before_roll(lead))
