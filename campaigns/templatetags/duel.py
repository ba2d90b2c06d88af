from django import template

from campaigns.fights.duel import words
from combat import duel
from combat.combatants import Combatant
from combat.house_rules import HouseRules
from combat.monsters import Band, StatBlock, individuals

register = template.Library()
register.filter("tcb_sum", words.tcb_sum)
register.filter("attack", words.attack)
register.filter("routine", words.routine)


@register.filter
def tcb(figures: Combatant | StatBlock, rules: HouseRules | None = None) -> str:
    """As in "TCB 7 = 3 attack + 4 armour"."""
    fighter = individuals([Band(figures)])[0] if isinstance(figures, StatBlock) else figures
    return words.tcb_sum(duel.tcb(fighter, rules))


@register.filter
def tenths(amount: float) -> str:
    return f"{float(amount):.1f}"
