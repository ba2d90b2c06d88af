from collections import Counter
from fractions import Fraction
from random import Random

import icepool
import pytest

from combat import engine, odds
from combat.dice import Dice, RandomDice
from combat.engine import Outcome, Refusal
from combat.odds.counting import average_at_least_one, clamped_ways
from tests.combat.odds.cast import PARTY, goblins, party_at


@pytest.mark.parametrize(
    ("outcomes", "published"),
    [
        (odds.before_roll(3), "91/400 1/5 19/100 17/400 29/200 1/8 7/100"),
        (
            odds.before_roll(3, party_wagers=4, foe_wagers=1),
            "279/512 41489/204800 983/8192 19/800 717/10240 1791/51200 3/800",
        ),
        (odds.after_roll(-13, 4, 1), "0 0 3/512 15/1024 21/64 611/1024 7/128"),
        (odds.after_roll(-13, 4, 1, party_flees=True), "0 0 0 357/1024 611/1024 7/128 0"),
    ],
)
def test_the_table_in_the_rules(outcomes, published):
    best_first = sorted(Outcome, reverse=True)
    assert outcomes == dict(zip(best_first, map(Fraction, published.split()), strict=True))


def test_the_chances_to_drop_in_the_rules():
    outcomes = odds.before_roll(3)
    assert odds.drop_chance(outcomes, 4) == Fraction(1513, 4800)
    assert round(float(odds.forecast(party_at(4), goblins(5)).plain.anyone_drops), 4) == 0.4899


def test_the_limits_of_dropping():
    crushed = {Outcome.CRUSHING_DEFEAT: Fraction(1)}
    assert [odds.drop_chance(crushed, hp) for hp in (4, 24, 25)] == [1, Fraction(1, 6**4), 0]
    assert odds.drop_chance({Outcome.CRUSHING_VICTORY: Fraction(1)}, 1) == 0


def by_icepool(challenge, party, foes, *flight):
    final = challenge + party @ icepool.d4 - foes @ icepool.d4
    results = final.map(lambda total: int(engine.outcome(total, *flight)))
    return {result: results.probability(int(result)) for result in Outcome}


def test_a_seeded_sweep_equals_icepool():
    source = Random(3)
    for _ in range(120):
        lead, party, foes = source.randint(-35, 35), source.randint(0, 7), source.randint(0, 7)
        flight = source.random() < 0.4, source.random() < 0.4
        d20s = icepool.d20 - icepool.d20
        assert odds.before_roll(lead, party, foes) == by_icepool(lead + d20s, party, foes)
        after = odds.after_roll(lead // 2, party, foes, *flight)
        assert after == by_icepool(lead // 2, party, foes, *flight)


def test_equal_hosts_of_wagers_are_an_even_match():
    outcomes = odds.before_roll(0, 500, 500)
    assert sum(outcomes.values()) == 1
    assert all(outcomes[result] == outcomes[Outcome(-result)] > 0 for result in Outcome)


@pytest.mark.parametrize("wagers", [(-1, 0), (0, -1), (2501, 0), (0, 2501)])
def test_impossible_wagers_are_refused(wagers):
    with pytest.raises(Refusal, match="from 0 to 2500 wagers"):
        odds.before_roll(0, *wagers)


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("2d6+1", 2 @ icepool.d6 + 1),
        ("1d4-2", icepool.d4 - 2),
        ("1d8-2d4", icepool.d8 - 2 @ icepool.d4),
        ("3d6+20", 3 @ icepool.d6 + 20),
        ("0", icepool.Die([0])),
    ],
)
def test_any_dice_are_counted_as_icepool_does(text, die):
    assert clamped_ways(Dice.parse(text), 1, 6) == dict(die.clip(1, 6).items())
    assert average_at_least_one(Dice.parse(text)) == die.clip(1, None).mean()


def test_the_engine_played_100_000_times_agrees():
    """One against one is the quickest to play; every tenth fight goes on to its damage."""
    plays, dice = 100_000, RandomDice(Random(1))
    start = engine.Fight.between(party_at(4)[:1], goblins(1))
    roll, wager, reveal = engine.Roll(), engine.PlaceWager("Fighter", "Trick"), engine.Reveal()
    seen, drops = Counter(), 0
    for play in range(plays):
        fight, _ = engine.apply(start, roll, dice)
        wagers = play % 10 == 0
        if wagers:
            for command in (wager, reveal, engine.ApplyDamage()):
                fight, _ = engine.apply(fight, command, dice)
            drops += not fight.party[0].standing
        seen[wagers, fight.outcome] += 1

    lead = engine.combat_bonus(PARTY[:1]).total - engine.combat_bonus(start.foes).total
    for wagers, count in ((False, plays * 9 // 10), (True, plays // 10)):
        for result, chance in odds.before_roll(lead, int(wagers)).items():
            assert agrees(seen[wagers, result], count, chance)
    assert agrees(drops, plays // 10, odds.drop_chance(odds.before_roll(lead, 1), 4))


def agrees(seen, count, chance):
    """Within four standard deviations."""
    return (seen - count * chance) ** 2 <= 16 * count * chance * (1 - chance)


def test_with_no_wagers_the_roll_is_final():
    assert odds.after_roll(4)[Outcome.MINOR_VICTORY] == 1
    assert odds.after_roll(5)[Outcome.MAJOR_VICTORY] == 1


def test_every_victory_is_a_win_and_a_tie_is_not():
    assert odds.win_chance(odds.before_roll(3)) == Fraction(247, 400)


def test_a_full_side_may_place_every_wager():
    assert odds.after_roll(0, party_wagers=2500)[Outcome.CRUSHING_VICTORY] == 1
    assert odds.after_roll(0, foe_wagers=2500)[Outcome.CRUSHING_DEFEAT] == 1
