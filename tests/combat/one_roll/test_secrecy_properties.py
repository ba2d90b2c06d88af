"""Whatever is done, players learn nothing of the foes' secrets."""

from fractions import Fraction
from random import Random

import pytest

from combat import engine
from combat.dice import RandomDice
from combat.engine import Feature, Refusal, Side, apply
from combat.monsters import Band, individuals
from tests.combat.cast import block, features, ready
from tests.combat.one_roll.chance import AMOUNTS, KeyedDice, any_command


def look_alikes():
    """Two fights in which players see the same five goblins, with the same Combat Bonus."""
    goblin = block("Goblin", hit_points=90, features=features("Authority"))
    hag = block("Hag", level=4, to_hit=1, armor_class=16, hit_points=99, features=features("Curse"))
    imp = block("Imp", level=Fraction(1, 2), to_hit=0, armor_class=11, hit_points=150)
    disguised = [Band(imp, 4, "Goblin"), Band(hag, 1, "goblin")]
    return ready(foes=individuals([Band(goblin, 5)])), ready(foes=individuals(disguised))


def secret_meddling(random, fight):
    """The fight after something that only the GM may know of."""
    foe = random.choice(fight.foes)
    command = random.choice(
        [
            engine.Hurt(foe.id, AMOUNTS[3]),
            engine.Heal(foe.id, AMOUNTS[3]),
            engine.CorrectHitPoints(foe.id, random.randint(60, 90)),
            engine.Improvise(foe.id, Feature(random.choice(["Authority", "Curse", "Rage"]))),
            engine.Flee(Side.FOES, random.random() < 0.5),
            *(engine.MarkFeature(foe.id, f.id, random.randint(0, 1)) for f in foe.features),
        ]
    )
    if not foe.standing:
        return fight
    fight, received = told_to_players(fight, command, RandomDice(random))
    assert received in ([], None)
    return fight


def without_foes_choices(fight):
    """The reveal makes the foes' choices public, so they are taken back before it."""
    wagers = fight.wagers_of(Side.FOES)
    taken_back = [engine.WithdrawWager(wager.combatant_id, wager.feature_id) for wager in wagers]
    for command in (*taken_back, engine.Flee(Side.FOES, False)):
        fight, received = told_to_players(fight, command, None)
        assert received in ([], None)
    return fight


def told_to_players(fight, command, dice):
    try:
        fight, events = apply(fight, command, dice)
    except Refusal:
        return fight, None
    return fight, [event for event in events if not event.secret]


@pytest.mark.parametrize("seed", range(40))
def test_players_cannot_tell_apart_fights_that_differ_only_in_the_foes_secrets(seed):
    random, fights = Random(seed), look_alikes()
    for number in range(40):
        fights = [secret_meddling(random, fight) for fight in fights]
        command = any_command(random, fights[0].seen_by_players(), fights[0].party)
        if random.random() < 0.05:
            command = engine.CallDead(random.choice(fights[0].foes).id)
        if isinstance(command, engine.Roll) and not all(foe.standing for foe in fights[0].foes):
            continue  # The survivors' bonuses would differ, and a bonus is no secret.
        if command == engine.Reveal():
            fights = map(without_foes_choices, fights)
        dice = KeyedDice(f"{seed} {number}")
        (one, told_one), (other, told_other) = (told_to_players(f, command, dice) for f in fights)
        assert told_one == told_other
        assert one.seen_by_players() == other.seen_by_players()
        fights = one, other
