"""The words of a monster's name, in the form in which they are searched."""

import re
import unicodedata

_PLURALS = (
    ("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"), ("i", "us"),
    ("ae", "a"), ("a", "um"), ("ice", "ouse"), ("eese", "oose"), ("en", ""), ("es", "s"),
)  # fmt: skip


def words(text: str) -> list[str]:
    """Without case, accents or punctuation. A name with no letters at all is kept as it is."""
    decomposed = unicodedata.normalize("NFKD", text.casefold().replace("\0", " "))
    bare = "".join(c for c in decomposed if not unicodedata.combining(c) and c not in "'’")
    return re.findall(r"[^\W_]+", bare) or bare.split()


def forms_of(word: str) -> set[str]:
    """The word, and each singular that it could be the plural of."""
    return {word} | {
        word.removesuffix(plural) + singular
        for plural, singular in _PLURALS
        if word.endswith(plural) and len(word) > len(plural)
    }


def search_words(name: str) -> str:
    """Every form of every word, with a space on both sides of each."""
    return f" {' '.join(sorted({form for word in words(name) for form in forms_of(word)}))} "
