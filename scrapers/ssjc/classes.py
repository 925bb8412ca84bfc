"""A headword's class, gender and aspect, from its abbreviations or, failing them, its place."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from lexicon.entries import Entry, GivenForm
from lexicon.features import Aspect, Gender, WordClass
from scrapers.ssjc.heads import Mark
from scrapers.ssjc.tokens import CLASSES

_GENDERS: dict[str, Gender] = {"m": "ma", "ž": "f", "s": "n"}
_ASPECTS: dict[str, Aspect] = {"ned": "imperfective", "nás": "imperfective", "dok": "perfective"}
_GENDER_BY_ENDING: tuple[tuple[tuple[str, ...], Gender], ...] = (
    (("ost", "a", "á", "ice", "yně"), "f"),
    (("o", "ní", "tí", "ví"), "n"),
    (("ek", "ík", "ec", "ý"), "ma"),
)


class Kind(NamedTuple):
    word_class: WordClass
    gender: Gender = ""  # any masculine is animate until `animacy` has been asked
    aspect: Aspect = ""
    labels: frozenset[str] = frozenset()


def kinds_of(marks: Sequence[Mark], headword: str) -> Iterator[Kind]:
    aspects = {_ASPECTS[mark.key] for mark in marks if mark.key in _ASPECTS}
    if aspects:
        yield Kind("verb", aspect=aspects.pop() if len(aspects) == 1 else "both")
    has_gender = any(mark.key in _GENDERS for mark in marks)
    for key, labels in dict(marks).items():
        if key == "podst" and not has_gender:
            yield Kind("noun", _gender_by_ending(headword), labels=labels)
        elif key not in _ASPECTS and key != "podst":
            yield Kind(CLASSES[key], _GENDERS.get(key, ""), labels=labels)


def implied_kind(headword: str, notes: Collection[str], parent: Entry | None) -> Kind | None:
    """For a word that is printed without a class."""
    if "pomn" in notes:
        return Kind("noun")
    if parent is None:
        return None
    if headword == parent.headword and "zpodst" not in notes:
        return Kind(parent.word_class, parent.gender, parent.aspect)  # dělati se
    if "přivl" in notes or (parent.word_class == "noun" and headword.endswith(("ův", "in"))):
        return Kind("adjective")
    if "zpodst" in notes or ("zdrob" in notes and parent.word_class == "noun"):
        return Kind("noun", _gender_by_ending(headword))
    return Kind(parent.word_class, aspect=parent.aspect) if "zdrob" in notes else None


def animacy(
    stated: Collection[str], hints: Sequence[GivenForm], is_person: bool
) -> tuple[list[Gender], bool]:
    """A masculine noun's genders, and whether that is only a guess."""
    if stated:
        genders: dict[str, Gender] = {"živ": "ma", "neživ": "mi"}
        return [gender for key, gender in genders.items() if key in stated], False
    cells: dict[tuple[str, int], list[str]] = {}
    for spelling, features, labels, _ in hints:
        if features and not labels:
            cells.setdefault((features.number, features.case), []).append(spelling)
    genitive, plural = cells.get(("sg", 2), [""])[0], cells.get(("pl", 1), [""])
    if genitive.endswith("u"):
        return ["mi"], False
    if is_person or genitive.endswith(("y", "ého", "ího")):
        return ["ma"], False
    if all(form.endswith(("i", "é", "í")) for form in plural):
        return ["ma"], False
    if any(form.endswith(("e", "ě")) for form in cells.get(("sg", 6), ())):
        return ["mi"], False
    return ["ma"], True


def _gender_by_ending(noun: str) -> Gender:
    return next((gender for endings, gender in _GENDER_BY_ENDING if noun.endswith(endings)), "")
