"""The bracket of notable forms: `(6. j. -ku, mn. 1. -ové)`, `(1. j. -u, rozk. nes)`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from lexicon.entries import GivenForm
from lexicon.features import Features, Gender, Number, VerbForm, WordClass
from scrapers.ssjc.spelling import with_and_without
from scrapers.ssjc.tokens import PARTICLES, WORDS, Token, at

_NUMBERS: dict[str, Number] = {"j": "sg", "mn": "pl"}
_VERB_FORMS: dict[str, VerbForm] = {
    "přít": "present",
    "bud": "future",
    "rozk": "imperative",
    "min": "past",
    "čin": "past",
    "trp": "passive",
    "přech": "present-transgressive",
    "neurč": "infinitive",
    "inf": "infinitive",
}
_Later = tuple[tuple[tuple[str, ...], Gender, Number, int], ...]  # endings, and the cell they show
_PARTICIPLE: _Later = (
    (("a",), "f", "sg", 0),
    (("o",), "n", "sg", 0),
    (("i",), "ma", "pl", 0),
    (("y",), "f", "pl", 0),
)
_LATER_CELLS: dict[VerbForm, _Later] = {
    "imperative": ((("me",), "", "pl", 1), (("te",), "", "pl", 2)),
    "past": _PARTICIPLE,
    "passive": _PARTICIPLE,
    "present-transgressive": ((("íc", "ouc"), "f", "sg", 0), (("íce", "ouce"), "", "pl", 0)),
    "past-transgressive": ((("ši",), "f", "sg", 0), (("še",), "", "pl", 0)),
}
_NOT_A_CELL = ("podst", "příd", "přísl", "přivl", "zápor", "záp")
_PROSE = frozenset(["a", "i", "n", "též", "také", "jen", "nebo", "se", "si", "ve", "v", "na"])
_OBJECT = re.compile("koho|co|komu|čemu|kým|čím|čeho|kom|čem|kam|kde|kudy|jak")


def opens_hints(tokens: Sequence[Token]) -> bool:
    """Whether a case, a number or a verb form is named before any word is."""
    for token in tokens:
        if _digit(token) or token.key in _NUMBERS or token.key in _VERB_FORMS:
            return True
        if token.role in WORDS and token.text not in _PROSE:
            return False
    return False


def read_hints(
    tokens: Sequence[Token], word_class: WordClass, gender: Gender, plural_only: bool
) -> Iterator[GivenForm]:
    cell = _Cell(word_class, gender, "pl" if plural_only else "sg")
    for index, token in enumerate(tokens):
        if _is_form(tokens, index):
            labels = cell.take_labels()
            for spelling in with_and_without(token.text.rstrip(".")):
                for features in cell.features():
                    yield GivenForm(spelling, _by_ending(features, spelling), labels)
        else:
            cell.read(token)


def _by_ending(features: Features, spelling: str) -> Features:
    """A row may go on to its other forms without naming them: `rozk. jez, jezte`, `šel, šla`."""
    if features.number != "sg":
        return features
    for endings, gender, number, person in _LATER_CELLS.get(features.verb_form, ()):
        if spelling.endswith(endings):
            return features._replace(gender=gender, number=number, person=person)
    return features


@dataclass
class _Cell:
    """What the forms that come next are."""

    word_class: WordClass
    gender: Gender
    number: Number
    digits: list[int] = field(default_factory=list)  # cases, persons or degrees
    verb_form: VerbForm = ""
    degree: bool = False
    named: bool = False
    filled: bool = False
    waiting: frozenset[str] = frozenset()
    spanning: frozenset[str] = frozenset()  # from a label that stood before a case
    local: frozenset[str] = frozenset()  # from a label that stood before a form

    def read(self, token: Token) -> None:
        key = token.key
        if token.role == "label":
            self.waiting |= {token.text}
        elif token.text == ";" or key in _NOT_A_CELL or (key == "p" and self.word_class == "verb"):
            self.named, self.filled, self.spanning = False, True, frozenset()
            self.waiting = frozenset()
        elif digit := _digit(token):
            self._begin()
            self.digits.append(digit)
        elif key in _NUMBERS:
            same_mood = self.verb_form if self.filled and self.verb_form != "present" else ""
            self._begin()
            self.number, self.verb_form = _NUMBERS[key], same_mood or self.verb_form
        elif key in _VERB_FORMS:
            self._begin()
            self._name_verb_form(_VERB_FORMS[key])
        elif key == "st":
            self.degree = True
        elif key in ("čast", "častěji"):
            self.local = frozenset()

    def take_labels(self) -> frozenset[str]:
        if self.waiting:
            self.local, self.waiting = self.waiting, frozenset()
        self.filled = True
        return self.spanning | self.local

    def features(self) -> list[Features]:
        if not self.named:
            return []
        if self.word_class == "verb":
            return self._verb_features()
        if self.degree:
            return [Features(self.word_class, degree=n) for n in self.digits if n in (2, 3)]
        cases = [case for case in self.digits or [1] if case <= 7]
        return [Features(self.word_class, self.gender, self.number, case) for case in cases]

    def _verb_features(self) -> list[Features]:
        form = self.verb_form or "present"
        if form == "infinitive":
            return [Features("verb", verb_form=form)]
        if form not in ("present", "future", "imperative"):
            return [
                Features("verb", "ma" if self.number == "sg" else "", self.number, verb_form=form)
            ]
        persons = self.digits or [2 if form == "imperative" else 1]
        return [
            Features("verb", "", self.number, person=n, verb_form=form) for n in persons if n < 4
        ]

    def _begin(self) -> None:
        if self.filled:
            self.digits, self.verb_form, self.degree = [], "", False
            self.filled, self.local = False, frozenset()
        if self.waiting:
            self.spanning, self.waiting = self.waiting, frozenset()
        self.named = True

    def _name_verb_form(self, form: VerbForm) -> None:
        if not self.verb_form.endswith("transgressive"):
            self.verb_form = form
            if not self.digits:
                self.number = "sg"
        elif form == "past":
            self.verb_form = "past-transgressive"


def _digit(token: Token) -> int:
    text = "" if token.role == "tie" else token.text.rstrip(".")
    return int(text) if len(text) == 1 and text in "123456789" else 0


def _is_form(tokens: Sequence[Token], index: int) -> bool:
    """An ending, or a word that stands alone. Several words in a row are an example."""
    token = tokens[index]
    if (
        token.role not in WORDS
        or _digit(token)
        or token.text in _PROSE
        or _OBJECT.fullmatch(token.text)
    ):
        return False
    if token.text.startswith("-"):
        return True
    before, after = at(tokens, index - 1), at(tokens, index + 1)
    return not token.text.endswith(".") and not any(
        other.role in WORDS
        and other.text not in (*PARTICLES, "i", "též", "jen")
        and not _digit(other)
        for other in (before, after)
    )
