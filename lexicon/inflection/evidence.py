"""What is known of a headword, cut down to its tail so that like words share the work."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from lexicon.alphabet import LETTERS, strip_accents
from lexicon.entries import GivenForm
from lexicon.features import Aspect, Features, Gender, WordClass
from lexicon.inflection.models import Cell
from lexicon.inflection.sounds import HEAD, shared_start
from lexicon.lexemes import Paradigm, Tag

_UNACCENTED = str.maketrans(LETTERS, strip_accents(LETTERS))
_FULL_TABLE = 5  # so many tagged forms mean that the source gives whole paradigms


class Witness(NamedTuple):
    """Untagged forms, as a spell checker has them: the headword less `cut` letters, plus endings.

    Make one for each set of affix rules, and share it among their headwords.
    """

    cut: int
    endings: frozenset[str]
    negated: bool = False  # the source has the forms with ne- too
    accents: bool = True  # without them a form shows the model, but attests no spelling

    @classmethod
    def of(
        cls, headword: str, forms: Iterable[str], negated: bool = False, accents: bool = True
    ) -> "Witness":
        if not accents:
            headword = headword.translate(_UNACCENTED)
            forms = (form.translate(_UNACCENTED) for form in forms)
        every = [headword, *forms]
        shared = shared_start(*every)
        endings = frozenset(form[shared:] for form in every)
        return cls(len(headword) - shared, endings, negated, accents)


class ParadigmSpec(NamedTuple):
    """All that decides a paradigm, bar analogy. Spellings have HEAD for the start of the word."""

    word: str
    word_class: WordClass
    gender: Gender
    aspect: Aspect = ""
    plural_only: bool = False
    given: Paradigm | None = None  # tagged forms
    witness: Witness | None = None
    hints: tuple[GivenForm, ...] = ()
    negative: bool = False  # the headword has ne- already
    sparing: bool = False
    printed: bool = False  # the tagged forms are a dictionary's, which leaves out no variant


@cache
def place(features: Features) -> Features:
    """The cell of a paradigm, without the details in which sources differ."""
    word_class, gender, number, case, person, degree, verb_form, negated, clipping = features
    if word_class == "noun":
        gender = ""
    elif word_class == "verb":
        case = 0
        if verb_form in ("past", "passive") or ("transgressive" in verb_form and number != "pl"):
            gender, number, person = gender or "ma", number or "sg", 0
        else:
            gender = ""
    elif degree > 1 and word_class == "adjective" and not case:
        gender, number, case = "ma", "sg", 1
    degree = max(degree, 1)
    return Features(word_class, gender, number, case, person, degree, verb_form, negated, clipping)


class Evidence:
    """A spec, laid out for asking whether it has a form in a cell."""

    def __init__(self, spec: ParadigmSpec) -> None:
        self.spec = spec
        self.given: list[tuple[str, Tag]] = list(spec.given.forms()) if spec.given else []
        if spec.word_class == "verb":
            self.given = _with_futures(self.given)
        self.tagged: dict[Features, dict[str, None]] = {}
        for form, tag in self.given:
            self.tagged.setdefault(place(tag.features), {})[form] = None
        self.full_table = len(self.given) >= _FULL_TABLE
        self.witnessed: frozenset[str] = frozenset()
        self.accents = not spec.witness or spec.witness.accents
        if spec.witness:
            stem = self.as_witnessed(spec.word[: len(spec.word) - spec.witness.cut])
            self.witnessed = frozenset(stem + ending for ending in spec.witness.endings)
        # A source that shows how the word inflects also shows what it lacks.
        self.exhaustive = self.full_table or len(self.witnessed) > 1

    def __bool__(self) -> bool:
        return bool(self.given or len(self.witnessed) > 1 or self.spec.hints)

    def as_witnessed(self, form: str) -> str:
        return form if self.accents else form.translate(_UNACCENTED)

    def witnesses(self, form: str) -> bool:
        return (form if self.accents else form.translate(_UNACCENTED)) in self.witnessed

    def tagged_in(self, cell: Cell) -> dict[str, None]:
        if self.tagged:
            for features in cell.features:
                if forms := self.tagged.get(place(features)):
                    return forms
        return {}

    def hints_for(self, cell: Cell) -> list[GivenForm]:
        return [
            hint
            for hint in self.spec.hints
            if any(covers(hint.features, features) for features in cell.features)
        ]

    def shown_by(self, hint: GivenForm, form: str) -> bool:
        """An ending must reach back to where the form leaves the headword: domek, -mku."""
        if not hint.spelling.startswith("-"):
            return hint.spelling == form
        ending = hint.spelling[1:]
        kept = shared_start(form, self.spec.word)
        return form.endswith(ending) and len(form) - len(ending) <= kept

    def spell_out(self, hint: GivenForm) -> str:
        """The form that a hint stands for, where no model has it. Empty if it cannot be told."""
        if not hint.spelling.startswith("-"):
            return hint.spelling
        start = self.spec.word.rfind(hint.spelling[1:2])
        overlaps = start > 0 and hint.spelling[1:2] not in "aáeéěiíoóuúůyý"
        return self.spec.word[:start] + hint.spelling[1:] if overlaps else ""


def _with_futures(forms: list[tuple[str, Tag]]) -> list[tuple[str, Tag]]:
    """Sources file ponesu and půjdu under the present."""
    present = {form for form, tag in forms if tag.features.verb_form == "present"}
    futures = {prefix + form for form in present for prefix in ("po", "pů")} & present
    if not futures:
        return forms
    futures |= {"ne" + form for form in futures}
    return [
        (form, tag._replace(features=tag.features._replace(verb_form="future")))
        if form in futures and tag.features.verb_form == "present"
        else (form, tag)
        for form, tag in forms
    ]


def covers(hinted: Features | None, features: Features) -> bool:
    """Whether a hint's features, in which an empty field is any, may be these."""
    if hinted is None:
        return True
    if features.word_class == "noun":
        hinted = hinted._replace(gender="")
    return all(not one or one == other for one, other in zip(hinted[1:], features[1:], strict=True))


def behead(form: str, head: str) -> str:
    return HEAD + form[len(head) :] if head else form
