"""The file that keeps the tables' verdicts. Whoever changes much brings it up to date.

So the first page after many rulings or a restart need not wait. It holds nothing but words and
their verdicts, and can be deleted.
"""

import json
import sqlite3
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing, suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from lexicon.edition import Lexicon
from lexicon.edition.tags import TAG_COLUMNS, tag_rows
from lexicon.support.digests import digest_of
from lexicon.support.errors import SlovoError
from lexicon.support.sqlite import StorageError, explained
from rules.words import BUILT_IN, STORED, Decider, Ruleset
from service.committee.tables.amendments import Amendments
from service.committee.tables.columns import MAX_RULESETS, column_names
from service.committee.tables.outcomes import OutcomeTable
from service.judge import Judge
from service.judge.supplement import another_path
from service.stores.committee.rulesets import readable_rulesets
from service.stores.committee.rulings import Rulings
from service.stores.sources.editions import Editions
from service.stores.sources.lists import ClosedLists

_FORMAT = 1
_PATIENCE = 600  # seconds to wait for another process that does the same work
_SCHEMA = (
    "CREATE TABLE state (rulesets TEXT, groups TEXT, singular TEXT)",
    "INSERT INTO state VALUES ('[]', '', '')",
    "CREATE TABLE outcomes (id, forms, content)",  # `OutcomeTable.create` adds more columns
    """CREATE TABLE amended (id INTEGER PRIMARY KEY, form TEXT, length INTEGER, outcome INTEGER,
        stored INTEGER) WITHOUT ROWID""",
    "CREATE TABLE causes (cause TEXT, form TEXT, PRIMARY KEY (cause, form)) WITHOUT ROWID",
    """CREATE TABLE disagreeing (outcome INTEGER, ruleset TEXT, list TEXT, disagreement TEXT,
        rule TEXT, PRIMARY KEY (outcome, ruleset)) WITHOUT ROWID""",
    """CREATE TABLE clauses (ruleset, rule, clause, effect, explanation_cs, explanation_en,
        valid INTEGER, invalid INTEGER, unknown INTEGER)""",
    f"CREATE TABLE tags ({TAG_COLUMNS}, PRIMARY KEY (feature_set, position)) WITHOUT ROWID",
    f"PRAGMA user_version = {_FORMAT}",
)


class _State(NamedTuple):
    rulesets: str  # their names, as JSON
    groups: str  # differs when all forms must be gone through again
    singular: str  # differs after a ruling or a fetched page


class VerdictCache:
    """For one edition. Processes may share its file; an object is for one thread at a time."""

    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._lists = ClosedLists(judge.home)
        self._rulings = Rulings(judge.home)
        self.edition = judge.edition
        self.path = Editions(judge.home).tables_path(self.edition.id)
        self.rulesets: dict[str, Ruleset] = {}  # by name, as of the last `keep_up`
        self.columns: dict[str, str] = {}

    def keep_up(self, asked: str = "", pause: Callable[[], None] = lambda: None) -> None:
        """Take in what has changed. `asked` is a request, which may name a ruleset to add."""
        try:
            self._keep_up(asked, pause)
        except (StorageError, OSError) as error:
            if isinstance(error, StorageError) and error.message.params.get("path") != self.path:
                raise
            self.path = another_path(self.path)  # it is damaged, or the home is read-only
            self._keep_up(asked, pause)

    def _keep_up(self, asked: str, pause: Callable[[], None]) -> None:
        with explained(self.path), closing(_connect(self.path)) as db:
            lexicon, kept = self._judge.lexicon, _state(db)
            rulesets = self._wanted(json.loads(kept.rulesets), asked)
            if lexicon.edition.id == self.edition.id and kept != self._now(lexicon, rulesets):
                db.execute("BEGIN IMMEDIATE")
                if (kept := _state(db)) != (now := self._now(lexicon, rulesets)):
                    self._amend(db, lexicon, rulesets, pause, afresh=kept.groups != now.groups)
                    db.execute("UPDATE state SET (rulesets, groups, singular) = (?, ?, ?)", now)
                db.execute("COMMIT")
        self.rulesets, self.columns = rulesets, column_names(rulesets)

    def _wanted(self, kept: list[str], asked: str) -> dict[str, Ruleset]:
        """The edition has no verdicts for the school's ruleset, so it waits until it is needed."""
        rulesets = dict(islice(readable_rulesets(self._judge.home).items(), MAX_RULESETS))
        others = set(BUILT_IN) - set(STORED)
        is_named = any(name in asked.replace("_", "-") for name in others)
        if is_named or len(rulesets) > len(BUILT_IN) or not others.isdisjoint(kept):
            return rulesets
        return {name: rulesets[name] for name in STORED}

    def _now(self, lexicon: Lexicon, rulesets: Mapping[str, Ruleset]) -> _State:
        codes = [(name, ruleset.fingerprint) for name, ruleset in rulesets.items()]
        groups = digest_of((codes, self._lists.all()))
        return _State(json.dumps([*rulesets]), groups, f"{self._rulings.version()} {lexicon.stamp}")

    def _amend(
        self,
        db: sqlite3.Connection,
        lexicon: Lexicon,
        rulesets: Mapping[str, Ruleset],
        pause: Callable[[], None],
        *,
        afresh: bool,
    ) -> None:
        deciders = {name: self._judge.decider(ruleset) for name, ruleset in rulesets.items()}
        if afresh:
            db.execute("DELETE FROM causes")
            OutcomeTable.create(db, column_names(rulesets))
        if not db.execute("SELECT 1 FROM tags").fetchone():
            marks = "?" + ", ?" * TAG_COLUMNS.count(",")
            db.executemany(f"INSERT INTO tags VALUES ({marks})", tag_rows(self.edition))
        changed = _note_causes(db, _causes(lexicon, deciders.values()))
        amendments = Amendments(db, self.edition, deciders, pause)
        if afresh:
            amendments.redo_all(changed.union(*map(Decider.unspelled_words, deciders.values())))
        else:
            amendments.redo(changed)


def prepare(home: Path) -> None:
    """For the end of an import. If it fails, the first page tries again and says why."""
    with suppress(SlovoError, OSError):
        judge = Judge(home)
        with closing(judge.edition):
            judge.study_lists(BUILT_IN)
            VerdictCache(judge).keep_up()


_Causes = dict[str, Callable[[], Iterable[str]]]


def _causes(lexicon: Lexicon, deciders: Iterable[Decider]) -> _Causes:
    """All that sets single forms apart, each with a way to list them."""
    causes: _Causes = {f"pages {lexicon.stamp}": lexicon.changed_forms}
    for decider in deciders:
        causes[f"named in {decider.ruleset.fingerprint}"] = decider.ruleset.named.keys
        for ruling in decider.rulings:
            pages = lexicon.stamp if ruling.scope == "headword" else ""
            cause = " ".join(map(str, (*ruling[:5], ruling.made_at, pages)))
            causes[cause] = partial(decider.forms_ruled, [ruling])
    return causes


def _note_causes(db: sqlite3.Connection, causes: _Causes) -> set[str]:
    """Gives the forms of those that have come or gone since the last time."""
    known = {cause for (cause,) in db.execute("SELECT DISTINCT cause FROM causes")}
    sql = "DELETE FROM causes WHERE cause = ? RETURNING form"
    gone = {form for cause in known - causes.keys() for (form,) in db.execute(sql, [cause])}
    new = [(cause, form) for cause in causes if cause not in known for form in causes[cause]()]
    db.executemany("INSERT INTO causes VALUES (?, ?)", new)
    return gone | {form for _, form in new}


def _connect(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    db = sqlite3.connect(path, timeout=_PATIENCE, isolation_level=None)
    try:
        # With all its changes in memory, a writer shuts out readers only while it commits.
        db.execute("PRAGMA cache_spill = OFF")
        if not _format(db):
            db.execute("BEGIN IMMEDIATE")
            for statement in () if _format(db) else _SCHEMA:
                db.execute(statement)
            db.execute("COMMIT")
        if _format(db) != _FORMAT:
            raise StorageError("files.database_damaged", path=path, cause="format")
    except BaseException:
        db.close()
        raise
    return db


def _format(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _state(db: sqlite3.Connection) -> _State:
    return _State(*db.execute("SELECT * FROM state").fetchall()[0])
