"""Tables whose cells are parted by one space only, as they are when copied from a PDF."""

import re
from itertools import takewhile

from campaigns.games.d20.readers.labels import COLUMN_KEYS
from campaigns.games.d20.readers.text import key

_LONGEST_ROW = 200
_LOOK_AHEAD = 4  # In lines.

_ARMOR_BY_HEALTH = re.compile(r"AC H[DP]\b|H[DP] AC\b")
_HEADER = re.compile(r"[A-Za-z#][A-Za-z#./ ]*(?:THAC0[A-Za-z#./ ]*)?")
_ROW = re.compile(r"([^\W\d][^0-9.:]*) ([0-9].*)")
# A count or a bracket belongs to the figure before it.
_CELL = re.compile(r"(?:[Bb]y weapon|\S+)(?: [x×][0-9]\b| \[[^][]*]| \([^()]*\))*")
_FIGURES = re.compile(r"[0-9]\S* [+-]?[0-9]")


def with_cells_parted(text: str) -> str:
    """By tabs, line for line. A table is left as it is unless each row has a cell for each head."""
    if not _ARMOR_BY_HEALTH.search(text):
        return text
    lines = text.splitlines(keepends=True)
    for top, line in enumerate(lines):
        if (header := _header(line)) and (rows := _rows(lines, top + 1, len(header))):
            lines[top : top + 1 + len(rows)] = ("\t".join(row) + "\n" for row in (header, *rows))
    return "".join(lines)


def _rows(lines: list[str], first: int, width: int) -> list[list[str]]:
    """None of them, if one that follows does not fit: it may be wrapped, or any cell short."""
    below = (_cells(lines[index]) for index in range(first, len(lines)))
    rows = list(takewhile(lambda cells: len(cells) == width, below))
    end = first + len(rows)
    following = takewhile(lambda line: not _header(line), lines[end : end + _LOOK_AHEAD])
    return [] if any(_FIGURES.search(line[:_LONGEST_ROW]) for line in following) else rows


def _header(line: str) -> list[str]:
    """Whatever stands before the first figure's head is over the names."""
    if len(line) > _LONGEST_ROW or not _ARMOR_BY_HEALTH.search(line):
        return []
    words = line.split() if _HEADER.fullmatch(line.strip()) else []
    figures = (place for place, word in enumerate(words) if key(word) in {"ac", "hd", "hp"})
    first = next(figures, 0)
    is_a_figure = any(key(word) in COLUMN_KEYS for word in words[1:first])
    return [] if is_a_figure or not first else ["Name", *words[first:]]


def _cells(line: str) -> list[str]:
    row = _ROW.fullmatch(" ".join(line.split())) if len(line) < _LONGEST_ROW else None
    return [row[1], *_CELL.findall(row[2])] if row else []
