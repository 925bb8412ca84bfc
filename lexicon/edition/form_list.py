"""Sorting an edition's forms into Czech order, in a file and a thread of their own.

That is the longest step of a build, and SQLite needs no Python for it, so the writer goes on.
"""

import math
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from lexicon.alphabet import C_AND_H, CH, letter_ranks
from lexicon.edition import schema
from lexicon.edition.layout import FORM

# The verdicts of a form that has several readings, or that a spelling rule may object to.
PENDING = -1_000  # as wide as any id, so that filling it in splits no page

Stems = list[tuple[str, int, int]]  # each with its pattern and traits
Slots = list[tuple[int, int, int, str, str, int]]  # pattern, traits, position, affixes, verdicts


class FormList:
    def __init__(self, path: Path) -> None:
        self.path = path
        path.unlink(missing_ok=True)  # left by a build that was killed
        self._db = schema.connect_draft(path)
        self._thread = ThreadPoolExecutor(1)

    def close(self) -> None:
        self._db.interrupt()  # if the build has failed, there is no need to wait for the sorting
        self._thread.shutdown()
        self._db.close()
        self.path.unlink(missing_ok=True)

    def start(self, stems: Stems, slots: Slots, plain: set[str], plain_length: int) -> None:
        """No spelling rule objects to a form of `plain_length` or more letters of `plain`."""
        self._sorting = self._thread.submit(self._sort, stems, slots, plain, plain_length)

    def copy_into(self, db: sqlite3.Connection) -> None:
        """Wait for the forms, and put them into this connection's empty table `forms`."""
        self._sorting.result()
        db.execute("COMMIT")
        db.execute("ATTACH ? AS sorted", (str(self.path),))
        db.execute("INSERT INTO forms SELECT * FROM sorted.forms")  # SQLite copies it undecoded
        db.execute("DETACH sorted")
        db.execute("BEGIN")

    def _load(self, stems: Stems, slots: Slots, plain: set[str]) -> None:
        def keyed(*parts: str) -> tuple[object, ...]:
            letters = "".join(parts)
            count = len(letters) if plain.issuperset(letters) else -math.inf
            return *parts, *map(letter_ranks, parts), count

        db, affixes = self._db, cache(keyed)
        db.execute("BEGIN")
        schema.create_forms(db)
        # What Python must say of a form it says of its parts, which saves millions of calls.
        db.execute("CREATE TEMP TABLE stems (pattern, traits, stem, stem_key, plain_letters)")
        db.executemany(
            "INSERT INTO stems VALUES (?, ?, ?, ?, ?)",
            ((pattern, traits, *keyed(stem)) for stem, pattern, traits in stems),
        )
        db.execute(
            "CREATE TEMP TABLE slots (pattern, traits, position, verdicts, prefix, ending,"
            " prefix_key, ending_key, plain_letters, PRIMARY KEY (pattern, traits, position))"
            " WITHOUT ROWID"
        )
        db.executemany(
            "INSERT INTO slots VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            ((*slot[:3], slot[5], *affixes(*slot[3:5])) for slot in slots),
        )

    def _sort(self, stems: Stems, slots: Slots, plain: set[str], plain_length: int) -> None:
        self._load(stems, slots, plain)
        # LIMIT stops SQLite from merging the two queries, which would sort whole rows.
        self._db.execute(
            f"""INSERT INTO forms (form, length, verdicts)
            SELECT form, length(form), iif(count(*) = 1, verdicts, {PENDING})
            FROM (
                SELECT replace(prefix_key || stem_key || ending_key, ?, ?) AS key, {FORM} AS form,
                    iif(l.plain_letters + s.plain_letters >= ?, verdicts, {PENDING}) AS verdicts
                FROM stems AS l CROSS JOIN slots AS s USING (pattern, traits) LIMIT -1
            ) GROUP BY key, form ORDER BY key, form""",
            (C_AND_H, CH, plain_length),
        )
        schema.index_forms(self._db)
        self._db.execute("COMMIT")
