"""Words that cannot be Czech. Many of them show that a file's encoding was guessed wrongly."""

import re
from bisect import bisect_right
from itertools import accumulate

from lexicon.alphabet import LETTERS

_KNOWN = f"{LETTERS}äöüő"  # Blex has a few words with these
_AROUND_WORDS = "„“”‚‘’…•"
_BETWEEN_WORDS = "–—\xa0\xad\u200b\u200e\u200f\u2060\u2009\u202f"
_FOREIGN = re.compile(
    rf"[^\x00-\x7f{_KNOWN}{_KNOWN.upper()}{_AROUND_WORDS}{_BETWEEN_WORDS}]"
    rf"|[{_AROUND_WORDS}](?<=\w.)(?=\w)"
    r"|[ěĚ](?<![bdfmnptvBDFMNPTV].)(?:(?<=\w.)|(?=\w))"
)
# Sound UTF-8 is no guess, unless it has another script inside a word: PÍŠE in Windows-1250.
_OTHER_SCRIPT = re.compile(r"[\u0300-\u07ff](?:(?<=[A-Z].)|(?=[A-Z]))")
_SOUND = ("utf-8", "utf-8-sig", "utf-16", "utf-32")  # valid UTF-8, or with a BOM
_WORD = re.compile(r'[^ \t\n,;|"]+')
_LETTER = re.compile(r"[^\W\d_]")


def is_foreign(word: str) -> bool:
    return bool(_FOREIGN.search(word) and _LETTER.search(word))


def foreign_lines(lines: list[str]) -> list[int]:
    """The places of those that may hold such a word."""
    starts = [found.start() for found in _FOREIGN.finditer("\n".join(lines))]
    ends = list(accumulate(len(line) + 1 for line in lines)) if starts else []
    return sorted({bisect_right(ends, start) for start in starts})


def misread_word(text: str, encoding: str) -> str:
    """The first foreign word, if they are a third of the accented words and not just a stray one.

    The other words read alike in every encoding, so they speak little for the guess.
    """
    sign = _OTHER_SCRIPT if encoding in _SOUND else _FOREIGN
    if not sign.search(text):
        return ""
    words = list(filter(_LETTER.search, _WORD.findall(text)))
    accented = [word for word in words if not word.isascii()]
    foreign = list(filter(sign.search, accented))
    return foreign[0] if len(foreign) > max(len(accented) / 3, len(words) / 20) else ""
