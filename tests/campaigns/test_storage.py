import json

from campaigns import storage
from campaigns.monsters import starter
from campaigns.monsters.models import Monster
from combat.combatants import Combatant
from combat.monsters import Band, individuals


def test_every_starter_monster_reads_back_equal_as_a_band_and_as_a_foe(db):
    starter.stock()
    bands = tuple(Band(monster.stat_block()) for monster in Monster.objects.whole())
    for value, kind in ((bands, Band), (individuals(bands), Combatant)):
        stored = json.dumps(storage.dump(value))
        assert storage.load(json.loads(stored), tuple[kind, ...]) == value
