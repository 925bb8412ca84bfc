"""Which language a visitor reads."""

import re

from lexicon.support.messages import Language

_READS: dict[str, Language] = {"cs": "cs", "sk": "cs", "en": "en"}
_ENTRY = re.compile(r"\s*([a-z]+)[-\w]*\s*(?:;\s*q=([01](?:\.\d{0,3})?))?\s*")


def preferred(accept_language: str, default: Language) -> Language:
    """Slovak readers get Czech, and readers of any other language English."""
    matches = map(_ENTRY.fullmatch, accept_language[:500].lower().split(","))
    weighted = [(match[1], float(match[2] or 1)) for match in matches if match]
    for name, weight in sorted(weighted, key=lambda entry: -entry[1]):
        if weight and name in _READS:
            return _READS[name]
    return "en" if weighted else default
