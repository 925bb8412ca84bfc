"""The usual slips of Czech spelling, from data/misspellings.toml."""

import re
from collections.abc import Iterator
from functools import cache

from lexicon.support.messages import Language
from lexicon.support.resources import table

TWO_SLIPS_FROM = 5  # letters; two changes turn almost any shorter string into a word


def corrections(form: str) -> list[list[str]]:
    """What a form would be without one slip, and then without two. Few of these are words."""
    once = dict.fromkeys(_corrected(form))
    twice = (word for each in once for word in _corrected(each) if word != form)
    return [list(once), list(dict.fromkeys(twice)) if len(form) >= TWO_SLIPS_FROM else []]


def impossibility(form: str) -> dict[Language, str] | None:
    """The sentence that says why Czech cannot have this spelling, if it cannot."""
    faults = table("misspellings")["impossible"]
    return next((fault for fault in faults if re.search(fault["wrong"], form)), None)


def _corrected(form: str) -> Iterator[str]:
    for wrong, right in _slips():
        for found in wrong.finditer(form):
            yield form[: found.start()] + right + form[found.end() :]


@cache
def _slips() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(slip["wrong"]), slip["right"]) for slip in table("misspellings")["slips"]]
