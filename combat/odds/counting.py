"""How many ways dice can fall, counted with integers."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, chain, repeat
from math import prod
from operator import sub

from combat.dice import Dice


def d4_ways(dice: int) -> list[int]:
    """The ways to each total of that many d4, lowest first, in one pass whatever their number."""
    ways, last, second, third = [1], 1, 0, 0
    for k in range(1, 3 * dice + 1):
        step = (dice + 1 - k) * last + (2 * dice + 2 - k) * second + (3 * dice + 3 - k) * third
        last, second, third = step // k, last, second
        ways.append(last)
    return ways


def with_die(ways: list[int], faces: int) -> list[int]:
    """The ways to each total once another die is added, or taken away: a die is symmetrical."""
    entering, leaving = chain(ways, repeat(0, faces - 1)), chain(repeat(0, faces), ways)
    return list(accumulate(map(sub, entering, leaving)))


def all_ways(dice: Dice) -> int:
    return prod(faces ** abs(count) for count, faces in dice.terms)


def clamped_ways(dice: Dice, least: int, most: int) -> Counter[int]:
    """The ways to each total, where one below `least` or above `most` counts as that bound."""
    lowest, ways = dice.lowest, [1]
    width = max(0, most - lowest)
    for count, faces in dice.terms:
        for _ in range(abs(count)):
            ways = with_die(ways, faces)[:width]
    totals: Counter[int] = Counter()
    for total, count in enumerate(ways[:width], lowest):
        totals[max(least, total)] += count
    totals[most] += all_ways(dice) - totals.total()
    return +totals


@lru_cache(maxsize=1024)
def average_at_least_one(dice: Dice) -> Fraction:
    """The average of a roll that never counts for less than 1."""
    shortfall = sum((1 - total) * n for total, n in clamped_ways(dice, dice.lowest, 1).items())
    return dice.average + Fraction(shortfall, all_ways(dice))
