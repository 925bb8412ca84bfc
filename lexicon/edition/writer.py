"""Writing an edition. Python stores the lexemes; SQLite spells out, sorts and judges the forms."""

import hashlib
import marshal
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from lexicon.alphabet import sort_keys
from lexicon.edition import schema, spelling_out
from lexicon.edition.catalogue import LEXEME_COLUMNS, Catalogue
from lexicon.edition.form_list import PENDING, FormList
from lexicon.edition.layout import FORM, FORMAT
from lexicon.edition.verdicts import Judging, VerdictTable
from lexicon.lexemes import Lexeme
from lexicon.support.batches import batches

_BATCH = 5_000
_MARSHAL = 2  # the last version whose bytes depend on the values alone
# With the lexemes, these settle all the rest of an edition.
_HASHED = ("traits", "feature_sets", "patterns", "sources", "assets", "rulesets")


class EditionWriter:
    """Call the steps in the order they stand. The file is a draft until `finish` returns."""

    def __init__(self, path: Path, rulesets: Sequence[Judging]) -> None:
        self._hash = hashlib.sha256(f"format {FORMAT}".encode())
        self._db = db = schema.connect_draft(path)
        self._forms = FormList(path.with_name(f"{path.name}.forms"))
        schema.create_edition_tables(db, [ruleset.id for ruleset in rulesets])
        self._verdicts = VerdictTable(db, rulesets)
        self._affixes: dict[str, int] = {}
        db.execute("BEGIN")

    def close(self) -> None:
        self._db.close()
        self._forms.close()

    def add_lexemes(self, lexemes: Iterable[Lexeme]) -> None:
        db = self._db
        db.execute(f"CREATE TEMP TABLE unsorted ({LEXEME_COLUMNS}, key)")
        shapes: set[tuple[int, int]] = set()
        for batch in batches(map(Catalogue(db).row, lexemes), _BATCH):
            self._hash.update(marshal.dumps(batch, _MARSHAL))
            lemmas, *_, traits, _, patterns = columns = list(zip(*batch, strict=True))
            shapes.update(zip(traits, patterns, strict=True))
            rows = zip(*columns, sort_keys(lemmas), strict=True)
            db.executemany("INSERT INTO unsorted VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)
        db.execute(
            "CREATE TEMP TABLE shapes (traits INTEGER, pattern INTEGER, unlikely INTEGER,"
            " PRIMARY KEY (pattern, traits)) WITHOUT ROWID"
        )
        db.executemany("INSERT INTO shapes VALUES (?, ?, 0)", shapes)

    def add_rows(self, table: str, rows: Iterable[Mapping[str, object]]) -> None:
        """Fill a small table: sources, rejected_rows, assets, rulesets or rules."""
        for row in rows:
            sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
            self._db.execute(sql, tuple(row.values()))

    def spell_out(self) -> None:
        """Write the lexemes and their readings, and begin to sort the forms."""
        db, verdicts = self._db, self._verdicts
        profiles = verdicts.profiles()
        with ThreadPoolExecutor(1) as thread:  # the sorting needs no Python
            judged = thread.submit(verdicts.judge, profiles)
            db.execute(
                f"INSERT INTO lexemes ({LEXEME_COLUMNS})"
                f" SELECT {LEXEME_COLUMNS} FROM unsorted ORDER BY key, rowid"
            )
            db.execute("DROP TABLE unsorted")
            schema.index_lexemes(db)
        verdicts.store_judgements(judged.result())
        spelling_out.choose(db, profiles, verdicts.may_admit)
        slots = db.execute(
            "SELECT pattern, traits, position, prefix, ending, verdicts"
            " FROM (SELECT DISTINCT pattern, traits FROM spelled ORDER BY 1, 2)"
            " CROSS JOIN slots USING (pattern) CROSS JOIN judgements USING (traits, feature_set)"
        ).fetchall()
        stems = db.execute("SELECT stem, pattern, traits FROM spelled").fetchall()
        self._forms.start(stems, slots, verdicts.plain, verdicts.plain_length)
        db.execute(
            f"INSERT OR IGNORE INTO readings SELECT {FORM}, l.id, s.feature_set"
            " FROM spelled AS l CROSS JOIN slots AS s USING (pattern) ORDER BY 1, 2"
        )
        self._affixes = spelling_out.add_unspelled(db)
        spelling_out.add_shared_readings(db, self._affixes)

    def judge(self) -> None:
        """Take in the sorted forms, and give the rest of them their verdicts."""
        self._forms.copy_into(self._db)
        self._db.execute(
            """UPDATE forms SET verdicts = (
                SELECT verdicts_of(forms.form, group_concat(standing)) FROM readings
                CROSS JOIN lexemes ON lexemes.id = lexeme
                CROSS JOIN standings USING (traits, feature_set) WHERE readings.form = forms.form
            ) WHERE verdicts = ? OR form IN (SELECT form FROM shared)""",
            (PENDING,),
        )
        self._verdicts.store()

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
