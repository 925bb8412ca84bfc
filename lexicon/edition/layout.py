"""What the edition's writer and readers agree on. Apart from `schema`, which is slow to import."""

import json
from functools import lru_cache

from lexicon.features import Features
from lexicon.lexemes import Tag, Traits

FORMAT = 2  # the first had no table `unspelled`
INDEXED_LENGTH = 9  # forms up to this length are indexed by length; the longest list has nine
# SQLite takes that index only for a query that has these very words.
IS_SHORT = f"length <= {INDEXED_LENGTH}"
# A lexeme with a shorter stem is always spelled out, so `forms` has every short word.
UNSPELLED_STEM = 6

# Every form of the lexemes `l`, by their slots `s`.
SPELLED_OUT = "lexemes AS l CROSS JOIN slots AS s ON s.pattern = l.pattern"
FORM = "s.prefix || l.stem || s.ending"


def column_of(ruleset: str) -> str:
    """The column of `verdicts` for a built-in ruleset. It also has `…_rule` and `…_basis`."""
    return ruleset.replace("-", "_")


def pack(value: Traits | tuple[Tag, ...]) -> str:
    """Fields are stored by position, so a new one must come last and have a default."""
    return json.dumps(value, default=sorted, separators=(",", ":"), ensure_ascii=False)


def unpack_traits(packed: str) -> Traits:
    sources, strength, derivation, *sets = json.loads(packed)
    return Traits(tuple(sources), strength, derivation, *map(frozenset, sets))


@lru_cache(10_000)  # the supplement is opened anew after each fetched page
def unpack_tags(packed: str) -> tuple[Tag, ...]:
    return tuple(
        Tag(Features(*features), strength, frozenset(labels))
        for features, strength, labels in json.loads(packed)
    )
