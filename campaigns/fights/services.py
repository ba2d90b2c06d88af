"""Playing, undoing and closing a campaign's fight. Call these while writing to the campaign."""

from typing import Any

from campaigns import storage
from campaigns.characters.models import Character, write_through
from campaigns.fights import words
from campaigns.fights.models import SCENES, Encounter, Fight, Result, Step
from campaigns.models import Campaign
from combat import sheets
from combat.care import Rest
from combat.combatants import Out, Status
from combat.dice import Roller
from combat.errors import Refusal
from combat.events import Event
from combat.monsters import individuals
from combat.scene import Command, Scene, apply

PHASE_FIELDS = {"phase", "roll_number", "round_number", "ending"}


def open_fight(campaign: Campaign) -> Fight | None:
    return Fight.objects.filter(campaign=campaign, is_open=True).select_related("encounter").first()


def new_fight(campaign: Campaign) -> Fight:
    """The fight to go to: one that is not yet decided, or else a new one."""
    fight = open_fight(campaign)
    if fight and not fight.result:
        return fight
    if fight:
        _close(campaign, fight)
    campaign.phase_number += 1
    return campaign.fights.create(encounter=campaign.encounters.create())


def play(campaign: Campaign, command: Command[Any], dice: Roller) -> None:
    """Apply a command to the open fight, and store it as a step. A first roll begins the fight."""
    fight = open_fight(campaign)
    if fight is None or not (fight.scene or command.musters):
        raise Refusal("No fight has begun.")
    begins = fight.scene is None
    scene, arrivals = fight.scene or _begin(campaign, fight, dice), list[Event]()
    if command.musters:
        scene, arrivals = mustered(campaign, scene)
    played, events = apply(scene, command, dice)
    if played == scene and not events and not begins:
        return
    # Arrivals are left out of what undo puts back, or it could not heal a latecomer's sheet.
    earlier = fight.state if scene is fight.scene else storage.dump(scene)
    _store(fight, played)
    before = {
        field: earlier.get(field)
        for field in earlier | fight.state
        if earlier.get(field) != fight.state.get(field)
    }
    fight.steps.create(
        command=storage.dump_tagged(command),
        events=[storage.dump_tagged(event) for event in arrivals + events],
        secret=all(event.secret for event in arrivals + events),
        begins=begins,
        before=before,
    )
    campaign.phase_number += begins or bool(PHASE_FIELDS & before.keys())
    if "party" in before:
        write_through(campaign, played.party)


def mustered(campaign: Campaign, scene: Scene) -> tuple[Scene, list[Event]]:
    """The fight as it would be at its next roll. Those who died in it are still there."""
    tonight = campaign.characters.filter(benched=False).combatants()
    present = [c for c in tonight if c.status is not Status.DEAD or c.id in scene.everyone]
    return sheets.muster(scene, present)


def scene_of(campaign: Campaign, combatant_id: str) -> Scene:
    """The open fight, if that combatant is in it, or else the characters who are not."""
    fight = open_fight(campaign)
    scene = fight.scene if fight else None
    if scene and combatant_id in scene.everyone:
        return scene
    others = campaign.characters.exclude(key__in=[c.id for c in scene.party] if scene else [])
    return Scene(party=others.combatants(), rules=campaign.house_rules)


def tend(campaign: Campaign, combatant_id: str, command: Command[Scene], dice: Roller) -> None:
    """Change HP, status or spent marks: as a step, for someone in the open fight."""
    scene = scene_of(campaign, combatant_id)
    if scene.foes:
        play(campaign, command, dice)
    else:
        write_through(campaign, apply(scene, command, dice)[0].party)


def rest(campaign: Campaign, command: Rest, dice: Roller) -> list[Event]:
    fight = open_fight(campaign)
    if fight and fight.undecided:
        raise Refusal("Nobody rests while a fight is undecided. Finish it or abandon it first.")
    if fight and fight.result:
        _close(campaign, fight)
    rested, events = apply(Scene(party=campaign.characters.combatants()), command, dice)
    write_through(campaign, rested.party)
    return events


def undo(campaign: Campaign, step_id: int) -> None:
    fight = open_fight(campaign)
    step = fight.last_step() if fight else None
    if fight is None or step is None or step.pk != step_id:
        raise Refusal("That is no longer the last step, so nothing was undone.")
    _undo(campaign, fight, step)


def abandon(campaign: Campaign, keep_effects: bool) -> None:
    fight = open_fight(campaign)
    if fight is None:
        return
    while not keep_effects and (step := fight.last_step()):
        _undo(campaign, fight, step)
    fight.result = fight.result or Result.ABANDONED
    _close(campaign, fight)


def follow_sheets(campaign: Campaign) -> None:
    """Bring an edit of a sheet into the open fight. It is not a step, and undo leaves it."""
    fight = open_fight(campaign)
    if fight and fight.scene:
        _store(fight, sheets.follow(fight.scene, campaign.characters.combatants()))


def refuse_if_fighting(campaign: Campaign, character: Character) -> None:
    fight = open_fight(campaign)
    if fight and fight.scene and fight.undecided:
        fighter = fight.scene.everyone.get(character.key)
        if fighter and fighter.out is not Out.ABSENT:
            raise Refusal(
                "%(name)s is in a fight. Nothing of theirs can be deleted until it is decided.",
                name=character.name,
            )


def _begin(campaign: Campaign, fight: Fight, dice: Roller) -> Scene:
    encounter = Encounter.objects.get(fight=fight)
    party = campaign.characters.present().combatants()
    bands = [group.band() for group in encounter.groups.in_full()]
    foes = individuals(bands, party, dice if encounter.rolls_hit_points else None)
    fight.kind = encounter.kind
    return SCENES[fight.kind].between(party, foes, campaign.house_rules)


def _store(fight: Fight, scene: Scene | None) -> None:
    if scene and not (fight.scene and len(fight.scene.foes) == len(scene.foes)):
        fight.title = words.title(scene.foes)
    ending = scene.ending if scene else None
    fight.result = (ending.winner or Result.NOBODY) if ending else Result.UNDECIDED
    fight.scene, fight.state = scene, storage.dump(scene) if scene else {}
    fight.save()


def _undo(campaign: Campaign, fight: Fight, step: Step) -> None:
    state = {f: value for f, value in (fight.state | step.before).items() if value is not None}
    scene = storage.load(state, SCENES[fight.kind])
    scene = sheets.follow(scene, campaign.characters.combatants())
    write_through(campaign, scene.party)
    _store(fight, None if step.begins else scene)
    step.undone = True
    step.save(update_fields=["undone"])
    campaign.phase_number += step.begins or bool(PHASE_FIELDS & step.before.keys())


def _close(campaign: Campaign, fight: Fight) -> None:
    fight.is_open = False
    fight.save()
    Encounter.objects.filter(fight=fight).delete()
    if fight.steps.exists():
        fight.steps.update(before={})
    else:
        fight.delete()
    campaign.phase_number += 1


last_step = Fight.last_step  # TEMP
