"""Which of a form's readings speaks for it: the one whose outcome has the lowest rank."""

from enum import IntEnum
from functools import cache
from typing import NamedTuple, get_args

from lexicon.features import Features, WordClass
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


class FormMarks(NamedTuple):
    """All that `obscurity` asks of a form's features."""

    word_class: WordClass
    weight: int
    is_first: bool  # a dictionary files a headword under this form
    is_first_plural: bool  # or so, if it has no singular


@cache
def form_marks(features: Features) -> FormMarks:
    weight = (
        2 * bool(features.clipping)
        + 2 * (features.verb_form in _MARKED_FORMS or features.case == 5)
        + features.negated
        + 2 * (features[:3] == ("adjective", "ma", "pl"))  # tvrdí, omezení
    )
    is_plural = False
    if features.negated or features.clipping:
        is_first = False
    elif features.word_class == "verb":
        is_first = features.verb_form == "infinitive"
    elif features.word_class == "noun":
        is_plural = features.case == 1
        is_first = is_plural and features.number == "sg"
    else:
        first_gender = features.gender in ("", "ma") and features.number in ("", "sg")
        is_first = first_gender and features.case <= 1 and features.degree <= 1
    return FormMarks(features.word_class, weight, is_first, is_plural)


def obscurity(analysis: Analysis) -> int:
    """How far a reading is from what a speaker means: žena is a noun before it is from hnát."""
    labels = analysis.labels
    if "usual" in labels:
        return 0
    traits, form = analysis.traits, form_marks(analysis.tag.features)
    is_first = form.is_first or (form.is_first_plural and "plural-only" in labels)
    return (
        1
        + _NOT_HEADWORD * (not (is_first and _is_sound(analysis)))  # růže, not that of růž
        + 2 * max(3 - witnesses(traits.sources), 0)
        + (not _MARKED.isdisjoint(labels))
        + (traits.derivation not in ("", "adverb"))
        + form.weight
    )


def _is_sound(analysis: Analysis) -> bool:
    # The sources collect few interjections, so one witness will do for them.
    is_interjection = analysis.features.word_class == "interjection"
    witnessed = witnesses(analysis.traits.sources) > 1 or is_interjection
    is_plain = is_word(analysis) and _MARKED.isdisjoint(analysis.labels)
    return witnessed and is_plain and analysis.strength != "doubtful"
