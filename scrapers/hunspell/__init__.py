"""hunspell cs_CZ: 155,000 lower-case entries whose flags make forms but name no grammar.

Most flags do several jobs, so the word class follows from the flags and the ending together.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from lexicon.entries import Entry
from lexicon.features import Gender, WordClass
from scrapers.hunspell.affixes import SOURCE
from scrapers.hunspell.dictionary import Dictionary

__all__ = ["SOURCE", "Dictionary", "entries_of", "kinds_of"]


class Kind(NamedTuple):
    """One headword that a line stands for. A line can be several: hnát/HI."""

    word_class: WordClass
    gender: Gender
    flags: str  # those of the line that inflect this headword
    plural_only: bool = False


# The flags that show a kind, the ending that it needs, and the flags that inflect it.
_KINDS: list[tuple[str, str, Kind]] = [
    ("PU", "", Kind("noun", "ma", "PUVDI")),
    ("V", "", Kind("noun", "ma", "VZQ")),
    ("D", "[eéou]s", Kind("noun", "ma", "D")),
    ("HD", "y", Kind("noun", "mi", "HD", plural_only=True)),
    ("HL", "[^y]", Kind("noun", "mi", "HLQR")),
    ("S", "[^íeě]", Kind("noun", "mi", "S")),
    ("S", "[eě]", Kind("noun", "mi", "S", plural_only=True)),
    ("Z", "[^a]y", Kind("noun", "f", "ZQ", plural_only=True)),
    ("Z", "[^y]|ay", Kind("noun", "f", "ZQI")),
    ("K", "[^ýíeěa]", Kind("noun", "f", "KI")),
    ("C", "[eě]", Kind("noun", "f", "C", plural_only=True)),
    ("C", "eč", Kind("noun", "f", "C")),
    ("Y", "á", Kind("noun", "f", "Y")),
    ("M", "a", Kind("noun", "n", "MQ", plural_only=True)),
    ("M", "[^a]", Kind("noun", "n", "MQR")),
    ("K", "[eěa]", Kind("noun", "n", "K")),
    ("SC", "í", Kind("noun", "n", "SC")),
    ("C", "o", Kind("noun", "n", "C")),
    ("Y", "é", Kind("noun", "n", "Y")),
    ("Y", "[ýí]|ův|in", Kind("adjective", "", "Y")),
    ("AJBTC", "t|ci", Kind("verb", "", "AJBTCI")),
]
_LONE_Q = Kind("noun", "mi", "QR")
_IRREGULAR_VERB = Kind("verb", "", "I")
# The flag I adds -i to an infinitive, but to a numeral too: šesti, dvaceti.
_INFINITIVE = re.compile("([aáeěéiíyýsc]|ou)t$(?<!šest|evět|náct|esát)(?<![aiř]cet)")


def kinds_of(word: str, flags: str) -> tuple[Kind, ...]:
    """The headwords that a line stands for. An uninflected word or a loose form has none."""
    return _kinds(word[-4:] if "I" in flags else word[-2:], flags)


@lru_cache(maxsize=16_384)
def _kinds(end: str, flags: str) -> tuple[Kind, ...]:
    found: dict[tuple[WordClass, Gender], Kind] = {}
    for shown_by, ending, kind in _KINDS:
        if any(flag in flags for flag in shown_by) and re.search(f"(?:{ending})$", end):
            key = kind.word_class, kind.gender
            both = found[key].flags + kind.flags if key in found else kind.flags
            found[key] = found.get(key, kind)._replace(flags=both)
    if "Q" in flags and not set(flags) & set("ZMHLV") and end[-1] not in "aoy":
        found["noun", "mi"] = _LONE_Q
    if "I" in flags and not set(flags) & set("PUZK") and _INFINITIVE.search(end):
        found.setdefault(("verb", ""), _IRREGULAR_VERB)
    return tuple(
        kind._replace(flags="".join(flag for flag in flags if flag in kind.flags))
        for kind in found.values()
    )


def entries_of(word: str, flags: str) -> Iterator[tuple[Entry, str]]:
    """Each headword of a line, with the flags that make its forms."""
    for kind in kinds_of(word, flags):
        entry = Entry(word, kind.word_class, SOURCE, kind.gender, plural_only=kind.plural_only)
        yield entry, kind.flags
