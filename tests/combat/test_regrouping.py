from dataclasses import replace

from combat import regrouping
from combat.combatants import Feature, Prowess
from combat.monsters import Band, StatBlock, individuals

WOLF = StatBlock(
    name="Wolf", level=2, hit_points=9, armor_class=12, to_hit=3, prowess=Prowess(misc=1)
)
HAG = StatBlock(
    name="Hag", level=6, hit_points=27, armor_class=15, to_hit=6, features=(Feature("Curse", 2),)
)


def test_bands_come_back_as_they_were_whatever_has_happened_to_them():
    bands = [Band(WOLF, 2), Band(HAG, 1, "Old woman"), Band(WOLF, 2, "Dog", (9, 4))]
    first, second, hag, *dogs = individuals(bands)
    assert regrouping.as_they_came([first.at(0), second.at(3), hag.spending("k1"), *dogs]) == bands


def test_survivors_keep_their_wounds():
    first, second, third = individuals([Band(WOLF, 3)])
    assert regrouping.survivors([first.at(0), second.at(3), third]) == [Band(WOLF, 2, "", (3, 9))]


def test_namesakes_with_other_figures_stay_apart():
    bands = [Band(WOLF), Band(replace(WOLF, armor_class=18))]
    assert regrouping.as_they_came(individuals(bands)) == bands
