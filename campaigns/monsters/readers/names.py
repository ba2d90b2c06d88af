"""A monster's name, from whatever stands before its figures."""

import re
from dataclasses import dataclass, replace
from itertools import chain

from campaigns.monsters.readers.page import Page
from campaigns.monsters.readers.text import NUMBER_WORDS

SECTION = re.compile(
    r"(?:(?:legendary|bonus|lair|mythic|villain) )?(?:(?:re)?actions|traits)"
    r"|contents|stat(?:istic)?s|combat|description",
    re.IGNORECASE,
)
_KINDS = (
    "aberration|animal|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|"
    "bug|demi|fairy|fungus|magical|monst|mortal|ooze|outsider|plant|swarm|undead|vermin"
)
_SIZES = "tiny|small|medium|large|huge|gargantuan"
_TYPE = rf"((?:{_SIZES})(?: or (?:{_SIZES}))? (?:{_KINDS}).*)"
_TYPE_LINE = re.compile(rf"(?:[LNC][GNE]? )?{_TYPE}", re.IGNORECASE)
_TYPE_AFTER = re.compile(rf"(?:,| -|(?= .{{1,50}}, )) {_TYPE}", re.IGNORECASE)
_SMALL_WORDS = {"of", "the", "and", "or", "in", "a", "an", "to", "with", "from", "on", "de", "von"}
_COUNT_AFTER = re.compile(r" ?(?:\((?:[x×] ?)?([0-9]{1,3})\)|(?: x|×) ?([0-9]{1,3}))$")
_ROLLED_COUNT = re.compile(r" ?\([0-9]*[d-][0-9+]+\)$|^[0-9]*d[0-9+]+ |^[0-9]+-[0-9]+ ")
_COUNT_BEFORE = re.compile(
    rf"(?<!level )(?<!, )\b([0-9]{{1,3}}|{'|'.join(NUMBER_WORDS)}) (?:[x×] )?(?!head)(?=[^\W\d])",
    re.IGNORECASE,
)
_SENTENCE = re.compile(r"(?<!\b[A-Z][a-z])[.!?] |[:;] ")
_GRADE = re.compile(
    rf"{_SIZES}|least|lesser|intermediate|greater|minor|major|normal|common|young|adult|old|ancient",
    re.IGNORECASE,
)
_FARTHEST = 60


@dataclass(frozen=True, slots=True)
class Title:
    name: str
    start: int
    count: int = 0
    size: str = ""
    sure: bool = True


def is_title(line: str) -> bool:
    """Whether each word that matters starts with a capital, and it is not a sentence."""
    words = re.sub(r" ?\([^()]*\)", "", line[:200]).split()
    if not words or len(words) > 9 or line.endswith((".", ",", ";")) or ": " in line:
        return False
    capitals = all(not word[0].islower() or word in _SMALL_WORDS for word in words[1:])
    return words[0][0].isupper() and capitals and words[-1] not in _SMALL_WORDS


def find_title(page: Page, earliest: int, figures: int) -> Title:
    """The title of the figures at this position, looking no further back than `earliest`."""
    index = page.line_at(figures)
    start = max(earliest, page.starts[index])
    beside = page.text[start:figures].rstrip(" :,.([|-")
    sentence = _SENTENCE.split(beside)[-1].lstrip(" ,.;)")
    if re.search(r"[^\W\d]", sentence):
        title = _title(sentence, start + len(beside) - len(sentence))
        return _graded(title, page, index) if _GRADE.fullmatch(title.name) else title
    return _title_above(page, earliest, index) or Title("", figures)


def _graded(grade: Title, page: Page, below: int) -> Title:
    """A bare "Lesser" is a kind of whatever the heading above it names."""
    for index in range(below - 1, max(-1, below - _FARTHEST), -1):
        if _is_heading(page, index) and not SECTION.fullmatch(page.lines[index]):
            return replace(grade, name=f"{_title(page.lines[index], 0).name} ({grade.name})")
    return replace(grade, sure=False)


def _title_above(page: Page, earliest: int, below: int) -> Title | None:
    indexes = range(below - 1, max(-1, below - _FARTHEST), -1)
    above = [i for i in indexes if page.lines[i] and page.starts[i] >= earliest]
    above = [i for i in above if not SECTION.fullmatch(page.lines[i])]
    size = ""
    for place, index in enumerate(above[:-1][:3]):
        typed = index not in page.headings and _TYPE_LINE.fullmatch(page.lines[index])
        if typed and ("," in typed[0] or not is_title(typed[0]) or above[place + 1] == index - 1):
            size, above = typed[1], above[place + 1 :]
            break
    chosen = _likeliest(page, above)
    return None if chosen is None else _title(page.lines[chosen], page.starts[chosen], size)


def _likeliest(page: Page, above: list[int]) -> int | None:
    """A title close by, else a short line just above, else a title beyond a description."""
    candidates = chain(
        (i for i in above[:2] if _is_heading(page, i)),
        (i for i in above[:1] if _is_short(page, i)),
        (i for i in above if _is_heading(page, i)),
        (i for i in reversed(above) if _is_short(page, i)),
    )
    return next(candidates, None)


def _is_heading(page: Page, index: int) -> bool:
    return index in page.headings or is_title(page.lines[index])


def _is_short(page: Page, index: int) -> bool:
    line = page.lines[index]
    if len(line) > 80 or line.endswith((".", ",", "!")) or ": " in line or line.isdigit():
        return False
    wrapped = line[0].islower() and index and page.lines[index - 1][-1:].islower()
    return len(line.split()) <= 6 and not wrapped


def _title(text: str, start: int, size: str = "") -> Title:
    name, count = text[-300:].strip(" :.-"), 0
    if typed := _TYPE_AFTER.search(name):
        name, size = name[: typed.start()], typed[1]
    name = _ROLLED_COUNT.sub("", re.sub(r" (?:CR|Challenge) [0-9/]+$", "", name))
    if counted := _COUNT_AFTER.search(name):
        name, count = name[: counted.start()], int(counted[1] or counted[2])
    elif counted := _COUNT_BEFORE.search(name):
        word = counted[1].casefold()
        if not counted.start() or name[counted.start() - 2].islower():
            count = int(word) if word.isdigit() else NUMBER_WORDS.get(word, 0)
            name = name[counted.end() :]
    elif name[:1].islower() or (len(name.split()) > 4 and not is_title(name)):
        name = re.split(r"\b(?:an?|the|their|its) ", name)[-1]
    sure = len(name.split()) <= 6 or is_title(name)
    if not sure:
        name = " ".join(name.split()[-4:])
    return Title(_cased(name), start, count, size, sure)


def _cased(name: str) -> str:
    if not name.isupper():
        return name
    words = re.sub(r"(?<![\w'’])\w", lambda first: first[0].upper(), name.lower()).split()
    return " ".join(words[:1] + [w.lower() if w.lower() in _SMALL_WORDS else w for w in words[1:]])
