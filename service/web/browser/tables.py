"""How each view is shown and filtered. The area `browse` has its title and description."""

from collections.abc import Mapping
from typing import NamedTuple, get_args

from lexicon.features import STRENGTHS, WordClass
from lexicon.outcomes import Answer

ANSWERS: tuple[str, ...] = get_args(Answer)
ANY_RULESET: tuple[str, ...] = ()


class TableSpec(NamedTuple):
    keys: tuple[str, ...]  # the columns that name a row
    shown: str = ""  # the columns at /committee, parted by spaces; without them it is only at /db
    exported: str = ""  # further columns, for CSV
    searched: str = ""  # the column that the search box looks in
    choices: Mapping[str, tuple[str, ...]] = {}  # columns that a menu filters by
    sortable: tuple[str, ...] = ()  # the first is the usual order, highest first
    facets: str = ""  # those that /db offers; with `judged`, also each ruleset's column
    large: bool = False  # it is paged by its keys
    judged: bool = False  # it needs today's verdicts
    licensed: bool = False  # a word list, of which a visitor sees one page for each search
    ticked: bool = False  # a member can tick its words, to rule on them together

    @property
    def numbered(self) -> bool:
        """Whether its ids are in the Czech order of its words."""
        return self.licensed and "id" in self.keys

    @property
    def has_readings(self) -> bool:
        """Whether its rows are readings, which are judged as they are read."""
        return "position" in self.keys


_CHALLENGED = TableSpec(
    ("word", "ruleset"),
    "word ruleset challenges times_unknown verdict last_challenged ruling",
    searched="word",
    choices={"ruleset": ANY_RULESET},
    sortable=("challenges", "times_unknown", "last_challenged", "word"),
    facets="ruleset verdict",
    ticked=True,
)
_WORDS = TableSpec(("id",), searched="form", large=True, judged=True, licensed=True)

TABLES = {
    "headwords": _WORDS._replace(
        shown="headword word_class gender derived_from labels sources strength",
        exported="derivation",
        searched="headword",
        choices={"word_class": get_args(WordClass), "strength": STRENGTHS},
        facets="word_class gender derivation labels sources strength",
        judged=False,
    ),
    "forms": _WORDS._replace(shown="form headwords", exported="length", facets="length"),
    "readings": _WORDS._replace(
        keys=("form", "headword_id", "position"),
        facets="length word_class gender number grammatical_case verb_form source_count strength",
    ),
    "headword_forms": _WORDS._replace(
        keys=("headword_id", "form", "position"), searched="headword"
    ),
    "short_words": _WORDS._replace(keys=("form",), facets="letters", large=False),
    "rules": TableSpec(
        ("ruleset", "rule"),
        "ruleset clause explanation invalid unknown valid",
        exported="rule",
        choices={"ruleset": ANY_RULESET},
        facets="ruleset effect",
        judged=True,
    ),
    "sources": TableSpec(("source",), "source makers licence version rejected_rows", "url"),
    "rulings": TableSpec(
        ("ruling",),
        "ruling word decision scope ruleset state reason member made_at",
        exported="word_class gender revoked_at revoked_by revocation_reason",
        searched="word",
        choices={
            "ruleset": ANY_RULESET,
            "decision": ("admit", "ban"),
            "state": ("in-force", "revoked"),
        },
        sortable=("ruling", "word", "member", "made_at"),
        facets="ruleset decision scope state member reason",
    ),
    "challenges": TableSpec(
        ("id",),
        "made_at word verdict ruleset rule basis origin edition",
        exported="play",
        searched="word",
        choices={"ruleset": ANY_RULESET, "verdict": ANSWERS},
        sortable=("id",),
        facets="ruleset verdict rule basis origin",
        large=True,
    ),
    "lists": TableSpec(("id",), "list ruleset shortest longest words imported_at"),
    "disagreements": _WORDS._replace(
        keys=("id", "ruleset"),
        shown="word disagreement rule list ruleset",
        searched="word",
        choices={
            "ruleset": ANY_RULESET,
            "disagreement": tuple(f"we-say-{answer}" for answer in ANSWERS),
        },
        facets="ruleset list disagreement rule",
    ),
    "changed_verdicts": TableSpec(
        ("change",),
        "word verdict_before verdict entry rule ruleset",
        exported="headword url run",
        searched="word",
        choices={"ruleset": ANY_RULESET, "verdict_before": ANSWERS, "verdict": ANSWERS},
        facets="run ruleset verdict_before verdict rule",
        large=True,
        licensed=True,
    ),
    "challenged_words": _CHALLENGED,
    "unknown_words": _CHALLENGED._replace(
        sortable=("times_unknown", "challenges", "last_challenged", "word")
    ),
}

# The tables and columns that hold a table's key.
LINKS = {
    "headwords": [("readings", "headword_id"), ("headword_forms", "headword_id")],
    "short_words": [("readings", "form"), ("challenges", "word"), ("rulings", "word")],
    "rulings": [("challenged_words", "ruling")],
}


def datasette_metadata() -> dict[str, object]:
    return {
        name: {"sort_desc": table.sortable[0]} for name, table in TABLES.items() if table.sortable
    }
