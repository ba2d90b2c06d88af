"""The odds of a one-roll fight that has not been rolled yet."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from combat.combatants import UNARMORED, Combatant
from combat.dice import Dice
from combat.errors import Refusal
from combat.house_rules import HouseRules
from combat.monsters import StatBlock
from combat.odds.chances import Chances
from combat.odds.counting import clamped_ways
from combat.odds.outcomes import ways_before
from combat.one_roll.bonus import combat_bonus
from combat.scene import LARGEST_SIDE, check_side_size

MOST_MIXTURES = 50_000


@dataclass(frozen=True, slots=True)
class Pack:
    """Monsters of one kind, whose number may be left to dice. At least one turns up."""

    block: StatBlock
    count: Dice


@dataclass(frozen=True, slots=True)
class Forecast:
    """`wagering` holds if the party places all of its `wagers`. The foes place none."""

    plain: Chances
    wagering: Chances
    wagers: int


def forecast(
    party: Sequence[Combatant],
    foes: Sequence[Combatant],
    party_situational: bool = False,
    foe_situational: bool = False,
    rules: HouseRules | None = None,
) -> Forecast:
    bonus = combat_bonus(foes, foe_situational, rules).total
    return _forecast(party, ((bonus, 1),), party_situational, rules or HouseRules())


def forecast_packs(
    party: Sequence[Combatant],
    packs: Sequence[Pack],
    party_situational: bool = False,
    foe_situational: bool = False,
    rules: HouseRules | None = None,
) -> Forecast:
    """Exact over every way that the counts can fall. Refused if there are too many to count."""
    if not packs:
        raise Refusal("There is nobody to fight. Add a foe first.")
    check_side_size(sum(max(1, pack.count.highest) for pack in packs))
    rules = rules or HouseRules()
    fixed = max(pack.block.to_hit for pack in packs) + foe_situational * rules.situational_bonus
    scale = math.lcm(*(pack.block.level.denominator for pack in packs))
    kinds = tuple((int(p.block.level * scale), p.block.armor_class, p.count) for p in packs)
    bonuses = tuple((fixed + bonus, ways) for bonus, ways in _levels_and_armor(kinds, scale))
    return _forecast(party, bonuses, party_situational, rules)


def possible_wagers(party: Sequence[Combatant], rules: HouseRules) -> int:
    return sum(min(len(m.ready_features), rules.wagers_each) for m in party if m.fighting)


def _forecast(
    party: Sequence[Combatant],
    foe_bonuses: tuple[tuple[int, int], ...],
    situational: bool,
    rules: HouseRules,
) -> Forecast:
    bonus = combat_bonus(party, situational, rules).total
    leads = tuple((bonus - theirs, ways) for theirs, ways in foe_bonuses)
    wagers = possible_wagers(party, rules)
    plain, wagering = (Chances.of(ways_before(leads, n, 0), party) for n in (0, wagers))
    return Forecast(plain, wagering, wagers)


@lru_cache(maxsize=256)
def _levels_and_armor(
    kinds: tuple[tuple[int, int, Dice], ...], scale: int
) -> tuple[tuple[int, int], ...]:
    """The ways to each sum of the two parts of a Combat Bonus that depend on the counts."""
    hosts, mixtures = Counter({(0, 0, 0): 1}), 0
    for level, armor_class, dice in kinds:
        counts = clamped_ways(dice, 1, LARGEST_SIDE)
        mixtures += len(hosts) * len(counts)
        if mixtures > MOST_MIXTURES:
            raise Refusal("These counts can fall in too many ways for exact odds. Fix some.")
        hosts, smaller = Counter(), hosts
        for (heads, levels, armor), ways in smaller.items():
            for n, n_ways in counts.items():
                hosts[heads + n, levels + n * level, armor + n * armor_class] += ways * n_ways
    bonuses: Counter[int] = Counter()
    for (heads, levels, armor), ways in hosts.items():
        bonuses[levels // scale + armor // heads - UNARMORED] += ways
    return tuple(bonuses.items())
