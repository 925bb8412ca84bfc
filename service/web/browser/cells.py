"""A view's values in the visitor's words, with links. SQL and JSON keep the stable codes."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any, NamedTuple

from datasette.utils import tilde_encode

from lexicon.describe import term
from lexicon.support.messages import Language, area_texts, text
from rules.words import Ruleset
from service.committee.tables.columns import WHOLE_FORM
from service.web.browser.database import database
from service.web.browser.tables import ANSWERS, TABLES
from service.web.http.request import WebRequest, blocking, link

Row = Mapping[str, Any]

TERMS = {"grammatical_case": "case"} | {
    name: name
    for name in (
        "word_class",
        "gender",
        "derivation",
        "strength",
        "number",
        "verb_form",
        "clipping",
        "person",
        "degree",
    )
}
TERM_LISTS = {"labels": "label", "sources": "source"}
CODES = ("decision", "scope", "state", "origin", "disagreement", "effect")
_VERDICTS = ("verdict", "verdict_before")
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


def row_link(name: str, row: Row) -> str:
    """A row's own page at /db."""
    return f"/db/{name}/{','.join(tilde_encode(str(row[key])) for key in TABLES[name].keys)}"


def _web_address(value: object) -> str:
    """A member's SQL can put anything in a column."""
    return str(value) if str(value).startswith(("http://", "https://")) else ""


async def wording_for(request: WebRequest, *, of_readings: bool = False) -> "Wording":
    rulesets = await blocking(request.state.rulesets)
    return Wording(rulesets, database(request).verdicts.columns, request.language, of_readings)


class Wording:
    def __init__(
        self,
        rulesets: Mapping[str, Ruleset],
        columns: Mapping[str, str],
        language: Language,
        of_readings: bool,
    ) -> None:
        """Both are by the rulesets' names. The records know a ruleset by its id."""
        self.rulesets = rulesets
        self.names = {one.id: name for name, one in reversed([*rulesets.items()])}
        self.ruleset_columns = {column: name for name, column in columns.items()}
        self._language = language
        self._of_readings = of_readings

    def column(self, name: str) -> Column:
        is_verdict = self.is_verdict(name)
        return Column(name, self.title(name), self._text(name), self._link(name), is_verdict)

    def is_verdict(self, column: str) -> bool:
        return column in _VERDICTS or column.removesuffix(WHOLE_FORM) in self.ruleset_columns

    def title(self, column: str) -> str:
        """Empty for a column that a member's SQL made up."""
        if ruleset := self.ruleset_columns.get(column):
            title = self._ruleset_title(ruleset)
            return (
                text("db.of_reading", self._language, title=title) if self._of_readings else title
            )
        if ruleset := self.ruleset_columns.get(column.removesuffix(WHOLE_FORM), ""):
            return text("db.of_form", self._language, title=self._ruleset_title(ruleset))
        if ruleset := self.owner(column):
            part = self.title(column.rpartition("_")[2])
            return f"{self._ruleset_title(ruleset)}: {part.lower()}"
        key = f"column_{column.removesuffix('_cs').removesuffix('_en')}"
        return text(f"browse.{key}", self._language) if key in area_texts("browse") else ""

    def value(self, column: str) -> Callable[[Any], object]:
        """How to word this column's codes."""
        language = self._language
        if self.is_verdict(column):
            return {code: text(f"web.verdict_{code}", language) for code in ANSWERS}.get
        if column.endswith("basis"):
            return lambda code: text(f"verdict.basis_{code}", language)
        if column in CODES:
            return lambda code: text(f"browse.{column}_{code}", language)
        if column in TERMS:
            return lambda code: term(TERMS[column], code, language)
        if kind := TERM_LISTS.get(column):
            return lambda codes: ", ".join(term(kind, c, language) for c in codes.split(", "))
        if column == "ruleset":
            return self._ruleset_title
        return local_time if column in _TIMES else lambda value: value

    def raw_link(self, column: str, row: Row) -> str:
        """Where a cell at /db leads. The row may lack any other column."""
        value = row[column]
        ruleset = self.owner(column) or self._name(row.get("ruleset", ""))
        if column in ("form", "word"):
            return link("/db/readings", form=value)
        if column in ("headword", "derived_from"):
            return link("/db/headwords", headword=value)
        if ruleset and column.endswith("rule"):
            return link("/db/rules", ruleset=ruleset, rule=value)
        if ruleset and column in ANSWERS and "rule" in row:
            return link("/db/forms", _rules=ruleset, _clause=row["rule"], _verdict=column)
        links = {
            "headword_id": f"/db/headwords/{value}",
            "ruling": f"/db/rulings/{value}",
            "challenges": link("/db/challenges", word=row.get("word"), ruleset=row.get("ruleset")),
            "entry": _web_address(row.get("url", "")),
            "play": link("/db/challenges", play=value),
            "list": link("/db/disagreements", list=value),
        }
        return links.get(column, "")

    def owner(self, column: str) -> str:
        """The ruleset whose `…_rule` or `…_basis` this is."""
        ruleset, _, part = column.rpartition("_")
        return self.ruleset_columns.get(ruleset, "") if part in ("rule", "basis") else ""

    def _name(self, ruleset: str) -> str:
        """From a name or an id. Empty if its file is gone."""
        return ruleset if ruleset in self.rulesets else self.names.get(ruleset, "")

    def _text(self, column: str) -> Callable[[Row], object]:
        if column == "explanation":
            return lambda row: row[f"explanation_{self._language}"]
        if column == "rule":
            return lambda row: self.explanations(row["ruleset"]).get(row["rule"], row["rule"])
        if column.endswith("_rule") and (ruleset := self.owner(column)):
            explanations = self.explanations(ruleset)
            return lambda row: explanations.get(row[column], row[column])
        word = self.value(column)
        return lambda row: word(row[column])

    def explanations(self, ruleset: str) -> dict[str, str]:
        rules = self.rulesets[name].rules if (name := self._name(ruleset)) else ()
        return {rule.id: rule.explanation(self._language) for rule in rules}

    def _ruleset_title(self, ruleset: str) -> str:
        name = self._name(ruleset)
        return self.rulesets[name].title[self._language] if name else ruleset

    def _link(self, column: str) -> Callable[[Row], str]:
        if column in ("word", "form"):
            return lambda row: link("/committee/why", word=row[column])
        if column in ("headword", "derived_from"):
            return lambda row: link("/headword", word=row[column])
        if column in ANSWERS:
            return lambda row: self._decided(row["ruleset"], row["rule"], column)
        if column.endswith("rule"):
            return lambda row: self._decided(self.owner(column) or row["ruleset"], row[column])
        links: dict[str, Callable[[Row], str]] = {
            "ruling": lambda row: f"/rulings/{row['ruling']}",
            "challenges": lambda row: link(
                "/committee/challenges", word=row["word"], ruleset=row["ruleset"]
            ),
            "list": lambda row: link("/committee/disagreements", list=row["list"]),
            "source": lambda row: _web_address(row["url"]),
            "entry": lambda row: _web_address(row["url"]),
        }
        return links.get(column, lambda row: "")

    def _decided(self, ruleset: str, rule: str, verdict: str = "") -> str:
        """The forms that a clause decides."""
        name = self._name(ruleset)
        return name and link("/committee/forms", _rules=name, _clause=rule, _verdict=verdict)
