"""The rulesets that have columns in the tables, and what those are called."""

import re
from collections.abc import Iterable

from lexicon.alphabet import strip_accents
from lexicon.features import Features

MAX_RULESETS = 30
PARTS = ("", "_rule", "_basis")
WHOLE_FORM = "_form"  # beside a reading's verdict, that of its form
# The other columns of `forms`, `readings` and `short_words`.
_TAKEN = {
    *Features._fields,
    *("id", "form", "forms", "length", "letters", "headwords", "outcome", "content", "headword"),
    *("headword_id", "position", "reading_cs", "reading_en", "grammatical_case", "derivation"),
    *("derived_from", "labels", "sources", "source_count", "strength", "verdict", "rule", "lang"),
    *("explanation", "ruleset", "list", "disagreement", "word", "rowid"),
}


def column_names(names: Iterable[str]) -> dict[str, str]:
    """For each ruleset's name a plain one that no other column has. It takes its parts too."""
    columns: dict[str, str] = {}
    taken, parts = set(_TAKEN), (*PARTS, WHOLE_FORM)
    for name in names:
        column = "_".join(re.findall("[a-z0-9]+", strip_accents(name).lower()))
        while not column[:1].isalpha() or any(column + part in taken for part in parts):
            column = f"club_{column}".rstrip("_")
        columns[name] = column
        taken.update(column + part for part in parts)
    return columns


def quoted_columns(columns: Iterable[str]) -> str:
    """For SQL. A club may call its ruleset "order"."""
    return ", ".join(f"[{column}{part}]" for column in columns for part in PARTS)
