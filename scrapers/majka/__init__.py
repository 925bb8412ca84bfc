"""Majka (NLP Centre, Masaryk University): 47,000 headwords with whole tagged paradigms."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from lexicon.features import Features, Gender, WordClass
from lexicon.lexemes import Lexeme, Paradigm, Pattern, Slot, Tag, Traits
from scrapers.majka.automaton import Analyses, read_forms
from scrapers.majka.tags import features_of
from scrapers.source_files import Rejected

SOURCE = "majka"
_TRAITS = Traits((SOURCE,))
_VERB_FORMS = ("", "infinitive", "present", "future", "imperative", "past", "passive")


class _Link(NamedTuple):
    """How a form is turned into one of its lemmas, and what it is there."""

    cut_start: int
    cut_end: int
    append: str
    word_class: WordClass
    gender: Gender
    cell: int  # an index into the reader's list of tag sets


def read_majka(path: Path, rejected: list[Rejected]) -> Iterator[Lexeme]:
    """One lexeme for each lemma, class and noun gender, in a fixed order.

    The paradigms are whole, so they come as lexemes: entries would take ten times the memory.
    """
    cells: dict[tuple[Tag, ...], int] = {}
    links: dict[Analyses, tuple[list[_Link], list[str]]] = {}
    words: dict[tuple[str, WordClass, Gender], list[tuple[str, int]]] = {}
    for form, analyses in read_forms(path):
        if (found := links.get(analyses)) is None:
            found = links[analyses] = _links(analyses, cells)
        for row in found[1]:
            rejected.append(Rejected(SOURCE, f"{form}:{row}", "unreadable tag"))
        for start, end, append, word_class, gender, cell in found[0]:
            if start + end <= len(form) and (lemma := form[start : len(form) - end] + append):
                words.setdefault((lemma, word_class, gender), []).append((form, cell))
            else:
                rejected.append(Rejected(SOURCE, form, "no lemma"))
    tags = list(cells)
    patterns: dict[tuple[object, ...], Pattern] = {}
    for key in sorted(words):
        lemma, word_class, gender = key
        forms = words.pop(key)
        if lemma.endswith("eo") and gender == "n":  # it declines video as město: videy for videi
            hard = lemma[:-1] + "y"
            forms = [(hard[:-1] + "i" if form == hard else form, cell) for form, cell in forms]
        stem, slots = _factor(lemma, forms)
        shape = (lemma[len(stem) :], *slots)
        if shape not in patterns:
            patterns[shape] = _pattern(lemma[len(stem) :], slots, tags)
        yield Lexeme(lemma, word_class, gender, Paradigm(stem, patterns[shape]), _TRAITS)


def _links(analyses: Analyses, cells: dict[tuple[Tag, ...], int]) -> tuple[list[_Link], list[str]]:
    """What a form with these analyses is, and the analyses that make no sense."""
    groups: dict[tuple[str, WordClass, Gender], set[Features]] = {}
    unusable = []
    for analysis in analyses:
        edit, _, tag = analysis.rpartition(":")
        features = features_of(tag)
        if features is None or len(edit) < 2 or min(edit[:2]) < "A":
            unusable.append(analysis)
            continue
        gender = features.gender if features.word_class == "noun" else ""
        groups.setdefault((edit, features.word_class, gender), set()).add(features)
    links = []
    for (edit, word_class, gender), group in groups.items():
        tags = tuple(Tag(features, "attested") for features in sorted(group, key=_place))
        cell = cells.setdefault(tags, len(cells))
        links.append(
            _Link(ord(edit[0]) - 65, ord(edit[1]) - 65, edit[2:], word_class, gender, cell)
        )
    return links, unusable


def _factor(lemma: str, forms: list[tuple[str, int]]) -> tuple[str, list[tuple[str, str, int]]]:
    stem = lemma
    for form, _ in forms:
        while stem not in form:
            stem = stem[:-1]
    slots = []
    for form, cell in forms:
        prefix, _, ending = form.partition(stem) if stem else ("", "", form)
        slots.append((prefix, ending, cell))
    slots.sort()
    return stem, slots


def _pattern(head: str, slots: list[tuple[str, str, int]], tags: list[tuple[Tag, ...]]) -> Pattern:
    """The headword first, then the order of a grammar."""
    spelled = [Slot(prefix, ending, tags[cell]) for prefix, ending, cell in slots]
    spelled.sort(key=lambda slot: (slot[:2] != ("", head), _place(slot.tags[0].features)))
    return Pattern(spelled)


@lru_cache(maxsize=8192)
def _place(features: Features) -> tuple[object, ...]:
    form = features.verb_form
    return (
        features.negated,
        features.degree,
        _VERB_FORMS.index(form) if form in _VERB_FORMS else len(_VERB_FORMS),
        form,
        ("", "sg", "pl", "du").index(features.number),
        features.case,
        features.person,
        ("", "ma", "mi", "f", "n").index(features.gender),
    )
