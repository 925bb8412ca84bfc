"""What tagged lexemes teach about words that end alike: their gender, model and variants."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import cast

from lexicon.features import Gender, WordClass
from lexicon.inflection.cases import tagged_case
from lexicon.inflection.evidence import Case, Evidence
from lexicon.inflection.fitting import (
    Answer,
    Expectation,
    Question,
    cell_question,
    choose_model,
    variant_question,
)
from lexicon.inflection.models import INFLECTED, Model, grammar, spell
from lexicon.lexemes import Lexeme

_FORMAT = 1
_LONGEST_ENDING = 9
_CAUTION = 2.0  # how many words it takes to outweigh what a shorter ending says
_TRUST_IN_TABLES = 0.85
_SURE = 0.6
_POSSIBLE = 0.3

Shares = Mapping[str, float]
Example = tuple[str, str]  # a headword, and the right answer for it


class Analogies:
    """For each question, the endings at which the answer departs from that of a shorter ending.

    The grammar tables give the answer for the empty ending, so empty analogies work too.
    """

    def __init__(self, answers: Mapping[str, Mapping[str, str]] | None = None) -> None:
        self._answers = answers or {}

    @classmethod
    def learn(cls, lexemes: Iterable[Lexeme]) -> "Analogies":
        """Learn from fully tagged lexemes. Words that the tables list are exceptions, and skipped."""
        examples: dict[tuple[str, str], list[Example]] = defaultdict(list)
        for lexeme in lexemes:
            if lexeme.word_class in INFLECTED and lexeme.lemma.islower():
                _take_examples(lexeme, examples)
        answers: dict[str, dict[str, str]] = {}
        for (question, usual), its_examples in sorted(examples.items()):
            either = usual in ("yes", "no")
            shares = {usual: _TRUST_IN_TABLES}
            if either:
                shares["no" if usual == "yes" else "yes"] = 1 - _TRUST_IN_TABLES
            found: dict[str, str] = {}
            _grow(its_examples, "", shares, usual, _yes_or_no if either else _best_two, found)
            if found:
                answers[question] = found
        return cls(answers)

    def dump(self) -> bytes:
        content = {"format": _FORMAT, "answers": self._answers}
        return json.dumps(content, ensure_ascii=False, sort_keys=True, separators=",:").encode()  # type: ignore[arg-type]

    @classmethod
    def load(cls, dumped: bytes | None) -> "Analogies":
        content = json.loads(dumped) if dumped else {}
        return cls(content["answers"] if content.get("format") == _FORMAT else None)

    def _ask(self, question: str, word: str, usual: str) -> str:
        if answers := self._answers.get(question):
            for start in range(max(len(word) - _LONGEST_ENDING, 0), len(word) + 1):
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

    def answer(self, question: Question, word: str, word_class: WordClass) -> Answer:
        name, usual = _in_context(question, word, word_class)
        return cast(Answer, self._ask(name, word, usual))


def _model_question(usual: Model) -> str:
    return f"{usual.word_class} {usual.name}"


def _in_context(question: Question, word: str, word_class: WordClass) -> tuple[str, str]:
    """Which transgressive a verb has depends on its aspect, and so on its prefix."""
    if word_class != "verb" or not question.name.endswith(("part 6", "part 7", "part 8")):
        return question
    prefixed = grammar("verb").has_prefix(word)
    perfective = prefixed and not word.endswith(("ávat", "ívat", "ývat"))
    has = question.name.endswith("6") or question.name.endswith("8") == perfective
    return f"{question.name} {prefixed} {has}", "yes" if has else "no"


def _take_examples(lexeme: Lexeme, examples: dict[tuple[str, str], list[Example]]) -> None:
    word, _, case = tagged_case(lexeme)
    tables = grammar(lexeme.word_class)
    if case.word_class == "noun" and case.gender:
        gender = tables.usual_gender(word)
        examples[f"gender {gender}", gender].append((word, case.gender))
    listed = tables.listed_model(word, case.gender)
    usual = listed[0] if listed else tables.usual_model(word, case.gender)
    if not usual or (listed and not usual.fits(case.word)):
        return
    model, answers = _observe(case, Expectation(usual, listed=bool(listed)))
    if model and not listed:
        examples[_model_question(usual), usual.name].append((word, model.name))
    for question, answer in answers:
        examples[_in_context(question, word, case.word_class)].append((word, answer))


@lru_cache(maxsize=1 << 14)
def _observe(case: Case, expected: Expectation) -> tuple[Model | None, list[tuple[Question, str]]]:
    evidence = Evidence(case)
    chosen = choose_model(evidence, expected)
    if not chosen.sure:
        return None, []
    answers = []
    for spelled in spell(chosen.model, case.word):
        tagged = evidence.tagged_in(spelled.cell)
        if spelled.cell.optional:
            answers.append((cell_question(chosen.model, spelled.cell), "yes" if tagged else "no"))
        for form in spelled.forms if tagged else ():
            if question := variant_question(chosen.model, spelled, form):
                answers.append((question, "yes" if form in tagged else "no"))
    return chosen.model, answers


def _yes_or_no(shares: Shares) -> str:
    share = shares.get("yes", 0)
    return "yes" if share >= 0.5 else "maybe" if share >= _POSSIBLE else "no"


def _best_two(shares: Shares) -> str:
    """The likeliest answer, and the next one too unless the first is safe."""
    ranked = sorted(shares, key=lambda answer: (-shares[answer], answer))
    return "|".join(ranked[: 1 if shares[ranked[0]] >= _SURE else 2])


def _grow(
    examples: Sequence[Example],
    ending: str,
    inherited: Shares,
    said: str,
    decide: Callable[[Shares], str],
    found: dict[str, str],
) -> None:
    """Record the answer at this ending if it is news, then try the endings a letter longer."""
    counts = Counter(answer for _, answer in examples)
    total = len(examples) + _CAUTION
    shares = {
        answer: (counts[answer] + _CAUTION * inherited.get(answer, 0)) / total
        for answer in {*counts, *inherited}
    }
    answer = decide(shares)
    if answer != said:
        found[ending] = answer
    if list(counts) == [answer] or len(ending) == _LONGEST_ENDING:
        return
    longer: dict[str, list[Example]] = defaultdict(list)
    size = len(ending) + 1
    for example in examples:
        if len(example[0]) >= size:
            longer[example[0][-size:]].append(example)
    for next_ending, its_examples in longer.items():
        _grow(its_examples, next_ending, shares, answer, decide, found)
