"""Putting a paradigm together from a fitted model, the evidence and the answers of analogy."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache

from lexicon.features import Features, Strength, weaker
from lexicon.inflection import supplements
from lexicon.inflection.evidence import Evidence, ParadigmSpec, covers, place
from lexicon.inflection.expansion import expand
from lexicon.inflection.fitting import (
    Answer,
    Choice,
    Expectation,
    Filling,
    Question,
    choose_model,
    fill,
)
from lexicon.inflection.models import Model, spell
from lexicon.inflection.supplements import TaggedForm
from lexicon.lexemes import Paradigm, Tag

_TRANSGRESSIVES = {"present-transgressive": "imperfective", "past-transgressive": "perfective"}
_SECOND_FORMS = {"verb": supplements.long_pasts, "noun": supplements.nominatives}
_INTRANSITIVE = frozenset({"intransitive"})
_tag = cache(Tag)


class Draft:
    """A paradigm that waits only for analogy to answer its `questions`."""

    __slots__ = ("_fillings", "_paradigms", "_spec", "chosen", "questions")

    def __init__(self, spec: ParadigmSpec, expected: Expectation) -> None:
        evidence = Evidence(spec)
        self._spec = spec
        self.chosen = choose_model(evidence, expected)
        settled = (_settle(filling, evidence) for filling in fill(evidence, self.chosen))
        self._fillings = [filling for filling in settled if filling.choices]
        asked = [filling.question for filling in self._fillings]
        asked += [choice.question for filling in self._fillings for choice in filling.choices]
        self.questions = tuple(filter(None, asked))
        self._paradigms: dict[tuple[Answer, ...], Paradigm] = {}

    def paradigm(self, answers: tuple[Answer, ...]) -> Paradigm:
        if answers not in self._paradigms:
            forms = self._forms(dict(zip(self.questions, answers, strict=True)))
            self._paradigms[answers] = _finish(Evidence(self._spec), self.chosen, list(forms))
        return self._paradigms[answers]

    def _forms(self, answers: Mapping[Question, Answer]) -> Iterator[TaggedForm]:
        for cell, choices, question in self._fillings:
            presence = answers[question] if question else "yes"
            if presence == "no":
                continue
            is_intransitive = presence != "yes" and cell.features[0].verb_form == "passive"
            labels = _INTRANSITIVE if is_intransitive else frozenset()
            for form, strength in _answered(choices, answers):
                strength = strength if presence == "yes" else "doubtful"
                for features in cell.features:
                    for spelling, expanded in expand(form, features, self._spec.word):
                        yield spelling, _tag(expanded, strength, labels)


@lru_cache(maxsize=1 << 13)
def plain_paradigm(model: Model, word: str, negated: bool) -> Paradigm:
    """The forms that every word of a model has."""
    forms = [
        (form, _tag(features))
        for cell, spellings in spell(model, word)
        if not cell.optional
        for form, variant in spellings.items()
        if variant.frequency != "unusual"
        for features in cell.features
    ]
    return Paradigm.of(forms + list(supplements.negations("", forms) if negated else ()))


def _answered(
    choices: Sequence[Choice], answers: Mapping[Question, Answer]
) -> Iterator[tuple[str, Strength]]:
    said = [answers[choice.question] if choice.question else "yes" for choice in choices]
    if "yes" not in said:
        said[said.index("maybe") if "maybe" in said else 0] = "yes"
    for choice, answer in zip(choices, said, strict=True):
        if answer != "no":
            yield choice.form, choice.strength if answer == "yes" else "doubtful"


def _settle(filling: Filling, evidence: Evidence) -> Filling:
    """Decide an optional cell without analogy, where the evidence or the aspect can."""
    if not filling.question:
        return filling
    spec = evidence.spec
    verb_form = filling.cell.features[0].verb_form
    if verb_form in _TRANSGRESSIVES:
        if spec.aspect:
            present = spec.aspect in ("both", _TRANSGRESSIVES[verb_form])
            return Filling(filling.cell, filling.choices if present else ())
        listed = any(features.verb_form in _TRANSGRESSIVES for features in evidence.tagged)
        return Filling(filling.cell, ()) if listed else filling
    if not evidence.exhaustive and not (spec.sparing and not verb_form):
        return filling
    if not verb_form:
        return Filling(filling.cell, ())
    # The rulebooks ignore meaning, so a passive that a source lacks may still be playable.
    doubtful = tuple(choice._replace(strength="doubtful") for choice in filling.choices)
    return Filling(filling.cell, doubtful)


def _finish(evidence: Evidence, chosen: Expectation, generated: list[TaggedForm]) -> Paradigm:
    spec = evidence.spec
    if spec.word_class == "verb":
        spelled_out = list(supplements.irregular_persons(spec.word))
        rows = {tag.features.verb_form for _, tag in spelled_out}
        generated = [item for item in generated if item[1].features.verb_form not in rows]
        generated += spelled_out
    if evidence.full_table and (not chosen.sure or spec.word_class in ("pronoun", "numeral")):
        generated = generated if spec.word_class == "verb" else []
    forms = [item for item in evidence.given if not item[1].features.negated]
    forms += [item for item in generated if place(item[1].features) not in evidence.tagged]
    if spec.hints:
        forms = _with_hints(forms, evidence)
    if spec.word_class == "verb":
        _extend(forms, supplements.futures(spec.word, forms))
        _extend(forms, supplements.variants(forms))
    if spec.word_class in _SECOND_FORMS and not spec.printed:
        _extend(forms, _SECOND_FORMS[spec.word_class](spec.word, forms))
    if not spec.sparing or supplements.is_host(spec.word, spec.word_class):
        _extend(forms, supplements.clippings(spec.word, forms))
    negated = [item for item in evidence.given if item[1].features.negated]
    if _negates(evidence, chosen):
        _extend(negated, supplements.negations(spec.word, forms))
    forms += negated
    if spec.witness and spec.witness.accents:
        forms = [_witnessed(form, tag, evidence) for form, tag in forms]
    headword = [item for item in forms if item[0] == spec.word]
    untagged = [(spec.word, _tag(Features(spec.word_class, spec.gender), "doubtful"))]
    return Paradigm.of((headword or untagged) + forms)


def _extend(forms: list[TaggedForm], more: Iterator[TaggedForm]) -> None:
    known = {(form, place(tag.features)) for form, tag in forms}
    forms += [(form, tag) for form, tag in more if (form, place(tag.features)) not in known]


def _negates(evidence: Evidence, chosen: Expectation) -> bool:
    spec = evidence.spec
    if spec.negative:
        return False
    shown = bool(spec.witness and spec.witness.negated)
    if spec.word_class == "adjective":
        return shown or not chosen.model.spec.get("plain")
    return shown or (spec.word_class == "verb" and not chosen.model.indeclinable)


def _witnessed(form: str, tag: Tag, evidence: Evidence) -> TaggedForm:
    features = tag.features
    bare = form.removeprefix("nej") if features.degree == 3 else form
    if features.negated:
        shown = evidence.spec.witness and evidence.spec.witness.negated
        bare = bare.removeprefix("ne") if shown else ""
    if bare in evidence.witnessed and tag.strength == "derived":
        return form, _tag(features, "attested", tag.labels)
    return form, tag


def _with_hints(forms: list[TaggedForm], evidence: Evidence) -> list[TaggedForm]:
    """Mark the forms that a dictionary's hints show, and add those that no model gave."""
    for hint in evidence.spec.hints:
        places = [
            index for index, (_, tag) in enumerate(forms) if covers(hint.features, tag.features)
        ]
        shown = [index for index in places if evidence.shown_by(hint, forms[index][0])]
        for index in shown:
            form, tag = forms[index]
            forms[index] = form, Tag(tag.features, "attested", tag.labels | hint.labels)
        if not shown and (spelling := evidence.spell_out(hint)):
            placed = hint.features is not None and places
            features = (
                forms[places[0]][1].features if placed else Features(evidence.spec.word_class)
            )
            whole = placed and not hint.spelling.startswith("-")
            strength: Strength = "attested" if whole else "doubtful"
            for form, expanded in expand(spelling, features, evidence.spec.word):
                own = strength if form == spelling else weaker(strength, "derived")
                forms.append((form, Tag(expanded, own, hint.labels)))
    return forms
