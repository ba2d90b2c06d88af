"""Old-school attacks, whose damage stands beside each or in a list of its own."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from campaigns.monsters.readers.armor import whole
from campaigns.monsters.readers.damage import HAS_DICE, Harm, read_harm
from campaigns.monsters.readers.draft import Draft
from campaigns.monsters.readers.labels import Field
from campaigns.monsters.readers.record import Remark
from campaigns.monsters.readers.text import NUMBER_WORDS, masked, split, stem
from combat.combatants import Attack
from combat.errors import Refusal
from combat.notation import MOST_ATTACKS

_OR = re.compile(r"\bor\b", re.IGNORECASE)
_AND = re.compile(r"[,;&]|\band\b|/(?! ?r(?:oun|n)?d)|\+ (?=[0-9] ?[×x]? [a-z])", re.IGNORECASE)
_NEXT_HARM = re.compile(
    r"[;/](?! ?(?:r(?:oun|n)?d|turn|touch|level|hd))|,(?! ?(?:\+|see|all|plus))"
    r"|\band (?=[0-9])|\bor\b(?! (?:by |as |per )?weapon)",
    re.IGNORECASE,
)
_VARYING = re.compile(
    r"(?<![\w+-])([0-9]{1,2})(?: ?(?:or|to|-) ?[0-9]{1,2}(?= ?[×x]? [a-z])|d[0-9]+(?= [a-z]+s\b))"
    r"(?! (?:points|dam|dmg|plus|or\b|and\b))|^([0-9])[/-][0-9]$",
    re.IGNORECASE,
)
_COUNT = re.compile(
    rf"(?:[a-z]+: ?)?([0-9]{{1,9}}(?:\.0)?(?![0-9]|d[0-9]|-[0-9])|(?:{'|'.join(NUMBER_WORDS)})\b)"
    r" ?(?:×|x(?![a-z]))? ?",
    re.IGNORECASE,
)
_COUNT_AFTER = re.compile(r" \(?[x×] ?([0-9]{1,2})\b\)?", re.IGNORECASE)
_BONUS = re.compile(
    r"(?:^|(?<=[^0-9 ] )|(?<=[a-z(]))(?<!by weapon )([+-][0-9]{1,3})(?![0-9]|d[0-9])"
    r"(?: to hit| melee| missile(?: fire)?| ranged)?(?:, ?|(?= ?[()]|$| (?!attack bonus|dam)))",
    re.IGNORECASE,
)
_BRACKETS = re.compile(r"[(\[]([^][()]*)[)\]]?")
_DICE_START = re.compile(r"(?<![\w])(?:[0-9]*d[0-9]|[0-9]+-[0-9]|by weapon|[0-9]+$)", re.IGNORECASE)
_NONE = re.compile(r"(?:none|nil|n/a|0)\b|-+$", re.IGNORECASE)
_ASIDE = re.compile(r"(?:see|as) (?:below|above|given|text)|special, see|[0-9]+%", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d]{3,}")


@dataclass(slots=True)
class _Blow:
    name: str
    count: int
    harm: Harm | None


def read_attacks(draft: Draft) -> list[list[Attack]]:
    """The routines. Any to-hit bonuses printed among them go to `draft.bonuses`."""
    attacks, damage = draft[Field.ATTACKS].replace("*", ""), draft[Field.DAMAGE]
    if _NONE.match(attacks) or not (attacks or damage):
        return []
    if not damage and (apart := re.fullmatch(r"([^(]*?)[,;] ?([0-9]*[d-][0-9].*)", attacks)):
        attacks, damage = (attacks, "") if HAS_DICE.search(apart[1]) else apart.groups()
    steady = _VARYING.sub(r"\1\2", attacks)
    if steady != attacks:
        draft.took_first(attacks)
    routines = [blows for part in split(steady, _OR) if (blows := _blows(part, draft))]
    if damage and not any(blow.name for blows in routines for blow in blows):
        routines = _unnamed(routines, damage, draft)
    elif damage:
        _pair(routines, list(split(damage, _NEXT_HARM)), draft)
    _share(routines, draft)
    return [[_attack(blow, draft) for blow in blows] for blows in routines]


def _blows(routine: str, draft: Draft) -> list[_Blow]:
    if routine.startswith("["):
        routine = routine[1:].replace("]", "", 1)
    blows = [_blow(item, draft) for item in split(routine, _AND) if not _ASIDE.match(item)]
    # "claw/claw/bite (1d4/1d4/1d8)" lists the damage of them all after the last.
    listed = _BRACKETS.findall(routine)
    if len(blows) > 1 and len(listed) == 1 and "/" in listed[0] and routine.endswith(")"):
        blows[-1].harm = None
        _pair([blows], list(split(listed[0], _NEXT_HARM)), draft)
    elif "/" in masked(routine) and len(blows) == 2 and "×" in routine.partition("/")[0]:
        return [_blow(routine, draft)] if routine.count("×") == 1 else blows
    return blows


def _blow(item: str, draft: Draft) -> _Blow:
    count = 0
    if counted := _COUNT.match(item):
        count = NUMBER_WORDS.get(counted[1].lower()) or whole(counted[1])
        item = item[counted.end() :]
    elif counted := _COUNT_AFTER.search(item):
        count, item = int(counted[1]), item[: counted.start()] + item[counted.end() :]
    item = _without_bonus(item, draft)
    name, asides = _BRACKETS.sub("", item), [a for a in _BRACKETS.findall(item) if a.strip()]
    harms = [aside for aside in asides if HAS_DICE.search(aside)]
    if not harms and (start := _DICE_START.search(name)):
        name, harms = name[: start.start()], [name[start.start() :]]
        name = name.strip() or _name_in(harms[0])
    if not harms and not draft[Field.DAMAGE]:
        harms = asides[-1:] or (["weapon"] if stem(name.strip()) == "weapo" else [])
    return _Blow(name.strip(" :"), count, read_harm(harms[0], draft) if harms else None)


def _without_bonus(item: str, draft: Draft) -> str:
    dice = HAS_DICE.search(item)
    bonus = _BONUS.search(item)
    if not bonus or (dice and dice.start() < bonus.start() and "to hit" not in bonus[0]):
        return item
    if not re.match(r" ?(?:with|vs|against|if|when)\b", item[bonus.end() :]):
        draft.bonuses.append(int(bonus[1]))
        unsure = draft[Field.HIT_DICE] and not draft.modern and not draft[Field.THAC0]
        if unsure and bonus[1] in item[bonus.end() :].replace(" ", ""):
            draft.check(Remark("“%(text)s” may be a magic weapon, not a to-hit.", text=item))
    return item[: bonus.start()] + item[bonus.end() :]


def _unnamed(counts: list[list[_Blow]], damage: str, draft: Draft) -> list[list[_Blow]]:
    """Attacks that are only counted, as in "#AT 3, D 1-6/1-6/2-8"."""
    choices = [c for c in split(damage, _OR) if c] or [damage]
    if len(choices) > 1 and re.match(r"(?:by |as )?weapon", choices[-1], re.IGNORECASE):
        choices.pop()
    routines = []
    for index, choice in enumerate(choices):
        harms = [(piece, read_harm(piece, draft)) for piece in split(choice, _NEXT_HARM)]
        blows = [_Blow(_name_in(p) if h.damage else "", h.times, h) for p, h in harms]
        wanted = sum(blow.count for blow in counts[index]) if index < len(counts) else 0
        if wanted and len(blows) == 1:
            blows[0].count = wanted
        elif wanted and wanted != sum(blow.count for blow in blows):
            draft.check(_unmatched(draft))
        routines.append(blows)
    return routines


def _name_in(piece: str) -> str:
    words = _WORD.findall(re.split(r"\+ ?[^\W\d]|\bplus\b|\b(?:or|by|per)\b", piece)[0])
    return " ".join(w for w in words if w.lower() not in {"each", "damage", "dmg", "points"})


def _pair(routines: list[list[_Blow]], pieces: list[str], draft: Draft) -> None:
    """Give each attack its damage: by word where they share one, and else in order."""
    words = [{stem(word) for word in _WORD.findall(piece)} for piece in pieces]
    blows = [blow for blows in routines for blow in blows if not blow.harm]
    if len(blows) > MOST_ATTACKS or len(pieces) > MOST_ATTACKS:
        raise Refusal("A routine has from 1 to %(most)d attacks.", most=MOST_ATTACKS)
    unused = list(range(len(pieces)))
    for blow in blows:
        own = {stem(word) for word in _WORD.findall(blow.name.partition("+")[0])}
        if fitting := [index for index, shared in enumerate(words) if own & shared]:
            best = max(fitting, key=lambda index: (len(own & words[index]), index in unused))
            blow.harm = read_harm(pieces[best], draft)
            unused = [index for index in unused if index != best]
    _pair_in_order(routines, [pieces[index] for index in unused], draft)


def _pair_in_order(routines: list[list[_Blow]], pieces: list[str], draft: Draft) -> None:
    bare = [blow for blows in routines for blow in blows if not blow.harm]
    one_each = len(pieces) > len(bare) and len(pieces) >= sum(blow.count or 1 for blow in bare)
    harms = [read_harm(piece, draft) for piece in pieces]
    for blows in routines:
        if one_each:
            blows[:] = [
                single
                for blow in blows
                for single in (
                    [blow]
                    if blow.harm
                    else [replace(blow, count=1) for _ in range(blow.count or 1)]
                )
            ]
        for blow in blows:
            if not blow.harm and harms:
                blow.harm = harms.pop(0)
    if any(harm.damage for harm in harms) or not all(blow.harm for blow in routines[0]):
        draft.check(_unmatched(draft))


def _share(routines: list[list[_Blow]], draft: Draft) -> None:
    """In "talons or beak (1d6)" the damage is that of either."""
    for blows, following in pairwise(routines):
        if following and not following[0].count:
            if blows and not blows[-1].harm:
                blows[-1].harm = following[0].harm
            if len(following) > 1 and following[1].count:
                text = draft[Field.ATTACKS]
                draft.check(Remark("“%(text)s” was split into routines at “or”.", text=text))


def _unmatched(draft: Draft) -> Remark:
    return Remark(
        "The attacks “%(attacks)s” and the damage “%(damage)s” do not pair off.",
        attacks=draft[Field.ATTACKS],
        damage=draft[Field.DAMAGE],
    )


def _attack(blow: _Blow, draft: Draft) -> Attack:
    harm = blow.harm or Harm()
    if not blow.harm and not blow.name:
        draft.check(Remark("No damage is given for its attack."))
    return Attack(blow.name, blow.count or harm.times, harm.damage, harm.effect)
