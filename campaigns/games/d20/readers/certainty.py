"""Weighs a name by the evidence of the whole text, whichever way it was found."""

import re
from dataclasses import replace

from campaigns.games.d20.readers.creatures import head_noun, names_a_place
from campaigns.games.d20.readers.headings import is_part_of_the_block, is_vouched_for
from campaigns.games.d20.readers.page import Page
from campaigns.games.d20.readers.record import Remark
from campaigns.games.d20.readers.rivals import is_spoken_of
from campaigns.games.d20.readers.text import stem
from campaigns.games.d20.readers.titles import (
    NUMBERED,
    TYPE_LINE,
    Title,
    describes_a_person,
    is_title,
    read_title,
    tells_only_its_sort,
)

GUESSED_NAME = Remark("Its name is a guess.")

_LAST_WORDS = 150  # In letters.

_OF_A_MONSTER = re.compile(r"\b(?:Monster|Creature): ")
_HAS_A_SERIAL = re.compile(r'(?=.*[0-9"])[\w"][\w ,"\'-]{1,60}')  # "Subject 22-B"
_STAT_BLOCK = re.compile(r"stat ?block(?:$|:$| \()", re.IGNORECASE)


def weighed(title: Title, page: Page, earliest: int, figures: int) -> Title:
    """A title above the figures is certain if it is next to them, or if a sentence speaks of it."""
    index, below = page.line_at(title.start), page.line_at(figures)
    if index == below and index not in page.headings:
        return title
    if title.sure and is_vouched_for(replace(title, size="")):  # Its size is from below it.
        return title
    if title.sure and (index in page.headings or _is_next_to(title, page, index, below)):
        return title
    if _heads_its_block(title, page, index, below):
        return replace(title, sure=True)
    noun = title if " of " in title.name else replace(title, name=head_noun(title.name))
    possible = page.starts[index] == title.start and could_be_a_name(title.name)
    return replace(title, sure=possible and is_spoken_of(noun, page, earliest, figures))


def after_a_long_paragraph(title: Title, page: Page, figures: int) -> Title:
    """Figures in a bracket are for whoever was last spoken of, who may not be in the heading."""
    line = page.starts[page.line_at(figures)]
    if title.start >= line or figures - line < 2 * _LAST_WORDS or page.text[figures - 1] != "(":
        return title
    last_words = page.text[figures - _LAST_WORDS : figures].lower()
    return replace(title, sure=title.sure and stem(head_noun(title.name)) in last_words)


def _heads_its_block(title: Title, page: Page, index: int, below: int) -> bool:
    """It says that it is a monster's, or its block shows that it is no room's or chapter's."""
    line = page.lines[index]
    if title.size and index in page.headings and _HAS_A_SERIAL.fullmatch(title.name):
        return _is_next_to(title, page, index, below)
    if not could_be_a_name(title.name.replace(": ", ", ")):
        return False
    if _OF_A_MONSTER.search(line):
        return True
    odd = index in page.headings and (NUMBERED.match(line) or (title.size and ": " in line))
    captioned = any(map(_STAT_BLOCK.match, page.lines[max(index, below - 3) : below]))
    return bool(odd) and (captioned or _is_next_to(title, page, index, below))


def _is_next_to(title: Title, page: Page, index: int, below: int) -> bool:
    """Only the block's own lines and one short description stand between."""
    others = [
        line
        for i in range(index + 1, below)
        if (line := page.lines[i])
        and not (is_part_of_the_block(page, i) or TYPE_LINE.fullmatch(line) or page.is_set_low(i))
        and not (tells_only_its_sort(line) or describes_a_person(line))
    ]
    described = len(others) == 1 and others[0].endswith((".", "!"))
    return (described or not others) and not tells_only_its_sort(title.name)


def could_be_a_name(name: str) -> bool:
    """It is spelt as one, has capitals, and is no place and no sort of creature."""
    if not (is_title(name) and read_title(name, 0).sure):
        return False
    return not (names_a_place(name) or tells_only_its_sort(name) or describes_a_person(name))
