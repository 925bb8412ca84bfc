"""Forms that tables leave out: nesem, nésti, kopnul, ponesu, lidi, negation, byls and fouk."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from lexicon.features import Clipping, Features, Number, Strength, VerbForm, weaker
from lexicon.inflection.expansion import changed
from lexicon.inflection.infinitives import old_infinitive
from lexicon.inflection.models import split_row
from lexicon.inflection.sounds import sound_pattern
from lexicon.lexemes import Tag
from lexicon.support.resources import table

TaggedForm = tuple[str, Tag]

_DROPS_L = sound_pattern("(V|C[rl])C+l$")
_PERSONS: tuple[tuple[Number, int], ...] = (
    ("sg", 1),
    ("sg", 2),
    ("sg", 3),
    ("pl", 1),
    ("pl", 2),
    ("pl", 3),
)


@cache
def _words(name: str, key: str) -> frozenset[str]:
    return frozenset(table(f"grammar/{name}")[key].split())


@cache
def named_words() -> frozenset[str]:
    """Words that have supplements of their own, so their whole spelling matters."""
    irregular = table("grammar/verb-irregular")
    futures = {verb.rstrip("!") for verb in _words("verb", "futures")}
    nouns = table("grammar/noun")["nominatives"]
    return _words("clitics", "hosts").union(
        futures, irregular["persons"], irregular["negations"], nouns["sg"], nouns["pl"]
    )


@lru_cache(maxsize=1 << 14)
def follower(tag: Tag, **changes: object) -> Tag:
    """The tag of a form that is made from another by rule."""
    strength: Strength = weaker(tag.strength, "derived")
    return Tag(changed(tag.features, **changes), strength, tag.labels)


def irregular_persons(verb: str) -> Iterator[TaggedForm]:
    """Rows that the tables spell out, in place of those that the principal parts would give."""
    rows: dict[VerbForm, str] = table("grammar/verb-irregular")["persons"].get(verb, {})
    for verb_form, row in rows.items():
        for (number, person), forms in zip(_PERSONS, split_row(row), strict=True):
            tag = Tag(Features("verb", number=number, person=person, verb_form=verb_form))
            yield from ((form, tag) for form in forms.split())


def futures(verb: str, forms: Sequence[TaggedForm]) -> Iterator[TaggedForm]:
    listed = _words("verb", "futures")
    if verb in listed or f"{verb}!" in listed:
        for form, tag in forms:
            if tag.features.verb_form == "present":
                yield "po" + form, follower(tag, verb_form="future")
            elif tag.features.verb_form == "imperative" and verb not in listed:
                yield "po" + form.removeprefix("po"), follower(tag)


def variants(forms: Sequence[TaggedForm]) -> Iterator[TaggedForm]:
    """The old infinitive, and the colloquial nesem, kupuju and kupujou."""
    present = {form for form, tag in forms if tag.features.verb_form in ("present", "future")}
    for form, tag in forms:
        features = tag.features
        if features.verb_form == "infinitive":
            yield old_infinitive(form), follower(tag)
        elif features.verb_form in ("present", "future"):
            if features.person == 1 and form.endswith(("eme", "ěme")):
                yield form[:-1], follower(tag)
            elif features.person == 1 and form.endswith("ji"):
                yield form[:-1] + "u", follower(tag)
            elif features.number == "pl" and form.endswith("jí") and form[:-1] + "e" in present:
                yield form[:-1] + "ou", follower(tag)


def long_pasts(word: str, forms: Sequence[TaggedForm]) -> Iterator[TaggedForm]:
    """kopnul beside kopl."""
    for form, tag in forms if word.endswith("nout") else ():
        if tag.features.verb_form == "past" and not tag.features.clipping:
            yield word[:-3] + "ul" + form.rpartition("l")[2], follower(tag)


def nominatives(word: str, forms: Sequence[TaggedForm]) -> Iterator[TaggedForm]:
    """A second nominative beside the one that a source gives: gymnasti, kužele, lidi, chleba."""
    listed = table("grammar/noun")["nominatives"]
    spelled = {form for form, _ in forms}
    for form, tag in forms:
        _, gender, number, case, *_ = tag.features
        if case != 1:
            continue
        if word in listed.get(number, ()):
            yield listed[number][word], follower(tag)
        elif number == "pl" and gender == "ma":
            for ending, others in listed["animate"].items():
                if form.endswith(ending):
                    yield from ((form[: -len(ending)] + x, follower(tag)) for x in others.split())
        elif form == word + "y" and word.endswith("l") and {word + "e", word + "i"} <= spelled:
            yield word + "e", follower(tag)  # it has the singular of stroj as well


def is_host(word: str, word_class: str) -> bool:
    """Whether a small word takes the -s of jsi."""
    small = word_class in ("pronoun", "numeral", "adverb", "particle")
    return word_class == "conjunction" or (small and word in _words("clitics", "hosts"))


def clippings(word: str, forms: Sequence[TaggedForm]) -> Iterator[TaggedForm]:
    """Forms that exist only so that a rule can refuse them by name."""
    reflexive: Clipping = "reflexive-s"
    for form, tag in forms:
        features = tag.features
        if features.clipping:
            continue
        if features.verb_form == "past" and features.number == "sg":
            yield form + "s", follower(tag, clipping="attached-s")
            if _DROPS_L.search(form):
                yield form[:-1], follower(tag, clipping="dropped-l")
        elif features.word_class == "pronoun" and form in ("se", "si"):
            yield form + "s", follower(tag, clipping=reflexive)
        elif is_host(word, features.word_class) and _takes_s(form, features):
            yield form + "s", follower(tag, clipping="attached-s")


def _takes_s(form: str, features: Features) -> bool:
    finished = features.verb_form or form.endswith(("s", "š", "z", "by", "jak"))
    return len(form) > 1 and not finished


def negations(word: str, forms: Sequence[TaggedForm]) -> Iterator[TaggedForm]:
    irregular = table("grammar/verb-irregular")["negations"].get(word, {})
    for form, tag in forms:
        negated = follower(tag, negated=True)
        if form in irregular:
            yield from ((spelling, negated) for spelling in irregular[form].split())
        elif tag.features.degree == 3:
            yield "nejne" + form.removeprefix("nej"), negated
        else:
            yield "ne" + form, negated


def is_negative(word: str, word_class: str) -> bool:
    """Whether a headword that begins with ne- is a negation itself, as nést is not."""
    return word_class != "verb" or word.startswith(tuple(_words("verb", "negative")))
