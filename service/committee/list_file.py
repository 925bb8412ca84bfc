"""A closed list as it was read, before it is stored."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from lexicon.alphabet import normalise_all
from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted
from lexicon.support.tables import read_blocks
from lexicon.support.textfile import MEGABYTE, Decoder
from scrapers.wordfile.layout import Layout
from scrapers.wordfile.reader import Entry, WordReader
from scrapers.wordfile.tokens import Note, TokenCheck

MAX_FILE = 60 * MEGABYTE
MAX_NOTES = 2000  # each is shown, and nobody would read more
_FEW = 5
_WORD = re.compile(r"[^\W\d_]+")


@dataclass
class ListFile:
    """The words of a file, and what else was in it."""

    lengths: range
    words: set[str] = field(default_factory=set)
    glosses: dict[str, str] = field(default_factory=dict)
    others: set[str] = field(default_factory=set)  # of the right lengths, in glosses and the like
    repeated: int = 0
    other_lengths: int = 0
    notes: list[Note] = field(default_factory=list)

    def take(self, entry: Entry) -> None:
        fitting = [word for word in normalise_all(entry.words) if len(word) in self.lengths]
        before = len(self.words)
        self.words.update(fitting)
        self.other_lengths += len(entry.words) - len(fitting)
        self.repeated += before + len(fitting) - len(self.words)
        for word in _WORD.findall(" ".join(entry.others).lower()):
            if len(word) in self.lengths:
                self.others.add(word)
        if entry.gloss and fitting:
            self.glosses.setdefault(fitting[0], entry.gloss)

    @classmethod
    def of(cls, words: Iterable[str], lengths: range, name: str) -> "ListFile":
        """From words that are already set apart."""
        found = cls(lengths)
        check = TokenCheck(name, Decoder("utf-8"), found.notes.append, stored=True)
        found.take(Entry(check.words(words, 0)))
        return found.checked(name)

    def checked(self, name: str) -> "ListFile":
        """Itself, unless it is mostly other text or is garbled."""
        size = len(self.words) + self.other_lengths
        for kind, key, most in (("skipped", "not_a_list", size), ("foreign", "garbled", size / 50)):
            notes = [note for note in self.notes if note.kind == kind]
            if len(notes) > max(most, _FEW):
                line, content = notes[0].line or 1, quoted(notes[0].text)
                raise SlovoError(f"lists.{key}", path=name, line=line, content=content)
        if len(self.notes) > MAX_NOTES:
            note = self.notes[-1].message
            raise SlovoError("lists.many_notes", path=name, limit=MAX_NOTES, note=note)
        if not self.words:
            shortest, longest = self.lengths[0], self.lengths[-1]
            raise SlovoError("lists.empty", name=name, shortest=shortest, longest=longest)
        return self


def read_list(
    path: Path,
    lengths: range,
    layout: Layout | None = None,
    decoder: Decoder | None = None,
    sheet: str | None = None,
) -> ListFile:
    decoder = decoder or Decoder()
    blocks = read_blocks(path, MAX_FILE, decoder, sheet)
    return parse_list(blocks, str(path), lengths, layout, decoder)


def parse_list(
    blocks: Iterable[str], name: str, lengths: range, layout: Layout | None, decoder: Decoder
) -> ListFile:
    """`blocks` is the text that `decoder` made, whole or in runs of lines."""
    found = ListFile(lengths)
    for entry in WordReader(name, decoder, found.notes.append, layout, lengths).entries(blocks):
        found.take(entry)
        if len(found.notes) > MAX_NOTES:
            break
    return found.checked(name)
