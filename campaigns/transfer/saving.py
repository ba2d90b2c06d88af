"""Saves what was unpacked, as a new campaign. Call this while writing to it."""

import json

from campaigns.characters import models as characters
from campaigns.fights import services
from campaigns.fights.models import Encounter, Fight, FoeGroup, Sides, Step
from campaigns.models import Campaign
from campaigns.monsters import models as monsters
from campaigns.transfer.packing import monster_record
from campaigns.transfer.records import record
from campaigns.transfer.unpacking import Entry, Plan, Played, Sheet, Unpacked

BATCH = 200


def save(campaign: Campaign, unpacked: Unpacked) -> None:
    _save_sheets(campaign, unpacked.sheets)
    _save_monsters(campaign, unpacked.entries)
    _save_encounters(campaign, [*unpacked.plans, *(p for _, _, p in unpacked.fights if p)])
    _save_fights(campaign, unpacked.fights)
    services.follow_sheets(campaign)


def _save_sheets(campaign: Campaign, sheets: list[Sheet]) -> None:
    for character, _ in sheets:
        character.campaign = campaign
    characters.Character.objects.bulk_create((character for character, _ in sheets), BATCH)
    characters.Feature.objects.bulk_create((f for _, features in sheets for f in features), BATCH)


def _save_monsters(campaign: Campaign, entries: list[Entry]) -> None:
    """Add those that the GM does not have. One that differs in any way goes beside its namesake."""
    own = monsters.Monster.objects.filter(owner=campaign.owner_id).whole()
    known = {json.dumps(monster_record(monster)) for monster in own.iterator(BATCH)}
    new = [entry for entry in entries if _likeness(entry) not in known]
    for monster, _, _ in new:
        monster.owner_id = campaign.owner_id
    monsters.Monster.objects.bulk_create((monster for monster, _, _ in new), BATCH)
    monsters.Attack.objects.bulk_create((a for _, attacks, _ in new for a in attacks), BATCH)
    monsters.Feature.objects.bulk_create((f for _, _, features in new for f in features), BATCH)


def _likeness(entry: Entry) -> str:
    monster, attacks, features = entry
    whole = record(monster, attacks=[*map(record, attacks)], features=[*map(record, features)])
    return json.dumps(whole)


def _save_encounters(campaign: Campaign, plans: list[Plan]) -> None:
    for encounter, _ in plans:
        encounter.campaign = campaign
    groups = [group for _, groups in plans for group in groups]
    _link_to_bestiary(campaign, [group for group, in_bestiary in groups if in_bestiary])
    Encounter.objects.bulk_create((encounter for encounter, _ in plans), BATCH)
    FoeGroup.objects.bulk_create((group for group, _ in groups), BATCH)


def _link_to_bestiary(campaign: Campaign, groups: list[FoeGroup]) -> None:
    """Foes follow an entry here only if it has their very figures: the GM's own, for choice."""
    names = {group.block.name for group in groups}
    bestiary = monsters.Monster.objects.open_to(campaign.owner_id).defer("notes", "source_text")
    namesakes = [monster for monster in bestiary.whole().iterator(BATCH) if monster.name in names]
    entries = {m.stat_block(): m for m in sorted(namesakes, key=lambda m: m.owner_id is not None)}
    for group in groups:
        group.monster = entries.get(group.block)


def _save_fights(campaign: Campaign, played: list[Played]) -> None:
    fights = [fight for fight, _, _ in played]
    started = [fight.created_at for fight in fights]
    for fight in fights:
        fight.campaign = campaign
    Fight.objects.bulk_create(fights, BATCH)
    for fight, when in zip(fights, started, strict=True):
        fight.created_at = when  # creating a row sets it to now
    Fight.objects.bulk_update(fights, ["created_at"], BATCH)
    Sides.objects.bulk_create((fight.sides for fight in fights), BATCH)
    Step.objects.bulk_create((step for _, steps, _ in played for step in steps), BATCH)
