"""What tagged lexemes teach about words that end alike: their gender, model and variants."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import cast

from lexicon.features import Gender
from lexicon.inflection.endings import LONGEST_ENDING, Example, learn_endings
from lexicon.inflection.evidence import Evidence, ParadigmSpec
from lexicon.inflection.fitting import (
    Answer,
    Expectation,
    Question,
    cell_question,
    choose_model,
    variant_question,
)
from lexicon.inflection.heads import tagged_spec
from lexicon.inflection.models import Model, grammar, spell
from lexicon.inflection.verb_habits import FORMS, VerbHabits
from lexicon.lexemes import Lexeme

_FORMAT = 1
_TAUGHT = ("noun", "adjective", "verb", "adverb")


class Analogies:
    """For each question, the endings at which the answer departs from that of a shorter ending.

    The grammar tables give the answer for the empty ending, so empty analogies work too.
    """

    def __init__(
        self,
        answers: Mapping[str, Mapping[str, str]] | None = None,
        habits: VerbHabits | None = None,
    ) -> None:
        self._answers = answers or {}
        self._habits = habits or VerbHabits()

    @classmethod
    def learn(cls, lexemes: Iterable[Lexeme]) -> "Analogies":
        """Learn from fully tagged lexemes."""
        examples: dict[tuple[str, str], list[Example]] = defaultdict(list)
        verbs: dict[str, list[bool]] = {}
        for lexeme in lexemes:
            if lexeme.word_class in _TAUGHT and lexeme.lemma.islower():
                for question, (word, answer) in _lessons(lexeme):
                    if question[0] in FORMS:
                        has = verbs.setdefault(word, [False] * len(FORMS))
                        has[FORMS.index(question[0])] = answer == "yes"
                    else:
                        examples[question].append((word, answer))
        answers = {
            question: found
            for (question, usual), its_examples in examples.items()
            if (found := learn_endings(its_examples, usual))
        }
        return cls(answers, VerbHabits.learn(verbs))

    def dump(self) -> bytes:
        habits = [sorted(self._habits.verbs), self._habits.weights]
        content = {"format": _FORMAT, "answers": self._answers, "habits": habits}
        return json.dumps(content, ensure_ascii=False, sort_keys=True).encode()

    @classmethod
    def load(cls, dumped: bytes | None) -> "Analogies":
        """Those of another format are as none."""
        content = json.loads(dumped) if dumped else {}
        if content.get("format") != _FORMAT:
            return cls()
        return cls(content["answers"], VerbHabits(*content.get("habits", ())))

    def _ask(self, question: str, word: str, usual: str) -> str:
        if answers := self._answers.get(question):
            for start in range(max(len(word) - LONGEST_ENDING, 0), len(word) + 1):
                if answer := answers.get(word[start:]):
                    return answer
        return usual

    def gender(self, noun: str) -> tuple[Gender, bool]:
        """The likeliest gender, and whether it is safe to assume."""
        usual = grammar("noun").usual_gender(noun)
        best, *rivals = self._ask(f"gender {usual}", noun, usual).split("|")
        return cast(Gender, best), not rivals

    def model(self, word: str, usual: Model) -> Expectation:
        names = self._ask(_model_question(usual), word, "")
        if not names:
            return Expectation(usual)
        # A model may be gone from the tables since the edition was built.
        models = map(grammar(usual.word_class).models.get, names.split("|"))
        best, *rivals = [model for model in models if model and model.fits(word)] or [usual]
        return Expectation(best, rivals[0] if rivals else None)

    def answers(self, questions: Sequence[Question], word: str) -> tuple[Answer, ...]:
        habits: dict[str, Answer] = {}
        found = []
        for name, usual in questions:
            if name in FORMS:
                habits = habits or self._habits.answers(word)
            found.append(habits.get(name) or cast(Answer, self._ask(name, word, usual)))
        return tuple(found)


def _model_question(usual: Model) -> str:
    return f"{usual.word_class} {usual.name}"


def _lessons(lexeme: Lexeme) -> Iterator[tuple[tuple[str, str], Example]]:
    """Each question that the lexeme answers, with the tables' answer to it."""
    word, _, spec = tagged_spec(lexeme)
    tables = grammar(spec.word_class)
    if spec.gender:
        gender = tables.usual_gender(word)
        yield (f"gender {gender}", gender), (word, spec.gender)
    listed = tables.listed_model(word, spec.gender)
    usual = listed[0] if listed else tables.usual_model(word, spec.gender)
    if not usual or not usual.fits(spec.word):
        return
    model, answers = _observe(spec, Expectation(usual, listed=bool(listed)))
    # A word that the tables list is an exception, and no example for others.
    if model and not listed:
        yield (_model_question(usual), usual.name), (word, model.name)
    for question, has in answers.items():
        yield question, (word, "yes" if has else "no")


@lru_cache(maxsize=1 << 14)
def _observe(
    spec: ParadigmSpec, expected: Expectation
) -> tuple[Model | None, dict[Question, bool]]:
    """The model that a tagged word follows, and its answers to that model's questions."""
    evidence = Evidence(spec)
    chosen = choose_model(evidence, expected)
    if not chosen.sure:
        return None, {}
    has: dict[Question, bool] = {}
    for spelled in spell(chosen.model, spec.word):
        tagged = evidence.tagged_in(spelled.cell)
        if spelled.cell.optional:
            has[cell_question(chosen.model, spelled.cell)] = bool(tagged)
        for form in spelled.forms if tagged else ():
            if question := variant_question(chosen.model, spelled, form):
                has[question] = form in tagged
    return chosen.model, has
