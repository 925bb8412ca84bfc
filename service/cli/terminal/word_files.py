"""A file of words to check or to look up. What its reader notes goes to standard error."""

from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from lexicon.support.textfile import Decoder
from scrapers.wordfile.layout import Layout
from scrapers.wordfile.reader import read_words
from scrapers.wordfile.tokens import Note
from service.cli.terminal import console

_MOST_SHOWN = 10  # notes of a kind


def file_words(
    file: Path, decoder: Decoder, layout: Layout | None = None, sheet: str | None = None
) -> Iterator[str]:
    return read_words(file, decoder, note_reporter(), layout, sheet)


def note_reporter() -> Callable[[Note], None]:
    counts: Counter[str] = Counter()

    def tell(note: Note) -> None:
        counts[note.kind] += 1
        if counts[note.kind] <= _MOST_SHOWN:
            console.report(note.message)
        elif counts[note.kind] == _MOST_SHOWN + 1:
            console.warn("lists.more_notes")

    return tell
