"""Searching a word list by tiles: racks, patterns and hooks. It knows no game and no ruleset."""
