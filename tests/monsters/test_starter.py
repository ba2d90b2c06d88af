from campaigns.monsters import starter
from campaigns.monsters.models import Monster


def test_every_starter_is_a_valid_monster_with_an_attack(db):
    starter.stock()
    monsters = Monster.objects.whole()
    assert len(monsters) >= 80
    for monster in monsters:
        monster.full_clean()
        assert monster.stat_block().prowess.routines


def test_an_upgrade_neither_overwrites_an_edit_nor_brings_back_the_deleted(db):
    starter.stock()
    Monster.objects.filter(name="Ogre").update(name="Big Lad", armor_class=18)
    Monster.objects.filter(name="Wolf").delete()
    before = list(Monster.objects.values())
    starter.stock()
    assert list(Monster.objects.values()) == before
