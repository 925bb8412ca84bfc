"""Which parser reads which site, and how to tell that the parsers have changed."""

import hashlib
from functools import cache
from pathlib import Path

from lexicon.resources import DATA
from scrapers import pages
from scrapers.prirucka import page as prirucka
from scrapers.ssjc import page as ssjc

SAVED = "saved="  # begins the query of a page from a browser that does not tell its own


def parse(site: str, content: bytes, name: str, query: str = "") -> pages.Page:
    return (ssjc.parse if site == "ssjc" else prirucka.parse)(content, name, query)


def page_path(site: str) -> str:
    return ssjc.PATH if site == "ssjc" else prirucka.PATH


@cache
def parser_version() -> str:
    """A digest of the parsers' own text, so that nobody has to remember to raise a number."""
    files = [
        Path(pages.__file__),
        Path(__file__).with_name("answers.py"),
        DATA / "dictionary-labels.toml",
        *sorted(Path(ssjc.__file__).parent.glob("*.py")),
        *sorted(Path(prirucka.__file__).parent.glob("*.py")),
    ]
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]
