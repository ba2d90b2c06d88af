"""Finds the monsters in a JSON file, and the reader for each."""

import json
import re
from collections.abc import Iterator
from functools import partial

from campaigns.monsters.readers.data import Data
from campaigns.monsters.readers.draft import Draft
from campaigns.monsters.readers.exports import FORMAT, exported_monsters
from campaigns.monsters.readers.fifth_json import fifth_draft, is_fifth
from campaigns.monsters.readers.finish import finish
from campaigns.monsters.readers.foundry import actor_draft, is_actor
from campaigns.monsters.readers.labels import Field
from campaigns.monsters.readers.record import Entry, Record, Remark, check_block_size
from campaigns.monsters.readers.sheets import draft_from_columns
from campaigns.monsters.readers.tables import Row, find_columns
from combat.errors import Refusal

_OPENING = re.compile(r'\ufeff?\s*(?://.*\n\s*)?(?:\{\s*["}]|\[\s*[]{])')
_SPACE = re.compile(r"[\s\ufeff\x1a]*")
_LISTS = ("results", "monsters", "monster", "creatures", "actors", "data")


def is_json(text: str) -> bool:
    return bool(_OPENING.match(text))


def json_entries(text: str, unarmored: int | None) -> Iterator[Entry]:
    number = 0
    for document in map(Data, _documents(text)):
        if document["format"].text == FORMAT:
            yield from exported_monsters({n: m.value for n, m in document.members.items()})
            continue
        for monster in _monsters(document):
            number += 1
            where = Remark("entry %(number)d", number=number)
            yield Entry(where, Data(monster)["name"].text, partial(_read, monster, unarmored))


def _documents(text: str) -> Iterator[object]:
    """One value, or one on each line."""
    decoder, position = json.JSONDecoder(), 0
    while (space := _SPACE.match(text, position)) and space.end() < len(text):
        try:
            document, position = decoder.raw_decode(text, space.end())
        except json.JSONDecodeError as error:
            raise Refusal(
                "This JSON is broken at line %(line)d, column %(column)d.",
                line=error.lineno,
                column=error.colno,
            ) from error
        except (RecursionError, ValueError) as error:
            raise Refusal("This JSON is nested too deeply, or has too long a number.") from error
        yield document


def _monsters(document: Data) -> list[object]:
    for candidate in (document, *(document[name] for name in _LISTS)):
        if isinstance(candidate.value, list):
            return candidate.value
    named = [member.value for member in document.members.values() if "name" in member]
    return named if named and "name" not in document else [document.value]


def _read(value: object, unarmored: int | None) -> Record:
    try:
        source_text = json.dumps(value, ensure_ascii=False)
    except RecursionError as error:
        raise Refusal("This JSON is nested too deeply, or has too long a number.") from error
    check_block_size(source_text)
    return finish(_draft(Data(value), source_text), unarmored)


def _draft(monster: Data, source_text: str) -> Draft:
    if is_actor(monster):
        return actor_draft(monster, source_text)
    if is_fifth(monster):
        return fifth_draft(monster, source_text)
    members = monster.members
    columns = find_columns(list(members))
    printed = Row(Remark(""), [member.text for member in members.values()]).printed(columns)
    return draft_from_columns(printed, source_text, modern=Field.CHALLENGE in columns)
