"""The words of a file. Whatever else could be a word is a gloss, a note or a question."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, groupby, islice
from pathlib import Path
from typing import NamedTuple

from lexicon.alphabet import sort_key
from lexicon.support import letters
from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted
from lexicon.support.tables import read_blocks
from lexicon.support.textfile import MEGABYTE, Decoder
from scrapers.wordfile import formats
from scrapers.wordfile.layout import Habits, Layout, is_comment, is_heading
from scrapers.wordfile.lines import (
    Line,
    split_lines,
    tidy_gloss,
    tokens_of,
    with_whole_cells,
)
from scrapers.wordfile.tokens import Note, TokenCheck

MAX_FILE = 200 * MEGABYTE
_SAMPLE_LINES = 1000
_TOTAL = re.compile(r"\W*(celkem|strana|total|page)\W+\d", re.IGNORECASE)


class Entry(NamedTuple):
    words: list[str]  # as typed
    gloss: str = ""
    others: Sequence[str] = ()  # tokens of the line that may be left over


class WordReader:
    """With `lengths` it reads a closed list: it gives only words, and asks where it is unsure.

    Without, the words are only to be checked. So it gives what is no word too, and notes a doubt.
    """

    def __init__(
        self,
        name: str,
        tell: Callable[[Note], None],
        layout: Layout | None = None,
        lengths: range | None = None,
    ) -> None:
        self._name = name
        check = TokenCheck(tell, stored=bool(lengths))
        self._words, self._note = check.words, check.note
        self._chosen = layout
        self._lengths = lengths
        self._previous = ""
        self._gloss_told = False

    def entries(self, blocks: Iterable[str]) -> Iterator[Entry]:
        """`blocks` are runs of whole lines. The first must be long enough to show the layout."""
        rest = with_whole_cells(blocks)
        top = next(rest, "")
        if formats.is_whole(top):
            words, others = formats.whole_words(chain([top], rest), self._name)
            if others := [word for word in others if len(word) in (self._lengths or ())]:
                self._note("skipped", 0, " ".join(others))
            yield Entry(self._words(words, 0))
            return
        formats.refuse_hunspell(top, self._name)
        sample = list(islice(split_lines(top.split("\n"), 1, self._name), _SAMPLE_LINES))
        self._habits = Habits(sample, self._lengths, self._chosen)
        if self._habits.header and not self._habits.first:
            header = quoted(self._habits.header)
            raise SlovoError("lists.only_header", path=self._name, header=header)
        layout = self._layout()
        if self._lengths and (start := self._habits.first) and is_heading(start.tokens[0]):
            self._note("doubt", start.number, start.tokens[0])
        first = 1
        for block in chain([top], rest):
            texts = block.removesuffix("\n").split("\n")
            is_one_run = '"' in block or _are_letters(texts)
            for run in [texts] if is_one_run else (list(r) for _, r in groupby(texts, str.isalpha)):
                yield from self._run(run, first, layout)
                first += len(run)

    def _run(self, texts: list[str], first: int, layout: Layout) -> Iterator[Entry]:
        """Where there is a word a line, only a foreign one needs a look of its own."""
        if not self._is_plain(texts, first):
            yield from self._lines(texts, first, layout)
            return
        start = 0
        for odd in [*letters.foreign_lines(texts), len(texts)]:
            if plain := texts[start:odd]:
                self._previous = plain[-1]
                yield Entry(plain)
            start = odd + 1
            yield from self._lines(texts[odd:start], first + odd, layout)

    def _lines(self, texts: list[str], first: int, layout: Layout) -> Iterator[Entry]:
        for line in split_lines(texts, first, self._name):
            yield from self._line(line, layout)

    def _layout(self) -> Layout:
        layout = self._chosen or self._habits.layout()
        if not isinstance(layout, Line):
            return layout
        if self._lengths:
            raise self._question(layout)
        self._note("several", layout.number, quoted(layout.content))
        return "all"

    def _is_plain(self, texts: list[str], first: int) -> bool:
        habits = self._habits
        return (
            _are_letters(texts)
            and first > max(habits.titles, default=0)
            and not (habits.word_columns or (habits.letter_headings and self._lengths))
        )

    def _line(self, line: Line, layout: Layout) -> Iterator[Entry]:
        habits = self._habits
        if "\n" in line.content:  # stray quotes would make a gloss of whole rows
            self._note("joined", line.number, line.content)
        if is_comment(line):
            if self._lengths:
                self._skip(line)
        elif line.content == habits.header:
            self._note("header", line.number, line.content)
        elif line.number in habits.titles or self._is_total(line):
            self._skip(line)
        elif habits.word_columns and layout == "first":
            yield from self._row(line)
        elif not line.tokens:
            yield Entry(self._words([line.content.strip()], line.number))
        elif self._is_aside(line, layout):
            self._skip(line)
        elif layout == "all":
            yield Entry(self._words(self._all(line), line.number))
        elif habits.one_a_line and line.tokens[1:] and not self._chosen:
            yield from self._odd_line(line)
        elif habits.marked and not line.is_marked:
            yield from self._phrase(line)
        else:
            yield self._first(line)

    def _is_total(self, line: Line) -> bool:
        """But "celkem 500" may be a row of a frequency list."""
        habits = self._habits
        return bool(_TOTAL.match(line.content)) and (
            not habits.numbers or habits.is_capitalised(line)
        )

    def _is_aside(self, line: Line, layout: Layout) -> bool:
        """A letter's heading, a page number or a footer."""
        habits = self._habits
        if line.tokens in (["CH"], ["Ch"]) and habits.letter_headings and self._lengths:
            if habits.is_capitalised(line):
                return True
            self._note("doubt", line.number, line.tokens[0])
        if not habits.is_capitalised(line) or line.cells[1:]:
            return False
        if layout == "first" and habits.is_glossed_word(line):
            if self._lengths and not habits.marked:
                self._note("doubt", line.number, line.tokens[0])
            return False
        if not habits.numbers and any(map(str.isdecimal, line.content.split())):
            return True
        return bool(line.tokens[1:]) and habits.in_order and not self._follows(line)

    def _row(self, line: Line) -> Iterator[Entry]:
        """A row of a table whose header says where the words are."""
        habits = self._habits
        cells = dict(enumerate(line.columns(habits.separator)))
        glosses = habits.gloss_columns[: len(habits.word_columns)] + [-1] * len(habits.word_columns)
        typed = [" ".join(tokens_of(cells.get(column, ""))) for column in habits.word_columns]
        if line.tokens and not any(typed):
            self._skip(line)
        for word, column in zip(typed, glosses, strict=False):
            if word:
                gloss = tidy_gloss(cells.get(column, ""))
                yield Entry(self._words([word], line.number), gloss, line.tokens)

    def _first(self, line: Line) -> Entry:
        word, gloss = line.tokens[0], line.gloss
        if gloss and self._habits.colons:
            word = word.removesuffix(":")
        if gloss and not self._chosen and self._is_run_of_words(line):
            raise self._question(line)
        if gloss and (self._habits.one_a_line or not self._gloss_told):
            self._gloss_told = True
            self._note("gloss", line.number, f"{quoted(word)} = {gloss}")
        if words := self._words([word], line.number):
            self._previous = word
        return Entry(words, "" if gloss == word else gloss, line.tokens[1:])

    def _odd_line(self, line: Line) -> Iterator[Entry]:
        """Several tokens, in a file that has a word a line."""
        if not self._lengths:
            yield Entry(self._words(map(" ".join, line.cells), line.number))
        elif all(map(self._habits.fits, line.tokens)):
            raise self._question(line)
        elif self._habits.is_capitalised(line) and not self._follows(line):
            self._skip(line)
        elif line.is_marked:
            yield self._first(line)
        else:
            raise self._question(line)

    def _phrase(self, line: Line) -> Iterator[Entry]:
        """Several words, where the other lines have one before their mark."""
        if self._lengths:
            self._note("phrase", line.number, line.content)
        else:
            yield Entry(self._words([" ".join(line.cells[0])], line.number))

    def _all(self, line: Line) -> Iterator[str]:
        habits = self._habits
        last = line.cells[-1]
        last[-1] = last[-1].removesuffix(".") if line.tokens[1:] else last[-1]
        for index, cell in enumerate(line.cells):
            colon = next((at for at, token in enumerate(cell[:-1], 1) if token[-1] == ":"), 0)
            # As in "Slova na A: ač, áčko".
            if colon and not index and (habits.is_capitalised(line) or not habits.spaced):
                self._note("skipped", line.number, " ".join(cell[:colon]))
                cell = cell[colon:]
            yield from cell if habits.spaced or self._chosen else [" ".join(cell)]

    def _follows(self, line: Line) -> bool:
        return sort_key(self._previous) < sort_key(line.tokens[0])

    def _is_run_of_words(self, line: Line) -> bool:
        """Words of the list's lengths, in order and of one initial, as no gloss is."""
        tokens = line.tokens
        return (
            bool(self._lengths and tokens[2:])
            and all(self._habits.fits(token) and token[0] == tokens[0][0] for token in tokens)
            and tokens == sorted(tokens, key=sort_key)
        )

    def _question(self, line: Line) -> SlovoError:
        content = quoted(" ".join(line.content.split()))
        return SlovoError("lists.ambiguous", path=self._name, line=line.number, content=content)

    def _skip(self, line: Line) -> None:
        self._note("skipped", line.number, line.content)


def _are_letters(texts: list[str]) -> bool:
    return all(texts) and "".join(texts).isalpha()


def read_words(
    path: Path,
    decoder: Decoder,
    tell: Callable[[Note], None],
    layout: Layout | None = None,
    sheet: str | None = None,
) -> Iterator[str]:
    """The words to check, in the file's order. `-` is standard input."""
    reader = WordReader(str(path), tell, layout)
    entries = reader.entries(read_blocks(path, MAX_FILE, decoder, sheet))
    return chain.from_iterable(entry.words for entry in entries)
