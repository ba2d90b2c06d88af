from dataclasses import dataclass

from combat.errors import Refusal

MOST_WAGERS_EACH = 5


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRules:
    """A table's changes to the rules. The defaults are the rules as published."""

    situational_bonus: int = 3
    wagers_each: int = 1
    dies_at_zero: bool = False
    tactical_advantage: int = 2
    pool_deals_all: bool = False
    must_beat_armor: bool = False
    players_see_odds: bool = True

    def __post_init__(self) -> None:
        if not 1 <= self.wagers_each <= MOST_WAGERS_EACH:
            raise Refusal("Allow from 1 to %(most)d wagers each.", most=MOST_WAGERS_EACH)
