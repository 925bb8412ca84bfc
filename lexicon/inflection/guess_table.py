"""Learning which headwords an ending points to. `guess` reads the table that this writes.

A line is an ending and its rules, with tabs between. A rule is the number of letters to cut, the
letters to add, its kind, the word class, the gender and a weight. The kind says what may stand
before such a form: p nothing, n also ne-, c also nej-.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import chain

from lexicon.inflection.analogies import Analogies
from lexicon.inflection.guess import FORMAT, LONGEST_ENDING
from lexicon.inflection.inflector import inflect
from lexicon.inflection.models import example_words
from lexicon.inflection.sounds import shared_start
from lexicon.lexemes import Lexeme, Pattern

Rule = tuple[int, str, str, str, str]
Example = tuple[str, Rule, int]  # the end of a form, the rule that leads to its headword, a count

_GUESSED = ("noun", "adjective", "verb", "adverb")
_STEM_LETTERS = 3  # more of a stem says little about how it inflects
_CAUTION = 3.0  # how many words it takes to outweigh what a shorter ending says
_RULES_KEPT = 6
_LEAST_SHARE = 0.004


def learn_guesses(lexemes: Iterable[Lexeme]) -> bytes:
    """The edition's asset "guesses". The grammar's model words are always among the teachers."""
    analogies = Analogies()
    models = (inflect(entry, analogies) for entry in example_words())
    alike: Counter[tuple[str, str, Pattern, str, str]] = Counter()
    for lexeme in chain(models, lexemes):
        stem, pattern = lexeme.paradigm
        lemma = lexeme.lemma
        if lexeme.word_class in _GUESSED and lemma.islower() and stem and lemma.startswith(stem):
            stem_end, lemma_ending = stem[-_STEM_LETTERS:], lemma[len(stem) :]
            alike[stem_end, lemma_ending, pattern, lexeme.word_class, lexeme.gender] += 1
    counts: Counter[tuple[str, Rule]] = Counter()
    for (stem_end, *kind), count in alike.items():
        for ending, rule in _rules(*kind):
            counts[stem_end + ending, rule] += count
    lines: dict[bytes, str] = {}
    _grow([(form, rule, count) for (form, rule), count in counts.items()], "", {}, [], lines)
    return FORMAT + b"".join(b"%s\t%s\n" % (key, lines[key].encode()) for key in sorted(lines))


@cache
def _rules(
    lemma_ending: str, pattern: Pattern, word_class: str, gender: str
) -> list[tuple[str, Rule]]:
    rules = []
    for prefix, ending, tags in pattern.slots:
        if not prefix and not tags[0].features.negated:
            shared = shared_start(ending, lemma_ending)
            kind = "c" if tags[0].features.degree == 2 else "p" if word_class == "noun" else "n"
            rules.append(
                (ending, (len(ending) - shared, lemma_ending[shared:], kind, word_class, gender))
            )
    return rules


def _grow(
    examples: list[Example],
    ending: str,
    inherited: Mapping[Rule, float],
    said: list[Rule],
    lines: dict[bytes, str],
) -> None:
    """Write the rules for this ending if they are news, then try the endings a letter longer."""
    size = len(ending)
    weights: dict[Rule, float] = {rule: share * _CAUTION for rule, share in inherited.items()}
    longer: dict[str, list[Example]] = defaultdict(list)
    total = _CAUTION
    for example in examples:
        form, rule, count = example
        total += count
        if rule[0] <= size:
            weights[rule] = weights.get(rule, 0) + count
        if len(form) > size:
            longer[form[-size - 1 :]].append(example)
    ranked = sorted(weights, key=lambda rule: (-weights[rule], rule))[:_RULES_KEPT]
    shares = {rule: share for rule in ranked if (share := weights[rule] / total) >= _LEAST_SHARE}
    if shares and list(shares)[:3] != said[:3]:
        said = list(shares)
        lines[ending.encode()] = "\t".join(_spell_rules(shares))
    if size < LONGEST_ENDING and any([rule] != said[:1] for _, rule, _ in examples):
        for next_ending, its_examples in longer.items():
            if sum(count for _, _, count in its_examples) > 1 or size < 3:
                _grow(its_examples, next_ending, shares, said, lines)


def _spell_rules(shares: Mapping[Rule, float]) -> Iterator[str]:
    for rule, share in shares.items():
        yield ",".join(map(str, (*rule, round(share * 1000))))
