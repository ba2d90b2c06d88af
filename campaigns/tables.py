"""What all of a table's screens have in common, read and drawn once for each version.

A change makes every screen ask for itself in the same instant. Every write raises the version, so
what is kept here can never be out of date.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Any

from django.db.models import prefetch_related_objects
from django.template.loader import render_to_string

from campaigns.characters import seats
from campaigns.characters.models import Character, Claim
from campaigns.fights import log, screens, services
from campaigns.fights.models import Fight
from campaigns.models import Campaign
from combat.combatants import Combatant

TABLES_KEPT = 32


class Table:
    campaign: Campaign

    def __init__(self) -> None:
        self.lock = threading.Lock()

    @cached_property
    def fight(self) -> Fight | None:
        return services.open_fight(self.campaign)

    @cached_property
    def recent(self) -> log.Recent:
        assert self.fight
        return log.Recent(self.fight)

    @cached_property
    def characters(self) -> list[Character]:
        return list(self.campaign.characters.select_related("seat"))

    @cached_property
    def sheets(self) -> dict[str, Combatant]:
        prefetch_related_objects(self.characters, "features")
        return {character.key: character.as_combatant() for character in self.characters}

    @cached_property
    def claims(self) -> list[Claim]:
        return list(seats.claims(self.campaign))

    @cached_property
    def public(self) -> dict[str, Any]:
        """The fight as players may see it."""
        context: dict[str, Any] = {"campaign": self.campaign}
        if self.fight and self.fight.scene:
            context["picture"] = screens.picture(self.fight.scene, for_gm=False)
            context["log"] = self.recent.for_players
        return context

    @cached_property
    def drawings(self) -> "Drawings":
        return Drawings(self.public)


class Drawings(dict[str, str]):
    """Templates that look the same to every player, by name. Each is drawn when first wanted."""

    def __init__(self, context: dict[str, Any]) -> None:
        self.context = context

    def __missing__(self, template: str) -> str:
        self[template] = render_to_string(template, self.context)
        return self[template]


@contextmanager
def looking_at(campaign: Campaign) -> Iterator[Table]:
    """Screens take turns, so that the first does the work and the rest find it done."""
    table = _table(campaign.pk, campaign.version, campaign.changed_at)
    with table.lock:
        table.campaign = campaign
        yield table


@lru_cache(maxsize=TABLES_KEPT)
def _table(campaign_id: int, version: int, changed_at: datetime) -> Table:
    """The time tells a version from one of the same number in a database since restored."""
    return Table()
