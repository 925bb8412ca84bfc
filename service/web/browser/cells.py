"""A view's values in the visitor's words, with links. SQL and JSON keep the stable codes."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any, NamedTuple

from lexicon.describe import term
from lexicon.edition.layout import column_of
from lexicon.support.messages import Language, text
from rules.words import STORED
from service.web.browser.tables import ANSWERS
from service.web.request import link
from service.web.state import Offered

Row = Mapping[str, Any]

_RULESET_COLUMNS = {column_of(name): name for name in STORED}
_TERMS = ("word_class", "gender", "derivation", "strength")
_TERM_LISTS = {"labels": "label", "sources": "source"}
_CODES = ("decision", "scope", "state", "origin", "disagreement")
_TIMES = ("made_at", "revoked_at", "imported_at", "last_challenged")


class Column(NamedTuple):
    name: str
    title: str
    text: Callable[[Row], object]
    link: Callable[[Row], str]
    is_verdict: bool


def local_time(stored: str) -> str:
    """By the clock of the computer that serves, which is the hall's."""
    return stored and f"{datetime.fromisoformat(stored).astimezone():%Y-%m-%d %H:%M}"


class Wording:
    def __init__(self, rulesets: Mapping[str, Offered], language: Language) -> None:
        self._rulesets = rulesets
        self._language = language

    def column(self, name: str) -> Column:
        is_verdict = name == "verdict" or name in _RULESET_COLUMNS
        return Column(name, self.title(name), self._text(name), _link(name), is_verdict)

    def title(self, column: str) -> str:
        if column in _RULESET_COLUMNS:
            return self._ruleset_title(_RULESET_COLUMNS[column])
        ruleset, _, part = column.rpartition("_")
        if ruleset in _RULESET_COLUMNS:
            return f"{self.title(ruleset)}: {self.title(part).lower()}"
        return text(f"browse.column_{column}", self._language)

    def value(self, column: str) -> Callable[[Any], object]:
        """How to word this column's codes."""
        language = self._language
        if column == "verdict" or column in _RULESET_COLUMNS:
            return {code: text(f"web.verdict_{code}", language) for code in ANSWERS}.get
        if column.endswith("basis"):
            return lambda code: text(f"verdict.basis_{code}", language)
        if column in _CODES:
            return lambda code: text(f"browse.{column}_{code}", language)
        if column in _TERMS:
            return lambda code: term(column, code, language)
        if kind := _TERM_LISTS.get(column):
            return lambda codes: ", ".join(term(kind, c, language) for c in codes.split(", "))
        if column == "ruleset":
            return self._ruleset_title
        return local_time if column in _TIMES else lambda value: value

    def _text(self, column: str) -> Callable[[Row], object]:
        if column == "explanation":
            return lambda row: row[f"explanation_{self._language}"]
        if column == "rule":
            return lambda row: self._explanations(row["ruleset"]).get(row["rule"], row["rule"])
        if ruleset := column.endswith("_rule") and _RULESET_COLUMNS[column.removesuffix("_rule")]:
            explanations = self._explanations(ruleset)
            return lambda row: explanations.get(row[column], row[column])
        word = self.value(column)
        return lambda row: word(row[column])

    def _explanations(self, ruleset: str) -> dict[str, str]:
        rules = self._rulesets[ruleset].ruleset.rules if ruleset in self._rulesets else ()
        return {rule.id: rule.explanation(self._language) for rule in rules}

    def _ruleset_title(self, ruleset: str) -> str:
        offered = self._rulesets.get(ruleset)
        return offered.ruleset.title[self._language] if offered else ruleset


def _link(column: str) -> Callable[[Row], str]:
    if column in ("word", "form"):
        return lambda row: link("/committee/why", word=row[column])
    if column in ("headword", "derived_from"):
        return lambda row: link("/headword", word=row[column])
    if column in ANSWERS:
        return lambda row: _decided(row["ruleset"], row["rule"], column)
    if column == "rule":
        return lambda row: _decided(row["ruleset"], row["rule"])
    if column.endswith("_rule"):
        return lambda row: _decided(_RULESET_COLUMNS[column.removesuffix("_rule")], row[column])
    links: dict[str, Callable[[Row], str]] = {
        "ruling": lambda row: f"/rulings/{row['ruling']}",
        "challenges": lambda row: link(
            "/committee/challenges", word=row["word"], ruleset=row["ruleset"]
        ),
        "list": lambda row: link("/committee/disagreements", list=row["list"]),
        "source": lambda row: row["url"] if row["url"].startswith("http") else "",
    }
    return links.get(column, lambda row: "")


def _decided(ruleset: str, rule: str, verdict: str = "") -> str:
    """The forms that a clause decides."""
    if ruleset not in STORED:
        return ""
    return link("/committee/forms", _rules=ruleset, _clause=rule, _verdict=verdict)
