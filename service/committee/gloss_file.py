"""A file of words with their meanings. It is read as a list is, and decides nothing."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from lexicon.support.errors import SlovoError
from lexicon.support.fields import MAX_WORD
from lexicon.support.messages import Message
from lexicon.support.textfile import MEGABYTE
from scrapers.wordfile.tokens import Note
from service.committee.list_file import ListFile
from service.committee.season.wording import counted

MAX_FILE = 10 * MEGABYTE
_SHOWN = 5


class GlossFile(NamedTuple):
    glosses: dict[str, str]
    without_gloss: int
    notes: list[Note]

    def preview(self) -> Iterator[Message]:
        yield Message("glosses.previewed", words=counted(len(self.glosses)))
        yield from self.contents()

    def contents(self) -> Iterator[Message]:
        for word, gloss in islice(self.glosses.items(), _SHOWN):
            yield Message("glosses.example", word=word, gloss=gloss)
        if self.without_gloss:
            yield Message("glosses.without_gloss", number=counted(self.without_gloss))
        yield from (note.message for note in self.notes)


def parse_glosses(blocks: Iterable[str], name: str) -> GlossFile:
    """`blocks` is the text, whole or in runs of lines."""
    found = ListFile(range(1, MAX_WORD + 1))
    found.read(blocks, name, "first", unnoted=("gloss", "doubt"))
    if not found.glosses:
        raise SlovoError("glosses.empty", path=name)
    found.checked(name)
    return GlossFile(found.glosses, len(found.words) - len(found.glosses), found.notes)
