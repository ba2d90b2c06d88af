"""The named traits and actions that follow a stat block's figures."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from campaigns.monsters.readers.names import SECTION, is_title
from campaigns.monsters.readers.page import Page

_NAMED = re.compile(r"([^\W\d][^.:(]{0,60}?(?: ?\([^()]{1,80}\))?)([.:])(?: (.*)|$)")
_ATTACK = re.compile(r"(?:melee|ranged)\b", re.IGNORECASE)
_NOT_A_TRAIT = re.compile(
    r"(?:hit|miss|failure|success|trigger|response|skills|senses|languages|gear|challenge|cr|xp"
    r"|saving throws|(?:damage |condition )?(?:immunities|resistances|vulnerabilities))$"
    r"|speed [0-9]|senses |languages |.*(?:attack roll|weapon attack|spell attack|saving throw)$",
    re.IGNORECASE,
)
_RUN_ON = re.compile(
    r"(?<=[.)] )(?=(?:Actions|ACTIONS) )|(?<=\bActions )(?=[A-Z])|(?<=\bACTIONS )"
    r"|(?<=\. )(?=(?:[A-Z][a-z]{1,20} ){0,2}[A-Z][a-z]{1,20}\. (?:Melee|Ranged) )"
)


@dataclass(slots=True)
class Passage:
    section: str
    name: str
    lines: list[str] = field(default_factory=list)


def passages(page: Page, start: int, end: int, *, fifth: bool) -> Iterator[Passage]:
    """Each passage is yielded at its first line, and gains the rest as they are read."""
    section, previous, current = "", "", None
    for index, whole in enumerate(page.text[start:end].split("\n"), page.line_at(start)):
        for line in map(str.strip, _RUN_ON.split(whole) if fifth and _runs_on(whole) else [whole]):
            if SECTION.fullmatch(line.rstrip(":")):
                section, line, current = line.lower().rstrip(":"), "", None
            elif named := _named(line, previous, marked=index in page.marked, fifth=fifth):
                current = Passage(section, named[1], [named[3] or ""])
                yield current
            elif current:
                current.lines.append(line)
            previous = line


def _runs_on(line: str) -> bool:
    return any(mark in line for mark in ("Actions ", "ACTIONS ", ". Melee ", ". Ranged "))


def _named(line: str, previous: str, *, marked: bool, fifth: bool) -> re.Match[str] | None:
    named = _NAMED.match(line)
    if not named or _NOT_A_TRAIT.match(named[1]):
        return None
    if _ATTACK.match(named[3] or "") or named[1].lower().startswith("multiattack"):
        return named
    if marked:
        return named if not fifth or named[2] == "." else None
    mid_sentence = previous[-1:].islower() or previous.endswith(",")
    mid_sentence = mid_sentence or (line.isupper() and previous[-1:].isalpha())
    if mid_sentence or not named[3]:
        return None
    if named[2] == ":":
        return named if not fifth and len(named[1].split()) <= 3 and line[0].isupper() else None
    return named if is_title(named[1]) else None
