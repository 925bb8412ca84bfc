"""Choosing the model that explains the evidence best, and the variants that a word has."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from lexicon.features import Strength
from lexicon.inflection.evidence import Evidence
from lexicon.inflection.models import Cell, Model, Spelled, grammar, spell

Answer = Literal["yes", "maybe", "no"]

_HINT = 3.0  # a dictionary prints the very forms that tell models apart
_MISSING = 0.7  # sources have holes, so a form that is there says more than one that is not
_EXPECTED = 0.3
_LISTED = 1.5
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


def _score(model: Model, evidence: Evidence) -> tuple[float, float]:
    """How well the model explains the evidence, and the share of its cells that go against it."""
    explained: set[str] = set()
    hints = set()
    missing = 0.0
    cells = spell(model, evidence.case.word)
    for cell, forms in cells:
        if tagged := evidence.tagged_in(cell):
            found = [form for form in forms if form in tagged]
            always = [form for form, variant in forms.items() if variant.frequency == "always"]
            missing += 0.3 * sum(form not in tagged for form in always) if found else 1
        else:
            found = [evidence.as_witnessed(form) for form in forms if evidence.witnesses(form)]
            missing += evidence.exhaustive and not found and not cell.optional
        explained.update(found)
        for hint in evidence.hints_for(cell):
            if any(evidence.shown_by(hint, form) for form in forms):
                hints.add(hint)
    score = len(explained) + _HINT * len(hints) - _MISSING * missing
    return score, missing / len(cells)


def choose_model(evidence: Evidence, expected: Expectation) -> Expectation:
    """Evidence outranks analogy, which only settles what the evidence leaves open."""
    if not evidence:
        return expected
    case = evidence.case
    scores = {expected.model: _score(expected.model, evidence)}
    for model in grammar(case.word_class).candidates(case.word, case.gender):
        if model.plural_only >= case.plural_only and model not in scores:
            scores[model] = _score(model, evidence)
    bonus = {
        expected.rival: _EXPECTED / 2,
        expected.model: _LISTED if expected.listed else _EXPECTED,
    }
    best = max(scores, key=lambda model: scores[model][0] + bonus.get(model, 0))
    tied = [model for model in scores if model is not best and scores[model][0] >= scores[best][0]]
    if best is expected.model and expected.sure:
        tied = [model for model in tied if model is expected.rival]
    listed = expected.listed and best is expected.model
    sure = listed or scores[best][1] <= _POOR_FIT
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
    word = evidence.case.word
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
        choices = []
        for form, variant in spelled.forms.items():
            question = None if form in shown else variant_question(chosen.model, spelled, form)
            seen = evidence.witnesses(form)
            if question and not seen and evidence.exhaustive and _any_seen(evidence, spelled):
                continue
            disputed = rival is not None and form not in rival.get(cell.features[0][2:], ())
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
