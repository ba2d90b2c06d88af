"""The chance of winning a duel of one against one, fought to the end.

How many blows each needs is independent of who lands them, so there is no table over both sides'
hit points: count the blows for each, then race the two counts.
"""

import math
from collections.abc import Iterable
from functools import lru_cache
from operator import mul

from combat.combatants import MOST_HIT_POINTS
from combat.dice import Dice
from combat.duel.clashes import ways_to_win
from combat.errors import Refusal
from combat.odds.counting import all_ways, clamped_ways

# The chances of each total of damage are packed side by side in one integer, as fixed-point
# numbers, so that one multiplication adds a blow. A slot has room for the product of two.
_BITS = 59
_SLOT = 2 * _BITS + 2
_NEGLIGIBLE = 1e-15


def duel(
    tcb: tuple[int, int], hit_points: tuple[int, int], damage: tuple[str | Dice, str | Dice]
) -> float:
    """The chance that the first wins."""
    if not all(1 <= points <= MOST_HIT_POINTS for points in hit_points):
        raise Refusal("A duellist has from 1 to %(most)d HP.", most=MOST_HIT_POINTS)
    first, second = (dice if isinstance(dice, Dice) else Dice.parse(dice) for dice in damage)
    ways = ways_to_win(tcb[0], tcb[1]), ways_to_win(tcb[1], tcb[0])
    return race(ways, ((first,), (second,)), hit_points)


@lru_cache(maxsize=256)
def race(
    ways: tuple[int, int],
    damage: tuple[tuple[Dice, ...], tuple[Dice, ...]],
    hit_points: tuple[int, int],
) -> float:
    """`ways` are each one's ways to land a blow, and `damage` the rolls that its blow adds up."""
    if not all(ways):
        return float(ways[0] > 0)
    lands, takes = (count / sum(ways) for count in ways)
    second_stands = _standing(damage[0], hit_points[1])
    first_stands = _standing(damage[1], hit_points[0])
    chance, arriving = 0.0, [1.0] + [0.0] * (len(first_stands) - 1)
    for stood, stands in zip(second_stands, [*second_stands[1:], 0.0], strict=True):
        # The chance that the first lands its next blow having taken 0, 1, 2… so far.
        here = 0.0
        arriving = [here := lands * earlier + takes * here for earlier in arriving]
        chance += (stood - stands) * sum(map(mul, arriving, first_stands))
    return min(max(chance, math.ulp(0.0)), math.nextafter(1.0, 0.0))


def _standing(damage: tuple[Dice, ...], hit_points: int) -> list[float]:
    """The chance to be standing after 0, 1, 2… blows, while it is worth counting."""
    fold = (1 << _SLOT) - 1
    slots = ((1 << _SLOT * hit_points) - 1) // fold * ((2 << _BITS) - 1)
    blow = _total((_packed(dice, hit_points) for dice in damage), slots)
    chances, wounds = [], 1 << _BITS
    while (chance := wounds % fold / (1 << _BITS)) > _NEGLIGIBLE:
        chances.append(chance)
        wounds = wounds * blow >> _BITS & slots
    return chances


def _total(rolls: Iterable[int], slots: int) -> int:
    total = 1 << _BITS
    for roll in rolls:
        total = total * roll >> _BITS & slots
    return total


def _packed(dice: Dice, hit_points: int) -> int:
    every = all_ways(dice)
    totals = clamped_ways(dice, 1, hit_points).items()
    return sum((ways << _BITS) // every << _SLOT * total for total, ways in totals)
