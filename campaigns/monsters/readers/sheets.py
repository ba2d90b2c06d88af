"""A bestiary in a spreadsheet, by the names of its columns."""

import re
from collections.abc import Iterator
from functools import partial

from campaigns.monsters.readers.draft import Draft
from campaigns.monsters.readers.exports import exported_rows, is_exported
from campaigns.monsters.readers.finish import finish
from campaigns.monsters.readers.labels import Field
from campaigns.monsters.readers.record import Entry, Record, Remark
from campaigns.monsters.readers.runs import ARMOR, HEALTH
from campaigns.monsters.readers.tables import MONTHS, Columns, Row, Table, find_table
from combat.combatants import UNARMORED, Attack
from combat.dice import Dice
from combat.errors import Refusal

_MONTH = "|".join(MONTHS)
_DATE = re.compile(
    rf"(?P<a>[0-9]{{1,2}})[-/. ]+(?P<m>{_MONTH})[a-z]*(?:[-/ ][0-9]{{2,4}})?"
    rf"|(?P<n>{_MONTH})[a-z]*[-/. ]+(?P<b>[0-9]{{1,2}})"
    r"|[0-9]{4}-(?P<c>[0-9]{2})-(?P<d>[0-9]{2})(?:[ T]00:00(?::00)?)?"
    r"|(?P<e>[0-9]{1,2})[/.](?P<f>[0-9]{1,2})[/.]20[0-9]{2}",
    re.IGNORECASE,
)
_FIGURES = ARMOR | HEALTH | {Field.TO_HIT, Field.THAC0, Field.DAMAGE, Field.ATTACKS}
_LISTED_ATTACK = re.compile(r"\[[^\w[]?([^][,]{1,80}?)\W?((?:, ?-?[0-9]{1,4}){2,102}) ?\]")


def is_header(columns: Columns) -> bool:
    return len(columns) >= 3 and bool(columns.keys() & (ARMOR | HEALTH))


def sheet_entries(table: Table, unarmored: int | None) -> Iterator[Entry]:
    if is_exported(table.header):
        yield from exported_rows(table)
        return
    above_ten: list[Row] = []  # Full before any entry is read, since entries are counted first.
    for row in table.rows:
        printed = row.printed(table.columns)
        if another := _another_table(row, printed, table):
            table = another
            continue
        if not above_ten and _armor(printed) > UNARMORED and not sums_up(printed):
            above_ten.append(row)
        read = partial(_read, row, printed, table, above_ten, unarmored)
        yield Entry(row.where, printed.get(Field.NAME, ""), read)


def draft_from_columns(printed: dict[Field, str], source_text: str, *, modern: bool) -> Draft:
    name = printed.get(Field.NAME, "").strip("* ")
    draft = Draft(name=name, printed=printed, source_text=source_text, modern=modern)
    for figure in _FIGURES & printed.keys():
        if found := _DATE.fullmatch(printed[figure]):
            printed[figure] = _before_it_was_a_date(found, figure, draft)
    if re.fullmatch(r"[+-][0-9]+", draft[Field.ATTACKS]):
        printed.setdefault(Field.TO_HIT, printed.pop(Field.ATTACKS))
    elif draft[Field.ATTACKS].startswith(("[[", "[]")):
        _read_listed_attacks(printed.pop(Field.ATTACKS), draft)
    elif modern and draft[Field.ATTACKS].isdigit() and not draft[Field.TO_HIT]:
        text = draft[Field.ATTACKS]
        draft.check(Remark("“%(text)s” was read as its number of attacks.", text=text))
    return draft


def _read(
    row: Row, printed: dict[Field, str], table: Table, above_ten: list[Row], unarmored: int | None
) -> Record:
    if "".join(row.cells[len(table.header) :]).strip():
        raise Refusal("It has more cells than the header. A cell with a comma needs quotes.")
    if sums_up(printed):
        raise Refusal("It sums up the other rows.")
    cells = zip(table.header, row.cells, strict=False)
    source_text = "\n".join(f"{name}: {cell}" for name, cell in cells if cell.strip())
    draft = draft_from_columns(printed, source_text, modern=Field.CHALLENGE in table.columns)
    if Field.NOTES in printed:
        printed[Field.NOTES] = row.cell(table.columns[Field.NOTES]).strip()
    said = Field.ARMOR_CLASS in printed and table.header[table.columns[Field.ARMOR_CLASS]].lower()
    if said and "asc" in said and "desc" not in said:
        printed.setdefault(Field.ASCENDING, printed[Field.ARMOR_CLASS])
    if above_ten and _armor(printed) < UNARMORED and not (draft.modern or draft[Field.ASCENDING]):
        draft.check(Remark("Its AC was read as descending, though others here are ascending."))
    return finish(draft, unarmored)


def _another_table(row: Row, printed: dict[Field, str], table: Table) -> Table | None:
    """A header further down may put its columns in another order."""
    if any(printed.get(figure, "")[:1].isdigit() for figure in ARMOR):
        return None
    found = find_table(iter([row]), is_header)
    return found and Table(found.header, found.columns, table.rows)


def sums_up(printed: dict[Field, str]) -> bool:
    return printed.get(Field.NAME, "").lower().rstrip(":s") in {"total", "grand total", "average"}


def _armor(printed: dict[Field, str]) -> int:
    text = printed.get(Field.ARMOR_CLASS, "")
    return int(text) if re.fullmatch("-?[0-9]{1,2}", text) else UNARMORED


def _before_it_was_a_date(found: re.Match[str], figure: Field, draft: Draft) -> str:
    """Spreadsheets turn 1-1, 1/2 and 2-8 into dates, day or month first."""
    parts = (part.casefold() for part in found.groups() if part)
    low, high = sorted(MONTHS.index(p) + 1 if p in MONTHS else int(p) for p in parts)
    if figure is Field.DAMAGE:
        text = f"{low}-{high}"
    elif figure in {Field.HIT_DICE, Field.LEVEL} and low == 1:
        text = "1-1" if high == 1 else f"1/{high}"
    else:
        raise Refusal("The spreadsheet has turned a figure into the date %(date)s.", date=found[0])
    draft.check(Remark("The date %(date)s was read as %(text)s.", date=found[0], text=text))
    return text


def _read_listed_attacks(text: str, draft: Draft) -> None:
    """A list of [name, to-hit, damage bonus, die, die…], one for each attack made."""
    routine = []
    for name, numbers in _LISTED_ATTACK.findall(text):
        to_hit, bonus, *dice = map(int, numbers.split(",")[1:])
        terms = tuple((dice.count(faces), faces) for faces in dict.fromkeys(dice) if faces)
        routine.append(Attack(name, 1, Dice(terms, bonus) if terms or bonus > 0 else None))
        draft.bonuses.append(to_hit)
    if len(routine) != text.count("[") - 1:
        draft.check(Remark("Some of its attacks could not be read."))
    draft.routines = [routine]
