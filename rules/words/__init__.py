"""Which readings a ruleset admits."""

from rules.words.loading import BUILT_IN, DEFAULT, load_ruleset
from rules.words.ruleset import Rule, Ruleset

__all__ = ["BUILT_IN", "DEFAULT", "Rule", "Ruleset", "load_ruleset"]
