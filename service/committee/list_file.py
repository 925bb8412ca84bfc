"""A closed list as users hold it: a word a line, words with glosses, running text, or a page.

A stray word from a title or a gloss would become a confident wrong verdict. So the top of the
file is sampled for its habits, and a line that breaks them is skipped and reported.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import Literal, NamedTuple

from lexicon.alphabet import normalise, sort_key
from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted
from lexicon.support.textfile import MEGABYTE, Decoder, read_lines

Layout = Literal["first", "all"]  # which words of a line belong to the list

MAX_FILE = 60 * MEGABYTE
MAX_PAGE = 10 * MEGABYTE
_SAMPLE_LINES = 1000
_SAMPLE_WORDS = 50_000
_EXAMPLES = 5
_TOKEN = re.compile(r"[^\s,;|\"„“”]+")
_NUMBER = re.compile(r"\d+[.)]?")
_PHRASE = re.compile(r"\w +\w")
_MARKUP = re.compile(r"<(!doctype|html|body|hr|br)\b", re.IGNORECASE)
_PUNCTUATION = re.compile(r"[,;|\t]")
_MARKS = "'*+:•"
_AROUND = f'{_MARKS} \xa0"„“”'
_LIST_NAMES = frozenset({"blex", "novex", "word", "words"})
_HEADINGS = _LIST_NAMES | {"slovo", "slova", "heslo", "hesla", "tvar", "seznam", "přehled"}


@dataclass
class ListFile:
    """The words of a file, and what else was in it."""

    lengths: range
    words: set[str] = field(default_factory=set)
    repeated: int = 0
    other_lengths: int = 0
    skipped: int = 0
    examples: list[tuple[int, str]] = field(default_factory=list)  # line and text

    def take(self, typed: str, line: int = 0) -> None:
        word = normalise(typed)
        if not word.isalpha():
            self.skip(typed, line)
        elif len(word) not in self.lengths:
            self.other_lengths += 1
        elif word in self.words:
            self.repeated += 1
        else:
            self.words.add(word)

    def skip(self, content: str, line: int) -> None:
        self.skipped += 1
        if len(self.examples) < _EXAMPLES:
            self.examples.append((line, quoted(" ".join(content.split()))))

    @classmethod
    def of(cls, words: Iterable[str], lengths: range) -> "ListFile":
        found = cls(lengths)
        for word in words:
            found.take(word)
        return found


class _Line(NamedTuple):
    number: int
    content: str
    tokens: list[str]


def read_list(
    path: Path, lengths: range, layout: Layout | None = None, decoder: Decoder | None = None
) -> ListFile:
    texts = chain.from_iterable(read_lines(path, MAX_FILE, decoder or Decoder()))
    top = list(islice(texts, _SAMPLE_LINES))
    if any(map(_MARKUP.search, top)):
        return ListFile.of(_page_words(chain(top, texts), path), lengths)
    starts = [tokens[0] for tokens in map(_TOKEN.findall, top) if tokens]
    numbered = _share(bool(_NUMBER.fullmatch(start)) for start in starts) > 0.5
    lines = _split(chain(top, texts), numbered)
    sample = _sample(lines)
    found = ListFile(lengths)
    if (layout or _layout(sample, lengths, path)) == "all":
        _take_all(chain(sample, lines), sample, found)
    else:
        _take_first(chain(sample, lines), sample, found)
    if found.skipped > max(len(found.words) + found.other_lengths, _EXAMPLES):
        line, content = found.examples[0]
        raise SlovoError("lists.not_a_list", path=path, line=line, content=content)
    return found


def _page_words(texts: Iterable[str], path: Path) -> list[str]:
    from scrapers.cas import parse_blex  # only here, as lxml is slow to import

    page = "\n".join(texts)
    if len(page) > MAX_PAGE:
        raise SlovoError("files.too_large", path=path, limit=MAX_PAGE // MEGABYTE)
    return parse_blex(page, str(path))


def _split(texts: Iterable[str], numbered: bool) -> Iterator[_Line]:
    for number, content in enumerate(texts, 1):
        if content.isalpha():
            tokens = [content]
        else:
            tokens = [bare for token in _TOKEN.findall(content) if (bare := token.strip(_MARKS))]
            if numbered and tokens and _NUMBER.fullmatch(tokens[0]):
                del tokens[0]
        is_letter_heading = len(tokens) == 1 and tokens[0] in ("CH", "Ch")
        if tokens and not is_letter_heading:
            yield _Line(number, content, tokens)


def _sample(lines: Iterator[_Line]) -> list[_Line]:
    sample, size = [], 0
    for line in islice(lines, _SAMPLE_LINES):
        sample.append(line)
        if (size := size + len(line.tokens)) > _SAMPLE_WORDS:
            break
    return sample


def _layout(sample: Sequence[_Line], lengths: range, path: Path) -> Layout:
    """Whether the words after a line's first are more of the list, or a gloss."""
    rows = [[token for token in line.tokens if token.isalpha()] for line in sample]
    words = [word for row in rows for word in row]
    if len(words) < 1.5 * len(rows):
        return "first"
    sorted_rows = [word for row in rows if row[2:] and _ascending(row) >= 0.85 for word in row]
    if _ascending(sorted_rows if len(sorted_rows) > 0.5 * len(words) else words) >= 0.85:
        return "all"
    full = [
        line
        for line in sample
        if len(line.tokens) > 1
        and _share(token.isalpha() and len(token) in lengths for token in line.tokens) >= 0.9
    ] or [line for line in sample if len(line.tokens) > 5 and not _PHRASE.search(line.content)]
    fitting = [token for line in full for token in line.tokens]
    if len(fitting) < 0.7 * len(words) or len(set(fitting)) < 0.8 * len(fitting):
        return "first"
    if len(fitting) >= 3 * len(full) and not any(_PHRASE.search(line.content) for line in full):
        return "all"
    line = full[0]
    raise SlovoError("lists.ambiguous", path=path, line=line.number, content=quoted(line.content))


def _take_first(lines: Iterable[_Line], sample: Sequence[_Line], found: ListFile) -> None:
    starts = [line.tokens[0] for line in sample]
    usual_case = _usual_case(starts)
    glossed = _share(len(line.tokens) > 1 for line in sample) > 0.2
    in_order = len(starts) > 3 and _ascending(starts[1:]) >= 0.85
    previous = ""
    for line, following in pairwise(chain(lines, [_Line(0, "", [""])])):
        word, alone = line.tokens[0], len(line.tokens) == 1
        if previous and alone:
            suspect = False
        elif alone:
            heading = word.lower() in _HEADINGS
            odd = _case(word) != usual_case
            suspect = word.lower() in _LIST_NAMES or heading + odd + in_order >= 2
        else:
            heading = not previous and word.lower() in _HEADINGS
            suspect = heading or not glossed or _case(word) != usual_case
        if suspect and not _stands_between(previous, word, following.tokens[0], alone):
            found.skip(line.content, line.number)
        elif normalise(word).isalpha():
            found.take(word)
            previous = word
        else:
            found.skip(line.content, line.number)


def _take_all(lines: Iterable[_Line], sample: Sequence[_Line], found: ListFile) -> None:
    usual_case = _usual_case([token for line in sample for token in line.tokens])
    cells = [cell for line in sample for cell in _PUNCTUATION.split(line.content)]
    spaced = _share(bool(_PHRASE.search(cell)) for cell in cells) >= 0.4
    for line in lines:
        # What stands before a colon is a heading, as in "Slova na A: ač, áčko".
        content = line.content.rpartition(":")[2].strip().removesuffix(".")
        cells = _TOKEN.findall(content) if spaced else _PUNCTUATION.split(content)
        cells = [bare for cell in cells if (bare := cell.strip(_AROUND))]
        worded = [cell for cell in cells if len(cell) > 1 and not _NUMBER.fullmatch(cell)]
        heading = not found.words and len(cells) < 4 and line.tokens[0].lower() in _HEADINGS
        prose = _share(not cell.isalpha() for cell in worded) > 0.5
        titled = worded and _case(worded[0]) != usual_case and (spaced or len(cells) < 4)
        if heading or prose or titled or not content:
            found.skip(line.content, line.number)
            continue
        for cell in worded:
            found.take(cell, line.number)


def _stands_between(previous: str, word: str, following: str, alone: bool) -> bool:
    """Whether the alphabet puts a word just here, which it seldom does with a title."""
    before, key, after = map(sort_key, (previous, word, following))
    if (previous and before > key) or (following and key > after):
        return False
    return key[0] in (before[0], after[0]) or (alone and word.lower() not in _HEADINGS)


def _ascending(words: Sequence[str]) -> float:
    return _share(one < other for one, other in pairwise(map(sort_key, words)))


def _case(word: str) -> str:
    return "lower" if word.islower() else "upper" if word.isupper() else "mixed"


def _usual_case(words: Sequence[str]) -> str:
    counts = Counter(_case(word) for word in words if word.isalpha())
    return max(("lower", "upper", "mixed"), key=counts.__getitem__)


def _share(answers: Iterable[bool]) -> float:
    counts = Counter(answers)
    return counts[True] / max(counts.total(), 1)
