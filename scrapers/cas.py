"""Blex, the Czech Scrabble Association's list of short words, as its site publishes it."""

import html
import re

from scrapers.pages import TemporaryError, is_closed, unrecognised

LENGTHS = range(2, 6)

_UNSEEN = re.compile(
    r"<(head|script|style|h[1-6])\b.*?(?:</\1\s*>|\Z)|<!--.*?(?:-->|\Z)", re.I | re.S
)
_RULE = re.compile(r"<hr\b[^<>]*>", re.IGNORECASE)
_BLOCK = re.compile(r"</?(?:p|div|body|table|tr|td|li|center|pre)\b[^<>]*>", re.IGNORECASE)
_BREAK = re.compile(r"<br\b[^<>]*>", re.IGNORECASE)
_HEADING = re.compile(r"^(?:[^,:]*:|\s*(?:[^\W_]|C[Hh])[\s.–-]+(?=\w))")  # `A: aby`, `A aby`
_TAG = re.compile(r"<[^<>]*>")


def parse_blex(page: str, name: str) -> list[str]:
    """The words: they are set apart by commas, in stretches that end in `<hr>`."""
    *stretches, footer = _RULE.split(_UNSEEN.sub("", page))
    lists = [_words(stretch) for stretch in stretches]
    words = [word for its_words in lists for word in its_words]
    if not any(len(its_words) > 1 for its_words in lists):
        raise unrecognised(name, "blex")
    if len(rest := _words(footer)) > 5:
        if not is_closed(page):
            raise TemporaryError("scrape.cut", page=name)
        words += rest
    return words


def _words(stretch: str) -> list[str]:
    """Nothing of a stretch's prose, or of the heading before its list."""
    texts = (_TAG.sub(" ", _BREAK.sub("\n", block)) for block in _BLOCK.split(stretch))
    blocks = [html.unescape(text).strip() for text in texts if text.strip()]
    words: list[str] = []
    for number, block in enumerate(blocks, 1):
        lines = [_HEADING.sub("", line) for line in block.splitlines()]
        is_listing = False
        for line in lines:
            items = [item.strip() for item in line.split(",") if item.strip()]
            single = sum(" " not in item for item in items)
            # The line before the rule may be its letter's only word.
            is_last = number == len(blocks) and line is lines[-1] and line.islower()
            if single * 2 > len(items) and ("," in line or is_listing or is_last):
                words += (item.removesuffix(".") for item in items)
                is_listing = True
    return words
