"""An entry that was pasted as plain text. It gets its type back, and is then read as a page is."""

import re
from collections.abc import Iterator

from lexicon.sources import SSJC
from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted
from scrapers import pages
from scrapers.ssjc.entries import read_article
from scrapers.ssjc.plain_text import has_heading, typed_runs

MAX_TEXT = 100_000  # characters; the longest entries have about a third of that
_FIRST_WORD = re.compile(r"[†*\s]*(-?\w+-?)(?: ([IVX]+)\b(?!\.))?")


def parse_text(text: str) -> pages.Page:
    """One entry, or several that each begin a line: homonyms, or any after an empty line."""
    if len(text) > MAX_TEXT:
        raise SlovoError("pasting.too_long", limit=MAX_TEXT)
    if re.search(r"<(html|body|div|span)\b", text, re.IGNORECASE):
        raise SlovoError("pasting.is_markup")
    listings: list[pages.Listing] = []
    named: list[str] = []
    for entry in entries_in(text):
        article = read_article(typed_runs(entry), SSJC)
        if not article.is_understood:
            raise SlovoError("pasting.not_understood", start=quoted(entry))
        listings += article.listings
        named += article.named
    page = pages.page_of("entry", listings, named=named)
    if not page.listings:
        raise SlovoError("pasting.no_entry" if text.strip() else "pasting.empty")
    return page


def entries_in(text: str) -> list[str]:
    """Lines before the first are left out: a selection often takes in the site's own title."""
    entries: list[list[str]] = []
    lines = [" ".join(line.split()) for line in text.replace("\xad", "").splitlines()]
    for index, line in enumerate(lines):
        if entries:
            is_new = not lines[index - 1] or _headword(line) == _headword(entries[-1][0])
            is_new = is_new and has_heading(line)
        else:
            is_new = has_heading(line) or has_heading(" ".join(_wrapped(lines[index:][:4])))
        if is_new:
            entries.append([])
        if entries:
            entries[-1].append(line)
    return [" ".join(filter(None, entry)) for entry in entries]


def title_of(text: str) -> str:
    """The headwords with their numerals: `kolej II`."""
    found = (_FIRST_WORD.match(entry) for entry in entries_in(text))
    return ", ".join(dict.fromkeys(" ".join(filter(None, one.groups())) for one in found if one))


def _headword(line: str) -> str:
    found = _FIRST_WORD.match(line)
    return found[1] if found else ""


def _wrapped(lines: list[str]) -> Iterator[str]:
    """The first line, and those that plainly go on with its heading."""
    for index, line in enumerate(lines):
        goes_on = index == 0 or lines[index - 1].endswith(",") or re.match(r"[-(]|\w+\.", line)
        if not line or not goes_on:
            return
        yield line
