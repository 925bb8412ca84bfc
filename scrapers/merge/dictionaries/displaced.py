"""Open data's forms for a place in which the entry gives another: ruky, where SSJČ has ruce."""

import re
from collections.abc import Iterator

from lexicon.entries import NOT_IN_ENTRY, Entry, GivenForm
from lexicon.features import Features
from lexicon.inflection.evidence import covers
from lexicon.lexemes import Tag
from scrapers.merge.dictionaries.tables import affirmative, cell_of, has_free_variants

Forms = list[tuple[str, Tag]]

_FREE_ENDING = re.compile("(ou|[iuí]|me?)$")  # píši, píšu; píší, píšou; nesem


def with_displaced(entry: Entry, forms: Forms, own: Forms, tabled: Forms) -> Forms:
    """The `forms`, with those marked. `own` are what the entry's hints alone make of the word."""
    printed = [(form, tag) for form, tag in own if tag.strength == "attested"]
    rivals = {
        rival
        for hint in entry.hints
        if (cell := _displacing_cell(hint))
        for rival in _rivals(cell, forms, printed, tabled)
    }
    marked: Forms = []
    for form, tag in forms:
        features = tag.features
        if any(_follows(form, features, *rival) for rival in rivals):
            marked.append((form, tag._replace(labels=tag.labels | {NOT_IN_ENTRY})))
        elif features.case != 5 or (form, cell_of(features._replace(case=1))) not in rivals:
            marked.append((form, tag))  # a vocative goes with its nominative, not against it
    return marked


def _displacing_cell(hint: GivenForm) -> Features | None:
    """A form with a label (`řidč. -u`) is an alternative too. Pronouns are known in full."""
    features = hint.features
    if features is None or hint.alternative or hint.labels or features.verb_form == "infinitive":
        return None
    if features.degree == 2 and features.word_class == "adjective":
        return features._replace(gender="ma", number="sg", case=1)
    return features if features.word_class in ("noun", "verb") or features.degree == 2 else None


def _rivals(
    cell: Features, forms: Forms, printed: Forms, tabled: Forms
) -> Iterator[tuple[str, Features]]:
    def inside(tagged: Forms) -> Forms:
        plain = (item for item in tagged if not item[1].features.negated)
        return [(form, tag) for form, tag in plain if covers(cell, tag.features)]

    def key(form: str) -> str:
        return _FREE_ENDING.sub("", form) if has_free_variants(cell) else form

    if inside(printed):  # a hint that fitted no cell tells us nothing
        admitted = {key(form) for form, _ in inside(printed) + inside(tabled)}
        for form, tag in inside(forms):
            if key(form) not in admitted and not tag.features.clipping:
                yield form, cell_of(tag.features)


def _follows(form: str, features: Features, rival: str, cell: Features) -> bool:
    """Whether it is the rival, its negation, or in the same row: tisknul, netisknul, tisknula."""
    spelling = affirmative(form) if features.negated else form
    if cell.degree == 2 and features.degree > 1:
        return spelling.removeprefix("nej" * (features.degree == 3)).startswith(rival[:-1])
    if cell_of(features) != cell:
        return False
    return spelling == rival or (cell.verb_form in ("past", "passive") and spelling[:-1] == rival)
