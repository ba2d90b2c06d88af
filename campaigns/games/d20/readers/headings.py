"""The title that stands on a line of its own, above a monster's figures."""

import re
from dataclasses import replace
from itertools import chain, pairwise

from campaigns.games.d20.readers.creatures import names_a_creature, names_a_place
from campaigns.games.d20.readers.page import Page
from campaigns.games.d20.readers.titles import (
    ALIGNMENTS,
    COUNT_BEFORE,
    INTRODUCTION,
    NUMBERED,
    SECTION,
    SIZES,
    TYPE_LINE,
    Title,
    describes_a_person,
    is_title,
    read_title,
)

LORE = re.compile(
    r"(?:climate|terrain|frequency|organi[sz]ation|activity|active time|diet|intelligence|treasure"
    r"|alignment|no\.? (?:app|enc)\w*|species|behaviou?r|environment|source|size|type|senses|aura"
    r"|role|habitat|race|class|rarity|category|faction|family(?=:)|init|initiative|xp|% in lair"
    r"|appearing|languages|advancement|level adjustment|(?:skills|feats)(?=:|.*[0-9,]))"
    r"(?:\b|(?-i:(?=[A-Z])))(?! (?:golem|mimic|hunter|chest))",
    re.IGNORECASE,
)
_OF_MANY = re.compile(r"(?:(?<![isu])s|bestiary|appendix|roster|table|list)$", re.IGNORECASE)
_ITS_ALIGNMENT = re.compile(rf"^((?:{SIZES})\b).*, |, (?:{ALIGNMENTS})\b", re.IGNORECASE)
_SCORES_OR_RATING = re.compile(
    r"(?:(?:[SDCIW][a-z]{0,2}):? ?[+-]?[0-9]{1,2}[,; ]{0,2}){6}|(?:(?:str|dex|con|int|wis|cha) ?)+$"
    r"|(?:strength|dexterity|constitution|wisdom|charisma):|challenge$|cr:? [0-9]",
    re.IGNORECASE,
)
# Who posted it and when, as a blog or a wiki says about its title, or one of its buttons.
_BYLINE = re.compile(
    r"(?:Spoiler|Show|Edit|Advertisement|Quote):?$"
    r"|(?:Posted|Revision|Updated|From .* Wiki)\b|(?:[A-Z][a-z]+day,? )?(?:[0-9]{1,2} )?"
    r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*(?: [0-9]{1,2})?,? [0-9]{4}$"
)
_LISTS = re.compile(rf",|-(?:{ALIGNMENTS})$", re.IGNORECASE)
_LEFT_OPEN = re.compile(r"\([^()]*$| (?:of|the|and)$")
_GOES_ON = re.compile("(?:of|and) [A-Zt]")
_A_PARTICULAR = re.compile(r"[A-Z][\w /]{1,24}: \S")
FARTHEST = 60
_MOST_PARTICULARS = 16
_FARTHEST_OWNER = 300


def top_of_its_figures(page: Page, earliest: int, figures: int) -> int:
    """Under "Small fey, neutral", any line such as "Role: spy" is one of the block's."""
    first = page.line_at(figures)
    if page.starts[first] != figures:
        return figures
    top = figures
    for index in page.lines_above(first, _MOST_PARTICULARS, earliest):
        line = page.lines[index]
        if TYPE_LINE.fullmatch(line):
            return top
        if line and (index in page.headings or not _A_PARTICULAR.match(line)):
            break
        top = page.starts[index] if line else top
    return figures


def title_above(page: Page, earliest: int, below: int) -> Title | None:
    above = _lines_that_could_name(page, earliest, below)
    if page.headings and (owner := _owner_of_its_section(page, earliest, below, above)):
        return owner
    size, above = _past_a_subtitle(page, above)
    if above and (leading := _name_before_its_description(page, above, size)):
        return leading
    if (chosen := _likeliest(page, above)) is None:
        return None
    if wrapped := _over_two_lines(page, earliest, chosen, below):
        return replace(wrapped, size=size or wrapped.size)
    title = read_title(page.lines[chosen], page.starts[chosen], size)
    counts = names_a_creature(title.name) or title.name.endswith("s") or " " not in title.name
    if title.count.isalpha() and not counts:  # "One Leg Good"
        return Title(page.lines[chosen], title.start, size=size, sure=False)
    close = chosen == above[0] or (is_heading(page, chosen) and chosen in above[:12])
    rival = any(len(page.lines[i].split()) < 4 and page.lines[i][-1] == "," for i in above[:1])
    # A line that ends in a colon introduces whatever comes next.
    rival = rival or (chosen != above[0] and page.lines[chosen].endswith(":"))
    sure = (close and not rival) or chosen in page.headings or names_a_creature(title.name)
    return title if sure else replace(title, sure=False)


def _over_two_lines(page: Page, earliest: int, chosen: int, below: int) -> Title | None:
    """A narrow column breaks a long name within its bracket, or at a word such as "of"."""
    for top in (chosen - 1, chosen):
        if top < 0 or top + 1 >= below or page.starts[top] < earliest:
            continue
        first, second = page.lines[top : top + 2]
        plain = page.headings.keys().isdisjoint((top, top + 1)) and top + 1 not in page.marked
        broken = _LEFT_OPEN.search(first[-80:]) or _GOES_ON.match(second)
        if plain and first and second and broken and is_title(name := f"{first} {second}"):
            return read_title(name, page.starts[top])
    return None


def _lines_that_could_name(page: Page, earliest: int, below: int) -> list[int]:
    """The nearest first. Nothing far beyond a heading can."""
    above: list[int] = []
    for index in page.lines_above(below, FARTHEST, earliest):
        if page.lines[index] and not is_part_of_the_block(page, index):
            above.append(index)
            if len(above) > 3 and above[-4] in page.headings:
                break
    return above


def _owner_of_its_section(page: Page, earliest: int, below: int, above: list[int]) -> Title | None:
    """Figures under "Stats" belong to the heading over that, not to a section beside it."""
    headings = (i for i in page.lines_above(below, _FARTHEST_OWNER, earliest) if i in page.headings)
    section = next(headings, None)
    if section is None or not SECTION.fullmatch(page.lines[section]):
        return None
    within = (page.lines[i] for i in above if i > section)
    if any(is_title(line.partition(". ")[0]) and not TYPE_LINE.fullmatch(line) for line in within):
        return None
    depth, passed = page.headings[section], None
    for index in headings:
        if page.headings[index] > depth or SECTION.fullmatch(page.lines[index]):
            depth = min(depth, page.headings[index])
            continue
        title = read_title(page.lines[index], page.starts[index])
        if page.headings[index] == depth and not is_vouched_for(title):
            passed = replace(passed, sure=False) if passed else title
        elif passed and page.headings[index] < depth and not could_head_one_monster(page, index):
            break
        elif passed:  # Which may itself be the name, under a chapter's heading.
            return replace(title, sure=title.sure and is_vouched_for(title))
        else:
            return None if index in above[:1] else title
    return passed and replace(passed, sure=passed.sure and is_title(passed.name))


def _past_a_subtitle(page: Page, above: list[int]) -> tuple[str, list[int]]:
    """A monster's kind may stand under its name. Gives its size, and the lines above it."""
    for place, (index, over) in enumerate(pairwise(above[:4]), 1):
        line, under_a_name = page.lines[index], could_head_one_monster(page, over)
        typed = TYPE_LINE.fullmatch(line)
        if index in page.headings and not (typed and _ITS_ALIGNMENT.search(line[:200])):
            break
        under_a_name = under_a_name or (bool(typed) and _is_short(page, over))
        if typed and (
            under_a_name or _LISTS.search(line) or not is_title(line) or over == index - 1
        ):
            return typed[1], _past_a_class(page, above[place:])
        if under_a_name and (aligned := _ITS_ALIGNMENT.search(line[:200])):
            return aligned[1] or "", above[place:]
        if under_a_name and page.is_set_low(index) and not page.is_set_low(over):
            return "", above[place:]
    return "", above


def _past_a_class(page: Page, above: list[int]) -> list[int]:
    """A line such as "Male human fighter 6" may stand between a name and its type."""
    its_class = above[1:] and describes_a_person(page.lines[above[0]])
    return above[1:] if its_class and could_head_one_monster(page, above[1]) else above


def _name_before_its_description(page: Page, above: list[int], size: str) -> Title | None:
    """As in "**Bog Leech** - a bloated worm", where the name is in bold and a dash follows."""
    index, *higher = above
    line = NUMBERED.sub("", page.lines[index])
    untitled = size and not any(is_heading(page, i) for i in higher)  # Else it is only a label.
    name, dash, _ = line.partition(": " if untitled and " - " not in line else " - ")
    if not (dash and page.bold(index, index)[:1] == [name]):
        return None
    title = read_title(name, page.starts[index], size)
    return title if title.sure and (untitled or is_vouched_for(replace(title, size=""))) else None


def is_part_of_the_block(page: Page, index: int) -> bool:
    """A section's heading, or what the block says before its figures, such as its climate."""
    line, previous = page.lines[index], page.lines[index - 1]
    if SECTION.fullmatch(line) or _BYLINE.match(line) or _SCORES_OR_RATING.match(line):
        return True
    if page.original[index].startswith(("– ", "— ")) and index not in page.headings:
        return True  # Who is quoted above.
    previous = previous or page.lines[max(0, index - 2)].removesuffix(":")
    its_value = index and previous.endswith((":", ",")) and LORE.match(previous)
    return index not in page.headings and bool(LORE.match(line) or its_value)


def _likeliest(page: Page, above: list[int]) -> int | None:
    """A title close by, else a short line just above, else a title beyond a description."""
    candidates = chain(
        (i for i in above[:1] if _is_short(page, i) and COUNT_BEFORE.match(page.lines[i])),
        (i for i in above[:2] if is_heading(page, i)),
        (i for i in above[:1] if _is_short(page, i)),
        (i for i in above if is_heading(page, i)),
        (i for i in reversed(above) if _is_short(page, i)),
    )
    return next(candidates, None)


def could_head_one_monster(page: Page, index: int) -> bool:
    line = page.lines[index]
    return is_heading(page, index) and not (_OF_MANY.search(line) or names_a_place(line))


def is_heading(page: Page, index: int) -> bool:
    return index in page.headings or is_title(NUMBERED.sub("", page.lines[index]))


def _is_short(page: Page, index: int) -> bool:
    line = page.lines[index]
    if len(line) > 80 or line.endswith((".", ",", "!")) or line.isdigit():
        return False
    if ": " in line and not INTRODUCTION.match(line):
        return False
    wrapped = line[0].islower() and index and page.lines[index - 1][-1:].islower()
    return len(line.split()) <= 6 and not wrapped


def is_vouched_for(title: Title) -> bool:
    return bool(title.count or title.level or title.size) or names_a_creature(title.name)
