"""Players get the same bytes from two fights that differ only in what the foes keep secret."""

import re
from itertools import pairwise

import pytest
from django.db import transaction

from tests.factories import MonsterFactory

STAMPS = re.compile(r'data-version="\d+"|name="token" value="\w+"|"X-CSRFToken": "\w+"')


def received(people):
    responses = [
        person.client.get(person.url(route), headers=headers)
        for person in people
        for route, headers in [
            ("table", {}),
            ("table", {"HX-Request": "true"}),
            ("players_log", {}),
        ]
    ]
    return [STAMPS.sub("", response.text) for response in responses]


def play(cast, people, *, name, hit_points, features, scheming, first_roll):
    """All that the players receive along the way. The database is left as it was."""
    seen = []

    def gm(route, *args, **data):
        cast.gm.does(route, *args, **data)
        seen.append(received(people))

    with transaction.atomic():
        MonsterFactory(name=name, hit_points=hit_points, features=features)
        cast.set_up(f"3 {name}")
        cast.encounter.groups.update(shown_as="Shape")
        type(cast.encounter).objects.update(stage=name, stakes=name)
        gm("roll", party=first_roll, foes=15)
        if scheming:
            for _ in range(6):
                cast.gm.does("place_wager", "f1", feature="k1")
                cast.gm.does("withdraw_wager", "f1", feature="k1")
            cast.gm.does("wager_new_feature", "f2", feature="Trapdoor")
            cast.gm.does("foes_flee", on=1)
            cast.gm.does("hurt", "f1", amount="1d6")
            cast.gm.does("mark_feature", "f3", "k1", spent=1)
        gm("place_wager", cast.fighter, feature=cast.feature("Tactics"))
        if scheming:
            cast.gm.does("withdraw_wager", "f2", feature=cast.scene.wagers[0].feature_id)
            cast.gm.does("foes_flee", on=0)
            cast.gm.does("heal", "f1", amount=2)
            cast.undo()
        gm("reveal", **{call.key: 1 for call in cast.scene.calls()})
        damage = {
            call.key: call.dice.highest if scheming and victim.side == "foes" else call.dice.lowest
            for victim, call in cast.scene.damage_calls()
        }
        gm("apply_damage", **damage)
        gm("correct_hit_points", "f3", amount=0)
        gm("undo", step=cast.fight.last_step().pk)
        transaction.set_rollback(True)
    return seen


@pytest.mark.parametrize("first_roll", [2, 9, 20], ids=["defeat", "tie", "victory"])
def test_the_foes_secrets_change_no_byte(cast, first_roll):
    people = [cast.player, cast.spectator]
    plain = play(
        cast, people, name="Lout", hit_points=40, features="", scheming=False, first_roll=first_roll
    )
    cunning = play(
        cast,
        people,
        name="Fiend",
        hit_points=90,
        features="Curse, Wiles",
        scheming=True,
        first_roll=first_roll,
    )
    assert plain == cunning
    assert all(before != after for before, after in pairwise(plain))
