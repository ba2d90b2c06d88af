import pytest

from combat import sheets
from combat.duel import (
    ChooseRoutine,
    Engage,
    HoldBack,
    OnlyDefend,
    Pool,
    SetModifier,
    Shoot,
    Sneak,
    events,
)
from tests.combat.duel.cast import (
    bonuses,
    duel,
    foe,
    foe_attacks,
    hero,
    hit_points,
    lettered,
    play,
    refused,
    roll,
    told,
)

PAIR = duel([hero("A", attacks="axe 1d8 or bow 1d6")], [foe("X", 0, "2 claw 1d4 or breath 3d6")])


def guarded(party="A", **rules):
    """The guard's TCB is 6, all of it armour and shield."""
    return duel(map(hero, party), [foe("X", ac=16, shield=2)], **rules)


@pytest.mark.parametrize(
    ("command", "event"),
    [
        (ChooseRoutine("A", 1), events.RoutineChosen("A", ("bow",))),
        (ChooseRoutine("X", 1), events.RoutineChosen("X", ("breath",), secret=True)),
        (OnlyDefend("X"), events.DefenceSet("X", True, secret=True)),
        (Sneak("X"), events.SneakSet("X", "A", secret=True)),
        (SetModifier("X", -100), events.ModifierSet("X", -100, secret=True)),
    ],
)
def test_a_choice_is_told_once(command, event):
    assert (told(PAIR, command), told(play(PAIR, command), command)) == ([event], [])


@pytest.mark.parametrize(
    ("command", "sentence"),
    [
        (ChooseRoutine("A", 1), "no such attack"),
        (ChooseRoutine("A", -1), "no such attack"),
        (SetModifier("A", -101), "from −100 to"),
        (Sneak("A", denied=7), "from 0 to 6"),
        (Sneak("A", denied=-1), "from 0 to 6"),
        (Sneak("B"), "B faces nobody"),
        (Sneak("X", target_id="B"), "X does not face B"),
    ],
)
def test_impossible_choices(command, sentence):
    refused(play(guarded("AB"), HoldBack("B")), command, sentence)


def test_a_routine_lasts_until_it_is_changed_or_leaves_the_sheet():
    fight = roll(play(PAIR, ChooseRoutine("X", 1), ChooseRoutine("A", 1)), 5, 5)
    assert (foe_attacks(PAIR), foe_attacks(fight)) == ([["claw", "claw"]], [["breath"]])
    assert sheets.follow(fight, [hero("A")]).stance("A").routine == 0
    assert play(fight, ChooseRoutine("X", 0), ChooseRoutine("A", 0)).stances == ()


def test_only_defending_wins_nothing_and_can_still_lose():
    fight = roll(play(PAIR, OnlyDefend("A")), 20, 1)
    assert (fight.results[0].winner, fight.results[0].glanced) == ("party", False)
    assert hit_points(roll(fight, 1, 20, 2, 3)) == [15, 20]
    assert hit_points(roll(play(fight, OnlyDefend("A", False)), 20, 1, 4)) == [20, 16]


def test_defending_and_attacking_call_each_other_off():
    fight = play(lettered("AB", "X"), OnlyDefend("B"), Shoot("B", "X"))
    assert not fight.stance("B").defends
    assert len(play(fight, OnlyDefend("B", False)).clashes()) == 2
    assert len(play(fight, OnlyDefend("B")).clashes()) == 1
    assert play(PAIR, OnlyDefend("A"), Sneak("A")) == play(PAIR, Sneak("A"))
    assert play(PAIR, Sneak("A"), OnlyDefend("A")) == play(PAIR, OnlyDefend("A"))


def test_a_modifier_lasts_one_round():
    fight = play(PAIR, SetModifier("A", 3), SetModifier("X", -2))
    assert (bonuses(fight), bonuses(roll(fight, 1, 6))) == ([(3, -2)], [(0, 0)])


@pytest.mark.parametrize(("denied", "left"), [(None, 4), (0, 6), (6, 0)])
def test_a_sneak_attack_lasts_one_round(denied, left):
    fight = play(guarded(), Sneak("A", denied=denied))
    assert bonuses(fight) == [(4, left)]
    assert bonuses(roll(fight, 10, 14 - left)) == [(0, 6)]
    assert play(fight, Sneak("A", sneaks=False)) == guarded()


def test_the_defender_loses_armour_in_that_clash_alone_and_after_the_split():
    assert bonuses(play(guarded("AB"), Sneak("B", denied=5))) == [(2, 3), (6, -2)]


def test_armour_is_denied_to_a_pool_only_once():
    assert bonuses(play(guarded("AB"), Pool("A"), Sneak("A", denied=3), Sneak("B"))) == [(8, 3)]


def test_the_one_sneaks_at_one_of_several_with_the_bonus_on_its_sheet():
    fight = duel([hero("A", 4, sneak_bonus=6)], [foe("X"), foe("Y", ac=11, shield=1)])
    fight = play(fight, Sneak("A", target_id="Y"))
    assert bonuses(fight) == [(2, 2), (8, 2)]
    assert bonuses(play(fight, Pool("X"))) == [(10, 0)]


def test_where_armour_must_be_beaten_a_sneak_lowers_the_ac():
    [clash] = play(guarded(must_beat_armor=True), Sneak("A")).clashes()
    assert (clash.foes.bonus, clash.party.strikes[0].must_beat) == (0, 14)


def test_a_sneak_is_off_once_its_target_is_no_longer_faced():
    assert play(lettered("AB", "XY"), Sneak("A", denied=0), Engage("A", "Y")).stances == ()


def test_the_unarmoured_have_nothing_to_lose():
    refused(PAIR, Sneak("A", denied=1), "from 0 to 0")
    assert bonuses(play(duel([hero("A")], [foe("X", ac=8)]), Sneak("A", denied=0))) == [(4, -2)]


def test_a_sneak_is_at_the_first_opponent_by_default():
    assert bonuses(play(lettered("A", "XY"), Sneak("A"))) == [(4, 2), (0, 2)]


def test_a_routine_far_past_the_last_is_no_routine():
    refused(PAIR, ChooseRoutine("A", 3), "no such attack")
    fight = duel([hero("A", attacks="axe 1d8 or bow 1d6 or fist 1")], [foe("X")])
    assert sheets.follow(play(fight, ChooseRoutine("A", 2)), [hero("A")]).stances == ()
