"""A closed list as it was read, before it is stored."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from lexicon.alphabet import normalise_all
from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted
from lexicon.support.tables import read_blocks
from lexicon.support.textfile import MEGABYTE, Decoder
from scrapers.wordfile.layout import Layout
from scrapers.wordfile.lines import tidy_gloss
from scrapers.wordfile.reader import Entry, WordReader
from scrapers.wordfile.tokens import Kind, Note, TokenCheck

MAX_FILE = 60 * MEGABYTE
MAX_NOTES = 2000  # each is shown, and nobody would read more
MOST_FOREIGN = 30  # that are named; an export of all the words has more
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
    foreign: int = 0  # words that cannot be Czech
    notes: list[Note] = field(default_factory=list)

    def read(
        self, blocks: Iterable[str], name: str, layout: Layout | None, unnoted: Container[Kind] = ()
    ) -> None:
        def tell(note: Note) -> None:
            if note.kind == "foreign":
                self.foreign += 1
            if note.kind not in unnoted and (
                note.kind != "foreign" or self.foreign <= MOST_FOREIGN
            ):
                self.notes.append(note)

        for entry in WordReader(name, tell, layout, self.lengths).entries(blocks):
            self.take(entry)
            if len(self.notes) > MAX_NOTES:
                break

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
            known = self.glosses.get(fitting[0], "")  # homonyms may have a line each
            if entry.gloss not in known:
                self.glosses[fitting[0]] = tidy_gloss(f"{known}; {entry.gloss}")

    @classmethod
    def of(cls, words: Iterable[str], lengths: range, name: str) -> "ListFile":
        """From words that are already set apart."""
        found = cls(lengths)
        check = TokenCheck(found.notes.append, stored=True)
        found.take(Entry(check.words(words, 0)))
        return found.checked(name)

    def checked(self, name: str) -> "ListFile":
        """Itself, unless it is mostly other text."""
        skipped = [note for note in self.notes if note.kind == "skipped"]
        if len(skipped) > max(len(self.words) + self.other_lengths, _FEW):
            line, content = skipped[0].line or 1, quoted(skipped[0].text)
            raise SlovoError("lists.not_a_list", path=name, line=line, content=content)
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
    return parse_list(blocks, str(path), lengths, layout)


def parse_list(
    blocks: Iterable[str], name: str, lengths: range, layout: Layout | None = None
) -> ListFile:
    """`blocks` is the text, whole or in runs of lines."""
    found = ListFile(lengths)
    found.read(blocks, name, layout)
    return found.checked(name)
