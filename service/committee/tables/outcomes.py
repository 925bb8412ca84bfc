"""The table `outcomes`: each combination of the rulesets' answers once, with its count of forms."""

import json
import sqlite3
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from lexicon.edition import Edition
from rules.words import Ruleset
from service.committee.tables.columns import quoted_columns

_ANSWERS = ("valid", "invalid", "unknown")


class OutcomeRow(NamedTuple):
    cells: tuple[str, ...]  # the verdict, rule and basis under each ruleset
    disagreements: tuple[tuple[str, ...], ...] = ()  # each a ruleset, list, kind and our rule


class OutcomeTable:
    """A form that is not amended has the outcome whose id the edition stores for it."""

    def __init__(self, connection: sqlite3.Connection, edition: Edition) -> None:
        self._db = connection
        self.counts = Counter[int | None]()
        self.counts.update(edition.outcome_counts())
        self._by_id: dict[int, OutcomeRow] = {}
        for number, content, forms in connection.execute("SELECT id, content, forms FROM outcomes"):
            cells, disagreements = json.loads(content)
            self._by_id[number] = OutcomeRow(tuple(cells), tuple(map(tuple, disagreements)))
            self.counts[number] = forms
        self._ids = {outcome: number for number, outcome in self._by_id.items()}
        self._last = max(filter(None, self.counts), default=0)

    @staticmethod
    def create(connection: sqlite3.Connection, columns: Mapping[str, str]) -> None:
        connection.execute("DROP TABLE outcomes")
        connection.execute(
            "CREATE TABLE outcomes (id INTEGER PRIMARY KEY, forms INTEGER, content TEXT,"
            f" {quoted_columns(columns.values())})"
        )

    def assume(self, stored: int, outcome: OutcomeRow) -> None:
        """Let this stored id mean the outcome, unless it means another."""
        if stored not in self._by_id and not outcome.disagreements:
            self._by_id[stored] = outcome

    def amendment(self, stored: int | None, outcome: OutcomeRow) -> int:
        """The outcome's id, or 0 if a form with this stored id has it anyway."""
        if self._by_id.get(stored or 0) == outcome:
            return 0
        if outcome not in self._ids:
            self._last += 1
            self._ids[outcome], self._by_id[self._last] = self._last, outcome
        return self._ids[outcome]

    def store(self, rulesets: Mapping[str, Ruleset]) -> None:
        """Fill `outcomes`, and the two tables that follow from it."""
        db, outcomes = self._db, self._by_id.items()
        for table in ("outcomes", "disagreeing", "clauses"):
            db.execute(f"DELETE FROM {table}")
        db.executemany(
            f"INSERT INTO outcomes VALUES (?, ?, ?{', ?, ?, ?' * len(rulesets)})",
            ((n, self.counts[n], json.dumps(each), *each.cells) for n, each in outcomes),
        )
        db.executemany(
            "INSERT INTO disagreeing VALUES (?, ?, ?, ?, ?)",
            ((n, *found) for n, each in outcomes for found in each.disagreements),
        )
        for place, (name, ruleset) in enumerate(rulesets.items()):
            decided = Counter[tuple[str, ...]]()
            for n, each in outcomes:
                decided[each.cells[3 * place : 3 * place + 2]] += self.counts[n]
            for rule in ruleset.rules:
                wording = rule.clause, rule.effect, rule.cs, rule.en
                forms = (decided[answer, rule.id] for answer in _ANSWERS)
                row = name, rule.id, *wording, *forms
                db.execute("INSERT INTO clauses VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
