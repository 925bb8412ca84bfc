"""Rulesets, tile sets, boards, the source manifest, grammar tables and message texts."""
