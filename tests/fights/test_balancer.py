import re

import pytest

from campaigns.monsters.models import Monster
from tests.cast import problems, text_of


@pytest.fixture
def cast(cast):
    cast.set_up("2 goblins")
    return cast


def test_the_example_party_against_goblins(cast):
    response = cast.gm.get("balancer", cast.encounter.pk)
    page = text_of(response)
    assert re.findall(r"(?:Easy|Fair|Hard|Deadly): (\w+)", page) == ["none", "4", "8", "13"]
    assert "5: 62%" in page
    assert "20: 7%" in page
    assert response.text.count("<circle") == 3


def test_one_click_takes_that_many(cast):
    for name, count in (("Goblin", 8), ("Goblin Warchief", 4)):
        monster = Monster.objects.get(name=name)
        cast.gm.does("take_that_many", cast.encounter.pk, monster.pk, count=count)
    assert [group.count for group in cast.encounter.groups.all()] == [8, 4]
    assert (
        "up to 500"
        in problems(cast.gm.post("take_that_many", cast.encounter.pk, monster.pk, count=499))[
            "__all__"
        ]
    )


def test_the_other_foes_are_counted(cast):
    cast.set_up("3 warchiefs")
    page = cast.gm.reads("balancer", cast.encounter.pk, monster="goblin")
    assert re.findall(r"(?:Easy|Fair|Hard|Deadly): (\w+)", page) == ["none", "1", "5", "10"]


def test_it_says_what_it_needs(cast):
    assert "Type the name of a monster" in cast.gm.reads(
        "balancer", cast.encounter.pk, monster="zz"
    )
    cast.campaign.characters.update(benched=True)
    assert "nobody standing" in cast.gm.reads("balancer", cast.encounter.pk, monster="gob")
