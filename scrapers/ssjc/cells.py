"""The cell of a paradigm that a bracket's abbreviations name: `mn. 1., 4.`, `přech. min.`"""

from dataclasses import dataclass, field

from lexicon.features import Features, Gender, Number, VerbForm, WordClass
from scrapers.ssjc.tokens import GENDERS, Token, vocabulary

_ALTERNATIVES = vocabulary("alternatives")
_NUMBERS: dict[str, Number] = {"j": "sg", "mn": "pl"}
_AGREEING: dict[str, tuple[Gender, ...]] = {"m": ("ma", "mi"), "ž": ("f",), "s": ("n",)}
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


def names_cell(token: Token) -> bool:
    return bool(_digit(token)) or token.key in _NUMBERS or token.key in _VERB_FORMS


def by_ending(features: Features, spelling: str) -> Features:
    """A row may go on to its other forms without naming them: `rozk. jez, jezte`, `šel, šla`."""
    if features.degree > 1 and not spelling.startswith("-"):
        return features._replace(degree=3 if spelling.startswith("nej") else 2)
    if features.number != "sg":
        return features
    for endings, gender, number, person in _LATER_CELLS.get(features.verb_form, ()):
        if spelling.endswith(endings):
            return features._replace(gender=gender, number=number, person=person)
    return features


@dataclass
class Cell:
    """What the forms that come next are."""

    word_class: WordClass
    gender: Gender
    number: Number  # empty once a note has named one, as we cannot tell whether it still holds
    digits: list[int] = field(default_factory=list)  # cases, persons or degrees
    genders: list[Gender] = field(default_factory=list)  # of a word that has all of them
    verb_form: VerbForm = ""
    degree: bool = False
    named: bool = False
    filled: bool = False
    is_alternative: bool = False  # `též`, `často`, or in one sense only
    waiting: frozenset[str] = frozenset()
    spanning: frozenset[str] = frozenset()  # from a label that stood before a case
    local: frozenset[str] = frozenset()  # from a label that stood before a form
    _of_one_sense: bool = False
    _also: bool = False  # said since the last form

    def read(self, token: Token) -> None:
        key = token.key
        if token.role == "label":
            self.waiting |= {token.text}
        elif key == "p" and self.word_class == "verb":
            self.close()  # the case of its object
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
        elif key in GENDERS and self.word_class in ("pronoun", "numeral"):
            self._name_gender(key)
        elif key == "st":
            self.degree = True
        elif token.role == "tie":
            if self._of_one_sense and self.filled:
                self.close()  # another sense's forms begin, and from which cell is not said
            self._of_one_sense = True
        elif token.text.rstrip(".") in _ALTERNATIVES:
            self._also = True
            if key in ("čast", "častěji"):
                self.local = frozenset()

    def close(self, *, forget_number: bool = False) -> None:
        """No form counts until another cell is named."""
        self.named, self.filled, self._also = False, True, False
        self.spanning = self.waiting = frozenset()
        if forget_number:
            self.number = ""

    def take_labels(self) -> frozenset[str]:
        """Called at each form."""
        if self.waiting:
            self.local, self.waiting = self.waiting, frozenset()
        self.is_alternative |= self._also or self._of_one_sense
        self.filled, self._also = True, False
        return self.spanning | self.local

    def features(self) -> list[Features]:
        if not self.named:
            return []
        if self.degree:
            return [Features(self.word_class, degree=n) for n in self.digits if n in (2, 3)]
        if not self.number:
            return []
        if self.word_class == "verb":
            return self._verb_features()
        number: Number = "" if self.word_class == "numeral" and self.number == "sg" else self.number
        return [
            Features(self.word_class, gender, number, case)
            for gender in self.genders or [self.gender]
            for case in self.digits or [1]
            if case <= 7
        ]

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
            self.digits, self.genders, self.verb_form, self.degree = [], [], "", False
            self.filled, self.is_alternative, self.local = False, False, frozenset()
        if self.waiting:
            self.spanning, self.waiting = self.waiting, frozenset()
        self.named = True

    def _name_gender(self, key: str) -> None:
        """The case goes on: `4. m. dva, ž. a s. dvě`."""
        if self.filled and not self.named:
            return
        digits = self.digits
        self._begin()
        self.digits = digits
        self.genders += _AGREEING[key]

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
