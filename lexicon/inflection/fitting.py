"""Choosing the model that explains the evidence best, and the variants that a word has."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from lexicon.entries import GivenForm
from lexicon.features import Strength
from lexicon.inflection.evidence import Evidence
from lexicon.inflection.models import Cell, Model, Spelled, grammar, spell

Answer = Literal["yes", "maybe", "no"]

_HINT = 3.0  # a dictionary prints the very forms that tell models apart
_MISSING = 0.45  # sources have holes, so a form that is there says more than one that is not
_MISSING_VARIANT = 0.5
_EXPECTED = 0.2
_LISTED = 1.3
_POOR_FIT = 0.3


class Expectation(NamedTuple):
    """How a word would inflect if nothing were known but its headword."""

    model: Model
    rival: Model | None = None  # forms that it would spell otherwise are doubtful
    listed: bool = False
    sure: bool = True


class Question(NamedTuple):
    """Whether a word has a variant, or an optional cell at all. Analogy answers it."""

    name: str
    usual: Answer


class Choice(NamedTuple):
    form: str
    strength: Strength
    question: Question | None = None


class Filling(NamedTuple):
    """The forms that a cell has, or may have."""

    cell: Cell
    choices: tuple[Choice, ...]
    question: Question | None = None


class _Fit(NamedTuple):
    score: float
    misses: float  # the share of the model's cells that go against the evidence
    whole: bool  # no other model could explain more
    refuted: bool  # it lacks the genitive or the present that a dictionary gives


def _fit(model: Model, evidence: Evidence) -> _Fit:
    explained: set[str] = set()
    hints = set()
    missing = unexplained = 0.0
    cells = spell(model, evidence.spec.word)
    for cell, forms in cells:
        tagged = evidence.tagged_in(cell)
        found = [form for form in forms if (form in tagged if tagged else evidence.witnesses(form))]
        explained.update(map(evidence.as_witnessed, found))
        unexplained += max(len(tagged) - len(found), 0)
        if not found:
            missing += bool(tagged) or (evidence.exhaustive and not cell.optional)
        elif len(found) < len(forms):
            unseen = (forms[form] for form in forms if form not in found)
            missing += _MISSING_VARIANT * sum(variant.frequency == "always" for variant in unseen)
        for hint in evidence.hints_for(cell):
            if any(evidence.shown_by(hint, form) for form in forms):
                hints.add(hint)
    score = len(explained) + _HINT * len(hints) - _MISSING * missing
    whole = not missing and not unexplained and evidence.witnessed <= explained
    telling = {hint.features for hint in evidence.spec.hints if _tells_the_model(hint)}
    refuted = bool(telling - {hint.features for hint in hints})
    return _Fit(score, missing / len(cells), whole and evidence.exhaustive, refuted)


def _tells_the_model(hint: GivenForm) -> bool:
    if hint.labels or not hint.features:
        return False
    features = hint.features
    return features.verb_form == "present" or (features.number, features.case) == ("sg", 2)


def choose_model(evidence: Evidence, expected: Expectation) -> Expectation:
    """Evidence outranks analogy, which only settles what the evidence leaves open."""
    if not evidence:
        return expected
    spec = evidence.spec
    fits = {expected.model: _fit(expected.model, evidence)}
    if fits[expected.model].whole and expected.sure and not expected.rival:
        return expected
    for model in grammar(spec.word_class).candidates(spec.word, spec.gender):
        conjugates = spec.word_class != "verb" or not model.indeclinable
        if conjugates and model.plural_only >= spec.plural_only and model not in fits:
            fits[model] = _fit(model, evidence)
    bonus = {expected.rival: _EXPECTED / 2, expected.model: _EXPECTED + expected.listed * _LISTED}
    best = max(fits, key=lambda model: fits[model].score + bonus.get(model, 0))
    tied = [model for model in fits if model is not best and fits[model].score >= fits[best].score]
    if best is expected.model and expected.sure:
        tied = [model for model in tied if model is expected.rival]
    listed = expected.listed and best is expected.model
    sure = (listed or fits[best].misses <= _POOR_FIT) and not fits[best].refuted
    return Expectation(best, tied[0] if tied else None, listed, sure)


def variant_question(model: Model, spelled: Spelled, form: str) -> Question | None:
    variant = spelled.forms[form]
    if variant.frequency == "always" or len(spelled.forms) == 1:
        return None
    usual: Answer = "yes" if variant.frequency == "usual" else "no"
    return Question(f"{model.name} {spelled.cell.name} {variant.ending}", usual)


def cell_question(model: Model, cell: Cell) -> Question:
    usual = any(variant.frequency != "unusual" for variant in cell.variants)
    name = cell.features[0].verb_form or f"{model.name} {cell.name}"
    return Question(name, "yes" if usual else "no")


def fill(evidence: Evidence, chosen: Expectation) -> Iterator[Filling]:
    """Each cell of the chosen model, with what the evidence has settled and what it has not."""
    word = evidence.spec.word
    cells = spell(chosen.model, word)
    rival = _forms_by_place(chosen.rival, word) if chosen.rival else None
    # An untagged učiteli is the dative, and says nothing of the plural.
    uses = Counter(evidence.as_witnessed(form) for _, forms in cells for form in forms)
    for spelled in cells:
        cell = spelled.cell
        if tagged := evidence.tagged_in(cell):
            yield Filling(cell, tuple(Choice(form, "derived") for form in tagged))
            continue
        shown = _shown(evidence, spelled, uses)
        # A dictionary that speaks of a cell gives all its usual variants.
        spoken_of = any(hint.features and not hint.labels for hint in evidence.hints_for(cell))
        choices = []
        for form, variant in spelled.forms.items():
            question = None if form in shown else variant_question(chosen.model, spelled, form)
            seen = evidence.witnesses(form)
            passed_over = not seen and evidence.exhaustive and _any_seen(evidence, spelled)
            if question and passed_over:
                continue
            disputed = rival is not None and form not in rival.get(cell.features[0][2:], ())
            disputed |= passed_over and chosen.model.word_class == "verb" and not chosen.listed
            disputed |= spoken_of and (bool(question) or cell.optional)
            safe = form in shown or seen or variant.ending == "=" or (chosen.sure and not disputed)
            choices.append(Choice(form, "derived" if safe else "doubtful", question))
        open_cell = (
            cell.optional and not shown and not (chosen.listed and cell.name == "comparative")
        )
        yield Filling(
            cell, tuple(choices), cell_question(chosen.model, cell) if open_cell else None
        )


def _any_seen(evidence: Evidence, spelled: Spelled) -> bool:
    return any(map(evidence.witnesses, spelled.forms))


def _shown(evidence: Evidence, spelled: Spelled, uses: Counter[str]) -> set[str]:
    """The cell's forms that the evidence shows to belong to this very cell."""
    hints = evidence.hints_for(spelled.cell)
    return {
        form
        for form in spelled.forms
        if (evidence.witnesses(form) and uses[evidence.as_witnessed(form)] == 1)
        or any(evidence.shown_by(hint, form) for hint in hints if hint.features or uses[form] == 1)
    }


def _forms_by_place(model: Model, word: str) -> dict[tuple[object, ...], set[str]]:
    """Keyed without gender, in which a noun's rival may differ."""
    forms: dict[tuple[object, ...], set[str]] = {}
    for cell, spellings in spell(model, word):
        for features in cell.features:
            forms.setdefault(features[2:], set()).update(spellings)
    return forms
