"""From a file to a campaign's rows, checked and not yet saved. This touches no database."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import TypeVar

from campaigns import storage
from campaigns.characters import models as characters
from campaigns.fights.models import Encounter, Fight, FoeGroup, Step
from campaigns.fights.setting_up import foes
from campaigns.models import Campaign
from campaigns.monsters import models as monsters
from campaigns.transfer import envelope, states
from campaigns.transfer.envelope import Record
from campaigns.transfer.records import row
from campaigns.transfer.values import (
    check_block,
    check_combatant,
    check_distinct,
    exactly,
    load,
    require,
)
from combat import notation
from combat.combatants import Combatant, Status
from combat.dice import Dice
from combat.errors import Refusal
from combat.monsters import StatBlock
from combat.scene import check_side_size

T = TypeVar("T")

Sheet = tuple[characters.Character, list[characters.Feature]]
Entry = tuple[monsters.Monster, list[monsters.Attack], list[monsters.Feature]]
Plan = tuple[Encounter, list[tuple[FoeGroup, bool]]]  # and whether each was in the bestiary
Played = tuple[Fight, list[Step], Plan | None]


@dataclass(frozen=True)
class Unpacked:
    campaign: Campaign
    sheets: list[Sheet]
    entries: list[Entry]
    plans: list[Plan]
    fights: list[Played]


class Unsound(Refusal):
    pass


def unpack(file: bytes) -> Unpacked:
    packed = envelope.unseal(file)
    with _reading("campaign"):
        unpacked = Unpacked(
            row(Campaign, packed),
            _each(packed, "characters", _sheet),
            _each(packed, "monsters", _entry),
            _each(packed, "encounters", lambda encounter: _plan(encounter, prepared=True)),
            _each(packed, "fights", _played),
        )
        _check_whole(unpacked)
    return unpacked


@contextmanager
def _reading(part: str) -> Iterator[None]:
    try:
        yield
    except Unsound:
        raise
    except Exception as error:  # whatever this part made the engine raise, a screen would too
        raise Unsound(
            "That file holds something that Quickfray would not have written, in %(part)s.",
            part=part,
        ) from error


def _each(packed: Record, name: str, read: Callable[[Record], T]) -> list[T]:
    found = []
    for index, record in enumerate(exactly(packed[name], list)):
        with _reading(f"{name}[{index}]"):
            found.append(read(record))
    return found


def _sheet(record: Record) -> Sheet:
    sheet = load(record["sheet"], Combatant)
    check_combatant(sheet)
    require(0 < len(sheet.name) <= notation.LONGEST_NAME and sheet.status is not Status.DOWN)
    prowess = asdict(sheet.prowess) | {"routines": storage.dump(sheet.prowess.routines)}
    del prowess["size"], prowess["speed"]
    character = characters.Character(
        key=sheet.id,
        name=sheet.name,
        level=float(sheet.level),
        armor_class=sheet.armor_class,
        to_hit=sheet.to_hit,
        hit_points=sheet.hit_points,
        max_hit_points=sheet.max_hit_points,
        status=sheet.status,
        benched=exactly(record["benched"], bool),
        **prowess,
    )
    return character, [
        characters.Feature(character=character, key=f.id, name=f.name, uses=f.uses, spent=f.spent)
        for f in sheet.features
    ]


def _entry(record: Record) -> Entry:
    monster = row(monsters.Monster, record)
    monster.derive()
    attacks = [row(monsters.Attack, attack, monster=monster) for attack in record["attacks"]]
    features = [row(monsters.Feature, feature, monster=monster) for feature in record["features"]]
    require(monster.name and all(feature.name for feature in features))
    check_distinct(feature.name for feature in features)
    notation.check_feature_count(len(features))
    numbers = {attack.routine for attack in attacks}
    notation.check_routines(
        tuple(tuple(a.as_attack() for a in attacks if a.routine == number) for number in numbers)
    )
    return monster, attacks, features


def _plan(record: Record, prepared: bool) -> Plan:
    encounter = row(Encounter, record, prepared=prepared)
    groups = [_group(group, encounter) for group in record["groups"]]
    check_side_size(sum(group.count for group, _ in groups))
    foes.check_size(encounter, [group for group, _ in groups])
    return encounter, groups


def _group(record: Record, encounter: Encounter) -> tuple[FoeGroup, bool]:
    group = row(FoeGroup, record, encounter=encounter)
    check_block(load(group.figures, StatBlock))
    require(all(exactly(points, int) > 0 for points in exactly(group.hit_points, list)))
    require(not group.count_dice or Dice.parse(group.count_dice).highest > 0)
    return group, exactly(record["in_bestiary"], bool)


def _played(record: Record) -> Played:
    plan = None if record["encounter"] is None else _plan(record["encounter"], prepared=False)
    started = datetime.fromisoformat(record["started"]).astimezone(UTC)
    require(2000 <= started.year < 9000)
    fight = row(Fight, record, created_at=started, is_open=bool(plan), encounter=plan and plan[0])
    fight.take_state(exactly(record["state"], dict))
    steps = [row(Step, step, fight=fight) for step in record["steps"]]
    final = [step for step in steps if step.undone or not fight.is_open]
    require(all((step.before, step.arrivals) == ({}, []) for step in final))
    states.check_length(fight, len(steps))
    states.check_fight(fight, steps)
    return fight, steps, plan


def _check_whole(unpacked: Unpacked) -> None:
    campaign = unpacked.campaign
    require(campaign.name and (campaign.unarmored or not campaign.descending))
    require(not any(fight.is_open for fight, _, _ in unpacked.fights[:-1]))
    check_side_size(sum(character.status != Status.DEAD for character, _ in unpacked.sheets))
    keys = [("c", character.key) for character, _ in unpacked.sheets]
    keys += [("k", feature.key) for _, features in unpacked.sheets for feature in features]
    check_distinct(keys)
    require(all(0 < int(key.removeprefix(kind)) <= campaign.last_key for kind, key in keys))
