"""Gives back the line breaks that a text lost when it was copied, or that it has only as tags."""

import re
from collections.abc import Iterable, Iterator

from campaigns.games.d20.readers.grids import Line

NEXT_CELL = re.compile(r"</t[dh]> ?<t[dh][^<>]{0,200}>")
TAG = re.compile(r"</?[a-z]{1,6}(?: [a-z-]{1,20}=[^<>]{1,300})? ?/?>|<!--.{0,1000}?-->")

_LINE_BREAK = re.compile(r"<br ?/?>(?!\s*$)")
# Markdown's quotation, in which Homebrewery and GM Binder set a stat block.
_QUOTED_ON_ONE_LINE = re.compile(r" > ?(?:- )?\*\*(?:Armou?r Class|AC)\b")
_NEXT_QUOTED_LINE = re.compile(r" (?=>|#{1,6} )(?<!> )")
# A listing, such as a paste site's, numbers every line.
_NUMBERED_ARMOR = re.compile(
    r"\. (?<=[0-9]\. )A(?:C|(?i:rmou?r class))\b.{1,80}\n ?[ 0-9]{1,5}\. (?!AC)"
)
_LINE_NUMBER = re.compile(r"^ *[0-9]{1,4}\.(?: |$)")
_RUN_TOGETHER = re.compile(
    r"(?:A(?<=[a-z0-9')]A)rmou?r Class|H(?<=[a-z0-9')]H)it (?:Dice|Points)):? ?-?[0-9]"
)
_SEAM = re.compile(
    r"(?<=[a-z0-9'’\").])(?=(?:Armou?r Class|Hit Dice|Hit Points|Speed|THAC0|XP)\b"
    r"|(?:Alignment|Attacks?|Damage|Hoard Class|Morale|Move(?:ment)?|Name|No\. \w+|Save(?: As)?"
    r"|Special|Symbol|Treasure(?: Type)?):|(?:Tiny|Small|Medium|Large|Huge) [A-Za-z]|Str [0-9])"
    r"|(?<=^Actions)(?=[A-Z])"
)


def with_line_breaks(lines: Iterable[Line], text: str) -> Iterable[Line]:
    """The lines of this text come with their numbers, which their parts keep."""
    if "<br" in text or "<tr" in text:
        lines = _broken_at_tags(lines)
    if _NUMBERED_ARMOR.search(text):
        lines = ((number, _LINE_NUMBER.sub("", line)) for number, line in lines)
    if "**" in text and _QUOTED_ON_ONE_LINE.search(text):
        lines = _broken_at(_NEXT_QUOTED_LINE, lines)
    glued = ("r Class" in text or "Hit " in text) and _RUN_TOGETHER.search(text)
    return _broken_at(_SEAM, lines) if glued else lines


def _broken_at(seam: re.Pattern[str], lines: Iterable[Line]) -> Iterator[Line]:
    return ((number, part) for number, line in lines for part in seam.split(line))


def _broken_at_tags(lines: Iterable[Line]) -> Iterator[Line]:
    for number, line in lines:
        if len(rows := line.split("</tr>")) > 2:
            parts = [f"|{TAG.sub('', NEXT_CELL.sub('|', row))}|" for row in rows[:-1]] + rows[-1:]
        else:
            in_a_row = line.startswith("|") and not (line.count("|") == 3 and "to hit" in line)
            parts = [line] if in_a_row else _LINE_BREAK.split(line)
        yield from ((number, part) for part in parts)
