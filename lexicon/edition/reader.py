"""A finished edition, which never changes."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import chain, filterfalse
from pathlib import Path
from typing import Any

from lexicon.edition.layout import FORM, FORMAT, INDEXED_LENGTH, IS_SHORT, SPELLED_OUT, column_of
from lexicon.edition.lexeme_file import LexemeFile, Match, Profile, as_json
from lexicon.edition.unspelled import Unspelled
from lexicon.support.sqlite import StorageError, connect_read_only, explained


class Edition(LexemeFile):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.asset = cache(self._read_asset)
        found = self.query("PRAGMA user_version")[0][0]
        if found > FORMAT:
            raise StorageError("edition.newer", path=path, found=found, known=FORMAT)
        self.meta: dict[str, str] = dict(self.query("SELECT key, value FROM meta"))
        self.id = self.meta["id"]
        self.stamp = int(self.meta["stamp"])  # of the last dictionary answer folded in
        self._unspelled = Unspelled(self, self.meta)

    def _connect(self) -> sqlite3.Connection:
        connection = connect_read_only(self.path, immutable=True)
        # Look-ups are scattered, so copying each page in would take a third of their time.
        connection.execute("PRAGMA mmap_size = 600000000")
        return connection

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            with explained(self.path):
                yield
        except StorageError as error:
            cause = error.message.params.get("cause")
            raise StorageError("edition.damaged", path=self.path, cause=cause) from error

    def matches(self, forms: Sequence[str]) -> dict[str, tuple[Match, ...]]:
        found = self.spelled_matches(forms)
        found.update(self._unspelled.matches([*filterfalse(found.__contains__, forms)]))
        return found

    def starts_spelt(self, choices: Sequence[Sequence[str]]) -> list[str]:
        return super().starts_spelt(choices) + self._unspelled.forms_spelt(choices)

    def sources(self) -> list[dict[str, Any]]:
        columns = [column[1] for column in self.query("PRAGMA table_info(sources)")]
        return [dict(zip(columns, row, strict=True)) for row in self.query("SELECT * FROM sources")]

    def valid_counts(self) -> dict[str, int]:
        """How many forms are stored as valid under each built-in ruleset."""
        sql = "SELECT coalesce(sum(forms), 0) FROM verdicts WHERE {} = 'valid'"
        return {
            ruleset: self.query(sql.format(column_of(ruleset)))[0][0]
            for (ruleset,) in self.query("SELECT id FROM rulesets ORDER BY rowid")
        }

    def has_verdicts(self, ruleset: str, fingerprint: str) -> bool:
        """Whether the stored verdicts are those of this very ruleset, as it reads today."""
        sql = "SELECT 1 FROM rulesets WHERE id = ? AND fingerprint = ?"
        return bool(self.query(sql, ruleset, fingerprint))

    def valid_forms(self, ruleset: str, lengths: range | None = None) -> Iterator[str]:
        """The forms stored as valid under a built-in ruleset, in Czech order."""
        passing = f"SELECT id FROM verdicts WHERE {column_of(ruleset)} = 'valid'"
        sql = f"SELECT form FROM forms WHERE +verdicts IN ({passing})"
        if lengths:
            sql += f" AND length BETWEEN {lengths[0]} AND {lengths[-1]}"
        if lengths and lengths[-1] <= INDEXED_LENGTH:
            return self._column(f"{sql} AND {IS_SHORT} ORDER BY +id")
        return self._column(f"{sql} ORDER BY id")

    def short_forms(self, lengths: range) -> Iterator[str]:
        """Every form of these lengths, which must be indexed ones."""
        sql = f"SELECT form FROM forms WHERE length BETWEEN ? AND ? AND {IS_SHORT}"
        return self._column(sql, lengths[0], lengths[-1])

    def forms_with(
        self, wanted: Callable[[Profile], bool], lengths: range, *, unspelled: bool = False
    ) -> set[str]:
        """The forms of these lengths that have a wanted profile: all, or the `unspelled` ones."""
        if not lengths or (unspelled and not self._unspelled):
            return set()
        pairs = self.query("SELECT traits, feature_set FROM judgements")
        keys = [key for key in pairs if wanted(self.profile(*key))]
        only = "AND EXISTS (SELECT 1 FROM unspelled WHERE (stem, lexeme) = (l.stem, l.id))"
        sql = f"""SELECT {FORM} FROM {SPELLED_OUT}
            WHERE l.traits IN (SELECT value >> 32 FROM json_each(?2))
            AND length(l.stem) <= ?4 AND l.pattern IN (
                SELECT pattern FROM slots WHERE feature_set IN (SELECT value FROM json_each(?1)))
            {only * unspelled}
            AND (l.traits << 32) + s.feature_set IN (SELECT value FROM json_each(?2))
            AND length({FORM}) BETWEEN ?3 AND ?4"""
        sets = as_json({feature_set for _, feature_set in keys})
        ids = as_json((traits << 32) + feature_set for traits, feature_set in keys)
        return set(self._column(sql, sets, ids, lengths[0], lengths[-1]) if keys else ())

    def headwords(self) -> Iterator[str]:
        """Those that are not derived from another, shortest first."""
        sql = "SELECT DISTINCT lemma FROM lexemes WHERE base = '' ORDER BY length(lemma), id"
        return self._column(sql)

    def outcome_counts(self) -> dict[int, int]:
        """How many forms point to each row of `verdicts`."""
        return dict(self.query("SELECT id, forms FROM verdicts"))

    def outcomes(self, ruleset: str) -> dict[int, tuple[str, ...]]:
        """The verdict, rule and basis that each of those rows has for a built-in ruleset."""
        sql = "SELECT id, {0}, {0}_rule, {0}_basis FROM verdicts".format(column_of(ruleset))
        return {row[0]: row[1:] for row in self.query(sql)}

    def family_forms(self, families: list[str]) -> Iterator[str]:
        asked = "(SELECT value FROM json_each(?1))"
        return self._column(
            f"SELECT {FORM} FROM {SPELLED_OUT}"
            f" WHERE l.lemma IN {asked} OR (l.base IN {asked} AND l.base != '')",
            as_json(families),
        )

    def _column(self, sql: str, *params: object) -> Iterator[str]:
        with self.explained():
            cursor = self.connection.execute(sql, params)
            while rows := cursor.fetchmany(10_000):
                yield from chain.from_iterable(rows)

    def _read_asset(self, name: str) -> bytes:
        rows = self.query("SELECT content FROM assets WHERE name = ?", name)
        return rows[0][0] if rows else b""
