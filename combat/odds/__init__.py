"""Exact odds for every decision. Chances are from the party's side."""

from combat.odds.balancer import Balance, Difficulty, balance
from combat.odds.chances import Chances, percent
from combat.odds.forecasts import Forecast, Pack, forecast, forecast_packs
from combat.odds.outcomes import after_roll, any_drop_chance, before_roll, drop_chance, win_chance
from combat.odds.threats import Threat, figure, threat
from combat.odds.wagers import Gain, as_it_stands, fleeing, one_more_wager, wagers_can_matter

__all__ = [
    "Balance", "Chances", "Difficulty", "Forecast", "Gain", "Pack", "Threat", "after_roll",
    "any_drop_chance", "as_it_stands", "balance", "before_roll", "drop_chance", "figure", "fleeing",
    "forecast", "forecast_packs", "one_more_wager", "percent", "threat", "wagers_can_matter",
    "win_chance",
]  # fmt: skip
