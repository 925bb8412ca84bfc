"""Letters that no Czech list has. They show that a file was read in the wrong encoding."""

import re
from bisect import bisect_right
from itertools import accumulate

from lexicon.alphabet import LETTERS
from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted
from lexicon.support.textfile import Decoder

_KNOWN = f"{LETTERS}äöüő"  # Blex has a few words with these
_KNOWN += _KNOWN.upper().replace("Ä", "")  # UTF-8 read as Windows-1250 has ÄŤ for č
_PUNCTUATION = "„“”‚‘’–—…•§°\xad\u200b\u200e\u200f\u2060"
_FOREIGN = re.compile(rf"[^\x00-\x7f{_KNOWN}{_PUNCTUATION}](?<!\s)(?<!Ä(?=[A-Za-z]))")
# One code page's letter is another's too: ý in CP852 is ě in Windows-1250.
_MISPLACED = re.compile(r"[ěĚ](?<=[^\WbdfmnptvBDFMNPTV].)")
_LETTER = re.compile(r"[^\W\d_]")


def foreign_word(text: str, decoder: Decoder) -> str:
    """The first word of the text that Czech cannot have, or nothing."""
    patterns = _patterns(decoder)
    if any(pattern.search(text) for pattern in patterns):
        for word in text.split():
            if _LETTER.search(word) and any(pattern.search(word) for pattern in patterns):
                return word
    return ""


def foreign_lines(lines: list[str], decoder: Decoder) -> list[int]:
    """The places of those that may hold such a word."""
    text = "\n".join(lines)
    starts = [found.start() for pattern in _patterns(decoder) for found in pattern.finditer(text)]
    ends = list(accumulate(len(line) + 1 for line in lines)) if starts else []
    return sorted({bisect_right(ends, start) for start in starts})


def is_misread(word: str, decoder: Decoder, *, stored: bool) -> bool:
    """Whether a foreign word stops the reading. A word to be stored needs the user's say-so."""
    if not _is_unicode(decoder):
        return stored or not decoder.named
    return not decoder.named and (stored or any(map(_is_two_letters, _FOREIGN.findall(word))))


def misread(word: str, name: str, line: int, decoder: Decoder) -> SlovoError:
    encoding = ", ".join(decoder.used) or "Unicode"  # a workbook
    return SlovoError("files.foreign", path=name, line=line, word=quoted(word), encoding=encoding)


def _patterns(decoder: Decoder) -> list[re.Pattern[str]]:
    return [_FOREIGN] if decoder.named or _is_unicode(decoder) else [_FOREIGN, _MISPLACED]


def _is_unicode(decoder: Decoder) -> bool:
    """UTF-16 with no BOM is only a guess, as a code page is."""
    return all(re.fullmatch(r"utf\W?\w+(-sig)?", encoding.lower()) for encoding in decoder.used)


def _is_two_letters(char: str) -> bool:
    """ÍŠ in Windows-1250 happens to be one character of UTF-8."""
    return all(letter in LETTERS for letter in char.encode().decode("cp1250", "replace").lower())
