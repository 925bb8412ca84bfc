"""Which readings a ruleset admits."""
