from combat.engine import Flee, PlaceWager, Side
from tests.combat.cast import AUTHORITY, GOBLINS, damaged, ready, revealed, rolled

OPEN = (PlaceWager("Fighter", "Tactics"), Flee(Side.PARTY))
SECRET = (PlaceWager("f1", AUTHORITY), Flee(Side.FOES))


def test_the_party_sees_its_own_wagers_as_they_come():
    fight = rolled(2, *OPEN)
    seen = fight.seen_by_players()
    assert (seen.party, seen.wagers, seen.fleeing) == (fight.party, fight.wagers, (Side.PARTY,))


def test_what_the_foes_wager_and_whether_they_flee_is_secret_until_the_reveal():
    assert rolled(2, *SECRET, *OPEN).seen_by_players() == rolled(2, *OPEN).seen_by_players()
    seen = revealed(7, *SECRET).seen_by_players()
    assert [wager.feature for wager in seen.revealed] == ["Authority"]
    assert (seen.foes_flee, seen.challenge, seen.outcome) == (True, 6, 1)


def test_players_see_the_foes_bonus_as_a_total_and_the_foes_in_outline():
    seen = rolled(2).seen_by_players()
    assert (seen.rolled.foes.bonus, seen.foe_bonus, seen.party_bonus.total) == (9, None, 12)
    assert seen.foes == tuple(goblin.outline() for goblin in GOBLINS)


def test_players_see_their_own_wounds_and_not_the_foes():
    seen = damaged(revealed(2)).seen_by_players()
    assert [wound.name for wound in seen.wounds] == ["Fighter", "Thief", "Wizard", "Cleric"]


def test_before_the_roll_there_is_no_challenge():
    assert ready().seen_by_players().challenge == 0
