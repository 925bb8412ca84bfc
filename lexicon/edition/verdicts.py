"""The edition's stored verdicts, worked out by the same rulesets that judge at look-up."""

import re
import sqlite3
from collections.abc import Sequence
from typing import Protocol

from lexicon.alphabet import LETTERS
from lexicon.edition.layout import unpack_tags, unpack_traits
from lexicon.lexemes import Analysis
from lexicon.outcomes import Outcome


class Judging(Protocol):
    """What the writer needs of a ruleset."""

    id: str
    min_tiles: int

    def judge(self, analysis: Analysis) -> Outcome: ...

    def misspelling(self, form: str) -> Outcome | None: ...


class VerdictTable:
    """Numbers each combination of the rulesets' outcomes, and counts the forms that have it."""

    def __init__(self, db: sqlite3.Connection, rulesets: Sequence[Judging]) -> None:
        self._db = db
        self._rulesets = rulesets
        self._outcomes: list[dict[int, Outcome]] = [{} for _ in rulesets]
        self._ids: dict[tuple[tuple[str, ...], ...], int] = {}
        self._by_ranks: dict[tuple[int, ...], int] = {}
        self._counts = [0]
        self.rank_columns = [f"rank{n}" for n in range(len(rulesets))]
        # Most forms are long, and of letters that every game has: no spelling rule can object.
        length = 2 * max(ruleset.min_tiles for ruleset in rulesets)
        letters = [c for c in LETTERS if not any(r.misspelling(c * length) for r in rulesets)]
        self._is_plain = re.compile(f"[{''.join(letters)}]{{{length},}}").fullmatch
        db.create_function("verdicts_of", 1 + len(rulesets), self._of_form)

    def judge_readings(self) -> None:
        """Fill `judgements`, and the temporary `ranks` from which a form's best is picked."""
        db = self._db
        traits = {n: unpack_traits(text) for n, text in db.execute("SELECT id, packed FROM traits")}
        tags = {
            n: unpack_tags(text) for n, text in db.execute("SELECT id, packed FROM feature_sets")
        }
        db.execute(
            f"CREATE TEMP TABLE ranks (traits INTEGER, feature_set INTEGER,"
            f" {', '.join(self.rank_columns)}, PRIMARY KEY (traits, feature_set)) WITHOUT ROWID"
        )
        pairs = db.execute(
            "SELECT DISTINCT traits, feature_set"
            " FROM (SELECT DISTINCT traits, pattern FROM lexemes) CROSS JOIN slots USING (pattern)"
        ).fetchall()
        for pair in sorted(pairs):
            analyses = [Analysis(traits[pair[0]], tag) for tag in tags[pair[1]]]
            best = [min(map(ruleset.judge, analyses)) for ruleset in self._rulesets]
            for known, outcome in zip(self._outcomes, best, strict=True):
                known[outcome.rank] = outcome
            ranks = [outcome.rank for outcome in best]
            db.execute(f"INSERT INTO ranks VALUES (?, ?{', ?' * len(ranks)})", (*pair, *ranks))
            db.execute("INSERT INTO judgements VALUES (?, ?, ?)", (*pair, self._number(best)))

    def store(self) -> None:
        self._db.executemany(
            f"INSERT INTO verdicts VALUES (?{', ?, ?, ?' * len(self._rulesets)}, ?)",
            [(n, *sum(outcomes, ()), self._counts[n]) for outcomes, n in self._ids.items()],
        )

    def _of_form(self, form: str, *ranks: int) -> int:
        if not self._is_plain(form):
            judged = zip(self._rulesets, self._ranked(ranks), strict=True)
            number = self._number([rules.misspelling(form) or best for rules, best in judged])
        elif not (number := self._by_ranks.get(ranks, 0)):
            number = self._by_ranks[ranks] = self._number(self._ranked(ranks))
        self._counts[number] += 1
        return number

    def _ranked(self, ranks: tuple[int, ...]) -> list[Outcome]:
        return [known[rank] for known, rank in zip(self._outcomes, ranks, strict=True)]

    def _number(self, outcomes: list[Outcome]) -> int:
        key = tuple((outcome.verdict, outcome.rule, outcome.basis) for outcome in outcomes)
        if key not in self._ids:
            self._ids[key] = len(self._counts)
            self._counts.append(0)
        return self._ids[key]
