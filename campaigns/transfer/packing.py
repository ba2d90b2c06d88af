"""From a campaign to its file. Nothing that lets anyone in goes with it."""

from collections import defaultdict

from django.db import transaction
from django.db.models import Prefetch, QuerySet
from django.shortcuts import get_object_or_404

from campaigns import storage
from campaigns.fights.models import Encounter, Fight, FoeGroup, Step
from campaigns.models import Campaign
from campaigns.monsters.models import Monster
from campaigns.transfer import envelope, states
from campaigns.transfer.envelope import Record
from campaigns.transfer.records import record


def pack(campaign: Campaign) -> bytes:
    """Play waits only while the things that it can change are read."""
    with transaction.atomic():
        campaign = get_object_or_404(Campaign.objects.select_for_update(), pk=campaign.pk)
        packed = record(
            campaign,
            characters=[
                {"sheet": storage.dump(character.as_combatant()), "benched": character.benched}
                for character in campaign.characters.with_features()
            ],
            encounters=_encounters(campaign.encounters.filter(prepared=True)),
            fights=_fights(campaign.fights.filter(is_open=True)),
        )
        last_closed = campaign.fights.filter(is_open=False).only("pk", "campaign").first()
    packed["fights"][:0] = (
        _fights(campaign.fights.filter(pk__lte=last_closed.pk)) if last_closed else []
    )
    own = Monster.objects.filter(owner=campaign.owner_id).order_by("pk").whole()
    return envelope.seal(packed | {"monsters": [monster_record(m) for m in own.iterator(500)]})


def monster_record(monster: Monster) -> Record:
    attacks, features = monster.attacks.all(), monster.features.all()
    return record(monster, attacks=[*map(record, attacks)], features=[*map(record, features)])


def _encounters(encounters: QuerySet[Encounter]) -> list[Record]:
    whole = encounters.prefetch_related(Prefetch("groups", FoeGroup.objects.in_full()))
    return [record(e, groups=[*map(_group, e.groups.all())]) for e in whole.iterator(100)]


def _group(group: FoeGroup) -> Record:
    return record(group, figures=storage.dump(group.block), in_bestiary=bool(group.monster))


def _fights(fights: QuerySet[Fight]) -> list[Record]:
    steps = defaultdict(list)
    for step in Step.objects.filter(fight__in=fights).iterator():
        steps[step.fight_id].append(record(step))
    return [
        _fight(fight, steps[fight.pk]) for fight in fights.select_related("sides").order_by("pk")
    ]


def _fight(fight: Fight, steps: list[Record]) -> Record:
    states.check_length(fight, len(steps))
    encounter = _encounters(Encounter.objects.filter(fight=fight))[0] if fight.is_open else None
    started = fight.created_at.isoformat()
    return record(fight, state=fight.state, started=started, encounter=encounter, steps=steps)
