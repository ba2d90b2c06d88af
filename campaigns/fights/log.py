"""A fight's log, as the GM or as the players may read them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from campaigns import storage
from campaigns.fights import sentences
from campaigns.fights.models import Fight, Step
from combat.duel.events import Clashed, RoundBegan

RECENT_STEPS = 8
RECENT_LINES = 12


@dataclass(frozen=True)
class Entry:
    lines: list[str]
    undone: bool
    secret: bool


class Recent:
    """The latest steps, newest first, with the middle cut out of any long one."""

    def __init__(self, fight: Fight) -> None:
        self._fight = fight
        self._all = fight.steps.defer("before", "arrivals").reverse()
        self._steps = list(self._all[:RECENT_STEPS])

    @cached_property
    def for_gm(self) -> list[Entry]:
        return [_brief(step, for_gm=True) for step in self._steps]

    @cached_property
    def for_players(self) -> list[Entry]:
        """As many steps as if there had been no secret ones, or their number would tell."""
        steps = self._steps
        if any(step.secret for step in steps):
            steps = list(self._all.filter(secret=False)[:RECENT_STEPS])
        return [_brief(step, for_gm=False) for step in steps]

    @property
    def next_to_undo(self) -> Step | None:
        standing = (step for step in self._steps if not step.undone)
        return next(standing, None) or self._fight.last_step()


def whole(fight: Fight, for_gm: bool) -> list[Entry]:
    steps = fight.steps.defer("before", "arrivals")
    steps = steps if for_gm else steps.filter(secret=False)
    return [entry for step in steps for entry in _round_by_round(step, for_gm)]


def _brief(step: Step, for_gm: bool) -> Entry:
    """Loads only the events that it tells, since a great battle has thousands.

    A duel's clashes are on the screen already, unless they have been undone.
    """
    seen = (event for event in step.events if for_gm or not event.get("secret"))
    events = [event for event in seen if step.undone or event["type"] != Clashed.__name__]
    if len(events) > RECENT_LINES:
        lines = [*map(_line, events[: RECENT_LINES - 1]), "…", _line(events[-1])]
    else:
        lines = [_line(event) for event in events]
    return Entry(lines, step.undone, step.secret)


def _round_by_round(step: Step, for_gm: bool) -> list[Entry]:
    rounds: list[list[str]] = [[]]
    for event in step.happenings():
        if isinstance(event, RoundBegan) and rounds[-1]:
            rounds.append([])
        if for_gm or not event.secret:
            rounds[-1].append(sentences.sentence(event))
    return [Entry(lines, step.undone, step.secret) for lines in rounds]


def _line(event: dict[str, Any]) -> str:
    return sentences.sentence(storage.load_event(event))
