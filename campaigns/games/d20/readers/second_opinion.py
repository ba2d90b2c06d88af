"""Holds a name against the description, which speaks of its monster but not of a byline."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from campaigns.games.d20.readers.certainty import could_be_a_name
from campaigns.games.d20.readers.creatures import names_a_creature
from campaigns.games.d20.readers.description import Description, is_prose
from campaigns.games.d20.readers.headings import FARTHEST, is_part_of_the_block
from campaigns.games.d20.readers.page import Page
from campaigns.games.d20.readers.runs import Run
from campaigns.games.d20.readers.text import ASIDE
from campaigns.games.d20.readers.titles import (
    SECTION,
    TYPE_LINE,
    Title,
    describes_a_person,
    is_a_caption,
    read_title,
    starts_with_a_label,
    tells_only_its_sort,
)

_MOST_TITLES = 12
_PARTS = re.compile(r"(?: [-|~]+ ?|-+ |: | (?:- )?(?=(?:[Bb]y|for) [A-Z]))(?![^()]*\))")
_LEAD = re.compile(r"([^.:]{2,60}?)(?:: ?| - )(?=[^\W\d])")
# The name of a series of posts, then this one's own title.
_A_SERIES = re.compile(r"[^.]{1,70}(?::| -) [A-Z][\w'’-]+(?: (?:of |the )?[A-Z][\w'’-]+){0,3}")
_OF_SEVERAL = re.compile("(?:Some|Several|Various|More|Other) ")
_JOINED = re.compile(r" (?:and|&) ")


def reconsidered(title: Title, page: Page, earliest: int, run: Run) -> Title:
    """A name that the description has is taken over a caption, and over a guess that it lacks."""
    beside = bool(title.name) and page.line_at(title.start) == page.line_at(run.start)
    suspect = not title.name or _is_suspect(title.name, beside=beside)
    if title.count or (title.sure and not suspect and (beside or names_a_creature(title.name))):
        return title
    if _heads_its_type(title, page):
        return title
    description = Description(page, earliest, run.start, run.end)
    if title.sure and not suspect:
        return _double_checked(title, page, description, run)
    spoken_of = description.mentions(title) or (not beside and description.is_about(title))
    if not suspect and could_be_a_name(title.name) and spoken_of:
        leads = page.starts[page.line_at(title.start)] == title.start
        return replace(title, sure=leads and not description.has_a_kind_of(title))
    above = (one for one in _titles_above(page, earliest, run.start) if one.name != title.name)
    others = list(islice(above, _MOST_TITLES))
    better = _named_in_full(title, others, description, beside=beside)
    if not (better or beside):
        better = _spoken_of_in_part(others, description) or _of_a_creature(title, others, suspect)
    if better:
        return replace(better, size=title.size, level=title.level)
    useless = suspect and not (beside or describes_a_person(title.name))
    if useless and (subject := description.subject()):
        return Title(subject, run.start, size=title.size, sure=False)
    return replace(title if title.name or not others else others[0], sure=False)


def _heads_its_type(title: Title, page: Page) -> bool:
    """A heading over "Small fey", or any line over "Small fey, neutral", unless it is a caption."""
    index = page.line_at(title.start)
    aligned = ", " in title.size and any(
        title.size in line for line in page.lines[index + 1 : index + 3]
    )
    if not (aligned or (title.sure and title.size and index in page.headings)):
        return False
    bare = ASIDE.sub("", title.name)
    captioned = is_a_caption(bare) or _JOINED.search(bare.partition(",")[0])
    return not (captioned or describes_a_person(bare) or tells_only_its_sort(bare))


def _double_checked(title: Title, page: Page, description: Description, run: Run) -> Title:
    """A title that the description lacks may be a site's, or head a section on someone above."""
    if description.has_a_word_of(title):
        return title
    index = page.line_at(title.start)
    depth = page.headings.get(index, 0)
    for above in page.lines_above(index, FARTHEST, description.earliest):
        if page.headings.get(above, depth) < depth:
            over = read_title(_PARTS.split(page.lines[above])[0], page.starts[above])
            if could_be_a_name(over.name) and description.is_about(over, by_name=True):
                return replace(over, size=title.size, level=title.level, sure=False)
    doubted = description.keeps_to_a_subject(title) or _is_by_a_series(title, page, run)
    return replace(title, sure=not doubted)


def _named_in_full(
    title: Title, others: list[Title], description: Description, *, beside: bool
) -> Title | None:
    if not (spoken := next(filter(description.mentions, others), None)):
        return None
    often = not title.name or spoken.start == title.start or description.mentions(spoken) > 1
    sure = often and not (beside or description.has_a_kind_of(spoken))
    return replace(spoken, sure=sure and spoken.sure)


def _spoken_of_in_part(others: list[Title], description: Description) -> Title | None:
    if not (about := list(filter(description.is_about, others))):
        return None
    sure = len(about) == 1 and not description.has_a_kind_of(about[0])
    return replace(about[0], sure=sure and about[0].sure)


def _of_a_creature(title: Title, others: list[Title], suspect: bool) -> Title | None:
    """With nothing else to go by, a creature is a better guess than a title above it."""
    if names_a_creature(title.name) and not suspect:
        return None
    nearer = (one for one in others if suspect or one.start >= title.start)
    return next((replace(one, sure=False) for one in nearer if names_a_creature(one.name)), None)


def _is_by_a_series(title: Title, page: Page, run: Run) -> bool:
    """A site's name or a byline stands by a post's own title, with the description below both."""
    index, figures = page.line_at(title.start), page.line_at(run.start)
    if index in page.headings or not any(map(is_prose, page.lines[index + 1 : figures][:FARTHEST])):
        return False
    nearby = page.lines_above(min(figures, index + 5), 9)
    lines = (page.lines[i] for i in nearby if not is_part_of_the_block(page, i))
    return any(
        _A_SERIES.fullmatch(line) and line.count(" ") > 3 and title.name not in line
        for line in lines
    )


def _is_suspect(name: str, *, beside: bool) -> bool:
    """It may be of the page, of the game, of the monster's type or of several monsters."""
    bare = ASIDE.sub("", name)
    words = bare.split()
    if _OF_SEVERAL.match(name):
        return not beside
    if len(words) < 3 and names_a_creature(name) and not tells_only_its_sort(name):
        return False
    # The running heads of a page may come before a name.
    strung = len(words) > 3 and "," not in bare and sum(map(names_a_creature, words)) > 2
    if strung or is_a_caption(bare) or (describes_a_person(name) and not beside):
        return True
    typed = (len(words) > 2 or TYPE_LINE.fullmatch(name)) and tells_only_its_sort(name)
    return not beside and bool(typed or starts_with_a_label(name) or _JOINED.search(bare))


def _titles_above(page: Page, earliest: int, figures: int) -> Iterator[Title]:
    """Each that could be a name, and each part of one such as "Friday Fiends: Bog Hound"."""
    depth = 0  # Of the highest heading passed.
    for index in page.lines_above(page.line_at(figures), FARTHEST, earliest):
        line, start = page.lines[index], page.starts[index]
        if not line or is_part_of_the_block(page, index):
            continue
        if earliest and depth and page.headings.get(index, depth + 1) > depth:
            continue  # It is part of the last monster's text.
        if index in page.headings and not SECTION.match(line):
            depth = page.headings[index]
        prose = is_prose(line) and not _A_SERIES.fullmatch(line)
        if prose:
            texts = [lead[1]] if (lead := _LEAD.match(line)) else []
        else:
            texts = _PARTS.split(read_title(line, start).name)[:4]
        for text in texts:
            name = read_title(text.removeprefix("the ").rstrip("!"), start).name
            plain = not (SECTION.fullmatch(name) or _is_suspect(name, beside=False))
            if plain and could_be_a_name(name):
                yield Title(name, start, sure=not prose)
