"""Czech letters: one spelling for any input, CH as a tile, and alphabetical order."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

# Letters of one group differ only when the rest of the word is the same. "¢" stands for ch.
_ALPHABET = "aá b c č dď eéě f g h ¢ ií j k l m nň oó p q r ř s š tť uúů v w x yý z ž"
_ORDER = _ALPHABET.split()
LETTERS = "".join(_ORDER).replace("¢", "")
_TILE = re.compile("ch|.", re.DOTALL)
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))


def normalise(word: str) -> str:
    """The word as the edition spells it: lower case, composed accents, no space around it."""
    if not word.isalpha():
        word = word.translate(_INVISIBLE).strip()
    return unicodedata.normalize("NFC", word.lower())


def normalise_all(words: Sequence[str]) -> list[str]:
    """`normalise` for each word, in one pass where they are all plain."""
    if words and "".join(words).isalpha():
        return unicodedata.normalize("NFC", "\n".join(words).lower()).split("\n")
    return list(map(normalise, words))


def split_ch(word: str) -> list[str]:
    """The letters of a lower-case word, with ch as one."""
    return _TILE.findall(word)


def strip_accents(word: str) -> str:
    decomposed = unicodedata.normalize("NFD", word)
    return "".join(char for char in decomposed if not unicodedata.combining(char))


class _Ranks(dict[int, str]):
    """Each character's place in the alphabet, as a character. A foreign letter joins its base."""

    def __missing__(self, code: int) -> str:
        char = chr(code)
        base = {"ł": "l", "ø": "o", "đ": "d", "ß": "s"}.get(char, strip_accents(char)[:1])
        self[code] = self[ord(base)] if base and base in LETTERS else chr(min(code + 128, 0xD7FF))
        return self[code]


_RANKS = _Ranks({ord(c): chr(64 + rank) for rank, group in enumerate(_ORDER) for c in group})
_RANKS.update({ord(" "): "!", ord("-"): "#"})


def letter_ranks(word: str) -> str:
    """A lower-case word's letters as their places in the alphabet. C and h are still two."""
    return word.translate(_RANKS)


C_AND_H, CH = letter_ranks("ch"), letter_ranks("¢")


def sort_key(word: str) -> str:
    """A key for Czech order. Python and SQLite both sort it rightly as plain text."""
    lower = word.lower()
    # Within each group above, code points already run in Czech order, so the word breaks ties.
    return f"{letter_ranks(lower).replace(C_AND_H, CH)} {lower}"


def sort_keys(words: Sequence[str]) -> list[str]:
    """`sort_key` for each word, in one pass. None may have a line break."""
    lower = "\n".join(words).lower()
    ranks = letter_ranks(lower).replace(C_AND_H, CH).split(letter_ranks("\n"))
    return list(map(" ".join, zip(ranks, lower.split("\n"), strict=True))) if words else []


@lru_cache(maxsize=200)
def accent_variants(letter: str) -> list[str]:
    """The Czech letters that look like this one when typed without diacritics."""
    base = strip_accents(letter)
    return [other for other in LETTERS if strip_accents(other) == base] or [letter]
