"""The forms whose verdicts differ from the edition's, so that SQL can say what the judge says.

Rulings, closed lists and fetched pages are laid over the edition at look-up. Here the judge is
asked about the forms that they bear on, and its answers are kept in the mirror.
"""

import sqlite3
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from lexicon.alphabet import sort_key
from lexicon.edition import Edition
from lexicon.edition.places import Place, Places
from lexicon.support.batches import batches
from rules.words import STORED, Decider, Verdict
from rules.words.lists import ClosedList
from service.judge import Judge
from service.web.browser.schema import OUTCOME_COLUMNS
from service.web.errors import BusyError
from service.web.pools import STOPPING

_BATCH = 2000

# A form that the edition lacks gets a fractional id, which puts it in its alphabetical place.
_NUMBER_NEW_FORMS = """
UPDATE amended SET id = numbered.id FROM (
    SELECT form, gap + row_number() OVER (PARTITION BY gap ORDER BY form COLLATE czech)
        / (count(*) OVER (PARTITION BY gap) + 1.0) AS id
    FROM amended WHERE gap IN (SELECT gap FROM amended WHERE id IS NULL)
) AS numbered WHERE numbered.form = amended.form
"""


class _Disagreement(NamedTuple):
    list: int
    ruleset: str
    kind: str
    rule: str


class _Answer(NamedTuple):
    outcome: int
    is_recorded: bool
    disagreements: Sequence[_Disagreement]


_Answers = dict[Hashable, _Answer]


class Amendments:
    def __init__(self, connection: sqlite3.Connection, edition: Edition, judge: Judge) -> None:
        self._db = connection
        self._judge = judge
        self.places = Places(edition)
        rows = edition.outcomes(OUTCOME_COLUMNS)
        self._stored = {row[0]: tuple(row[1:-1]) for row in rows}
        self._stored_counts = Counter({row[0]: row[-1] for row in rows})
        self._ids: dict[tuple[str, ...], int] = {
            outcome: number for number, outcome in self._stored.items()
        }
        self._covering: list[dict[int, ClosedList]] | None = None
        self._amended: set[str] = set()

    def refresh(self) -> None:
        """Call it in a transaction. If that fails, this object must be thrown away."""
        deciders = [self._judge.decider(name) for name in STORED]
        amended = set[str]().union(*(decider.amended_forms() for decider in deciders))
        covering = [decider.lists for decider in deciders]
        changing = sorted(amended | self._amended, key=sort_key)
        self._db.executemany("DELETE FROM amended WHERE form = ?", zip(changing))
        ids = ((_id(form, name),) for form in changing for name in STORED)
        self._db.executemany("DELETE FROM disagreeing WHERE id = ?", ids)
        places: Iterable[Place] = map(self.places.of, changing)
        if covering != self._covering:
            self._db.execute("DELETE FROM amended")
            self._db.execute("DELETE FROM disagreeing")
            places = chain(places, self._covered(deciders))
        known: _Answers = {}
        for batch in batches(places, _BATCH):
            if STOPPING.is_set():
                raise BusyError("web.busy")
            self._amend(batch, deciders, amended, known)
        self._db.execute(_NUMBER_NEW_FORMS)
        self._store_outcomes()
        self._amended, self._covering = amended, covering

    def _covered(self, deciders: list[Decider]) -> Iterator[Place]:
        """The edition's forms of the lengths that lists decide, then the lists' other words."""
        if lengths := {length for decider in deciders for length in decider.lists}:
            yield from self.places.of_lengths(lengths)
        for decider in deciders:
            for words in batches(decider.listed_words(), _BATCH):
                yield from self.places.of_new(words)

    def _amend(
        self, batch: list[Place], deciders: list[Decider], amended: set[str], known: _Answers
    ) -> None:
        # Forms that the edition and every list treat alike share a key, and so one answer.
        forms = [place.form for place in batch]
        listed = zip(*(decider.list_answers(forms) for decider in deciders), strict=True)
        keys = [
            form if stored is None or form in amended else (stored, by_lists)
            for (form, _, stored), by_lists in zip(batch, listed, strict=True)
        ]
        fresh = {key: place for key, place in zip(keys, batch, strict=True) if key not in known}
        answers = dict(zip(fresh, self._ask(list(fresh.values()), deciders, amended), strict=True))
        known.update(item for item in answers.items() if not isinstance(item[0], str))
        rows: list[tuple[object, ...]] = []
        disagreeing: list[tuple[object, ...]] = []
        for key, (form, place, stored) in zip(keys, batch, strict=True):
            outcome, is_recorded, disagreements = answers.get(key) or known[key]
            if stored is not None and outcome != stored:
                rows.append((form, place, len(form), outcome, stored, None))
            elif stored is None and is_recorded:
                rows.append((form, None, len(form), outcome, None, place))
            disagreeing += ((_id(form, each.ruleset), form, *each) for each in disagreements)
        self._db.executemany("REPLACE INTO amended VALUES (?, ?, ?, ?, ?, ?)", rows)
        self._db.executemany("REPLACE INTO disagreeing VALUES (?, ?, ?, ?, ?, ?)", disagreeing)

    def _ask(
        self, places: list[Place], deciders: list[Decider], amended: set[str]
    ) -> list[_Answer]:
        decided: list[dict[str, Verdict]] = []
        disagreements: dict[str, list[_Disagreement]] = {}
        for decider in deciders:
            lists = decider.lists
            asked = [
                form
                for form, _, stored in places
                if stored is None or form in amended or len(form) in lists
            ]
            decided.append(dict(zip(asked, decider.decide(asked), strict=True)))
            for closed, ours in decider.disagreements(asked):
                found = _Disagreement(
                    closed.id, closed.ruleset, f"we-say-{ours.verdict}", ours.rule
                )
                disagreements.setdefault(ours.form, []).append(found)
        answers = []
        for form, _, stored in places:
            verdicts = [each.get(form) for each in decided]
            outcome = self._number(verdicts, self._stored.get(stored or 0, ()))
            is_recorded = any(map(_is_recorded, verdicts))
            answers.append(_Answer(outcome, is_recorded, disagreements.get(form, ())))
        return answers

    def _number(self, verdicts: Sequence[Verdict | None], stored: tuple[str, ...]) -> int:
        outcome: tuple[str, ...] = ()
        for n, verdict in enumerate(verdicts):
            outcome += verdict.outcome[1:4] if verdict else stored[3 * n : 3 * n + 3]
        return self._ids.setdefault(outcome, len(self._ids) + 1)

    def _store_outcomes(self) -> None:
        counts = self._stored_counts.copy()
        sql = "SELECT outcome, stored, count(*) FROM amended GROUP BY 1, 2"
        for outcome, stored, count in self._db.execute(sql):
            counts[outcome] += count
            counts[stored] -= count
        self._db.executemany(
            f"REPLACE INTO outcomes VALUES (?, {'?, ' * len(OUTCOME_COLUMNS)}?)",
            [(number, *outcome, counts[number]) for outcome, number in self._ids.items()],
        )


def _id(form: str, ruleset: str) -> str:
    """A disagreement's key, which keeps them in Czech order."""
    return f"{sort_key(form)} {ruleset}"


def _is_recorded(verdict: Verdict | None) -> bool:
    """Whether a dictionary, a ruling or a list has this form."""
    return bool(verdict and (verdict.matches or verdict.ruling or verdict.verdict == "valid"))
