"""A monster's name in the sentence that leads up to its figures."""

import re
from dataclasses import dataclass

from campaigns.games.d20.readers.creatures import names_a_creature
from combat.plurals import NUMBER_WORDS

COUNT = rf"[0-9]*d[0-9]+(?:\+[0-9]+)?|[0-9]{{1,3}}(?:-[0-9]{{1,3}})?|{'|'.join(NUMBER_WORDS)}"
_A_HOARD = 50
_ARTICLES = "an?|the|their|its|his|her|some|several|another|each|these|this"
_PLACING = "in|on|at|from|with|under|behind|near|into|inside|around|over|wielding|wearing|carrying"
_OTHER_WORDS = (
    "and|or|but|of|to|by|for|as|is|are|was|were|has|have|will|can|that|who|which|here|there|if|when"
    "|it|he|she|they|you|use|uses|see|not"
)
_DETERMINER = re.compile(
    rf"(?P<placed>\b(?:{_PLACING}|area|room|level) )?"
    rf"(?<![\w'’.,-])(?:(?:{_ARTICLES}) )?(?:(?P<count>{COUNT})|{_ARTICLES}) (?:[x×] )?(?=[^\W\d])"
    rf"(?!(?:{_OTHER_WORDS}|(?:pair|group|pack|band|swarm) of|gp|sp|feet|ft|turns?|rounds?)\b)",
    re.IGNORECASE,
)
_BREAK = re.compile(rf"[,;(]|\b(?:(?P<placing>{_PLACING})|{_OTHER_WORDS})\b(?!-)")
_PLURAL = re.compile(r"(?:[a-z]{2}(?<!ou|[sui]s)(?<![su])s|men)(?= [a-z])")
_THE_OBJECT = re.compile(r"[a-z](?<!\band)(?<!\bis)(?<!\bare)(?<!\bby) the $")
_WHAT_SOMEONE_IS = re.compile(r"\b(?:[Hh]e|[Ss]he) is an? $")
_PERSON = re.compile(
    r"([A-Z][\w'’-]+(?: [A-Z][\w'’-]+){0,2}), "
    r"(?:an? )?(?i:lawful|neutral|chaotic|[LNC][GNE]|male|female)\b"
)
_NAMING = re.compile(r"(?:\b(?:named|called|is|by|and)|,) $")
_PROPER = re.compile(r"(?<=[a-z,] )[A-Z][\w'’-]+(?: (?:(?:of|the) ){0,2}[A-Z][\w'’-]+){0,4}$")
_JUST_BEFORE = re.compile(rf"(?<![\w-])(?:({COUNT})|{_ARTICLES})(?: [a-z]+)?? $", re.IGNORECASE)
_A_PAIR = re.compile(r"\ba (?:pair|brace) of ", re.IGNORECASE)
_A_PLACE = re.compile(rf"\b(?:{_PLACING}|by|beside|beneath) (?:{_ARTICLES}) $", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Mention:
    name: str
    count: str = ""
    sure: bool = True


def reads_as_a_name(text: str) -> bool:
    """A few words, with none of those that make a sentence."""
    return len(text.split()) <= 4 and not _BREAK.search(text.replace(" of ", " "))


def find_mention(sentence: str, bold: list[str]) -> Mention:
    sentence = _A_PAIR.sub("two ", sentence)
    marked = _in_bold(sentence, bold)
    if marked and marked.sure:
        return marked
    if person := _PERSON.match(sentence):
        return Mention(person[1])
    phrase = _after_a_determiner(sentence)
    if phrase and phrase.sure and not marked:
        return phrase
    if not marked and (proper := _PROPER.search(sentence)):
        return Mention(proper[0], sure=bool(_NAMING.search(sentence, 0, proper.start())))
    return marked or phrase or Mention(" ".join(sentence.split()[-4:]), sure=False)


def _in_bold(sentence: str, bold: list[str]) -> Mention | None:
    """Bold is the monster's if the figures follow it at once, or if it is counted.

    Where something else is counted, "by the stove" only tells where that is.
    """
    counts = any(one["count"] and not one["placed"] for one in _DETERMINER.finditer(sentence))
    for text in reversed(bold):
        name = text.strip(" :.,")
        before, found, after = sentence.rpartition(name) if name else ("", "", "")
        if found and counts and _A_PLACE.search(before):
            if not after:
                return Mention(name, sure=False)
        elif found:
            if own := re.match(rf"({COUNT}) (.+)", name, re.IGNORECASE):
                return Mention(own[2], own[1])
            counted = _JUST_BEFORE.search(before)
            return Mention(name, (counted and counted[1]) or "", bool(counted) or after[:1] in ",")
    return None


def _after_a_determiner(sentence: str) -> Mention | None:
    found = [one for one in _DETERMINER.finditer(sentence) if not one["placed"]]
    if not found:
        return None
    count, rest = found[-1]["count"] or "", sentence[found[-1].end() :]
    stop = _BREAK.search(rest)
    name = rest[: stop.start() if stop else None].strip()
    if count.isdigit() and int(count) >= _A_HOARD:
        return Mention(name, count, sure=names_a_creature(name))
    if count and (plural := _PLURAL.search(name)):
        return Mention(name[: plural.end()], count, sure=len(found) == 1)
    # "The" after a verb may be anything that the sentence speaks of.
    an_object = _THE_OBJECT.search(sentence, 0, found[-1].end())
    placed = count and stop and (stop["placing"] or stop[0] == "here")
    complete = not an_object and bool(placed or not stop)
    complete = complete and not _WHAT_SOMEONE_IS.search(sentence, 0, found[-1].end())
    return Mention(name, count, complete and len(name.split()) <= 3) if name else None
