"""The words that slovo offers to nobody who has not asked for them."""

from functools import cache, lru_cache

from lexicon.edition.lexeme_file import Match, Profile
from lexicon.support.resources import table
from rules.words.evidence import is_common_word
from rules.words.verdict import Verdict

VULGAR_LABELS = frozenset({"vulgar", "indecent", "slur"})  # what the school's rules forbid
_RUDE_LABELS = VULGAR_LABELS | {"coarse"}


def is_vulgar(verdict: Verdict) -> bool:
    """Every reading that lets it be played is vulgar, indecent or a slur."""
    judged = verdict.judged()
    playable = [reading for reading, outcome in judged if outcome.likely == "valid"]
    # Where only a list or a ruling admits the word, any of its readings may be the one meant.
    readings = playable or [reading for reading, _ in judged]
    return bool(readings) and all(reading.analysis.labels & VULGAR_LABELS for reading in readings)


def may_be_rude(verdict: Verdict) -> bool:
    """Some reading of it, playable or not, is unfit for a child."""
    rude = [*filter(_is_rude, verdict.matches)]
    if not rude:
        return False
    # Nobody takes PRASE for the transgressive of a rude verb.
    decent = (match for match in verdict.matches if match not in rude)
    is_headword = any(lemma == verdict.form and is_common_word(its) for lemma, _, its in decent)
    forms = (each.features.verb_form for _, _, profile in rude for each in profile.analyses)
    return not (is_headword and all("transgressive" in form for form in forms))


def _is_rude(match: Match) -> bool:
    lemma, base, profile = match
    return lemma in _unsuitable() or base in _unsuitable() or _has_rude_label(profile)


@cache
def _unsuitable() -> frozenset[str]:
    return frozenset(table("unsuitable")["headwords"].split())


@lru_cache(maxsize=30_000)
def _has_rude_label(profile: Profile) -> bool:
    return any(analysis.labels & _RUDE_LABELS for analysis in profile.analyses)
