from tests.cast import Cast
from tests.factories import CharacterFactory


def test_between_fights_a_phone_shows_its_sheet_and_nothing_of_the_setting_up(cast):
    cast.set_up()
    page = cast.player.reads("table")
    assert "Tactics Indomitable Medicine" in page
    assert "Goblin" not in page


def test_after_the_roll_a_phone_shows_the_challenge_and_its_own_cost(cast):
    cast.roll()
    page = cast.player.reads("table")
    assert "13 in the foes' favour" in page
    assert "Before the wagers, you take 4d6" in page
    assert "Goblin ×4" in page
    assert page.count("Before the wagers, you take") == 1


def test_a_tv_shows_everyones_ready_features_and_the_code(cast):
    cast.roll()
    page = cast.spectator.reads("table")
    assert all(word in page for word in ("Backstab", "Healing", cast.campaign.code))


def test_one_phone_can_hold_several_characters(cast):
    phone = cast.joins(cast.thief)
    assert "Who else are you? Done Fighter Wizard Cleric" in phone.reads("table", more="")
    phone.does("take_seat", cast.wizard)
    cast.roll()
    assert phone.reads("table").count("Before the wagers, you take") == 2


def test_a_dead_characters_phone_offers_a_new_one(cast):
    player = cast.player
    cast.gm.does("call_dead", cast.fighter)
    assert "The story goes on" in player.reads("table")


def test_a_latecomer_is_told_when_they_join(cast):
    cast.roll()
    phone = cast.joins(CharacterFactory(campaign=cast.campaign).key)
    assert "You join the fight at its next roll" in phone.reads("table")


def test_what_one_more_wager_buys_and_what_fleeing_would_do(cast):
    phone = cast.joins(cast.cleric)
    cast.roll()
    assert "changes nothing by itself" not in phone.reads("table")
    cast.gm.does("place_wager", cast.thief, feature=cast.feature("Backstab"))
    page = phone.reads("table")
    assert "One more wager: crushing defeat 75% → 19%; your chance to drop 83% → 52%." in page
    assert "Fleeing: crushing defeat 75% → 0%" in page
    assert "leave out whatever the foes are choosing in secret" in page


def test_a_phone_says_when_a_wager_can_change_nothing(cast):
    cast.roll(party=20, foes=1)
    assert "A wager can change nothing now" in cast.player.reads("table")


def test_a_phone_says_when_a_wager_needs_company(cast):
    cast.roll(party=1, foes=20)
    assert "would count if others join it" in cast.player.reads("table")


def test_a_house_rule_hides_the_odds_from_players_but_not_from_the_gm(db):
    cast = Cast(players_see_odds=False)
    cast.roll()
    assert "%" not in cast.player.reads("table")
    assert "%" not in cast.spectator.reads("table")
    assert "100%" in cast.gm.reads("fight")
