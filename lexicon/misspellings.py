"""The usual slips of Czech spelling, from data/misspellings.toml."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, combinations

from lexicon.support.messages import Language
from lexicon.support.resources import table

TWO_SLIPS_FROM = 5  # letters; two changes turn almost any shorter string into a word

Change = tuple[int, int, str]  # from where to where in a form, and what belongs there


def corrections(forms: Sequence[str]) -> dict[str, tuple[list[str], list[str]]]:
    """What each form would be without one slip, and without two. Few of these are words."""
    # Each pattern goes once over all the forms, which is much quicker than form by form.
    text = "\n".join(forms)
    starts = list(accumulate((len(form) + 1 for form in forms), initial=0))
    changes: dict[int, list[Change]] = {}
    for wrong, pattern, right in slips():
        for found in re.finditer(pattern, text, re.MULTILINE) if wrong in text else ():
            place = bisect_right(starts, start := found.start()) - 1
            start -= starts[place]
            changes.setdefault(place, []).append((start, start + len(wrong), right))
    return {forms[place]: _changed(forms[place], its) for place, its in changes.items()}


def impossibility(form: str) -> dict[Language, str] | None:
    """The sentence that says why Czech cannot have this spelling, if it cannot."""
    found = _impossible().search(form)
    return table("misspellings")["impossible"][(found.lastindex or 0) - 1] if found else None


@cache
def slips() -> list[tuple[str, str, str]]:
    """The wrong letters, a pattern that finds them where they may be wrong, and the right ones."""
    return [
        (
            wrong := slip["wrong"],
            f"{wrong}(?<={slip.get('after', '')}{wrong})(?={slip.get('before', '')})",
            slip["right"],
        )
        for slip in table("misspellings")["slips"]
    ]


def _changed(form: str, changes: list[Change]) -> tuple[list[str], list[str]]:
    once = [form[:start] + right + form[end:] for start, end, right in changes]
    if len(changes) < 2 or len(form) < TWO_SLIPS_FROM:
        return once, []
    return once, [
        form[:start] + right + form[end:later] + also + form[last:]
        for (start, end, right), (later, last, also) in combinations(sorted(changes), 2)
        if end <= later
    ]


@cache
def _impossible() -> re.Pattern[str]:
    return re.compile(
        "|".join(f"({each['wrong']})" for each in table("misspellings")["impossible"])
    )
