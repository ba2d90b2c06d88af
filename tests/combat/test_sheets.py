from dataclasses import replace

from combat.combatants import Feature, Out, Status
from combat.engine import PlaceWager, Roll
from combat.events import Arrived
from combat.sheets import follow, muster
from tests.combat.cast import PARTY, after, at, hero, ready, rolled, spent, tied, with_

FIGHTER, THIEF, WIZARD, CLERIC = PARTY


def test_an_edited_sheet_counts_from_the_next_roll():
    better = [replace(FIGHTER, name="Knight", level=3), THIEF, WIZARD, CLERIC]
    assert follow(rolled(0), better).challenge == 0
    fight = after(follow(tied(), better), Roll(), 1, 1)
    assert (fight.party[0].name, fight.party_bonus.total) == ("Knight", 14)


def test_someone_whose_sheet_is_gone_is_absent():
    assert [c.out for c in follow(ready(), PARTY[1:]).party] == [Out.ABSENT, None, None, None]


def test_the_fight_owns_hit_points_status_tags_and_who_is_out():
    fight = with_(ready(), "Thief", hit_points=0, status=Status.STABLE, tags=("cursed",))
    fight = with_(fight, "Cleric", hit_points=3, out=Out.YIELDED)
    assert follow(fight, PARTY) == fight


def test_hit_points_move_with_the_sheets_maximum():
    [fighter, *_] = follow(at(ready(), 5, "Fighter"), [FIGHTER.with_maximum(12)]).party
    assert (fighter.hit_points, fighter.max_hit_points) == (9, 12)


def test_spent_marks_follow_a_features_id_and_never_exceed_its_uses():
    fight = ready().changing(WIZARD.with_spent("Sleep", 2))
    edited = (Feature("Slumber", uses=1, id="Sleep"), Feature("Light"), Feature("Web", 3, spent=2))
    assert spent(follow(fight, PARTY)) == {("Wizard", "Sleep"): 2}
    assert spent(follow(fight, [replace(WIZARD, features=edited)])) == {
        ("Wizard", "Slumber"): 1,
        ("Wizard", "Web"): 2,
    }


def test_a_wager_goes_when_its_feature_leaves_the_sheet():
    fight = rolled(0, PlaceWager("Thief", "Backstab"))
    assert follow(fight, PARTY) == fight
    assert follow(fight, [replace(THIEF, features=(Feature("Climb"),))]).wagers == ()


def test_a_latecomer_joins_at_the_next_roll_and_not_before():
    sheets = [*PARTY, hero("Ranger", armor_class=15)]
    assert follow(rolled(0), sheets) == rolled(0)
    fight, events = muster(tied(), sheets)
    assert events == [Arrived(("Ranger",))]
    assert after(fight, Roll(), 1, 1).party_bonus.total == 13
    assert Roll.musters
    assert not PlaceWager.musters


def test_whoever_is_absent_sits_out_and_comes_back_as_they_left():
    short, events = muster(tied(), PARTY[1:])
    assert (short.party[0].out, events) == (Out.ABSENT, [])
    assert muster(short, PARTY[1:]) == (short, [])
    assert muster(short, PARTY) == (tied(), [Arrived(("Fighter",))])


def test_a_muster_does_not_bring_back_someone_who_has_withdrawn():
    fight = with_(ready(), "Fighter", out=Out.WITHDREW)
    assert muster(fight, PARTY) == muster(fight, PARTY[1:]) == (fight, [])
