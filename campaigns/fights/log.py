"""A fight's log and its summary, as the GM or as the players may read them."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from campaigns import storage
from campaigns.fights import sentences, words
from campaigns.fights.models import Fight, Step
from combat import engine
from combat.combatants import Combatant, Out, Status
from combat.duel.events import Clashed, RoundBegan
from combat.monsters import total_hit_dice
from combat.scene import Scene

RECENT_STEPS = 8
RECENT_LINES = 12


@dataclass(frozen=True)
class Entry:
    lines: list[str]
    undone: bool
    secret: bool


def recent(fight: Fight, for_gm: bool) -> list[Entry]:
    """The latest steps, newest first, with the middle cut out of any long one."""
    steps = fight.steps.defer("before").reverse()
    steps = steps if for_gm else steps.filter(secret=False)
    return [_brief(step, for_gm) for step in steps[:RECENT_STEPS]]


def whole(fight: Fight, for_gm: bool) -> list[Entry]:
    steps = fight.steps.defer("before")
    steps = steps if for_gm else steps.filter(secret=False)
    return [entry for step in steps for entry in _round_by_round(step, for_gm)]


def summary(scene: Scene) -> list[str]:
    """A few lines to read aloud. They hold no secret, whoever's picture `scene` is."""
    if scene.ending is None:
        return []
    against = _("The party fought %(foes)s.") % {"foes": words.counted(f.group for f in scene.foes)}
    lines = [against, words.ending(scene.ending)]
    if isinstance(scene, engine.Fight):
        lines[1] = f"{words.OUTCOMES[scene.outcome]}. {lines[1]}"
    if scene.ending.winner and not scene.fighting(scene.ending.winner):
        lines.append(_("None of the winners is left standing, but the outcome stands."))
    if down := [foe.group for foe in scene.foes if not foe.standing]:
        lines.append(_("Down: %(foes)s.") % {"foes": words.counted(down)})
    party = [member for member in scene.party if member.out is not Out.ABSENT]
    return [*lines, "; ".join(map(_condition, party)) + "."]


def tally(scene: Scene) -> list[str]:
    """For the GM: the foes down and those that are not, with their hit dice."""
    if scene.ending is None:
        return []
    fled = engine.Side.FOES in scene.ending.fled
    piles: dict[str, list[Combatant]] = {}
    for foe in scene.foes:
        if foe.fighting:
            fate = _("fled") if fled else _("standing")
        else:
            fate = str(words.CONDITIONS[foe.out if foe.standing and foe.out else foe.status])
        piles.setdefault(fate, []).append(foe)
    return [
        _("Foes %(fate)s: %(foes)s (%(hit_dice)s HD).")
        % {
            "fate": fate,
            "foes": words.counted(foe.kind for foe in foes),
            "hit_dice": words.level(total_hit_dice(foes)),
        }
        for fate, foes in piles.items()
    ]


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


def _condition(member: Combatant) -> str:
    if member.status is not Status.STANDING:
        said = _("%(name)s is %(status)s")
        return said % {"name": member.name, "status": words.CONDITIONS[member.status]}
    said = _("%(name)s has %(left)d of %(most)d HP")
    return said % {"name": member.name, "left": member.hit_points, "most": member.max_hit_points}
