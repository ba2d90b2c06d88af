import pytest
from django.db import IntegrityError

from campaigns.fights.models import Encounter, Fight


def test_a_fight_left_undecided_is_resumed_not_replaced(cast):
    cast.roll()
    fight = cast.fight
    assert "Resume the fight" in cast.gm.reads("campaign")
    cast.gm.does("new_fight")
    assert cast.fight == fight


def test_the_database_allows_one_open_fight(cast):
    cast.set_up()
    with pytest.raises(IntegrityError):
        cast.campaign.fights.create()


@pytest.mark.parametrize(("route", "left"), [("abandon", (2, 0)), ("take_back_fight", (5, 1))])
def test_an_abandoned_fight_keeps_or_returns_its_effects(cast, route, left):
    cast.roll()
    cast.gm.does("place_wager", cast.thief, feature=cast.feature("Backstab"))
    cast.gm.does("reveal")
    cast.gm.does("hurt", cast.thief, amount=3)
    cast.gm.does(route)
    thief = cast.sheet(cast.thief)
    assert (thief.hit_points, len(thief.ready_features)) == left
    assert cast.gm.get("fight").url == cast.gm.url("campaign")
    page = cast.gm.reads("fight_log", Fight.objects.get().pk)
    assert "Abandoned" in page
    assert "Thief takes 3" in page


def test_a_fight_called_off_before_its_roll_leaves_nothing(cast):
    cast.set_up()
    cast.gm.does("abandon")
    assert not Fight.objects.exists()
    assert not Encounter.objects.exists()
