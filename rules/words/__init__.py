"""Rulesets, the order of authority, and the verdict on a word."""

from rules.words.decider import Decider
from rules.words.loading import BUILT_IN, DEFAULT, load_ruleset
from rules.words.ruleset import Rule, Ruleset
from rules.words.verdict import Verdict

__all__ = ["BUILT_IN", "DEFAULT", "Decider", "Rule", "Ruleset", "Verdict", "load_ruleset"]
