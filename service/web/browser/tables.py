"""How each view is shown and filtered. Its title and description are in messages/browse.toml."""

from collections.abc import Mapping
from typing import NamedTuple, get_args

from lexicon.features import STRENGTHS, WordClass
from lexicon.outcomes import Answer

ANSWERS: tuple[str, ...] = get_args(Answer)
ANY_RULESET: tuple[str, ...] = ()


class TableSpec(NamedTuple):
    shown: str  # columns, parted by spaces
    exported: str = ""  # further columns, for CSV
    searched: str = ""  # the column that the search box looks in
    choices: Mapping[str, tuple[str, ...]] = {}  # columns that a menu filters by
    sortable: tuple[str, ...] = ()  # the first is the usual order, highest first
    keyed: bool = False  # has an `id`, in Czech order unless it is sortable
    licensed: bool = False  # a word list, of which a visitor sees one page for each search


_CHALLENGED = TableSpec(
    "word ruleset challenges times_unknown verdict last_challenged ruling",
    searched="word",
    choices={"ruleset": ANY_RULESET},
    sortable=("challenges", "times_unknown", "last_challenged", "word"),
)

TABLES = {
    "headwords": TableSpec(
        "headword word_class gender derived_from labels sources strength",
        exported="derivation",
        searched="headword",
        choices={"word_class": get_args(WordClass), "strength": STRENGTHS},
        keyed=True,
        licensed=True,
    ),
    "forms": TableSpec("form headwords", "length", searched="form", keyed=True, licensed=True),
    "rules": TableSpec(
        "ruleset clause explanation invalid unknown valid",
        exported="rule",
        choices={"ruleset": ANY_RULESET},
    ),
    "sources": TableSpec("source makers licence version rejected_rows", exported="url"),
    "rulings": TableSpec(
        "ruling word decision scope ruleset state reason member made_at",
        exported="word_class gender revoked_at revoked_by revocation_reason",
        searched="word",
        choices={
            "ruleset": ANY_RULESET,
            "decision": ("admit", "ban"),
            "state": ("in-force", "revoked"),
        },
        sortable=("ruling", "word", "member", "made_at"),
    ),
    "challenges": TableSpec(
        "made_at word verdict ruleset rule basis origin edition",
        exported="play",
        searched="word",
        choices={"ruleset": ANY_RULESET, "verdict": ANSWERS},
        sortable=("id",),
        keyed=True,
    ),
    "lists": TableSpec("list ruleset shortest longest words imported_at"),
    "disagreements": TableSpec(
        "word disagreement rule list ruleset",
        searched="word",
        choices={
            "ruleset": ANY_RULESET,
            "disagreement": tuple(f"we-say-{answer}" for answer in ANSWERS),
        },
        keyed=True,
        licensed=True,
    ),
    "challenged_words": _CHALLENGED,
    "unknown_words": _CHALLENGED._replace(
        sortable=("times_unknown", "challenges", "last_challenged", "word")
    ),
}


def datasette_metadata() -> dict[str, object]:
    return {
        name: {"sortable_columns": table.sortable, "sort_desc": next(iter(table.sortable), None)}
        for name, table in TABLES.items()
    }
