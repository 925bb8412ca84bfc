"""Blex, the Czech Scrabble Association's list of short words, as its site publishes it."""

import html
import re

from scrapers.pages import TemporaryError, is_closed, unrecognised

PATH = "pravidla/blex.htm"
LENGTHS = range(2, 6)

_UNSEEN = re.compile(
    r"<(head|script|style|h[1-6])\b.*?(?:</\1\s*>|\Z)|<!--.*?(?:-->|\Z)", re.I | re.S
)
_RULE = re.compile(r"<hr\b[^<>]*>", re.IGNORECASE)
_BLOCK = re.compile(r"</?(?:p|div|body|table|tr|td|li|center|pre)\b[^<>]*>", re.IGNORECASE)
_BREAK = re.compile(r"<br\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"<[^<>]*>")


def parse_blex(page: str, name: str) -> list[str]:
    """The words: they are set apart by commas, in stretches that end in `<hr>`."""
    *stretches, footer = _RULE.split(_UNSEEN.sub("", page))
    words = [word for stretch in stretches for word in _words(stretch)]
    if not words:
        raise unrecognised(name, "blex")
    if len(rest := _words(footer)) > 5:
        if not is_closed(page):
            raise TemporaryError("scrape.cut", page=name)
        words += rest
    return words


def _words(stretch: str) -> list[str]:
    """Nothing of a stretch's prose, or of the heading on the line before its list."""
    words: list[str] = []
    blocks = [_TAG.sub("", _BREAK.sub("\n", block)) for block in _BLOCK.split(stretch)]
    blocks = [html.unescape(block).strip() for block in blocks if block.strip()]
    for block in blocks:
        lines = [
            [item.strip() for item in line.split(",") if item.strip()]
            for line in block.splitlines()
        ]
        listed = False
        for line, items in zip(block.splitlines(), lines, strict=True):
            single = [item.rstrip(".") for item in items if " " not in item]
            is_list = "," in line and len(single) * 2 > len(items)
            # One word alone is a list's last, or the only word of its letter.
            is_alone = len(single) == len(items) == 1 and (
                listed or (len(lines) == len(blocks) == 1 and line.islower())
            )
            if is_list or is_alone:
                words += items if len(single) < len(items) else single
                listed = True
    return words
