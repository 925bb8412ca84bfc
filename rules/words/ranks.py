"""Which of a form's readings speaks for it: the one whose outcome has the lowest rank."""

from enum import IntEnum
from typing import get_args

from lexicon.lexemes import Analysis
from lexicon.outcomes import Basis
from rules.words.evidence import is_word, witnesses

MAX_RULES = 500
_BASES: tuple[Basis, ...] = get_args(Basis)
_MOST_OBSCURE = 23
_NOT_HEADWORD = 4  # more than a well-founded headword can be obscure
_MARKED = frozenset({"obsolete", "rare", "dialect", "bookish", "foreign", "old-spelling"})
_MARKED_FORMS = ("imperative", "passive", "present-transgressive", "past-transgressive")


class Tier(IntEnum):
    OUTRIGHT = 0  # the spelling, a ruling or a list: readings are not asked
    NAMED_VALID = 1  # the rulebook's own word on this spelling
    NAMED_INVALID = 2
    VALID = 3
    FIRM = 4  # a ban that no unsure reading can lift
    LIKELY = 5
    WEAKLY_LIKELY = 6
    UNLIKELY = 7
    INVALID = 8
    WEAK = 9  # a doubtful reading convicts no word, and neither does one that is overridden
    NOTHING = 10


def rank(tier: Tier, basis: Basis = _BASES[0], obscurity: int = 0, order: int = 0) -> int:
    authority = tier * len(_BASES) + _BASES.index(basis)
    return (authority * (_MOST_OBSCURE + 1) + obscurity) * MAX_RULES + order


def obscurity(analysis: Analysis) -> int:
    """How far a reading is from what a speaker means: žena is a noun before it is from hnát."""
    labels = analysis.labels
    if "usual" in labels:
        return 0
    traits, features = analysis.traits, analysis.features
    return (
        1
        + _NOT_HEADWORD * (not _is_sound_headword(analysis))
        + 2 * max(3 - witnesses(traits.sources), 0)
        + 2 * bool(features.clipping)
        + 2 * (features.verb_form in _MARKED_FORMS or features.case == 5)
        + (not _MARKED.isdisjoint(labels))
        + (traits.derivation not in ("", "adverb"))
        + features.negated
        + 2 * (features[:3] == ("adjective", "ma", "pl"))  # tvrdí, omezení
    )


def _is_sound_headword(analysis: Analysis) -> bool:
    """It is the form under which a dictionary files a well-founded word: růže, not that of růž."""
    features, labels = analysis.features, analysis.labels
    # The sources collect few interjections, so one witness will do for them.
    witnessed = witnesses(analysis.traits.sources) > 1 or features.word_class == "interjection"
    if not (witnessed and is_word(analysis) and _MARKED.isdisjoint(labels)):
        return False
    if analysis.strength == "doubtful" or features.negated or features.clipping:
        return False
    if features.word_class == "verb":
        return features.verb_form == "infinitive"
    if features.word_class == "noun":
        return features.case == 1 and (features.number == "sg" or "plural-only" in labels)
    first_gender = features.gender in ("", "ma") and features.number in ("", "sg")
    return first_gender and features.case <= 1 and features.degree <= 1
