"""The word finder: the valid words of a ruleset, searched by their tiles."""

from service.finder.finder import Finder, Found, Results
from service.finder.query import Query

__all__ = ["Finder", "Found", "Query", "Results"]
