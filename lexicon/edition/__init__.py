"""The SQLite edition: every form with its readings and its verdict under each built-in ruleset."""

from lexicon.edition.overlay import Lexicon
from lexicon.edition.reader import Edition
from lexicon.edition.supplement import Supplement

__all__ = ["Edition", "Lexicon", "Supplement"]
