"""What tagged lexemes teach about words that end alike: their gender, model and variants."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import cast

from lexicon.features import Gender
from lexicon.inflection.cases import tagged_case
from lexicon.inflection.endings import LONGEST_ENDING, Example, learn_endings
from lexicon.inflection.evidence import Case, Evidence
from lexicon.inflection.fitting import (
    Answer,
    Expectation,
    Question,
    cell_question,
    choose_model,
    variant_question,
)
from lexicon.inflection.models import Model, grammar, spell
from lexicon.lexemes import Lexeme

_FORMAT = 1
_TAUGHT = ("noun", "adjective", "verb", "adverb")
# Whether it is perfective verbs that have the form. None: verbs of either aspect do.
_BY_PREFIX = {"passive": None, "present-transgressive": False, "past-transgressive": True}


class Analogies:
    """For each question, the endings at which the answer departs from that of a shorter ending.

    The grammar tables give the answer for the empty ending, so empty analogies work too.
    """

    def __init__(
        self, answers: Mapping[str, Mapping[str, str]] | None = None, verbs: Iterable[str] = ()
    ) -> None:
        self._answers = dict(answers or {})
        self._verbs = frozenset(verbs)

    @classmethod
    def learn(cls, lexemes: Iterable[Lexeme]) -> "Analogies":
        """Learn from fully tagged lexemes."""
        teachers = [
            lexeme for lexeme in lexemes if lexeme.word_class in _TAUGHT and lexeme.lemma.islower()
        ]
        learnt = cls(verbs=(lexeme.lemma for lexeme in teachers if lexeme.word_class == "verb"))
        examples: dict[tuple[str, str], list[Example]] = defaultdict(list)
        for lexeme in teachers:
            for question, example in learnt._lessons(lexeme):
                examples[question].append(example)
        for (question, usual), its_examples in examples.items():
            if found := learn_endings(its_examples, usual):
                learnt._answers[question] = found
        return learnt

    def _lessons(self, lexeme: Lexeme) -> Iterator[tuple[tuple[str, str], Example]]:
        """Each question that the lexeme answers, with the tables' answer to it."""
        word, _, case = tagged_case(lexeme)
        tables = grammar(case.word_class)
        if case.gender:
            gender = tables.usual_gender(word)
            yield (f"gender {gender}", gender), (word, case.gender)
        listed = tables.listed_model(word, case.gender)
        usual = listed[0] if listed else tables.usual_model(word, case.gender)
        if not usual or not usual.fits(case.word):
            return
        model, questions, answers = _observe(case, Expectation(usual, listed=bool(listed)))
        # A word that the tables list is an exception, and no example for others.
        if model and not listed:
            yield (_model_question(usual), usual.name), (word, model.name)
        for question, answer in zip(self._in_context(questions, word), answers, strict=True):
            yield question, (word, answer)

    def dump(self) -> bytes:
        content = {"format": _FORMAT, "answers": self._answers, "verbs": sorted(self._verbs)}
        return json.dumps(content, ensure_ascii=False, sort_keys=True).encode()

    @classmethod
    def load(cls, dumped: bytes | None) -> "Analogies":
        content = json.loads(dumped) if dumped else {}
        return (
            cls(content["answers"], content["verbs"]) if content.get("format") == _FORMAT else cls()
        )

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
        return Expectation(*[model for model in models if model and model.fits(word)] or [usual])

    def answers(self, questions: Sequence[Question], word: str) -> tuple[Answer, ...]:
        if not questions:
            return ()
        found = [self._ask(name, word, usual) for name, usual in self._in_context(questions, word)]
        return cast(tuple[Answer, ...], tuple(found))

    def _in_context(self, questions: Sequence[Question], word: str) -> Iterator[Question]:
        """Which transgressive a verb has depends on its aspect, and that on its prefix."""
        prefix = ""
        for question in questions:
            if question.name not in _BY_PREFIX:
                yield question
                continue
            prefix = prefix or self._prefix(word)
            perfective = prefix == "sure" or (prefix == "likely" and not word.endswith("vat"))
            usual = _BY_PREFIX[question.name] in (None, perfective)
            yield Question(f"{question.name} {prefix} {usual}", "yes" if usual else "no")

    def _prefix(self, verb: str) -> str:
        sizes = grammar("verb").prefix_sizes(verb)
        if any(verb[size:] in self._verbs for size in sizes):
            return "sure"
        return "likely" if max(sizes, default=0) > 1 else "unlikely" if sizes else "none"


def _model_question(usual: Model) -> str:
    return f"{usual.word_class} {usual.name}"


@lru_cache(maxsize=1 << 14)
def _observe(case: Case, expected: Expectation) -> tuple[Model | None, list[Question], list[str]]:
    """The model that a tagged word follows, and its answers to that model's questions."""
    evidence = Evidence(case)
    chosen = choose_model(evidence, expected)
    if not chosen.sure:
        return None, [], []
    has: dict[Question, bool] = {}
    for spelled in spell(chosen.model, case.word):
        tagged = evidence.tagged_in(spelled.cell)
        if spelled.cell.optional:
            has[cell_question(chosen.model, spelled.cell)] = bool(tagged)
        for form in spelled.forms if tagged else ():
            if question := variant_question(chosen.model, spelled, form):
                has[question] = form in tagged
    return chosen.model, list(has), ["yes" if answer else "no" for answer in has.values()]
