"""The definitions in stored entries. They are the Institute's text, for members and the terminal.

No verdict, lexeme or edition holds one, so whatever is made of those cannot pass one on.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from service.stores.sources.dictionaries_schema import open_store

_MOST = 4  # for one word
_SQL = """
    SELECT DISTINCT json_extract(listing, '$[0][2]'), word, definition,
        coalesce(pasted_by, ''), coalesce(pasted_at, '')
    FROM words CROSS JOIN pages ON pages.id = page
    WHERE word = ? AND definition != '' ORDER BY pasted_by IS NOT NULL, words.rowid
"""


class Definition(NamedTuple):
    source: str
    headword: str
    text: str
    pasted_by: str
    pasted_at: str


def definitions_of(home: Path, headwords: Iterable[str]) -> list[Definition]:
    """In the order of the headwords."""
    store = open_store(home)
    if not store.path.exists():
        return []
    found: dict[tuple[str, str, str], Definition] = {}
    with store.reading() as connection:
        for headword in dict.fromkeys(headwords):
            for row in connection.execute(_SQL, (headword,)):
                found.setdefault(row[:3], Definition(*row))
    return list(found.values())[:_MOST]
