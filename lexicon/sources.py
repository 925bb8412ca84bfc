"""The ids by which entries, lexemes and rulesets name the sources of words."""

from lexicon.support.resources import table

SSJC, SSC, SCS, PRIRUCKA = DICTIONARIES = ("ssjc", "ssc", "scs", "prirucka")
INFERRED = "inferred-from-list"  # a headword recovered from the words of a closed list


def is_open_data(source: str) -> bool:
    """The manifest is the one list of the open sources."""
    return source in table("sources")


def is_rulebook(source: str) -> bool:
    return source.endswith("-rulebook")
