"""What the top of a word file shows of its layout. Where it shows too little, the user is asked."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise, zip_longest
from typing import Literal

from lexicon.alphabet import sort_key, strip_accents
from scrapers.wordfile.lines import Line, case_of, is_word

Layout = Literal["first", "all"]  # which words of a line belong to the list

_TITLE_LINES = 8
_LIST_NAMES = {"blex", "novex", "word", "words"}
_WORD_COLUMNS = ("tvar", "form", "slovo", "slova", "word", "words", "heslo", "hesla")
_HEADINGS = {*_WORD_COLUMNS, "seznam", "prehled"}
_GLOSS_COLUMN = re.compile(r"vyznam|vysvetl|vyklad|popis|pozn|glos|meaning|defini|note")
_OTHER_COLUMN = re.compile(
    r"(body|points|score|delka|length|cetnost|frekvence|frequency|count|pocet|poradi|cislo|c\.|id"
    r"|heslo|lemma|slovni druh|druh|zdroj)$"
)
_LENGTH_COLUMN = re.compile(r"\w*\W*(pismen|letter)\w*( slova| words)?|(delka|length) \d+")
_GLOSS_MARK = re.compile(r"[^\W\d_](?:\s+[-–—=#]\s|\s*[–—(\[]|\s+s[ei]\s*$)")
_COLON = re.compile(r"[\W\d]*[^\W\d_]{2,}\s*:\s*\w")
_REFUSAL = re.compile(r"ne|no|false|nepravda|invalid|ne(plat|povol|příp)\w*", re.IGNORECASE)
_NUMBER = re.compile(r"\d+")


class Habits:
    """Of the first lines of a file. `lengths` are those of the list, if it is to be one."""

    def __init__(self, sample: Sequence[Line], lengths: range | None) -> None:
        self._lengths = lengths
        lines = [line for line in sample if line.tokens and not is_comment(line)]
        cases = Counter(case_of(line.tokens[0]) for line in lines[1:] or lines)
        self.case = max(("lower", "upper", "mixed"), key=cases.__getitem__)
        self.word_columns: list[int] = []
        self.gloss_columns: list[int] = []
        self.header = self.separator = ""
        self._by_length = False
        self.titles = self._titles(lines)
        self._lines = [line for line in lines if line.number not in self.titles]
        self.first = self._lines[0] if self._lines else None
        self._full = [line for line in self._lines if line.tokens[1:]]
        self.in_order = _is_sorted([line.tokens[0] for line in self._lines], 4)
        self.one_a_line = len(self._full) <= 0.2 * len(self._lines)
        self.numbers = _share(bool(_NUMBER.search(line.content)) for line in self._lines) > 0.5
        self.colons = _share(bool(_COLON.match(line.content)) for line in self._full) > 0.8
        self.spaced = _share(len(cell) > 1 for line in self._full for cell in line.cells) >= 0.4
        self.letter_headings = sum(len(line.content.strip()) == 1 for line in self._lines) > 0

    def layout(self) -> Layout | Line:
        """The layout, or else a line that could be read in both."""
        if self._by_length:
            return "all"
        if self.word_columns or self.one_a_line:
            return "first"
        if self._is_all_words():
            return "all"
        if self._is_glossed():
            return "first"
        return next((line for line in self._full if self.could_be_listed(line)), self._full[0])

    def fits(self, token: str) -> bool:
        return is_word(token) and (self._lengths is None or len(token) in self._lengths)

    def could_be_listed(self, line: Line) -> bool:
        """Whether a word of the list may follow the line's first."""
        return any(map(self.fits, line.tokens[1:]))

    def is_capitalised(self, line: Line) -> bool:
        """As a title is, and as the file's words are not."""
        case = case_of(line.tokens[0])
        return case != self.case and (case == "mixed" or line.content.isupper())

    def _titles(self, lines: Sequence[Line]) -> set[int]:
        top = lines[:_TITLE_LINES]
        for index, line in enumerate(top):
            if self._take_header(line):
                return {one.number for one in top[: index + 1]}
        titles = set()
        for index, line in enumerate(top):
            if not self._is_title(line, lines[index + 1 :]):
                break
            titles.add(line.number)
        return titles

    def _take_header(self, line: Line) -> bool:
        names = [strip_accents(cell).lower() for cell in line.columns()]
        if sum(map(bool, names)) < 2:
            return False
        self._by_length = all(_LENGTH_COLUMN.fullmatch(name) for name in names if name)
        word = next((name for name in _WORD_COLUMNS if name in names), None)
        others = [name for name in names if name and name != word]
        known = (bool(_GLOSS_COLUMN.match(name) or _OTHER_COLUMN.match(name)) for name in others)
        if word and _share(known) > 0.3:  # a line of the list may have "slovo" and "body" too
            self.word_columns = [index for index, name in enumerate(names) if name == word]
            self.gloss_columns = [i for i, name in enumerate(names) if _GLOSS_COLUMN.match(name)]
        elif not self._by_length:
            return False
        self.header, self.separator = line.content, line.separator
        return True

    def _is_title(self, line: Line, rest: Sequence[Line]) -> bool:
        first = strip_accents(line.tokens[0]).lower()
        if not rest or len(line.cells) > 2 or (line.cells[1:] and ":" in line.content):
            return False
        if first in _LIST_NAMES:
            return True
        following = [one.tokens[0] for one in rest]
        if first[0] == strip_accents(following[0])[0].lower() and first not in _HEADINGS:
            return False  # the alphabet would put a word just here
        suspect = first in _HEADINGS or self.is_capitalised(line)
        dated = _NUMBER.search(line.content) and not _NUMBER.search(rest[-1].content)
        if line.cells[0][1:] or dated:
            return suspect
        # One word alone is a title only where it breaks the order. `check` judges it all the same.
        out_of_order = _is_sorted(following, 4) and not _is_sorted([first, following[0]], 2)
        return suspect and out_of_order and (bool(self._lengths) or first in _HEADINGS)

    def _is_all_words(self) -> bool:
        rows = [[token for token in line.tokens if is_word(token)] for line in self._lines]
        if _is_sorted([word for row in rows for word in row], 6):
            return True
        table = zip_longest(*(line.columns() for line in self._lines))
        if self.spaced:
            table = zip_longest(*rows)
        columns = [words for cells in table if (words := [c for c in cells if c and is_word(c)])]
        if columns[1:] and len(columns[0]) > 2 and _are_word_columns(columns):
            return True
        numbers = [_NUMBER.findall(line.content) for line in self._lines]
        if list(map(len, numbers)) == list(map(len, rows)):  # each word has a number of its own
            return max(Counter(n for row in numbers for n in row).values(), default=0) == 1
        cells = [cell for line in self._lines for cell in line.cells]
        running = len(rows) == 1 or all(", " in line.content for line in self._full)
        return (
            running
            and len(cells) >= 3 * len(self._full)
            and _share(len(cell) == 1 for cell in cells) >= 0.9
            and all(len(line.cells[0]) == 1 or ":" in line.content for line in self._full)
        )

    def _is_glossed(self) -> bool:
        if (
            self.colons
            or _share(len(_GLOSS_MARK.findall(one.content)) == 1 for one in self._full) > 0.8
        ):
            return True
        if not any(map(self.could_be_listed, self._full)):
            return True
        if _share(line.tokens[0] == line.tokens[1] for line in self._full) > 0.5:
            return True  # a form and its headword
        later = [token for line in self._full for token in line.tokens[1:]]
        if len(later) >= 10 and len(set(later)) < 0.3 * len(later):
            return not any(map(_REFUSAL.fullmatch, later))  # labels, and none that bars its word
        # Short words in order, each followed by a phrase of words that are often longer.
        longest = max(len(line.tokens[0]) for line in self._lines)
        return (
            self.in_order
            and len({len(line.tokens) for line in self._full}) > 1
            and any(len(cell) > 1 for line in self._full for cell in line.cells)
            and _share(not is_word(token) or len(token) > longest for token in later) >= 0.3
        )


def is_heading(token: str) -> bool:
    return strip_accents(token).lower() in _HEADINGS


def is_comment(line: Line) -> bool:
    return line.content.lstrip(' \t"').startswith("#")


def _are_word_columns(columns: Sequence[list[str]]) -> bool:
    """A column for each length, or one alphabet that runs down them all."""
    lengths = [set(map(len, column)) for column in columns]
    if all(len(one) == 1 for one in lengths) and all(min(a) < min(b) for a, b in pairwise(lengths)):
        return all(len(set(column)) == len(column) for column in columns)
    joined = all(_is_sorted([left[-1], right[0]], 2) for left, right in pairwise(columns))
    return joined and _is_sorted([word for column in columns for word in column], 6)


def _is_sorted(words: Sequence[str], least: int) -> bool:
    """Nearly in Czech order, and too many for that to be chance."""
    rising = _share(one < other for one, other in pairwise(map(sort_key, words)))
    return len(words) >= least and rising >= 0.85


def _share(answers: Iterable[bool]) -> float:
    counts = Counter(answers)
    return counts[True] / max(counts.total(), 1)
