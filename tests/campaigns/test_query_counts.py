"""No screen or step asks the database more as the party, the foes or the history grow."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.cast import Cast
from tests.factories import CharacterFactory, MonsterFactory


def counts(size):
    cast = Cast()
    phone, tv, found = cast.player, cast.spectator, {}
    for _ in range(size):
        cast.joins(CharacterFactory(campaign=cast.campaign, features="Luck, Pluck").key)
    monsters = MonsterFactory.create_batch(size, owner=cast.campaign.owner, features="Howl")
    foes = ", ".join(f"{size} {monster.name}" for monster in monsters)
    for _ in range(size):
        cast.set_up(foes)
        cast.gm.does("keep_fight", cast.fight.pk)
        cast.gm.does("roll")
        cast.gm.does("abandon")

    def count(name, request, *args, **data):
        with CaptureQueriesContext(connection) as queries:
            assert request(*args, **data).status_code < 400
        found[name] = len(queries)

    def count_screens(phase):
        for name, person, route in (
            ("gm", cast.gm, "fight"),
            ("phone", phone, "table"),
            ("tv", tv, "table"),
        ):
            count(f"{phase} {name}", person.get, route)

    for route in ("campaign", "bestiary", "past_fights", "all_prepared", "rest"):
        count(route, cast.gm.get, route)
    cast.set_up(foes)
    cast.gm.does("change_encounter", cast.encounter.pk, sets="foe_reason", foe_reason="dark")
    count_screens("setting up")
    count("roll", cast.gm.post, "roll", party=10, foes=10)
    count("wager", phone.post, "place_wager", cast.fighter, feature=cast.feature("Tactics"))
    count_screens("wagers")
    count("reveal", cast.gm.post, "reveal")
    count("hurt", cast.gm.post, "hurt", cast.thief, amount=1)
    count_screens("revealed")
    count("log", cast.gm.get, "fight_log", cast.fight.pk)
    return found


def test_query_counts_stay_flat(db):
    assert counts(1) == counts(7)
