"""The words that a pupil knows: for the finder, the beginner's computer, hints and the review."""

from collections.abc import Iterator
from functools import lru_cache

from lexicon.edition.lexeme_file import Profile
from lexicon.lexemes import Analysis
from rules.words.verdict import Verdict
from rules.words.vulgar import may_be_rude

# Majka has frequent words, and the spelling checker leaves out the names and slips among them.
_WITNESSES = frozenset({"majka", "hunspell"})
_SOLE_SOURCE = ("majka",)  # as in an edition that was built of nothing else
_SMALL_WORDS = "grammar"  # our own table of pronouns, prepositions and the like
_PLAIN_LABELS = frozenset({"usual", "everyday", "reflexive", "modern", "plural-only"})
_VOCATIVE = 5
_PROFILES_REMEMBERED = 30_000


def is_common(verdict: Verdict) -> bool:
    """It is surely valid as a plain form of a well-known headword, and no reading is rude."""
    return any(common_readings(verdict))


def common_readings(verdict: Verdict) -> Iterator[tuple[str, Analysis]]:
    """Those that make it common, each with its headword."""
    if verdict.verdict != "valid" or verdict.unsure or may_be_rude(verdict):
        return
    matches = verdict.matches
    # Open data vouches for a headword even where a dictionary's entry has replaced its forms.
    known = {lemma for lemma, _, profile in matches if is_well_known(profile)}
    for lemma, _, profile in matches:
        for analysis in _plain_analyses(profile) if lemma in known else ():
            passes = verdict.ruleset.judge(analysis).likely == "valid"
            if passes and not _is_old_infinitive(verdict.form, lemma, analysis):
                yield lemma, analysis


@lru_cache(_PROFILES_REMEMBERED)
def is_well_known(profile: Profile) -> bool:
    return any(
        traits.strength == "attested" and _has_witnesses(traits.sources)
        for traits, _, _ in profile.analyses
    )


def _has_witnesses(sources: tuple[str, ...]) -> bool:
    if _SMALL_WORDS in sources:
        return len(sources) > 1
    return _WITNESSES.issubset(sources) or sources == _SOLE_SOURCE


@lru_cache(_PROFILES_REMEMBERED)
def _plain_analyses(profile: Profile) -> tuple[Analysis, ...]:
    return tuple(filter(_is_plain, profile.analyses))


def _is_plain(analysis: Analysis) -> bool:
    """Not so VDER, KROŤ or DUBE, though their headwords are known to all."""
    features = analysis.features
    return (
        analysis.strength != "doubtful"
        and analysis.labels <= _PLAIN_LABELS
        and features.verb_form not in ("imperative", "passive")
        and "transgressive" not in features.verb_form
        and features.case != _VOCATIVE
        and (features.word_class == "verb" or not features.negated)
        and not features.clipping
    )


def _is_old_infinitive(form: str, lemma: str, analysis: Analysis) -> bool:
    return analysis.features.verb_form == "infinitive" and form not in (lemma, f"ne{lemma}")
