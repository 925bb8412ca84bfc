"""Writing an edition. Python stores the lexemes; SQLite spells out, sorts and judges the forms."""

import hashlib
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

from lexicon.alphabet import C_AND_H, CH, letter_ranks, sort_key
from lexicon.edition import schema, spelling_out
from lexicon.edition.catalogue import LEXEME_COLUMNS, Catalogue
from lexicon.edition.layout import FORM, FORMAT
from lexicon.edition.verdicts import Judging, VerdictTable
from lexicon.lexemes import Lexeme
from lexicon.support.batches import batches

_BATCH = 5_000
_PENDING = -1_000  # as wide as any id, so that filling it in splits no page
# With the lexemes, these settle all the rest of an edition.
_HASHED = ("traits", "feature_sets", "patterns", "sources", "assets", "rulesets")


class EditionWriter:
    """Call the steps in the order they stand. The file is a draft until `finish` returns."""

    def __init__(self, path: Path, rulesets: Sequence[Judging]) -> None:
        self._hash = hashlib.sha256(f"format {FORMAT}".encode())
        self._db = db = sqlite3.connect(path, isolation_level=None)
        # A draft that is cut short is thrown away, so it needs no journal.
        # The cache is also the piece in which SQLite sorts; small ones keep its threads busy.
        for pragma in ("page_size = 8192", "journal_mode = OFF", "synchronous = OFF",
                       "cache_size = -8000", "threads = 2"):  # fmt: skip
            db.execute(f"PRAGMA {pragma}")
        db.create_function("sort_key", 1, sort_key, deterministic=True)
        db.create_function("letter_ranks", 1, lru_cache(50_000)(letter_ranks), deterministic=True)
        schema.create_edition_tables(db, [ruleset.id for ruleset in rulesets])
        self._verdicts = VerdictTable(db, rulesets)
        self._affixes: dict[str, int] = {}
        db.execute("BEGIN")

    def close(self) -> None:
        self._db.close()

    def add_lexemes(self, lexemes: Iterable[Lexeme]) -> None:
        db = self._db
        db.execute(f"CREATE TEMP TABLE unsorted ({LEXEME_COLUMNS})")
        rows = map(Catalogue(db).row, lexemes)
        for batch in batches(rows, _BATCH):
            self._hash.update(repr(batch).encode())
            db.executemany("INSERT INTO unsorted VALUES (?, ?, ?, ?, ?, ?, ?)", batch)
        db.execute(
            f"INSERT INTO lexemes ({LEXEME_COLUMNS})"
            " SELECT * FROM unsorted ORDER BY sort_key(lemma), rowid"
        )
        db.execute("DROP TABLE unsorted")
        schema.index_lexemes(db)
        db.execute(
            "CREATE TEMP TABLE shapes (traits INTEGER, pattern INTEGER, unlikely INTEGER,"
            " PRIMARY KEY (pattern, traits)) WITHOUT ROWID"
        )
        db.execute("INSERT OR IGNORE INTO shapes SELECT traits, pattern, 0 FROM lexemes")

    def add_rows(self, table: str, rows: Iterable[Mapping[str, object]]) -> None:
        """Fill a small table: sources, rejected_rows, assets, rulesets or rules."""
        for row in rows:
            sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
            self._db.execute(sql, tuple(row.values()))

    def spell_out(self) -> None:
        """Write the readings. That needs no Python, so their kinds are judged meanwhile."""
        db, profiles = self._db, self._verdicts.profiles()
        self._affixes = spelling_out.set_aside(db, profiles, self._verdicts.may_admit)
        with ThreadPoolExecutor(1) as thread:
            judged = thread.submit(self._verdicts.judge, profiles)
            db.execute(
                f"INSERT OR IGNORE INTO readings SELECT {FORM}, l.id, s.feature_set"
                " FROM spelled AS l CROSS JOIN slots AS s USING (pattern) ORDER BY 1, 2"
            )
            spelling_out.add_shared_readings(db, self._affixes)
        self._verdicts.store_judgements(judged.result())

    def judge(self) -> None:
        """Number the forms in Czech order, each with its verdicts."""
        db, verdicts = self._db, self._verdicts
        # What Python must say of a form it says of its parts, which saves millions of calls.
        db.execute(
            "CREATE TEMP TABLE keyed_slots (pattern INTEGER, traits INTEGER, position INTEGER,"
            " prefix, ending, prefix_key, ending_key, plain_letters, verdicts,"
            " PRIMARY KEY (pattern, traits, position)) WITHOUT ROWID"
        )
        db.execute(
            "INSERT INTO keyed_slots SELECT pattern, traits, position, prefix, ending,"
            " letter_ranks(prefix), letter_ranks(ending), plain_letters(prefix || ending), verdicts"
            " FROM shapes"
            " CROSS JOIN slots USING (pattern) CROSS JOIN judgements USING (traits, feature_set)"
        )
        db.execute(
            "CREATE TEMP TABLE stems AS SELECT stem, letter_ranks(stem) AS stem_key,"
            " plain_letters(stem) AS plain_letters, pattern, traits FROM spelled"
        )
        # A form is left pending if it has several readings, or if a spelling rule may object.
        # LIMIT stops SQLite from merging the two queries, which would sort whole rows.
        db.execute(
            f"""INSERT INTO forms (form, length, verdicts)
            SELECT form, length(form), iif(count(*) = 1, verdicts, {_PENDING})
            FROM (
                SELECT replace(prefix_key || stem_key || ending_key, ?, ?) AS key, {FORM} AS form,
                    iif(l.plain_letters + s.plain_letters >= ?, verdicts, {_PENDING}) AS verdicts
                FROM stems AS l CROSS JOIN keyed_slots AS s USING (pattern, traits) LIMIT -1
            ) GROUP BY key, form ORDER BY key, form""",
            (C_AND_H, CH, verdicts.plain_length),
        )
        db.execute(
            """UPDATE forms SET verdicts = (
                SELECT verdicts_of(forms.form, group_concat(standing)) FROM readings
                CROSS JOIN lexemes ON lexemes.id = lexeme
                CROSS JOIN standings USING (traits, feature_set) WHERE readings.form = forms.form
            ) WHERE verdicts = ? OR form IN (SELECT form FROM shared)""",
            (_PENDING,),
        )
        verdicts.store()
        schema.index_forms(db)

    def finish(self, **meta: object) -> str:
        """Record `meta` and the counts, and give the edition's id: the hash of its content."""
        db = self._db
        for table in _HASHED:
            for row in db.execute(f"SELECT * FROM {table} ORDER BY rowid"):
                self._hash.update(repr(row).encode())
        edition = self._hash.hexdigest()[:12]
        meta |= {"id": edition, "sha256": self._hash.hexdigest(), "format": FORMAT}
        if self._affixes:
            meta["unspelled_prefixes"] = ",".join(self._affixes)
            meta["unspelled_ending"] = max(self._affixes.values())
        for table in ("lexemes", "unspelled", "forms", "readings"):
            meta[table] = db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
        self.add_rows("meta", ({"key": key, "value": value} for key, value in meta.items()))
        db.execute(f"PRAGMA user_version = {FORMAT}")
        db.execute("COMMIT")
        return edition
