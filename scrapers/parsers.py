"""The parser of each dictionary's site, and how to tell that the parsers have changed."""

import hashlib
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Protocol, cast

from lexicon.support.resources import DATA
from scrapers import pages
from scrapers.sites import DICTIONARY_SITES, Headword, Site


class Parser(Protocol):
    """A site's module, scrapers.ID.page."""

    __file__: str

    def is_ours(self, markup: str) -> bool: ...
    def queries(self, head: Headword, allows: Callable[[str], bool]) -> list[str]: ...
    def parse(self, content: bytes, name: str, query: str = "") -> pages.Page: ...


def parser_of(site: Site) -> Parser:
    return cast(Parser, import_module(f"scrapers.{site.id}.page"))


@cache
def parser_version() -> str:
    """A digest of the parsers' own text, so that nobody has to remember to raise a number."""
    folders = (Path(parser_of(site).__file__).parent for site in DICTIONARY_SITES.values())
    files = [Path(pages.__file__), DATA / "dictionary-labels.toml"]
    files += (file for folder in folders for file in sorted(folder.glob("*.py")))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]
