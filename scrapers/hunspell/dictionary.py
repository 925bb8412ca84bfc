"""A hunspell dictionary as it stands in its two files: words with flags, and affix rules."""

import re
import unicodedata
from pathlib import Path

from scrapers.hunspell.affixes import SOURCE, Affixes
from scrapers.source_files import Rejected, damaged, read_source

MAX_WORD = 60
_ENCODING = re.compile(rb"(?:^|\xef\xbb\xbf|[\r\n])SET[ \t]+([\w-]+)")
_ENCODINGS = {"UTF-8": "utf-8-sig", "ISO8859-2": "iso-8859-2", "microsoft-cp1250": "cp1250"}


class Dictionary:
    def __init__(self, aff: Path, dic: Path, rejected: list[Rejected]) -> None:
        rules = read_source(SOURCE, aff)
        declared = _ENCODING.search(rules)
        encoding = declared[1].decode() if declared else ""
        if encoding not in _ENCODINGS:
            raise damaged(SOURCE, aff, "wrong_format")
        self.affixes = Affixes(_lines(aff, rules, encoding), rejected)
        if not self.affixes:
            raise damaged(SOURCE, aff, "wrong_format")
        self.words: dict[str, tuple[str, ...]] = {}  # the flags of each line that has the word
        self.forbidden: set[str] = set()  # wrong, though some line's flags make them
        self.offensive: set[str] = set()
        lines = _lines(dic, read_source(SOURCE, dic), encoding)
        if not lines or not (lines[0].isdecimal() and len(lines[0]) < 10):
            raise damaged(SOURCE, dic, "wrong_format")
        if len(lines) < int(lines[0]) * 0.99:  # the makers keep the count only roughly
            raise damaged(SOURCE, dic, "broken")
        shared: dict[tuple[str, ...], tuple[str, ...]] = {}
        for line in lines[1:]:
            word, _, flags = line.partition("\t")[0].partition("/")
            if len(word) > MAX_WORD or not word.removesuffix(".").isalpha():
                rejected.append(Rejected(SOURCE, line[: 2 * MAX_WORD], "not a word of letters"))
            elif self.affixes.forbidden in set(flags):
                self.forbidden.add(word)
            else:
                if self.affixes.offensive in set(flags):
                    self.offensive.add(word)
                its_flags = (*self.words.get(word, ()), flags)
                self.words[word] = shared.setdefault(its_flags, its_flags)


def _lines(path: Path, content: bytes, encoding: str) -> list[str]:
    try:
        text = content.decode(_ENCODINGS[encoding])
    except UnicodeDecodeError as error:
        raise damaged(SOURCE, path, "encoding", encoding=encoding) from error
    # An eight-bit encoding decodes anything, but UTF-8 or Windows-1250 leaves control codes.
    if re.search("[\0\x80-\x9f]", text):
        raise damaged(SOURCE, path, "encoding", encoding=encoding)
    return [
        line for line in map(str.strip, unicodedata.normalize("NFC", text).splitlines()) if line
    ]
