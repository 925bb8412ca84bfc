"""The words that slovo offers to nobody who has not asked for them."""

from rules.words.verdict import Verdict

VULGAR_LABELS = frozenset({"vulgar", "slur"})


def is_vulgar(verdict: Verdict) -> bool:
    """Every reading that lets it be played is a vulgarism or a slur."""
    judged = verdict.judged()
    playable = [reading for reading, outcome in judged if outcome.likely == "valid"]
    # Where only a list or a ruling admits the word, any of its readings may be the one meant.
    readings = playable or [reading for reading, _ in judged]
    return bool(readings) and all(reading.analysis.labels & VULGAR_LABELS for reading in readings)
