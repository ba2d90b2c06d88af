import pytest

from combat import sheets
from combat.care import CorrectHitPoints
from combat.duel import Engage, HoldBack, LeaveFight, Shoot, Sneak, events
from combat.monsters import Band, Reinforce, StatBlock
from tests.combat.duel.cast import (
    bonuses,
    duel,
    foe,
    hero,
    hit_points,
    lettered,
    pairs,
    play,
    refused,
    roll,
    told,
)


@pytest.mark.parametrize(
    ("party", "foes", "paired"),
    [
        ("AB", "XY", ["A-X", "B-Y"]),
        ("ABCDE", "XY", ["X-ACE", "Y-BD"]),
        ("AB", "WXYZ", ["A-WY", "B-XZ"]),
    ],
)
def test_the_default_pairing(party, foes, paired):
    assert pairs(lettered(party, foes)) == paired


def test_whoever_is_freed_relieves_the_ally_who_faces_most():
    fight = play(lettered("ABC", "STUVWXYZ"), LeaveFight("S"))
    assert pairs(fight) == ["A-VY", "B-TWZ", "C-UX"]
    fight = play(fight, LeaveFight("U"), LeaveFight("X"))
    assert pairs(fight) == ["A-VY", "B-TW", "C-Z"]


def test_engagements_last_and_the_freed_join_the_fewest():
    fight = play(lettered("ABCD", "XYZ"), CorrectHitPoints("Z", 0))
    assert pairs(fight) == ["X-AD", "Y-BC"]
    assert pairs(roll(fight, *[3, 5] * 4)) == pairs(fight)


@pytest.mark.parametrize(
    ("party", "foes", "mover", "target", "paired"),
    [
        ("AB", "XY", "A", "Y", ["A-Y", "B-X"]),
        ("ABC", "XY", "C", "Y", ["A-X", "Y-BC"]),
        ("AB", "XYZ", "Z", "B", ["A-X", "B-YZ"]),
        ("AB", "XYZ", "B", "X", ["A-ZY", "B-X"]),
        ("ABC", "XY", "Y", "C", ["X-AB", "C-Y"]),
        ("ABCD", "XY", "Y", "C", ["X-AB", "Y-CD"]),
    ],
)
def test_engaging(party, foes, mover, target, paired):
    fight, command = lettered(party, foes), Engage(mover, target)
    assert told(fight, command) == [events.Engaged(mover, target)]
    fight = play(fight, command)
    assert pairs(fight) == paired
    assert told(fight, command) == []


def test_several_can_be_moved_onto_one_though_the_sides_are_even():
    fight = play(lettered("ABCD", "WXYZ"), Engage("B", "W"))
    assert pairs(fight) == ["W-AB", "C-YX", "D-Z"]
    assert pairs(play(fight, Engage("C", "W"))) == ["W-ABC", "D-ZXY"]


def test_impossible_engagements():
    fight = play(lettered("AB", "XYZ"), CorrectHitPoints("Y", 0), LeaveFight("Z"))
    refused(fight, Engage("A", "B"), "same side")
    refused(fight, Engage("A", "Y"), "Y is not standing")
    refused(fight, Engage("Z", "A"), "Z is out of the fight")
    refused(fight, Engage("A", "Q"), "nobody like that")


def test_latecomers_and_reinforcements_are_paired_on_arrival():
    fight, _ = sheets.muster(lettered("AB", "XY"), [hero("B"), hero("C")])
    assert pairs(fight) == ["B-Y", "C-X"]
    block = StatBlock(name="Orc", level=1, hit_points=4, armor_class=10, to_hit=0)
    assert pairs(play(fight, Reinforce((Band(block),)))) == ["B-Yf1", "C-X"]


def test_holding_back_lasts_until_one_is_engaged_or_steps_up():
    assert told(lettered("AB", "XY"), HoldBack("Y")) == [events.HeldBack("Y", True)]
    fight = roll(play(lettered("AB", "XY"), HoldBack("B")), 3, 1, 3, 1)
    assert pairs(fight) == ["A-XY"]
    for command in (Engage("B", "Y"), Engage("Y", "B"), HoldBack("B", holds=False)):
        assert pairs(play(fight, command)) == ["A-X", "B-Y"]


def test_nobody_holds_back_without_someone_in_front():
    fight = play(lettered("ABC", "X"), HoldBack("B"), Shoot("C", "X"))
    refused(fight, HoldBack("A"), "A has nobody to stand behind")
    fight = play(fight, LeaveFight("A"))
    assert (pairs(fight), fight.stances) == (["X-BC"], ())


def test_a_shot_meets_the_full_tcb_and_risks_nothing():
    fight = duel([hero("A"), hero("B"), hero("C", 4)], [foe("X", 8)])
    assert told(fight, Shoot("C", "X")) == [events.HeldBack("C", True), events.ShotAimed("C", "X")]
    fight = play(fight, Shoot("C", "X"))
    assert bonuses(fight) == [(2, 4), (2, 4), (4, 8)]
    assert hit_points(roll(fight, 3, 1, 3, 1, 1, 20)) == [20] * 4
    hit = roll(fight, 3, 1, 3, 1, 20, 1, 6)
    assert (hit_points(hit)[-1], [r.shot for r in hit.results]) == (14, [False, False, True])
    assert bonuses(play(fight, Sneak("C"), Sneak("X", target_id="B")))[-1] == (8, 8)


def test_a_shooter_moves_on_when_the_target_is_gone_and_can_stop():
    fight = play(lettered("AB", "XYZ"), Shoot("B", "Z"), HoldBack("B"))
    assert fight.facing("B") == ("Z",)
    assert play(fight, LeaveFight("Z")).facing("B") == ("X",)
    assert play(fight, Shoot("B")).facing("B") == ()
    assert not play(fight, HoldBack("B", holds=False)).stances
    assert play(fight, Engage("B", "Z")).engagement("B").opponents == ("Z",)
    refused(fight, Shoot("B", "A"), "same side")


def test_relieving_an_ally_comes_before_joining_one():
    assert pairs(play(lettered("ABC", "WXYZ"), LeaveFight("X"))) == ["A-W", "C-Y", "B-Z"]


def test_whoever_must_break_up_an_engagement_takes_the_last_that_the_gm_did_not_just_place():
    assert pairs(play(lettered("AB", "XYZ"), Engage("Y", "A"))) == ["A-XY", "B-Z"]
    fight = play(lettered("ABC", "ZYXWVUT"), LeaveFight("U"), Engage("X", "B"))
    assert pairs(fight) == ["A-ZW", "B-YVX", "C-T"]


def test_a_foe_shoots_as_a_character_does_and_can_stop():
    fight = play(lettered("A", "XY"), Shoot("Y", "A"))
    assert [(c.foes.names, c.shot) for c in fight.clashes()] == [(("X",), False), (("Y",), True)]
    assert told(fight, Shoot("Y")) == [events.ShotAimed("Y", "", secret=True)]
