"""The models of data/grammar (pán, mladý, kupovat…), and which of them a headword may follow."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple, cast

from lexicon.entries import Entry
from lexicon.features import Features, Gender, Number, VerbForm, WordClass
from lexicon.inflection.sounds import attach, detach, sound_pattern
from lexicon.support.resources import table

INFLECTED: tuple[WordClass, ...] = ("noun", "adjective", "pronoun", "numeral", "verb", "adverb")
GENDERS: tuple[Gender, ...] = ("ma", "mi", "f", "n")
_PARTS = {"noun": ("-ma", "-mi", "-f", "-n", "", "-irregular"), "verb": ("", "-irregular")}
_ROW = re.compile(r"(?:(?:ma|mi|f|n) )*(?:sg|pl|du)")
_FREQUENCIES: dict[str, "Frequency"] = {"(": "usual", "[": "unusual"}

Frequency = Literal["always", "usual", "unusual"]
Spec = Mapping[str, Any]


def _verb(form: VerbForm, gender: Gender = "", number: Number = "sg", person: int = 0) -> Features:
    return Features("verb", gender, number, person=person, verb_form=form)


INFINITIVE = _verb("infinitive", number="")
PRINCIPAL_PARTS = (
    _verb("present", person=1),
    _verb("present", person=3),
    _verb("present", number="pl", person=3),
    _verb("imperative", person=2),
    _verb("past", "ma"),
    _verb("passive", "ma"),
    _verb("present-transgressive", "ma"),
    _verb("past-transgressive", "ma"),
)
_OPTIONAL_PARTS = PRINCIPAL_PARTS[5:]


class Variant(NamedTuple):
    ending: str
    frequency: Frequency


class Cell(NamedTuple):
    """The places of a paradigm that always have the same forms."""

    name: str
    features: tuple[Features, ...]
    variants: tuple[Variant, ...]
    optional: bool = False  # many words have no passive, or no comparative


class Spelled(NamedTuple):
    """A cell, with each variant's form for one word."""

    cell: Cell
    forms: dict[str, Variant]


class Model:
    """One way to inflect, named after a word that follows it."""

    def __init__(self, name: str, word_class: WordClass, spec: Spec) -> None:
        self.name = name
        self.word_class = word_class
        self.spec = spec
        self.gender: Gender = spec.get("gender", "")
        self.ending: str = spec.get("ending", "") + spec.get("particle", "")
        self.indeclinable: bool = spec.get("indeclinable", False)
        self.plural_only = word_class == "noun" and "sg" not in spec
        self._fits = sound_pattern(spec["fits"]) if "fits" in spec else None
        self._cells: tuple[Cell, ...] = ()

    def __repr__(self) -> str:
        return f"Model({self.name})"

    def fits(self, word: str) -> bool:
        if detach(word, self.ending) is None:
            return False
        return not self._fits or bool(self._fits.search(word, max(len(word) - 10, 0)))

    @property
    def cells(self) -> tuple[Cell, ...]:
        self._cells = self._cells or tuple(self._read_cells())
        return self._cells

    def _read_cells(self) -> Iterator[Cell]:
        spec, word_class = self.spec, self.word_class
        degree = int(word_class in ("adjective", "adverb") and not spec.get("plain"))
        if "parts" in spec:
            yield Cell("infinitive", (INFINITIVE,), _variants("="))
            for index, (part, text) in enumerate(zip(PRINCIPAL_PARTS, split_row(spec["parts"]))):  # noqa: B905
                if text:
                    yield Cell(
                        f"part {index + 1}", (part,), _variants(text), part in _OPTIONAL_PARTS
                    )
        if "positive" in spec:
            yield Cell("positive", (Features(word_class, degree=degree),), _variants("="))
        alike: dict[str, list[Features]] = {}
        for row in filter(_ROW.fullmatch, spec):
            *genders, number = row.split()
            for case, text in enumerate(split_row(spec[row]), 1):
                for gender in genders or [self.gender]:
                    features = Features(
                        word_class, cast(Gender, gender), cast(Number, number), case
                    )
                    alike.setdefault(text, []).append(features._replace(degree=degree))
        for text, places in alike.items():
            if text:
                name = f"{places[0].number}{places[0].case}"
                yield Cell(name, tuple(places), _variants(text, spec.get("particle", "")))
        if "comparative" in spec and degree:
            first = (
                Features("adverb")
                if word_class == "adverb"
                else Features(word_class, "ma", "sg", 1)
            )
            yield Cell(
                "comparative", (first._replace(degree=2),), _variants(spec["comparative"]), True
            )


def split_row(row: str) -> list[str]:
    return [cell.strip() for cell in row.split("|")]


def _variants(text: str, particle: str = "") -> tuple[Variant, ...]:
    return tuple(
        Variant(word.strip("()[]") + particle, _FREQUENCIES.get(word[0], "always"))
        for word in text.split()
    )


@lru_cache(maxsize=4096)
def spell(model: Model, word: str) -> tuple[Spelled, ...]:
    """Every form that the model could give the word. `=lepší` in a table is a whole form."""
    stem = detach(word, model.ending) or ""
    spelled = []
    for cell in model.cells:
        forms: dict[str, Variant] = {}
        for variant in cell.variants:
            ending = variant.ending
            forms.setdefault(
                ending[1:] or word if ending[0] == "=" else attach(stem, ending), variant
            )
        spelled.append(Spelled(cell, forms))
    return tuple(spelled)


class Grammar:
    """The models of one word class."""

    def __init__(self, word_class: WordClass) -> None:
        self.word_class = word_class
        self.models: dict[str, Model] = {}
        self.listed: dict[str, list[Model]] = {}
        self._usual: dict[str, list[Model]] = {}
        self._bare_verbs: dict[str, Model] = {}
        self._by_last_letters: dict[str, list[Model]] = {}
        tables = _tables(word_class)
        self._prefix = frozenset(tables.get("prefixes", "").split())
        self._prefixes = re.compile(f"(?:{'|'.join(self._prefix)}){{0,3}}")
        self._genders = {
            ending: gender
            for gender, endings in tables.get("genders", {}).items()
            for ending in endings.split()
        }
        for name, spec in tables["models"].items():
            self._add_model(name, self._inherit(spec))
        self._add_exceptions(tables)
        self._longest = max(map(len, self._usual), default=0)

    def _inherit(self, spec: Spec) -> Spec:
        if "like" not in spec:
            return spec
        *word_class, name = spec["like"].split()
        parent = (grammar(word_class[0]) if word_class else self).models[name].spec
        return {key: parent[key] for key in parent if key not in ("usual", "words")} | dict(spec)

    def _add_model(self, name: str, spec: Spec) -> None:
        if spec.get("indeclinable") and self.word_class == "noun":
            for gender in GENDERS:
                self._add(f"{name} {gender}", {**spec, "gender": gender})
            return
        self._add(name, spec)
        for particle in spec.get("particles", "").split():
            self._add(name + particle, {**spec, "particle": particle})

    def _add_exceptions(self, tables: Spec) -> None:
        for word, spec in tables.get("irregular", {}).items():
            self._add(f"{word}!", {**spec, "ending": word, "words": word})
        for root, parts in tables.get("roots", {}).items():
            # No regular verb ends like nést, so any word that does is its compound.
            usual = root if root.endswith(("st", "zt", "ct")) else ""
            self._add(f"-{root}", {"ending": root, "words": root, "usual": usual, "parts": parts})
        for verb, parts in tables.get("verbs", {}).items():
            self._bare_verbs[verb] = Model(f"{verb}!", "verb", {"ending": verb, "parts": parts})
        for word, forms in tables.get("comparatives", {}).items():
            like = self.models["mladý" if self.word_class == "adjective" else "tam"].spec
            comparative = " ".join(f"={form}" for form in forms.split())
            spec = {**like, "comparative": comparative, "plain": False}
            self.listed[word] = [Model(f"{word}!", self.word_class, spec)]

    def _add(self, name: str, spec: Spec) -> None:
        model = self.models[name] = Model(name, self.word_class, spec)
        for word in spec.get("words", "").split():
            self.listed.setdefault(word, []).append(model)
        for ending in spec.get("usual", "").split():
            self._usual.setdefault(ending + spec.get("particle", ""), []).append(model)

    def prefix_sizes(self, verb: str) -> list[int]:
        """The lengths of the prefixes that the verb may begin with."""
        return [size for size in range(1, min(6, len(verb) - 2)) if verb[:size] in self._prefix]

    def listed_model(self, word: str, gender: Gender = "") -> tuple[Model, int] | None:
        """The model that the tables name for this very word, and where its root starts."""
        if self.word_class != "verb" and word not in self.listed:
            return None
        if word in self._bare_verbs:
            return self._bare_verbs[word], 0
        for start in range(len(word) - 2 if self.word_class == "verb" else 1):
            for model in self.listed.get(word[start:], ()):
                if gender in ("", model.gender) and self._prefixes.fullmatch(word, 0, start):
                    return model, start
        return None

    def usual_model(
        self, word: str, gender: Gender = "", plural_only: bool = False
    ) -> Model | None:
        """The model of most words that end like this one."""
        for size in range(min(self._longest, len(word)), 0, -1):
            for model in self._usual.get(word[-size:], ()):
                wanted = gender in ("", model.gender) and model.plural_only >= plural_only
                if wanted and model.fits(word):
                    return model
        return None

    def usual_gender(self, word: str) -> Gender:
        endings = (word[-size:] for size in range(5, 0, -1))
        return cast(Gender, next(filter(None, map(self._genders.get, endings)), "mi"))

    def indeclinable(self, gender: Gender) -> Model:
        unchanging = (model for model in self.models.values() if model.indeclinable)
        return next(model for model in unchanging if model.gender in ("", gender))

    def candidates(self, word: str, gender: Gender) -> list[Model]:
        """Every model that the word's shape allows."""
        last = word[-3:].replace("ě", "e")  # the ě of an ending is spelt e after some consonants
        if last not in self._by_last_letters:
            self._by_last_letters[last] = [
                model
                for model in self.models.values()
                if last.endswith(model.ending[-3:].replace("ě", "e"))
            ]
        return [
            model
            for model in self._by_last_letters[last]
            if gender in ("", model.gender) and model.fits(word)
        ]


def _tables(word_class: WordClass) -> Spec:
    if word_class not in INFLECTED:
        return {"models": {"": {"indeclinable": True, "positive": "="}}}
    tables: dict[str, Any] = {}
    models: dict[str, Spec] = {}
    for part in _PARTS.get(word_class, ("",)):
        tables |= table(f"grammar/{word_class}{part}")
        models |= tables.get("models", {})
    return tables | {"models": models}


@cache
def grammar(word_class: WordClass) -> Grammar:
    return Grammar(word_class)


def example_words() -> Iterator[Entry]:
    """The words that the regular models are named after, and those listed under them."""
    for word_class in INFLECTED:
        for name, model in grammar(word_class).models.items():
            if name.isalpha() and not model.indeclinable and "particle" not in model.spec:
                words = dict.fromkeys([name, *model.spec.get("words", "").split()])
                yield from (Entry(word, word_class, gender=model.gender) for word in words)
