"""The edition's stored verdicts, worked out by the same rulesets that judge at look-up."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Protocol

from lexicon.alphabet import LETTERS
from lexicon.edition.layout import unpack_tags, unpack_traits
from lexicon.edition.lexeme_file import Profile
from lexicon.outcomes import Outcome

Kind = tuple[int, int]  # of a reading: its traits and its feature set
Standing = tuple[Outcome, ...]  # a reading's outcome under each ruleset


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
        self._standings: list[Standing] = []
        self._ids: dict[tuple[str, ...], int] = {}
        # Most forms are long, and of letters that every game has: no spelling rule can object.
        self.plain_length = length = 2 * max(ruleset.min_tiles for ruleset in rulesets)
        self.plain = {c for c in LETTERS if not any(r.misspelling(c * length) for r in rulesets)}
        self._of_plain_form = cache(self._best)
        db.create_function("verdicts_of", 2, self._of_form)

    def profiles(self) -> dict[Kind, Profile]:
        """Each kind of reading that the lexemes have."""
        db = self._db
        traits = {n: unpack_traits(row) for n, row in db.execute("SELECT id, packed FROM traits")}
        tags = {n: unpack_tags(row) for n, row in db.execute("SELECT id, packed FROM feature_sets")}
        kinds = db.execute(
            "SELECT DISTINCT traits, feature_set FROM shapes CROSS JOIN slots USING (pattern)"
        )
        return {kind: Profile(traits[kind[0]], tags[kind[1]]) for kind in sorted(kinds)}

    def judge(self, profiles: Mapping[Kind, Profile]) -> dict[Kind, Standing]:
        """It leaves the database alone, so another thread can run it."""
        return {
            kind: tuple(ruleset.judge_profile(profile) for ruleset in self._rulesets)
            for kind, profile in profiles.items()
        }

    def may_admit(self, profile: Profile) -> bool:
        """Whether any ruleset is likely to."""
        return any(each.judge_profile(profile).likely == "valid" for each in self._rulesets)

    def store_judgements(self, judged: Mapping[Kind, Standing]) -> None:
        """Fill `judgements`, and the temporary `standings` from which a form's best is picked."""
        db = self._db
        db.execute(
            "CREATE TEMP TABLE standings (traits INTEGER, feature_set INTEGER, standing INTEGER,"
            " PRIMARY KEY (traits, feature_set)) WITHOUT ROWID"
        )
        numbers: dict[Standing, int] = {}
        for kind, best in judged.items():
            standing = numbers.setdefault(best, len(numbers))
            db.execute("INSERT INTO standings VALUES (?, ?, ?)", (*kind, standing))
            db.execute("INSERT INTO judgements VALUES (?, ?, ?)", (*kind, self._number(best)))
        self._standings = list(numbers)

    def store(self) -> None:
        # Each id as one character of a text: GROUP BY would sort all the forms to count them.
        [(ids,)] = self._db.execute("SELECT group_concat(char(verdicts), '') FROM forms")
        counts = Counter(ids)
        self._db.executemany(
            f"INSERT INTO verdicts VALUES (?{', ?, ?, ?' * len(self._rulesets)}, ?)",
            [(n, *columns, counts[chr(n)]) for columns, n in self._ids.items()],
        )

    def _of_form(self, form: str, standings: str) -> int:
        """`standings` are the numbers of its readings' standings, set apart by commas."""
        if len(form) >= self.plain_length and self.plain.issuperset(form):
            return self._of_plain_form(standings)
        judged = zip(self._rulesets, self._outcomes(standings), strict=True)
        return self._number([rules.outcome(form, outcomes) for rules, outcomes in judged])

    def _best(self, standings: str) -> int:
        return self._number([min(outcomes) for outcomes in self._outcomes(standings)])

    def _outcomes(self, standings: str) -> Iterable[tuple[Outcome, ...]]:
        """For each ruleset, those of all the readings."""
        return zip(*(self._standings[int(number)] for number in standings.split(",")), strict=True)

    def _number(self, outcomes: Sequence[Outcome]) -> int:
        columns = tuple(
            column
            for outcome in outcomes
            for column in (outcome.verdict, outcome.rule, outcome.basis)
        )
        return self._ids.setdefault(columns, len(self._ids) + 1)
