"""Making, editing and deleting character sheets. Call these while writing to the campaign."""

from collections.abc import Mapping, Sequence
from typing import Any

from campaigns import storage
from campaigns.characters.models import Character, Feature
from campaigns.fights import services as fights
from campaigns.models import Campaign
from combat import combatants
from combat.errors import Refusal
from combat.followers import follower_prowess
from combat.monsters import StatBlock
from combat.notation import check_feature_count
from combat.scene import check_side_size

MOST_MADE_BY_PLAYERS = 50
Features = Sequence[combatants.Feature]


def create(campaign: Campaign, character: Character, features: Features = ()) -> Character:
    check_side_size(campaign.characters.living().count() + 1)
    character.campaign = campaign
    character.key = campaign.new_key("c")
    character.hit_points = character.max_hit_points
    character.save()
    for feature in features:
        _add(campaign, character, feature)
    return character


def check_players_may_create(campaign: Campaign) -> None:
    if campaign.characters.living().count() >= MOST_MADE_BY_PLAYERS:
        raise Refusal(
            "The party has %(most)d characters. Only the GM can add more.",
            most=MOST_MADE_BY_PLAYERS,
        )


def create_follower(campaign: Campaign, block: StatBlock) -> Character:
    prowess = follower_prowess(block)
    follower = Character(
        name=block.name,
        level=float(block.level),
        max_hit_points=block.hit_points,
        armor_class=block.armor_class,
        to_hit=block.to_hit,
        attack_bonus=prowess.attack_bonus,
        misc=prowess.misc,
        routines=storage.dump(prowess.routines),
    )
    return create(campaign, follower, block.features)


def edit(
    campaign: Campaign,
    character: Character,
    changes: Mapping[str, Any],
    was: Features,
    now: Features,
) -> None:
    maximum = changes.get("max_hit_points", character.max_hit_points)
    character.hit_points = character.as_combatant().with_maximum(maximum).hit_points
    for name, value in changes.items():
        setattr(character, name, value)
    character.save()
    _edit_features(campaign, character, was, now)
    fights.follow_sheets(campaign)


def _edit_features(campaign: Campaign, character: Character, was: Features, now: Features) -> None:
    """Carry out the difference between two lists, so a feature added meanwhile is not lost."""
    before = {feature.name.casefold(): feature for feature in was}
    wanted = {feature.name.casefold(): feature for feature in now}
    stored = {feature.name.casefold(): feature for feature in character.features.all()}
    gone, new = (
        (before.keys() - wanted.keys()) & stored.keys(),
        wanted.keys() - stored.keys() - before.keys(),
    )
    if gone:
        fights.refuse_if_fighting(campaign, character)
    if len(gone) == len(new) == 1:  # a new name for the same feature, which stays spent if it was
        stored[new.pop()] = stored.pop(gone.pop())
    for name in gone:
        stored.pop(name).delete()
    for name, feature in wanted.items():
        if feature == before.get(name):
            continue
        if row := stored.get(name):
            row.name, row.uses, row.spent = feature.name, feature.uses, min(row.spent, feature.uses)
            row.save()
        else:
            stored[name] = _add(campaign, character, feature)
    check_feature_count(len(stored))


def find_or_add_feature(
    campaign: Campaign, character: Character, feature: combatants.Feature
) -> Feature:
    stored = {row.name.casefold(): row for row in character.features.all()}
    if row := stored.get(feature.name.casefold()):
        return row
    check_feature_count(len(stored) + 1)
    row = _add(campaign, character, feature)
    fights.follow_sheets(campaign)
    return row


def delete(campaign: Campaign, character: Character) -> None:
    fights.refuse_if_fighting(campaign, character)
    character.delete()


def _add(campaign: Campaign, character: Character, feature: combatants.Feature) -> Feature:
    return character.features.create(
        key=campaign.new_key("k"), name=feature.name, uses=feature.uses
    )
