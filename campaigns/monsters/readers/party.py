"""A party, from a spreadsheet or pasted rows."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from campaigns.monsters.readers.armor import whole
from campaigns.monsters.readers.finish import check_figures, check_hit_points, check_name
from campaigns.monsters.readers.labels import Field
from campaigns.monsters.readers.record import PastLimit, Skipped, check_file_size, excerpt, skip
from campaigns.monsters.readers.sheets import sums_up
from campaigns.monsters.readers.tables import (
    SEPARATORS,
    Columns,
    Row,
    Table,
    find_table,
    find_text_table,
    is_workbook,
    text_rows,
    workbook_sheets,
)
from campaigns.monsters.readers.text import decode, tidy
from combat import descending
from combat.combatants import UNARMORED, Feature
from combat.errors import Refusal
from combat.notation import read_features

MOST_ROWS = 1000
LEAST_BARE_THAC0 = 10

_ORDER = (Field.NAME, Field.LEVEL, Field.HIT_POINTS, Field.ARMOR_CLASS, Field.TO_HIT, Field.SPECIAL)
_NUMBER = re.compile(
    r"(?:(?:level|lvl?|hp|ac|to.hit):? ?)?((?:[+-] ?)?[0-9]{1,9})(?:[.,]0+)?(?: \([^0-9]*\))?"
)
_BOTH_ARMORS = re.compile(r"(-?[0-9]{1,2}) ?\[(-?[0-9]{1,2})\]")
_WOUNDED = re.compile(r"[0-9]{1,4} ?/ ?([0-9]{1,4})")


@dataclass(frozen=True, slots=True, kw_only=True)
class Member:
    name: str
    level: int
    hit_points: int
    armor_class: int
    to_hit: int
    features: tuple[Feature, ...] = ()


@dataclass(frozen=True, slots=True)
class PartyReading:
    members: tuple[Member, ...] = ()
    skipped: tuple[Skipped, ...] = ()


def read_party_text(text: str, unarmored: int | None = None) -> PartyReading:
    """`unarmored` is 9 or 10 at a table that plays with descending AC and THAC0."""
    check_file_size(len(text))
    table = find_text_table(text, _is_header) or _headless(text_rows(text, _separator(text)))
    return _read(table, unarmored)


def read_party_file(data: bytes, unarmored: int | None = None) -> PartyReading:
    check_file_size(len(data))
    if not is_workbook(data):
        return read_party_text(decode(data), unarmored)
    sheets = [rows for rows in workbook_sheets(data).values() if rows]
    tables = (table for rows in sheets if (table := find_table(iter(rows), _is_header)))
    return _read(next(tables, None) or _headless(iter(sheets[0] if sheets else [])), unarmored)


def _is_header(columns: Columns) -> bool:
    return len(columns) >= 3


def _separator(text: str) -> str:
    """The sign that most often stands before a figure."""
    return max(
        SEPARATORS, key=lambda sign: len(re.findall(rf"[{sign}][ \"+]*[0-9]", text[:10_000]))
    )


def _headless(rows: Iterator[Row]) -> Table:
    return Table([], {figure: index for index, figure in enumerate(_ORDER)}, rows)


def _read(table: Table, unarmored: int | None) -> PartyReading:
    rows = list(islice(table.rows, MOST_ROWS + 1))
    if len(rows) > MOST_ROWS:
        raise PastLimit("A party's sheet has up to %(most)s rows.", most=f"{MOST_ROWS:,}")
    members, skipped = [], []
    for row in rows:
        printed = row.printed(table.columns)
        try:
            members.append(_member(printed, _feature_cells(row, table), unarmored))
        except Refusal as refusal:
            skipped.append(skip(row.where, printed.get(Field.NAME, ""), refusal))
    return PartyReading(tuple(members), tuple(skipped))


def _feature_cells(row: Row, table: Table) -> Iterable[str]:
    """Features that stand last may run on into more cells, as typed commas make them."""
    column = table.columns.get(Field.SPECIAL)
    if column is not None and column >= len(table.header) - 1:
        return row.cells[column:]
    if "".join(row.cells[len(table.header) :]).strip():
        raise Refusal("It has more cells than the header. A cell with a comma needs quotes.")
    return [] if column is None else [row.cell(column)]


def _member(printed: dict[Field, str], features: Iterable[str], unarmored: int | None) -> Member:
    check_name(name := printed.get(Field.NAME, ""))
    if sums_up(printed):
        raise Refusal("It sums up the other rows.")
    level = printed.get(Field.LEVEL) or printed.get(Field.HIT_DICE, "")
    points = printed.get(Field.HIT_POINTS, "")
    lines = (tidy(line) for cell in features for line in cell.splitlines())
    member = Member(
        name=name,
        level=_number(level, Refusal("It has no level.")),
        hit_points=_number(_WOUNDED.sub(r"\1", points), Refusal("It has no hit points.")),
        armor_class=_armor_class(printed, unarmored),
        to_hit=_to_hit(printed, unarmored),
        features=read_features("\n".join(line for line in lines if line != "-")),
    )
    check_hit_points(member.hit_points)
    check_figures(member.level, member.armor_class, member.to_hit)
    return member


def _armor_class(printed: dict[Field, str], unarmored: int | None) -> int:
    text = printed.get(Field.ASCENDING) or printed.get(Field.ARMOR_CLASS, "")
    if both := _BOTH_ARMORS.fullmatch(text):
        return max(map(int, both.groups()))
    number = _number(text, Refusal("It has no armour class."))
    if unarmored and number < UNARMORED and Field.ASCENDING not in printed:
        return descending.convert(number, unarmored)
    return number


def _to_hit(printed: dict[Field, str], unarmored: int | None) -> int:
    """At a table that counts downwards, 10 or more without a plus is a THAC0."""
    text = printed.get(Field.TO_HIT) or printed.get(Field.ATTACKS, "")
    thac0 = printed.get(Field.THAC0, "") if unarmored else ""
    number = _number(text or thac0, Refusal("It has no to-hit bonus."))
    if unarmored and (not text or (number >= LEAST_BARE_THAC0 and "+" not in text)):
        return descending.convert(number, unarmored)
    return number


def _number(text: str, missing: Refusal) -> int:
    if not text:
        raise missing
    if not (found := _NUMBER.fullmatch(text.lower())):
        raise Refusal("“%(text)s” is not a whole number.", text=excerpt(text))
    return whole(found[1])
