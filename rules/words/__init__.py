"""Rulesets, the order of authority, and the verdict on a word."""

from rules.words.common import is_common
from rules.words.decider import Decider
from rules.words.loading import BUILT_IN, DEFAULT, STORED, deciding, load_ruleset
from rules.words.rule import Rule
from rules.words.ruleset import Ruleset
from rules.words.verdict import Verdict
from rules.words.vulgar import is_vulgar

__all__ = [
    "BUILT_IN",
    "DEFAULT",
    "STORED",
    "Decider",
    "Rule",
    "Ruleset",
    "Verdict",
    "deciding",
    "is_common",
    "is_vulgar",
    "load_ruleset",
]
