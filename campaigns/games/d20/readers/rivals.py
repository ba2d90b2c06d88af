"""Whatever else could be a monster's name, than what stands nearest its figures."""

import math
import re
from dataclasses import replace

from campaigns.games.d20.readers.creatures import (
    head_noun,
    mentions_a_creature,
    names_a_creature,
    names_a_place,
)
from campaigns.games.d20.readers.description import is_prose
from campaigns.games.d20.readers.headings import (
    FARTHEST,
    LORE,
    could_head_one_monster,
    is_heading,
    is_part_of_the_block,
    is_vouched_for,
)
from campaigns.games.d20.readers.page import Page
from campaigns.games.d20.readers.prose import COUNT
from campaigns.games.d20.readers.text import ASIDE, stem
from campaigns.games.d20.readers.titles import (
    Title,
    describes_a_person,
    is_a_caption,
    is_title,
    names_a_game,
    read_title,
    tells_only_its_sort,
)

_LABELLED = re.compile(r"([A-Za-z][A-Za-z /]{1,20}): $")
_AN_AC = re.compile(r"\b(?:AC|Armou?r Class)\b")
# Up to a stop or a dash, or in capitals before a sentence.
_LEAD = re.compile(
    r"([^\n.:]{2,60}?)(?: ?[.:]| -|(?<=[A-Z]{3})(?= [A-Z][a-z ].{0,300}[a-z]\. $)) (?=[^\W\d])"
)
_SUBJECT = re.compile(rf"(?:^|\. |\b(?:an?|the|some|{COUNT}) )((?:[\w-]+ ?){{1,3}})", re.I)
_GOES_ON = re.compile(r"(?:e?s|'s)? [a-z]+ [a-z]")
_A_CATEGORY = re.compile(
    r"\b(?:Beast|Construct|De(?:mon|vil)|Dragon|Elemental|Fiend|Giant|Horror|Human|Spirit|Undead)$"
)
_FARTHEST_RIVAL = 12
_NEARBY = 1500


def lead_of_its_line(page: Page, earliest: int, title: Title, figures: int) -> Title | None:
    """In "Fen Hag. Hates dogs. AC 14" the name leads, and what follows only describes it."""
    index = page.line_at(figures)
    start = page.starts[index]
    lead = _LEAD.match(page.text, start, figures) if start >= earliest else None
    introduced = page.text[max(0, figures - 3) : figures].rstrip().endswith((":", "(", "["))
    if not lead or title.count or title.start < start or not is_title(lead[1]):
        return None
    found, person = read_title(lead[1], start), describes_a_person(title.name)
    if not found.sure or names_a_place(found.name) or LORE.match(found.name):
        return None
    if found.name == title.name and lead[1].isupper():
        return replace(title, sure=True)
    if found.name == title.name or (introduced and not person):
        return None
    described = page.text[lead.end() : figures]
    if lead[0].endswith(": ") and described.endswith(". ") and described.count(" ") > 4:
        subjects = " ".join(_SUBJECT.findall(described))  # "Old Well: A troll lives here."
        return replace(
            found, sure=names_a_creature(found.name) or not mentions_a_creature(subjects)
        )
    sort = person or tells_only_its_sort(title.name)
    if is_title(title.name) and not sort:
        return replace(title, sure=False) if title.start == lead.end() else None
    bold = any(text.strip(".:") == lead[1] for text in page.bold(index, index))
    likelier = (bold or names_a_creature(found.name)) and not is_vouched_for(title)
    return replace(found, sure=sort or likelier)


def heading_over_an_aside(page: Page, earliest: int, title: Title, figures: int) -> Title | None:
    """What stands nearest the figures may be a subheading, a type, or some other label's value."""
    below = page.line_at(title.start)
    labelled = _LABELLED.search(page.text, max(page.starts[below], title.start - 30), title.start)
    lore = bool(labelled and LORE.match(labelled[1]))  # As in "Terrain: Salt Marsh".
    if not (page.headings or lore or tells_only_its_sort(title.name)):
        return None
    sort, vouched = tells_only_its_sort(title.name), is_vouched_for(title)
    vouched = vouched and not (sort and names_a_game(title.name))
    set_as_a_name = below in page.headings or page.text.startswith(f"{title.name}:", title.start)
    if title.count or (vouched and not labelled and (not sort or set_as_a_name)):
        return None
    over = _heading_over(page, earliest, below, plain=sort)
    if not over or stem(over.name.split()[-1]) in title.name.lower():
        doubtful = lore or (sort and "," in title.name and not vouched)
        return replace(title, sure=False) if doubtful else None
    if sort or lore:
        sure = not vouched or (sort and bool(labelled or "," in title.name or title.level))
        return replace(over, level=over.level or title.level, sure=sure)
    if is_spoken_of(title, page, over.start, figures) or _has_a_sibling(page, below):
        return None
    if page.is_a_term(below) and names_a_creature(over.name) and not vouched:
        return over
    if labelled or names_a_creature(over.name) or is_spoken_of(over, page, earliest, figures):
        return replace(title if vouched else over, sure=False)
    return None


def _heading_over(page: Page, earliest: int, below: int, *, plain: bool) -> Title | None:
    """`plain` lets a title on the very line above serve as a heading."""
    depth = page.headings.get(below, math.inf)
    for index in page.lines_above(below, _FARTHEST_RIVAL, earliest):
        outranks = page.headings.get(index, math.inf) < depth or (plain and index == below - 1)
        if outranks and page.lines[index] and not is_part_of_the_block(page, index):
            over = read_title(page.lines[index], page.starts[index])
            return over if over.sure and could_head_one_monster(page, index) else None
    return None


def _has_a_sibling(page: Page, heading: int) -> bool:
    """Whether the next heading is as deep as this one, and has a monster of its own."""
    following = (i for i in range(heading + 1, heading + FARTHEST) if i in page.headings)
    index = next(following, None)
    if index is None or page.headings[index] != page.headings.get(heading):
        return False
    return bool(_AN_AC.search(page.text, page.starts[index], page.starts[index] + _NEARBY))


def rival_above(page: Page, earliest: int, title: Title) -> Title | None:
    """A heading above this title that no other monster has taken, and that could be a name."""
    below = page.line_at(title.start)
    for index in page.lines_above(below, _FARTHEST_RIVAL, earliest):
        line = page.lines[index]
        if line and is_heading(page, index) and not is_part_of_the_block(page, index):
            rival = read_title(line, page.starts[index])
            stacked = not any(page.lines[index + 1 : below]) and below not in page.marked
            shares = stem(rival.name.rpartition(" ")[2]) in title.name.lower()
            apart = below in page.headings or (is_heading(page, below) and not stacked)
            kept = is_vouched_for(title) or _has_a_sibling(page, below)
            outranked = (shares and is_heading(page, below)) or (apart and kept)
            if is_title(title.name) and (outranked or not could_head_one_monster(page, index)):
                return None
            return rival if rival.sure and not is_a_caption(rival.name) else None
    return None


def is_only_of_the_post(rival: Title, title: Title, page: Page, figures: int) -> bool:
    """A post's title may be a joke, which the chat below it never comes back to."""
    above, below = page.line_at(rival.start), page.line_at(title.start)
    between = [line for line in page.lines[above + 1 : below] if line]
    introduces = any(line.endswith(":") and line.count(" ") > 3 for line in between[-1:])
    chat = above not in page.headings and rival.name.count(" ") > 1 and any(map(is_prose, between))
    if not (introduces or chat) or not is_title(title.name) or mentions_a_creature(rival.name):
        return False
    return not is_spoken_of(replace(rival, name=head_noun(rival.name)), page, rival.start, figures)


def over_its_kind(page: Page, earliest: int, title: Title, figures: int) -> Title | None:
    """A line such as "Greater Devil" may be the category of a name just above it."""
    alone = page.line_at(title.start) != page.line_at(figures) and not title.count
    if alone and title.size:
        return replace(title, sure=False) if _may_be_a_second_half(page, earliest, title) else None
    rival = alone and rival_above(page, earliest, title)
    if not rival or is_spoken_of(title, page, earliest, figures):
        return None
    if page.lines[page.line_at(rival.start)].endswith(":"):
        return None  # It only introduces what follows.
    a_kind = _A_CATEGORY.search(title.name) or describes_a_person(title.name)
    return replace(rival if a_kind and not names_a_creature(rival.name) else title, sure=False)


def _may_be_a_second_half(page: Page, earliest: int, title: Title) -> bool:
    """As "Mage" is, where a narrow column has "Orla, Wandering" on the line before."""
    index = page.line_at(title.start)
    if not index or page.starts[index - 1] < earliest or page.headings or index in page.marked:
        return False
    above = page.lines[index - 1]
    if " " not in above or not could_head_one_monster(page, index - 1) or is_a_caption(above):
        return False
    return not (
        is_part_of_the_block(page, index - 1) or stem(head_noun(title.name)) in above.lower()
    )


def is_spoken_of(title: Title, page: Page, earliest: int, figures: int) -> bool:
    """Whether a sentence nearby has the name, as a description does and a caption never is."""
    nearby = page.text[max(earliest, figures - _NEARBY) : figures + _NEARBY].lower()
    if is_title(own := page.lines[page.line_at(title.start)]):
        nearby = nearby.replace(f"{own.lower()}\n", "\n", 1)
    name = ASIDE.sub("", title.name).lower().removeprefix("the ").removesuffix("s")
    return bool(name) and any(_GOES_ON.match(after) for after in nearby.split(name)[1:])
