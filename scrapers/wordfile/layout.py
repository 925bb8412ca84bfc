"""What the top of a word file shows of its layout. Where it shows too little, the user is asked."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Literal

from lexicon.alphabet import sort_key, strip_accents
from lexicon.support.headers import Header, Headings
from scrapers.wordfile.lines import Line, case_of, is_word

Layout = Literal["first", "all"]  # which words of a line belong to the list

_TITLE_LINES = 8
_LIST_NAMES = {"blex", "novex", "word", "words"}
_WORD_COLUMNS = ("tvar", "form", "slovo", "slova", "word", "words", "heslo", "hesla")
_HEADINGS = {*_WORD_COLUMNS, "seznam", "prehled"}
_COLUMNS = Headings(
    {
        **{name: name for name in _WORD_COLUMNS},
        "gloss": "(vyznam|vysvetl|vyklad|popis|pozn|glos|meaning|defini|note).*",
        "other": "body|points|score|delka|length|cetnost|frekvence|frequency|count|pocet|poradi"
        r"|cislo|c\.|id|lemma|slovni druh|druh|zdroj"
        # Those of slovo's own downloads.
        r"|(.*: )?(duvod|zdroj|reason|authority)|headwords?|word class|rod|gender|verdi[ck]t"
        r"|pravidla|ruleset|rozhodnuti|decision|scope|rozsah|change|kris kros|scrabble.*|scracker",
        "length": r"\w*\W*(pismen|letter)\w*( slova| words)?|(delka|length) \d+",
    }
)
_GLOSS_MARK = re.compile(r"[^\W\d_](?:\s+[-–—=#]\s|\s*[–—(\[]|\s+s[ei]\s*$)")
_COLON = re.compile(r"[\W\d]*[^\W\d_]{2,}\s*:\s*\w")
_DATED = re.compile(r".*\b20\d\d\W*")  # as a title or a footer ends
_NUMBER = re.compile(r"\d+")


class Habits:
    """Of the first lines of a file. `lengths` are those of the list, if it is to be one."""

    def __init__(
        self, sample: Sequence[Line], lengths: range | None, chosen: Layout | None
    ) -> None:
        self._lengths = lengths
        lines = [line for line in sample if line.tokens and not is_comment(line)]
        cases = Counter(case_of(line.tokens[0]) for line in lines[1:] or lines)
        self.case = max(("lower", "upper", "mixed"), key=cases.__getitem__)
        usual = [line for line in lines if not self.is_capitalised(line)]
        self._longest = max((len(line.tokens[0]) for line in usual), default=0)
        runs_on = chosen == "all" or _is_sorted([t for line in usual for t in line.tokens], 6)
        self.glossed = not runs_on and _share(bool(line.tokens[1:]) for line in usual) > 0.8
        self.marked = _share(line.is_marked for line in usual if line.tokens[1:]) > 0.8
        self.word_columns: list[int] = []
        self.gloss_columns: list[int] = []
        self.header = self.separator = ""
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
        if self.header and not self.word_columns:  # a column for each length
            return "all"
        if self.word_columns or self.one_a_line:
            return "first"
        if self._is_all_words():
            return "all"
        if self._marks_glosses() or self._first_words_stand_out():
            return "first"
        return next((line for line in self._full if self._is_doubtful(line)), "first")

    def fits(self, token: str) -> bool:
        return is_word(token) and (self._lengths is None or len(token) in self._lengths)

    def is_capitalised(self, line: Line) -> bool:
        """As a title is, and as the file's words are not."""
        case = case_of(line.tokens[0])
        return case != self.case and (case == "mixed" or line.content.isupper())

    def is_glossed_word(self, line: Line) -> bool:
        """It has a word and a gloss as the other lines do, whatever its capitals."""
        return (
            self.glossed
            and bool(line.tokens[1:])
            and (line.is_marked or not self.marked)
            and len(line.tokens[0]) <= max(self._longest, 3)
            and not _DATED.fullmatch(line.content)
        )

    def _titles(self, lines: Sequence[Line]) -> set[int]:
        top = lines[:_TITLE_LINES]
        by_number = {line.number: line for line in top}
        if header := _COLUMNS.find(((one.number, one.columns()) for one in top), _is_header):
            line = by_number[header.line]
            self.header, self.separator = line.content, line.separator
            self.word_columns, self.gloss_columns = _word_columns(header), header.places("gloss")
            return {number for number in by_number if number <= header.line}
        titles = set()
        for index, line in enumerate(top):
            if not self._is_title(line, lines[index + 1 :]):
                break
            titles.add(line.number)
        return titles

    def _is_title(self, line: Line, rest: Sequence[Line]) -> bool:
        first = strip_accents(line.tokens[0]).lower()
        if not rest or len(line.cells) > 2 or (line.cells[1:] and ":" in line.content):
            return False
        if first in _LIST_NAMES:
            return True
        if first not in _HEADINGS and self.is_glossed_word(line):
            return False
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
        """They are in order across the lines, each has its number, or commas set them apart."""
        rows = [[token for token in line.tokens if is_word(token)] for line in self._lines]
        if _is_sorted([word for row in rows for word in row], 6):
            return True
        numbers = [_NUMBER.findall(line.content) for line in self._lines]
        if list(map(len, numbers)) == list(map(len, rows)):
            return max(Counter(n for row in numbers for n in row).values(), default=0) == 1
        cells = [cell for line in self._lines for cell in line.cells]
        running = len(rows) == 1 or all(", " in line.content for line in self._full)
        return (
            running
            and len(cells) >= 3 * len(self._full)
            and _share(len(cell) == 1 for cell in cells) >= 0.9
            and all(len(line.cells[0]) == 1 or ":" in line.content for line in self._full)
        )

    def _marks_glosses(self) -> bool:
        marked = (len(_GLOSS_MARK.findall(line.content)) == 1 for line in self._full)
        return self.colons or _share(marked) > 0.8

    def _first_words_stand_out(self) -> bool:
        """As in Přehled: only a line's first word is in capitals, or of the list's lengths."""
        if not self.glossed or self.marked:
            return False
        rows = [(line.tokens[0], line.tokens[1:]) for line in self._full]
        capitals = _share(word.isupper() and not "".join(rest).isupper() for word, rest in rows)
        fitting = _share(self.fits(word) for word, _ in rows)
        unfit_rests = _share(not all(map(self.fits, rest)) for _, rest in rows)
        return capitals > 0.8 or (fitting > 0.9 and unfit_rests >= 0.5)

    def _is_doubtful(self, line: Line) -> bool:
        """It may be a phrase, or have a second word of the list."""
        return not line.is_marked or any(map(self.fits, line.tokens[1:]))


def is_heading(token: str) -> bool:
    return strip_accents(token).lower() in _HEADINGS


def is_comment(line: Line) -> bool:
    return line.content.lstrip(' \t"').startswith("#")


def _is_header(row: Header) -> bool:
    """It names the column of words and some of the others, or has a column for each length."""
    words = _word_columns(row)
    others = [row.columns[at] for at, cell in enumerate(row.cells) if cell and at not in words]
    if words:  # a line of the list may have "slovo" and "body" too
        return _share(column in ("gloss", "other", "heslo", "hesla") for column in others) > 0.3
    return len(others) > 1 and set(others) == {"length"}


def _word_columns(header: Header) -> list[int]:
    return next(filter(None, map(header.places, _WORD_COLUMNS)), [])


def _is_sorted(words: Sequence[str], least: int) -> bool:
    """Nearly in Czech order, and too many for that to be chance."""
    rising = _share(one < other for one, other in pairwise(map(sort_key, words)))
    return len(words) >= least and rising >= 0.85


def _share(answers: Iterable[bool]) -> float:
    counts = Counter(answers)
    return counts[True] / max(counts.total(), 1)
