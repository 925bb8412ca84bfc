"""The rulebooks as a source: the few words of which they state a fact that nothing else gives."""

from collections.abc import Iterator

from lexicon.entries import Entry
from lexicon.lexemes import Traits
from lexicon.support.resources import table


def read_rulebooks() -> Iterator[tuple[Entry, Traits]]:
    for source, rows in table("rulebook-words").items():
        for row in rows:
            labels = frozenset(row.get("label", "").split())
            entry = Entry(
                row["word"],
                row["class"],
                source,
                row.get("gender", ""),
                labels=labels,
                parent=row.get("base", ""),
                origin=row["clause"],
            )
            traits = Traits(
                (source,),
                derivation=row.get("derivation", ""),
                labels=labels,
                unlisted_in=frozenset(row.get("unlisted_in", "").split()),
            )
            yield entry, traits
