"""Where a ruleset's rules meet. The first that fits decides, whatever the others' wording says."""

from collections.abc import Iterator
from itertools import chain, islice, product

from lexicon.features import Features
from lexicon.lexemes import Analysis, Tag, Traits
from rules.words.conditions import Condition, Fact, any_holds
from rules.words.rule import Rule
from rules.words.ruleset import Ruleset

_MOST_CASES = 2000  # of one condition


def never_applies(ruleset: Ruleset, rule: Rule) -> bool:
    """Whether earlier rules decide otherwise all that it speaks of."""
    cases = [facts for condition in rule.when for facts in _cases(rule, condition)]
    return bool(cases) and all(ruleset.rule_for_facts(each).effect != rule.effect for each in cases)


def exceptions_to(ruleset: Ruleset, rule: Rule) -> list[Rule]:
    """The earlier rules that speak of the same kind of words, and decide some of them otherwise."""
    return [
        earlier
        for earlier in ruleset.rules[: ruleset.rules.index(rule)]
        if earlier.effect != rule.effect
        and any(
            ruleset.rule_for_facts(facts) is earlier
            for own, other in product(rule.when, earlier.when)
            if _facts(own) & _facts(other)
            for facts in _cases(rule, (*own, *other))
        )
    ]


def admits_newer_words(ruleset: Ruleset) -> bool:
    """Whether a modern word counts even where all its dictionaries are known to lack it."""
    lacking = ruleset.dictionaries
    traits = Traits(("majka",), labels=frozenset({"modern"}), absent_from=lacking)
    noun = Tag(Features("noun", "mi", "sg", 1), "attested")
    return ruleset.judge(Analysis(traits, noun)).verdict == "valid"


def _cases(rule: Rule, condition: Condition) -> Iterator[frozenset[Fact]]:
    """Each way to meet the condition that one reading could, and that the rule does not except."""
    choices = [sorted(facts, key=repr) for facts in condition]
    for facts in map(frozenset, islice(product(*choices), _MOST_CASES)):
        keys = [key for key, _ in facts if key != "label"]
        if len(keys) == len(set(keys)) and not any_holds(rule.unless, facts):
            yield facts


def _facts(condition: Condition) -> set[Fact]:
    return set(chain.from_iterable(condition))
