"""The forms whose verdicts differ from the edition's, so that SQL can say what the judge says.

Rulings, closed lists and fetched pages are laid over the edition at look-up. Here the judge is
asked about the forms that they bear on, and its answers are kept in the mirror.
"""

import copy
import sqlite3
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple, TypeVar

from lexicon.alphabet import sort_key
from lexicon.edition import Edition
from rules.words import BUILT_IN
from service.committee.lists import ClosedList, ClosedLists
from service.judge import Judge, Verdict
from service.judge.bench import Bench
from service.web.browser.places import Place, Places
from service.web.browser.schema import OUTCOME_COLUMNS
from service.web.errors import BusyError
from service.web.lanes import STOPPING

T = TypeVar("T")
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
        self._edition = edition
        self._judge = judge
        self._lists = ClosedLists(judge.home)
        self.places = Places(edition)
        rows = edition.query(f"SELECT id, {', '.join(OUTCOME_COLUMNS)}, forms FROM verdicts")
        self._stored = {row[0]: tuple(row[1:-1]) for row in rows}
        self._stored_counts = Counter({row[0]: row[-1] for row in rows})
        self._ids: dict[tuple[str, ...], int] = {
            outcome: number for number, outcome in self._stored.items()
        }
        self._covering: list[dict[int, ClosedList]] | None = None
        self._amended: set[str] = set()

    def refresh(self) -> None:
        """Call it in a transaction. If that fails, this object must be thrown away."""
        benches = [self._judge.bench(name) for name in BUILT_IN]
        amended = set[str]().union(*(bench.amended_forms() for bench in benches))
        covering = [bench.covering for bench in benches]
        changing = sorted(amended | self._amended, key=sort_key)
        self._db.executemany("DELETE FROM amended WHERE form = ?", zip(changing))
        ids = ((_id(form, name),) for form in changing for name in BUILT_IN)
        self._db.executemany("DELETE FROM disagreeing WHERE id = ?", ids)
        places: Iterable[Place] = map(self.places.of, changing)
        if covering != self._covering:
            self._db.execute("DELETE FROM amended")
            self._db.execute("DELETE FROM disagreeing")
            places = chain(places, self._covered(covering))
        known: _Answers = {}
        for batch in _batches(places):
            if STOPPING.is_set():
                raise BusyError("web.busy")
            self._amend(batch, benches, amended, known)
        self._db.execute(_NUMBER_NEW_FORMS)
        self._store_outcomes()
        self._amended, self._covering = amended, covering

    def _covered(self, covering: list[dict[int, ClosedList]]) -> Iterator[Place]:
        """The edition's forms of the lengths that lists decide, then the lists' other words."""
        if not (lengths := {length for lists in covering for length in lists}):
            return
        sql = (
            f"SELECT form, id, verdicts FROM forms WHERE length IN ({', '.join(map(str, lengths))})"
        )
        yield from map(Place._make, self._edition.connection.execute(sql))
        for closed in {closed for lists in covering for closed in lists.values()}:
            for words in _batches(self._lists.words(closed.id)):
                yield from self.places.of_new(words)

    def _amend(
        self, batch: list[Place], benches: list[Bench], amended: set[str], known: _Answers
    ) -> None:
        keys = self._keys(batch, benches, amended)
        fresh = {key: place for key, place in zip(keys, batch, strict=True) if key not in known}
        answers = dict(zip(fresh, self._ask(list(fresh.values()), benches, amended), strict=True))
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

    def _keys(self, batch: list[Place], benches: list[Bench], amended: set[str]) -> list[Hashable]:
        """Forms that the edition and every list treat alike share a key, and so one answer."""
        forms = [place.form for place in batch]
        lists = {closed for bench in benches for closed in bench.covering.values()}
        held = [self._lists.holds(closed.id, forms) for closed in lists]
        return [
            form
            if stored is None or form in amended
            else (stored, len(form), *[form in words for words in held])
            for form, _, stored in batch
        ]

    def _ask(self, places: list[Place], benches: list[Bench], amended: set[str]) -> list[_Answer]:
        decided: list[dict[str, Verdict]] = []
        disagreements: dict[str, list[_Disagreement]] = {}
        for bench in benches:
            asked = [
                form
                for form, _, stored in places
                if stored is None or form in amended or len(form) in bench.covering
            ]
            decided.append(dict(zip(asked, bench.decide(asked), strict=True)))
            for form, disagreement in self._compare(asked, bench):
                disagreements.setdefault(form, []).append(disagreement)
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
            outcome += verdict.outcome[1:] if verdict else stored[3 * n : 3 * n + 3]
        return self._ids.setdefault(outcome, len(self._ids) + 1)

    def _compare(self, forms: list[str], bench: Bench) -> Iterator[tuple[str, _Disagreement]]:
        """Set each list against what the judge would say without it."""
        unlisted = copy.copy(bench)
        unlisted.covering = {}
        for closed in set(bench.covering.values()):
            covered = [form for form in forms if bench.covering.get(len(form)) == closed]
            listed = self._lists.holds(closed.id, covered)
            for ours in unlisted.decide(covered):
                if (ours.form in listed) != (ours.verdict == "valid"):
                    kind = f"we-say-{ours.verdict}"
                    yield ours.form, _Disagreement(closed.id, bench.ruleset.id, kind, ours.rule)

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


def _batches(items: Iterable[T]) -> Iterator[list[T]]:
    stream = iter(items)
    while batch := list(islice(stream, _BATCH)):
        yield batch
