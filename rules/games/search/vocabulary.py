"""Which of the common words the beginner knows.

It lays very short words, and many of those are common by their headword yet strange to a child:
ZEL, LKÁ, OŘEŠ. So it keeps to a list of headwords besides.
"""

from functools import cache

from lexicon.support.resources import table
from rules.words import Verdict
from rules.words.common import common_readings

_LISTS = {"noun": "nouns", "verb": "verbs", "adjective": "adjectives"}


def beginner_knows(verdict: Verdict) -> bool:
    return any(
        lemma in _headwords(_LISTS.get(analysis.features.word_class, "others"))
        for lemma, analysis in common_readings(verdict)
    )


@cache
def _headwords(kind: str) -> frozenset[str]:
    return frozenset(table("beginner")[kind].split())
