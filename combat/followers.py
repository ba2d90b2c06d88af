from dataclasses import replace

from combat.combatants import Prowess
from combat.duel.bonus import tcb
from combat.monsters import Band, StatBlock, individuals


def follower_prowess(block: StatBlock) -> Prowess:
    """For a monster that joins the party: a character's figures that add up to its own TCB."""
    own = tcb(individuals([Band(block)])[0])
    return replace(block.prowess, attack_bonus=own.hit_dice, misc=own.misc + own.size + own.speed)
