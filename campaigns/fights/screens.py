"""What goes on the screens of a fight."""

from dataclasses import dataclass
from typing import Any

from campaigns.fights import log, sentences, services
from campaigns.fights.models import Encounter, Fight
from campaigns.fights.one_roll.picture import OneRollPicture
from campaigns.fights.pictures import Picture
from campaigns.models import Campaign
from combat import engine
from combat.combatants import Combatant
from combat.house_rules import HouseRules
from combat.monsters import individuals
from combat.one_roll.fight import D20_CALLS
from combat.scene import Scene


@dataclass(frozen=True)
class Lineup:
    """Both sides as they would roll now. A side with nobody standing has no bonus."""

    party: tuple[Combatant, ...]
    foes: tuple[Combatant, ...]
    encounter: Encounter
    rules: HouseRules

    @property
    def party_bonus(self) -> engine.CombatBonus | None:
        return self._bonus(self.party, self.encounter.party_situational)

    @property
    def foe_bonus(self) -> engine.CombatBonus | None:
        return self._bonus(self.foes, self.encounter.foe_situational)

    def _bonus(self, side: tuple[Combatant, ...], situational: bool) -> engine.CombatBonus | None:
        anyone = any(combatant.fighting for combatant in side)
        return engine.combat_bonus(side, situational, self.rules) if anyone else None


def picture(scene: Scene, for_gm: bool) -> Picture[Any]:
    assert isinstance(scene, engine.Fight)
    return OneRollPicture(scene, for_gm)


def for_players(fight: Fight | None) -> dict[str, Any]:
    if fight is None or fight.scene is None:
        return {}
    return {"picture": picture(fight.scene, for_gm=False), "log": log.recent(fight, for_gm=False)}


def for_gm(campaign: Campaign, fight: Fight) -> dict[str, Any]:
    context: dict[str, Any] = {"fight": fight, "log": log.recent(fight, for_gm=True)}
    if fight.scene is None:
        return context | setting_up(campaign, Encounter.objects.get(fight=fight))
    scene = fight.scene
    context |= {"picture": picture(scene, for_gm=True), "calls": scene.calls()}
    if step := services.last_step(fight):
        context["undo"] = {
            "step": step.pk,
            "label": sentences.undo_label(step.command, scene.everyone),
        }
    if scene.between_rolls:
        encounter = Encounter.objects.get(fight=fight)
        party = campaign.characters.present().combatants()
        context["lineup"] = Lineup(party, scene.foes, encounter, scene.rules)
    return context


def setting_up(campaign: Campaign, encounter: Encounter) -> dict[str, Any]:
    characters = list(campaign.characters.living().with_features())
    party = tuple(character.as_combatant() for character in characters if not character.benched)
    groups = encounter.groups_in_full()
    foes = individuals([group.band() for group in groups], party)
    return {
        "characters": characters,
        "groups": groups,
        "lineup": Lineup(party, foes, encounter, campaign.house_rules),
        "calls": D20_CALLS,
    }
