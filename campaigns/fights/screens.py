"""What goes on the screens of a fight."""

from collections.abc import Sequence
from typing import Any

from campaigns.fights import log, sentences
from campaigns.fights.duel.coming import ComingRound
from campaigns.fights.duel.picture import DuelPicture
from campaigns.fights.lineups import Lineup, Outlook
from campaigns.fights.models import Encounter, Fight, FoeGroup, Kind
from campaigns.fights.one_roll.picture import OneRollPicture
from campaigns.fights.pictures import Picture
from campaigns.models import Campaign
from combat import engine
from combat.duel import Duel
from combat.one_roll.fight import D20_CALLS
from combat.scene import Scene


def picture(scene: Scene, for_gm: bool) -> Picture[Any]:
    if isinstance(scene, Duel):
        return DuelPicture(scene, for_gm)
    assert isinstance(scene, engine.Fight)
    return OneRollPicture(scene, for_gm)


def for_gm(campaign: Campaign, fight: Fight, recent: log.Recent) -> dict[str, Any]:
    encounter = fight.encounter
    assert encounter  # an open fight has one
    context: dict[str, Any] = {"fight": fight, "encounter": encounter, "log": recent.for_gm}
    if fight.scene is None:
        return context | setting_up(campaign, encounter)
    scene = fight.scene
    context["picture"] = picture(scene, for_gm=True)
    if step := recent.next_to_undo:
        context["undo"] = {
            "step": step.pk,
            "label": sentences.undo_label(step.command, scene.everyone),
        }
    if isinstance(scene, Duel):
        return context | {"coming": ComingRound(campaign, scene)}
    context["calls"] = scene.calls()
    if scene.between_rolls:
        party = campaign.characters.present().combatants()
        context["lineup"] = Lineup(party, scene.foes, encounter, scene.rules)
    return context


def setting_up(
    campaign: Campaign, encounter: Encounter, typed: Sequence[FoeGroup] = ()
) -> dict[str, Any]:
    """`typed` are foes that are still in the box. They count in the bonus and the odds."""
    characters = list(campaign.characters.living().with_features())
    party = tuple(character.as_combatant() for character in characters if not character.benched)
    groups, is_duel = list(encounter.groups.in_full()), encounter.kind == Kind.DUEL
    return {
        "characters": characters,
        "encounter": encounter,
        "groups": [(group, group.amount(encounter)) for group in groups],
        "lineup": Outlook(party, [*groups, *typed], encounter, campaign.house_rules),
        "is_duel": is_duel,
        "calls": () if is_duel else D20_CALLS,
    }
