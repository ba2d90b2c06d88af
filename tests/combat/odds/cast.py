"""The published example's party and goblins."""

from dataclasses import replace

from combat import engine
from combat.dice import ScriptedDice
from combat.monsters import Band, StatBlock, individuals

GOBLIN = StatBlock(
    name="Goblin",
    level=1,
    hit_points=4,
    armor_class=12,
    to_hit=2,
    features=(engine.Feature("Authority"),),
)
PARTY = tuple(
    engine.Combatant(
        name=name,
        level=1,
        to_hit=3,
        armor_class=15,
        hit_points=8,
        features=(engine.Feature("Trick"), engine.Feature("Spell")),
    )
    for name in ("Fighter", "Thief", "Wizard", "Cleric")
)


def goblins(count):
    return individuals([Band(GOBLIN, count)])


def party_at(hit_points):
    return [replace(member, hit_points=hit_points) for member in PARTY]


def rolled(party_d20, foe_d20, *commands, party=PARTY, **rules):
    """The party leads by 3."""
    fight = engine.Fight.between(party, goblins(5), engine.HouseRules(**rules))
    for command in (engine.Roll(), *commands):
        fight, _ = engine.apply(fight, command, ScriptedDice(party_d20, foe_d20))
    return fight
