"""Text without its Markdown or typesetting, line for line."""

import re
from bisect import bisect_right
from itertools import accumulate

from campaigns.monsters.readers.record import PastLimit
from campaigns.monsters.readers.text import tidy

MOST_LINES = 2_000_000

_QUOTE = re.compile(r"^(?:> ?)+")
_HEADING = re.compile(r"#{1,6} (?!of |ats?\b|att)|#{2,6}", re.IGNORECASE)
_BULLET = re.compile(r"(?:[-*+] (?![0-9])|[•▶►▸●◦■▪] ?)")
_MARKUP = re.compile(r"[*`\\]|_(?:(?<![^\W_]_)_*|(?![^\W_]))|</?[a-z]{1,6} ?/?>")
_LINK = re.compile(r"\[([^][]{1,80})\]\((?:https?:|[#/.])[^() ]{0,300}\)")
_TICK_BOXES = re.compile(r"[☐□❏❑❒][☐□❏❑❒ ]*")
_ARMOR = re.compile(r"[Aa][Cc] ?:? ?-?[0-9]")
_RULE = re.compile(r"[-=_|:@~, ]+")
_ROW = re.compile(r"\| ?([^|]*?):? ?\| ?([^|]*?) ?\|?")
_FIGURE_FIRST = re.compile(
    r"(?:(?<=[,;:] )|(?<=\())([0-9]{1,2}(?:[+/-][0-9])?) ?(hd)(?=[,;]|\.?$)"
    r"|(?<=[,;] )(\+[0-9]{1,2}) (to hit)(?=[,;]|\.?$)"
    r"|(?<=[,;] )([0-9]{1,4}) ?(hp)(?=[,;]|\.?$)",
    re.IGNORECASE,
)


class Page:
    """`headings` and `marked` (bulleted or bold at the start) hold the indexes of lines."""

    def __init__(self, text: str) -> None:
        if max(text.count("\n"), text.count("\r")) > MOST_LINES:
            raise PastLimit("A file has up to %(most)s lines.", most=f"{MOST_LINES:,}")
        self.original = text.removeprefix("\ufeff").splitlines() or [""]
        self.headings: set[int] = set()
        self.marked: set[int] = set()
        self.lines = [line and self._plain(index, line) for index, line in enumerate(self.original)]
        self.text = "\n".join(self.lines)
        self.starts = list(accumulate((len(line) + 1 for line in self.lines), initial=0))

    def line_at(self, position: int) -> int:
        return bisect_right(self.starts, position) - 1

    def excerpt(self, start: int, end: int) -> str:
        """The original lines of this stretch, or the stretch itself if it shares a long line."""
        first, last = self.line_at(start), self.line_at(max(start, end - 1))
        if (start - self.starts[first]) + (self.starts[last + 1] - end) > 4:
            return self.text[start:end].strip()
        return "\n".join(self.original[first : last + 1]).strip()

    def _plain(self, index: int, original: str) -> str:
        line = _QUOTE.sub("", tidy(original))
        if heading := _HEADING.match(line):
            self.headings.add(index)
            line = line[heading.end() :].rstrip("#")
        bullet = _BULLET.match(line)
        if bullet or line.startswith(("**", "__")):
            self.marked.add(index)
        line = _MARKUP.sub("", _LINK.sub(r"\1", line[bullet.end() if bullet else 0 :])).strip()
        line = line if line.isascii() else _TICK_BOXES.sub(", ", line).strip()
        if _RULE.fullmatch(line):
            return ""
        if line.startswith("|") and len(line) < 1000 and (row := _ROW.fullmatch(line)):
            return f"{row[1]}: {row[2]}".strip(": ")
        return _FIGURE_FIRST.sub(_label_first, line) if _ARMOR.search(line) else line


def _label_first(found: re.Match[str]) -> str:
    figure, label = filter(None, found.groups())
    nearby = found.string[max(0, found.start() - 200) : found.end() + 200]
    if re.search(rf"\b{label}:? ?[+0-9]", nearby, re.IGNORECASE):
        return found[0]
    return f"{label} {figure}"
