"""Finding a form's number. The edition numbers its forms in Czech order, and has no other index."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from lexicon.alphabet import sort_key
from lexicon.edition.lexeme_file import as_json
from lexicon.edition.reader import Edition


class Place(NamedTuple):
    form: str
    id: int  # its own, or that of the form before it
    stored: int | None  # the edition's outcome, if it has the form


class Places:
    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._ids = range(1, int(edition.meta["forms"]) + 1)
        self._key = lru_cache(10_000)(self._read_key)

    def of(self, form: str) -> Place:
        before = self._count_before(sort_key(form))
        sql = "SELECT verdicts FROM forms WHERE id = ? AND form = ?"
        rows = self._edition.query(sql, before + 1, form)
        return Place(form, before + 1, rows[0][0]) if rows else Place(form, before, None)

    def of_new(self, forms: Iterable[str]) -> Iterator[Place]:
        """The places of those forms that the edition lacks."""
        sql = (
            "SELECT value FROM json_each(?)"
            " WHERE NOT EXISTS (SELECT 1 FROM readings WHERE form = value)"
        )
        for (form,) in self._edition.query(sql, as_json(forms)):
            yield Place(form, self._count_before(sort_key(form)), None)

    def of_lengths(self, lengths: Iterable[int]) -> Iterator[Place]:
        """The edition's own forms of these lengths."""
        sql = (
            "SELECT form, id, verdicts FROM forms WHERE length IN (SELECT value FROM json_each(?))"
        )
        return map(Place._make, self._edition.connection.execute(sql, [as_json(lengths)]))

    def around(self, prefix: str) -> tuple[int, int]:
        """Two ids between which all forms with this start lie."""
        # A last c may be the first half of a ch, which sorts far from it.
        last = sort_key(f"{prefix}h" if prefix.endswith("c") else prefix).partition(" ")[0]
        first = sort_key(prefix).partition(" ")[0]
        return self._count_before(first), self._count_before(f"{last}\U0010ffff") + 1

    def _count_before(self, key: str) -> int:
        return bisect_left(self._ids, key, key=self._key)

    def _read_key(self, form_id: int) -> str:
        return sort_key(self._edition.query("SELECT form FROM forms WHERE id = ?", form_id)[0][0])
