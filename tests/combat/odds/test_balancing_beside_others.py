from fractions import Fraction

import pytest

from combat import odds
from combat.monsters import Band, StatBlock, individuals
from tests.combat.cast import PARTY

RAT = StatBlock(name="Rat", level=Fraction(1, 2), hit_points=2, armor_class=11, to_hit=1)


@pytest.mark.parametrize("to_hit", [0, 5])
def test_the_curve_is_the_forecast_of_each_mixed_side(to_hit):
    imp = StatBlock(name="Imp", level=Fraction(1, 2), hit_points=2, armor_class=18, to_hit=to_hit)
    curve = odds.balance(PARTY, RAT, beside=individuals([Band(imp, 3)])).curve
    sides = [individuals([Band(imp, 3), Band(RAT, point.count)]) for point in curve]
    assert [point.win for point in curve] == [odds.forecast(PARTY, s).plain.win for s in sides]
    assert len(curve) > 30


@pytest.mark.parametrize(("others", "counts"), [(498, [1, 2]), (500, [1])])
def test_the_curve_ends_when_the_side_is_full(others, counts):
    mite = StatBlock(name="Mite", level=0, hit_points=1, armor_class=10, to_hit=0)
    curve = odds.balance(PARTY, mite, beside=individuals([Band(mite, others)])).curve
    assert [point.count for point in curve] == counts
