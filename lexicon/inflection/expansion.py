"""From principal parts to every form: nese gives neseš and nesete, lepší gives nejlepšími."""

from collections.abc import Iterable, Iterator
from functools import cache

from lexicon.features import Features, Gender, Number
from lexicon.inflection.models import grammar, spell
from lexicon.inflection.sounds import attach

Form = tuple[str, Features]

_PARTICIPLE: tuple[tuple[Gender, Number, str], ...] = (
    ("f", "sg", "a"),
    ("n", "sg", "o"),
    ("ma", "pl", "i"),
    ("mi", "pl", "y"),
    ("f", "pl", "y"),
    ("n", "pl", "a"),
)


@cache
def changed(features: Features, **changes: object) -> Features:
    """`_replace`, but cached: it runs for every form of every pattern."""
    return features._replace(**changes)  # type: ignore[arg-type]


def expand(form: str, features: Features, headword: str) -> Iterable[Form]:
    """The form itself, then those that follow from it without exception."""
    if features.degree == 2:
        return _degrees(form, features)
    kind = features.verb_form
    if kind == "present" and features.person == 3 and features.number == "sg":
        return _persons(form, features)
    if kind == "imperative":
        return _imperatives(form, features)
    if kind in ("past", "passive"):
        # The e of šel drops before an ending; that of slyšel does not.
        stem = form[:-2] + "l" if headword.endswith("jít") and form.endswith("šel") else form
        return _participles(form, stem, features)
    if kind.endswith("transgressive"):
        return _transgressives(form, features)
    return ((form, features),)


def _degrees(comparative: str, features: Features) -> Iterator[Form]:
    forms = [(comparative, features)]
    if features.word_class == "adjective":
        cells = spell(grammar("adjective").models["jarní"], comparative)
        forms = [
            (form, changed(place, degree=2))
            for cell, spellings in cells
            if not cell.optional
            for form in spellings
            for place in cell.features
        ]
    yield from forms
    yield from (("nej" + form, changed(place, degree=3)) for form, place in forms)


def _persons(third: str, features: Features) -> Iterator[Form]:
    yield third + "š", changed(features, person=2)
    yield third, features
    yield third + "me", changed(features, number="pl", person=1)
    yield third + "te", changed(features, number="pl", person=2)


def _imperatives(singular: str, features: Features) -> Iterator[Form]:
    stem = attach(singular[:-1], "ě") if singular.endswith("i") else singular
    yield singular, features
    yield stem + "me", changed(features, number="pl", person=1)
    yield stem + "te", changed(features, number="pl")


def _participles(masculine: str, stem: str, features: Features) -> Iterator[Form]:
    yield masculine, features
    yield masculine, changed(features, gender="mi")
    for gender, number, ending in _PARTICIPLE:
        yield stem + ending, changed(features, gender=gender, number=number)


def _transgressives(masculine: str, features: Features) -> Iterator[Form]:
    if features.verb_form == "past-transgressive":
        feminine, plural = masculine + "ši", masculine + "še"
    else:
        feminine = masculine[:-1] + ("ouc" if masculine.endswith("a") else "íc")
        plural = feminine + "e"
    yield masculine, features
    yield masculine, changed(features, gender="mi")
    yield feminine, changed(features, gender="f")
    yield feminine, changed(features, gender="n")
    yield plural, changed(features, gender="", number="pl")
