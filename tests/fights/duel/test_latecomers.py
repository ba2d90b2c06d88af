from tests.fights.duel.duellists import begin


def test_undo_sends_a_latecomer_away_as_they_came(cast):
    cast.gm.does("bench", cast.cleric, on=1)
    begin(cast, "9 owlbears")
    sheets, states = cast.campaign.characters.combatants(), [cast.fight.state]
    cast.gm.does("mark_feature", cast.fighter, cast.feature("Tactics"), spent=1)
    states.append(cast.fight.state)
    cast.gm.does("bench", cast.cleric, on=0)
    cast.gm.does("bench", cast.thief, on=1)
    cast.gm.does("roll_to_end", past_drops="on")
    assert not cast.sheet(cast.cleric).standing
    while states:
        cast.undo()
        assert cast.fight.state == states.pop()
    assert cast.campaign.characters.combatants() == sheets


def test_returning_a_duels_effects_heals_a_latecomer_too(cast):
    cast.gm.does("bench", cast.cleric, on=1)
    sheets = cast.campaign.characters.combatants()
    begin(cast, "9 owlbears")
    cast.gm.does("hurt", cast.thief, amount=1)
    cast.gm.does("bench", cast.cleric, on=0)
    cast.gm.does("roll_to_end", past_drops="on")
    cast.gm.does("take_back_fight")
    assert cast.campaign.characters.combatants() == sheets
