import pytest

from combat.engine import Outcome, Side, outcome

BANDS = [
    (0, 0, Outcome.TIE),
    (1, 4, Outcome.MINOR_VICTORY),
    (5, 9, Outcome.MAJOR_VICTORY),
    (10, 500, Outcome.CRUSHING_VICTORY),
    (-4, -1, Outcome.MINOR_DEFEAT),
    (-9, -5, Outcome.MAJOR_DEFEAT),
    (-500, -10, Outcome.CRUSHING_DEFEAT),
]
WORST_FIRST = (-10, -5, -1, 0, 1, 5, 10)


@pytest.mark.parametrize(("least", "most", "result"), BANDS)
def test_the_challenge_table(least, most, result):
    assert {outcome(challenge) for challenge in range(least, most + 1)} == {result}


def test_outcomes_run_from_minus_3_to_3():
    assert [outcome(challenge) for challenge in WORST_FIRST] == [-3, -2, -1, 0, 1, 2, 3]
    assert [result.winner for result in Outcome] == [Side.FOES] * 3 + [None] + [Side.PARTY] * 3


@pytest.mark.parametrize(
    ("steps", "losers", "winners"),
    [(3, "4d6", "None"), (2, "2d6", "1d2"), (1, "1d6", "1d4"), (0, "1d4", "1d4")],
)
def test_the_damage_table(steps, losers, winners):
    assert [str(Outcome(steps).damage(side)) for side in Side] == [winners, losers]
    assert [str(Outcome(-steps).damage(side)) for side in Side] == [losers, winners]


def test_flight_makes_a_defeat_one_step_milder_and_any_tie_or_win_a_tie():
    assert [outcome(each, party_flees=True) for each in WORST_FIRST] == [-2, -1, 0, 0, 0, 0, 0]


def test_the_foes_may_flee_too():
    assert [outcome(each, foes_flee=True) for each in WORST_FIRST] == [0, 0, 0, 0, 0, 1, 2]


def test_if_both_flee_it_is_a_tie():
    assert {outcome(challenge, True, True) for challenge in WORST_FIRST} == {Outcome.TIE}
