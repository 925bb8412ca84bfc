"""lists.db: the imported closed lists and their words."""

import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from lexicon.alphabet import normalise, sort_key
from lexicon.support.errors import SlovoError
from lexicon.support.fields import MAX_NAME, checked_text, timestamp
from rules.words.lists import ClosedList, covering
from service.stores.sources.glosses import Glosses
from service.stores.sources.lists_schema import open_store

_PAGE = 20_000
# With all its changes in memory, a writer shuts out checks only while it commits.
_ROOMY_CACHE = "PRAGMA cache_size = -250000"


class ClosedLists:
    """`ruleset` is a ruleset's id throughout."""

    def __init__(self, home: Path) -> None:
        self.store = open_store(home)
        self.glosses = Glosses(home)

    def all(self) -> list[ClosedList]:
        """Oldest first."""
        with self.store.reading() as connection:
            rows = connection.execute("SELECT * FROM closed_lists ORDER BY id")
            return [ClosedList(*row) for row in rows]

    def covering(self, ruleset: str) -> dict[int, ClosedList]:
        """The list that decides each length: the last one imported for it."""
        return covering(self.all(), [ruleset])

    def holds(self, list_id: int, forms: Iterable[str]) -> set[str]:
        """Those of the lower-case forms that are on the list."""
        with self.store.reading() as connection:
            rows = connection.execute(
                "SELECT word FROM json_each(?) CROSS JOIN list_words ON list = ? AND word = value",
                (json.dumps(list(forms)), list_id),
            )
            return {word for (word,) in rows}

    def words(self, list_id: int) -> Iterator[str]:
        """In Czech order. It is read a page at a time, so a slow reader blocks no import."""
        start = 0
        while True:
            with self.store.reading() as connection:
                page = connection.execute(
                    "SELECT word FROM list_words WHERE list = ? AND czech_order > ?"
                    " ORDER BY czech_order LIMIT ?",
                    (list_id, start, _PAGE),
                ).fetchall()
            yield from (word for (word,) in page)
            if len(page) < _PAGE:
                return
            start += _PAGE

    def add(
        self,
        name: str,
        ruleset: str,
        lengths: range,
        words: Iterable[str],
        *,
        origin: str = "",
        glosses: Mapping[str, str] | None = None,
    ) -> ClosedList:
        """Store the words of these lengths. A list imported again replaces its identical copy."""
        from hashlib import sha256  # only here, as it slows every check

        name = checked_text(name, "list_name", MAX_NAME)
        origin = checked_text(origin[-MAX_NAME:], "list_name", MAX_NAME, required=False)
        ordered = sorted({w for w in map(normalise, words) if len(w) in lengths}, key=sort_key)
        if not ordered:
            raise SlovoError("lists.empty", name=name, shortest=lengths[0], longest=lengths[-1])
        checksum = sha256("\n".join(ordered).encode()).hexdigest()[:16]
        fields = (name, ruleset, lengths[0], lengths[-1], len(ordered), origin, timestamp())
        with self.store.writing() as connection:
            connection.execute(_ROOMY_CACHE)
            connection.execute(
                "DELETE FROM closed_lists WHERE (ruleset, shortest, longest, checksum) = (?,?,?,?)",
                (ruleset, lengths[0], lengths[-1], checksum),
            )
            cursor = connection.execute(
                "INSERT INTO closed_lists VALUES (NULL, ?,?,?,?,?,?,?,?)", (*fields, checksum)
            )
            closed = ClosedList(cursor.lastrowid or 0, *fields, checksum)
            connection.executemany(
                "INSERT INTO list_words VALUES (?, ?, ?, ?)",
                ((closed.id, word, len(word), place) for place, word in enumerate(ordered, 1)),
            )
            if glosses:
                connection.executemany(
                    "INSERT INTO list_glosses VALUES (?, ?, ?)",
                    ((closed.id, word, glosses[word]) for word in ordered if word in glosses),
                )
        return closed

    def remove(self, list_id: int) -> ClosedList:
        closed = next((closed for closed in self.all() if closed.id == list_id), None)
        if closed is None:
            raise SlovoError("lists.no_such_list", id=list_id)
        with self.store.writing() as connection:
            connection.execute(_ROOMY_CACHE)
            connection.execute("DELETE FROM closed_lists WHERE id = ?", [list_id])
        return closed
