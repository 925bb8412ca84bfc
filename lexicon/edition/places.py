"""Finding a form's number. The edition numbers its forms in Czech order, and has no other index."""

import json
from bisect import bisect_left
from collections.abc import Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from lexicon.alphabet import sort_key
from lexicon.edition.lexeme_file import as_json
from lexicon.edition.reader import Edition

_BLOCK = 32
_RUN = 40_000
_PROFILES = """(SELECT group_concat(traits << 32 | feature_set) FROM readings AS r
    CROSS JOIN lexemes ON lexemes.id = lexeme WHERE r.form = forms.form)"""


class Place(NamedTuple):
    form: str
    id: float  # its own, or that of the form before it
    stored: int | None  # the edition's outcome, if it has the form


class Run(NamedTuple):
    """Many forms, by columns. Forms with equal `profiles` differ only in their spelling."""

    forms: list[str]
    ids: list[float]
    stored: list[int | None]
    profiles: list[str]


class Places:
    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._count = int(edition.meta["forms"])
        self._key = lru_cache(2_000)(self._read_key)
        self._block = lru_cache(16)(self._read_block)
        self._near: dict[str, tuple[int, int]] = {}  # the last block: a headword's forms adjoin

    def of(self, form: str) -> Place:
        """Quickest for forms that come in Czech order."""
        if near := self._near.get(form):
            return Place(form, *near)
        key = sort_key(form)
        number = bisect_left(range(_BLOCK, self._count + 1, _BLOCK), key, key=self._key)
        block = self._block(number)
        self._near = {row[0]: (n, row[1]) for n, row in enumerate(block, number * _BLOCK + 1)}
        before = bisect_left(block, key, key=lambda row: sort_key(row[0]))
        if before < len(block) and block[before][0] == form:
            return Place(form, number * _BLOCK + before + 1, block[before][1])
        return Place(form, number * _BLOCK + before, None)

    def around(self, prefix: str) -> tuple[int, int]:
        """Two ids between which all forms with this start lie."""
        # A last c may be the first half of a ch, which sorts far from it.
        last = sort_key(f"{prefix}h" if prefix.endswith("c") else prefix).partition(" ")[0]
        first = sort_key(prefix).partition(" ")[0]
        return self._count_before(first), self._count_before(f"{last}\U0010ffff") + 1

    def runs(self, lengths: Collection[int] | None, *, profiles: bool) -> Iterator[Run]:
        """The edition's forms of these lengths, or all. Their profiles are slow to read."""
        # A long text for each column, not rows: SQLite then works without Python's lock.
        sql = f"""SELECT group_concat(form, '\t'), group_concat(id), group_concat(verdicts),
                group_concat({_PROFILES if profiles else "''"}, '\t')
            FROM forms WHERE id > ?1 AND id <= ?1 + {_RUN}
            AND (?2 OR length IN (SELECT value FROM json_each(?3)))"""
        starts = range(0, self._count if lengths is None or lengths else 0, _RUN)
        params = lengths is None, as_json(lengths or ())
        with ThreadPoolExecutor(1) as reader:
            reading = (reader.submit(self._edition.query, sql, n, *params) for n in starts)
            # Taken in pairs, so that the next run is read while this one is worked on.
            for read, _ in pairwise(chain(reading, [None])):
                assert read
                [(forms, ids, stored, found)] = read.result()
                if forms:
                    ids, stored = json.loads(f"[[{ids}], [{stored}]]")
                    yield Run(forms.split("\t"), ids, stored, (found or "").split("\t"))

    def _count_before(self, key: str) -> int:
        return bisect_left(range(1, self._count + 1), key, key=self._key)

    def _read_key(self, form_id: int) -> str:
        return sort_key(self._edition.query("SELECT form FROM forms WHERE id = ?", form_id)[0][0])

    def _read_block(self, number: int) -> list[tuple[str, int]]:
        sql = "SELECT form, verdicts FROM forms WHERE id > ? ORDER BY id LIMIT ?"
        return self._edition.query(sql, number * _BLOCK, _BLOCK)
