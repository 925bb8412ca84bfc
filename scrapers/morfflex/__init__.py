"""MorfFlex CZ 2016 (ÚFAL, Charles University): a million lemmas with class and style.

Its forms have lost their diacritics, so it can confirm a spelling but never supply one.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from lexicon.alphabet import strip_accents
from lexicon.entries import Entry
from lexicon.features import Aspect, Gender, WordClass
from scrapers.morfflex.dictionary import ABBREVIATION, PLACE, SOURCE, Dictionary, Record
from scrapers.prague_tags import WORD_CLASSES
from scrapers.source_files import Rejected

__all__ = ["SOURCE", "TAIL", "MorfFlex", "Word", "plain"]

TAIL = 4  # derived words that end alike inflect alike

_GENDERS: dict[str, Gender] = {"M": "ma", "I": "mi", "F": "f", "N": "n"}
_ASPECTS: dict[tuple[bool, bool], Aspect] = {
    (True, False): "imperfective",
    (False, True): "perfective",
    (True, True): "both",
}
_STYLES = {
    "a": "obsolete",
    "e": "expressive",
    "h": "colloquial",
    "l": "slang",
    "n": "dialect",
    "s": "bookish",
    "t": "foreign",
    "v": "vulgar",
    "x": "old-spelling",
}
_NAMES = {
    "G": "place",
    "E": "inhabitant",
    "Y": "given name",
    "S": "surname",
    "K": "brand",
    "R": "brand",
}
_DERIVED = re.compile(r"\(\*(\d+)([^)\d-]*)")


class Word(NamedTuple):
    """One headword. Its `entry.parent` is what MorfFlex derived it from by rule."""

    entry: Entry
    name: str  # the kind of name that it is, if any
    is_term: bool  # of biology or chemistry
    roots: tuple[tuple[str, int], ...]
    origin: tuple[int, str] = (0, "")  # the letters to cut and to add, to get the parent


class _Head(NamedTuple):
    word_class: WordClass
    gender: Gender
    plural_only: bool
    indeclinable: bool


class _Plain(dict[int, str]):
    def __missing__(self, code: int) -> str:
        return self.setdefault(code, strip_accents(chr(code)))


_PLAIN = _Plain()


def plain(word: str) -> str:
    """The word as MorfFlex spells its forms."""
    return word.translate(_PLAIN)


class MorfFlex:
    def __init__(self, path: Path, rejected: list[Rejected]) -> None:
        self._dictionary = Dictionary(path, rejected)
        self._heads = {
            number: _heads(endings) for number, endings in self._dictionary.endings.items()
        }
        self._standard: dict[int, list[str]] = defaultdict(list)
        for number, endings in self._dictionary.endings.items():
            self._standard[number] = [ending for ending, tag in endings if _is_standard(tag)]
        self._endings: dict[tuple[tuple[str, int], ...], frozenset[str]] = {}
        self._read: dict[str, list[Word]] = {}

    def lemmas(self) -> Iterator[str]:
        return self._dictionary.lemmas()

    def groups(self) -> list[list[str]]:
        """The lemmas that are made of letters. The first of a group stands for the others.

        Names, and words derived by rule, are grouped by their notes, their class of endings and
        their last letters. Any other lemma is alone.
        """
        groups: dict[object, list[str]] = defaultdict(list)
        for lemma, shape in self._dictionary.shapes():
            if not lemma.isalpha():
                continue
            if not lemma.islower():
                groups[(shape, lemma[-1]) if shape else lemma].append(lemma)
            elif b"(*" in shape:
                groups[shape, lemma[-TAIL:], lemma[:2] == "ne"].append(lemma)
            else:
                groups[lemma].append(lemma)
        # The longest comes first: a short word may be irregular.
        return [
            sorted(each, key=len, reverse=True) if each[1:] else each for each in groups.values()
        ]

    def words(self, lemma: str) -> list[Word]:
        """The homonyms with this spelling. A lemma without a form of its own gives none."""
        if (read := self._read.get(lemma)) is None:
            read = self._read[lemma] = self._decode(lemma)
        return read

    def _decode(self, lemma: str) -> list[Word]:
        records = self._dictionary.records(lemma)
        if not records and lemma.endswith("ct"):  # it files some verbs under moci or říci
            records = self._dictionary.records(lemma[:-1] + "i")
        spelled = plain(lemma)
        words = []
        for record in records:
            heads: dict[tuple[WordClass, Gender], _Head] = {}
            for root, number in record.roots:
                if spelled.startswith(root):
                    for head in self._heads.get(number, {}).get(spelled[len(root) :], ()):
                        key = head.word_class, head.gender
                        heads[key] = min(heads.get(key, head), head)
            for head in heads.values():
                same = [other for other in records if other.number == record.number]
                words.append(_word(lemma, head, record, same))
        return words

    def endings(self, word: Word) -> tuple[int, frozenset[str]]:
        """Its standard forms without ne- and nej-, as letters to cut and endings to add."""
        spelled = plain(word.entry.headword)
        roots = [
            (root, number)
            for root, number in word.roots
            if self._standard[number] and root[:1] in spelled[:1]  # not ponesu
        ]
        kept = len(spelled)
        for root, _ in roots:
            while not root.startswith(spelled[:kept]):
                kept -= 1
        key = tuple((root[kept:], number) for root, number in roots)
        if key not in self._endings:
            self._endings[key] = frozenset(
                rest + ending for rest, number in key for ending in self._standard[number]
            )
        return len(spelled) - kept, self._endings[key]

    def abbreviations(self) -> set[str]:
        """The forms that stand for other words, without diacritics: hl for hektolitr."""
        return {
            root
            for lemma in self._dictionary.marked(ABBREVIATION)
            for record in self._dictionary.records(lemma)
            if ABBREVIATION in record.notes
            for root, _ in record.roots
        }

    def place_names(self) -> Iterator[str]:
        return (name for name in self._dictionary.marked(PLACE) if name.istitle())


def _word(lemma: str, head: _Head, record: Record, homonym: list[Record]) -> Word:
    labels, name, origin = _notes(record.notes)
    notes = "".join(other.notes for other in homonym)
    cut, added = origin or (0, "")
    if record.number:
        cut = max(cut - len(f"-{record.number}"), 0)  # it counts the homonym's number
    if len(added) > TAIL and (joint := lemma.rfind(added[:-1])) > 0:
        cut = len(lemma) - joint  # many long cuts are miscounted
    entry = Entry(
        lemma,
        "abbreviation" if ABBREVIATION in record.notes else head.word_class,
        SOURCE,
        head.gender,
        _ASPECTS.get(("_:T" in notes, "_:W" in notes), ""),
        head.plural_only,
        head.indeclinable,
        labels,
        parent=lemma[: len(lemma) - cut] + added if origin else "",
    )
    roots = tuple(
        root
        for other in homonym
        if other is record or (ABBREVIATION not in other.notes and _notes(other.notes)[0] <= labels)
        for root in other.roots
    )
    return Word(entry, name, "_;L" in record.notes or "_;H" in record.notes, roots, (cut, added))


@lru_cache(maxsize=4096)
def _notes(notes: str) -> tuple[frozenset[str], str, tuple[int, str] | None]:
    """The labels, the kind of name, and how to cut and extend the lemma to get its base."""
    codes = re.sub(r"\(.*\)", "", notes)  # a comment may hold anything
    labels = frozenset(_STYLES[code] for code in re.findall("_,(.)", codes) if code in _STYLES)
    name = next((_NAMES[code] for code in re.findall("_;(.)", codes) if code in _NAMES), "")
    derived = _DERIVED.search(notes)
    return labels, name, (int(derived[1]), derived[2]) if derived else None


def _is_standard(tag: str) -> bool:
    """Not negated, not archaic with -ť, and not one of the substandard variants 5 to 9."""
    return tag[10] != "N" and tag[9] != "3" and tag[:2] not in ("Vt", "Vq") and tag[14] in "-1234"


def _heads(endings: list[tuple[str, str]]) -> dict[str, list[_Head]]:
    """The endings of a class that a headword can have."""
    heads: dict[str, dict[_Head, None]] = {}
    for ending, tag in endings:
        if head := _head(tag):
            heads.setdefault(ending, {})[head] = None
    return {ending: list(found) for ending, found in heads.items()}


@lru_cache(maxsize=8192)
def _head(tag: str) -> _Head | None:
    word_class = WORD_CLASSES.get(tag[0])
    if tag[14] == "8":
        return _Head("abbreviation", "", False, False)
    if word_class is None or tag[10] == "N" or tag[9] in "23":
        return None
    if tag[:2] == "A2":
        return _Head("affix", "", False, False)
    if word_class == "verb":
        return _Head("verb", "", False, False) if tag[1] == "f" else None
    if word_class != "preposition" and tag[4] not in "1X-":
        return None
    if word_class == "noun":
        return _Head("noun", _GENDERS.get(tag[2], ""), tag[3] == "P", tag[4] == "X")
    return _Head(word_class, "", False, tag[4] == "X")
