"""Open data's forms for a place in which the entry gives another: ruky, where SSJČ has ruce."""

import re
from collections.abc import Callable, Sequence

from lexicon.entries import NOT_IN_ENTRY, Entry, GivenForm
from lexicon.features import Features
from lexicon.inflection.evidence import covers
from lexicon.lexemes import Tag
from scrapers.merge.dictionaries.tables import affirmative, cell_of, has_free_variants

Forms = list[tuple[str, Tag]]

_FREE_ENDING = re.compile("(ou|[iuí]|me?)$")  # píši, píšu; píší, píšou; nesem


def with_displaced(entry: Entry, forms: Forms, own: Forms, tabled: Forms) -> Forms:
    """Mark those of the `forms`. `own` are what the entry's hints alone make of the headword."""
    given = [hint for hint in entry.hints if _displaces(hint)]
    shown = [tag.features for _, tag in own if tag.strength == "attested"]
    # A hint that fitted no cell tells us nothing of the forms in it.
    given = [hint for hint in given if any(covers(hint.features, one) for one in shown)]
    if not given:
        return forms
    is_borne_out = _bearing_out(own, tabled)

    def marked(form: str, tag: Tag) -> Tag:
        is_given = any(_is_about(hint, tag.features) for hint in given)
        if not is_given or is_borne_out(form, tag.features):
            return tag
        return tag._replace(labels=tag.labels | {NOT_IN_ENTRY})

    return [(form, marked(form, tag)) for form, tag in forms]


def _displaces(hint: GivenForm) -> bool:
    """A form with a label (`řidč. -u`) is an alternative too. Pronouns are known in full."""
    if hint.features is None or hint.alternative or hint.labels:
        return False
    return hint.features.word_class in ("noun", "verb") or hint.features.degree > 1


def _is_about(hint: GivenForm, features: Features) -> bool:
    """A hint gives one form of a participle or a degree, and means them all."""
    given = hint.features
    if given is None or features.clipping or given.verb_form == "infinitive":
        return False
    if given.degree > 1:
        return features.degree > 1
    if given.verb_form in ("past", "passive"):
        return features.verb_form == given.verb_form
    return covers(given, features)


def _bearing_out(own: Forms, tabled: Sequence[tuple[str, Tag]]) -> Callable[[str, Features], bool]:
    """Where the entry prints a form in a cell, the inflector's others there do not count."""
    printed = {cell_of(tag.features) for _, tag in own if tag.strength == "attested"}
    borne = {(form, cell_of(tag.features)) for form, tag in tabled}
    for form, tag in own:
        is_row = tag.features.degree > 1 or tag.features.verb_form in ("past", "passive")
        if tag.strength == "attested" or is_row or cell_of(tag.features) not in printed:
            borne.add((form, cell_of(tag.features)))
    stems = {(_FREE_ENDING.sub("", form), cell) for form, cell in borne if has_free_variants(cell)}

    def is_borne_out(form: str, features: Features) -> bool:
        cell = cell_of(features)
        spellings = {form, affirmative(form)} if features.negated else {form}
        return any(
            (one, cell) in borne or (_FREE_ENDING.sub("", one), cell) in stems for one in spellings
        )

    return is_borne_out
