"""Which words the beginner knows."""

from functools import cache

from lexicon.lexemes import Reading
from lexicon.support.resources import table
from rules.words import Verdict
from rules.words.vulgar import VULGAR_LABELS

_PLAIN_LABELS = frozenset({"usual", "everyday", "reflexive", "modern", "plural-only"})
_RUDE_LABELS = VULGAR_LABELS | {"coarse", "indecent"}
_LISTS = {"noun": "nouns", "verb": "verbs", "adjective": "adjectives"}
_VOCATIVE = 5


def is_everyday(verdict: Verdict) -> bool:
    """It is a plain, attested form of a headword that a child knows, and no reading is rude."""
    return not may_be_rude(verdict) and any(
        outcome.verdict == "valid" and not outcome.unsure and _is_plain(reading)
        for reading, outcome in verdict.judged()
    )


def may_be_rude(verdict: Verdict) -> bool:
    return any(reading.analysis.labels & _RUDE_LABELS for reading in verdict.readings)


@cache
def headwords(kind: str) -> frozenset[str]:
    return frozenset(table("beginner")[kind].split())


def _is_plain(reading: Reading) -> bool:
    analysis, features = reading.analysis, reading.analysis.features
    is_verb = features.word_class == "verb"
    is_old_infinitive = features.verb_form == "infinitive" and reading.form != reading.lemma
    return (
        reading.lemma in headwords(_LISTS.get(features.word_class, "others"))
        and analysis.traits.strength == "attested"
        and analysis.strength != "doubtful"
        and analysis.labels <= _PLAIN_LABELS
        and features.verb_form not in ("imperative", "passive", "transgressive")
        and features.case != _VOCATIVE
        and (is_verb or not features.negated)
        and not (features.clipping or is_old_infinitive)
    )
