"""The edition's stored verdicts, worked out by the same rulesets that judge at look-up."""

import math
import sqlite3
from collections.abc import Iterable, Sequence
from typing import Protocol

from lexicon.alphabet import LETTERS
from lexicon.edition.layout import unpack_tags, unpack_traits
from lexicon.edition.lexeme_file import Profile
from lexicon.outcomes import Outcome


class Judging(Protocol):
    """What the writer needs of a ruleset."""

    id: str
    min_tiles: int

    def judge_profile(self, profile: Profile) -> Outcome: ...

    def outcome(self, form: str, of_readings: Iterable[Outcome]) -> Outcome: ...

    def misspelling(self, form: str) -> Outcome | None: ...


class VerdictTable:
    """Numbers the combinations of the rulesets' outcomes, and gives SQL the functions for them."""

    def __init__(self, db: sqlite3.Connection, rulesets: Sequence[Judging]) -> None:
        self._db = db
        self._rulesets = rulesets
        self._standings: list[tuple[Outcome, ...]] = []  # a reading's outcome under each ruleset
        self._ids: dict[tuple[str, ...], int] = {}
        # Most forms are long, and of letters that every game has: no spelling rule can object.
        self.plain_length = length = 2 * max(ruleset.min_tiles for ruleset in rulesets)
        plain = {c for c in LETTERS if not any(r.misspelling(c * length) for r in rulesets)}
        db.create_function(
            "plain_letters", 1, lambda part: len(part) if plain.issuperset(part) else -math.inf
        )
        db.create_function("verdicts_of", 2, self._of_form)

    def judge_readings(self) -> None:
        """Fill `judgements`, and the temporary `standings` from which a form's best is picked."""
        db = self._db
        traits = {n: unpack_traits(row) for n, row in db.execute("SELECT id, packed FROM traits")}
        tags = {n: unpack_tags(row) for n, row in db.execute("SELECT id, packed FROM feature_sets")}
        db.execute(
            "CREATE TEMP TABLE standings (traits INTEGER, feature_set INTEGER, standing INTEGER,"
            " PRIMARY KEY (traits, feature_set)) WITHOUT ROWID"
        )
        pairs = db.execute(
            "SELECT DISTINCT traits, feature_set"
            " FROM (SELECT DISTINCT traits, pattern FROM lexemes) CROSS JOIN slots USING (pattern)"
        ).fetchall()
        numbers: dict[tuple[Outcome, ...], int] = {}
        for pair in sorted(pairs):
            profile = Profile(traits[pair[0]], tags[pair[1]])
            best = tuple(ruleset.judge_profile(profile) for ruleset in self._rulesets)
            standing = numbers.setdefault(best, len(numbers))
            db.execute("INSERT INTO standings VALUES (?, ?, ?)", (*pair, standing))
            db.execute("INSERT INTO judgements VALUES (?, ?, ?)", (*pair, self._number(best)))
        self._standings = list(numbers)

    def store(self) -> None:
        counts = dict(self._db.execute("SELECT verdicts, count(*) FROM forms GROUP BY verdicts"))
        self._db.executemany(
            f"INSERT INTO verdicts VALUES (?{', ?, ?, ?' * len(self._rulesets)}, ?)",
            [(n, *columns, counts.get(n, 0)) for columns, n in self._ids.items()],
        )

    def _of_form(self, form: str, standings: str) -> int:
        """`standings` are the numbers of its readings' standings, set apart by commas."""
        its_own = (self._standings[int(number)] for number in standings.split(","))
        judged = zip(self._rulesets, zip(*its_own, strict=True), strict=True)
        return self._number([rules.outcome(form, outcomes) for rules, outcomes in judged])

    def _number(self, outcomes: Sequence[Outcome]) -> int:
        columns = tuple(
            column
            for outcome in outcomes
            for column in (outcome.verdict, outcome.rule, outcome.basis)
        )
        return self._ids.setdefault(columns, len(self._ids) + 1)
