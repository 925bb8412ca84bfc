"""The parser of each dictionary's site."""

from collections.abc import Callable
from importlib import import_module
from typing import Protocol, cast

from scrapers import pages
from scrapers.sites import Headword, Site


class Parser(Protocol):
    """A site's module, scrapers.ID.page."""

    def is_ours(self, markup: str) -> bool: ...
    def queries(self, head: Headword, allows: Callable[[str], bool]) -> list[str]: ...
    def parse(self, content: bytes, name: str, query: str = "") -> pages.Page: ...


def parser_of(site: Site) -> Parser:
    return cast(Parser, import_module(f"scrapers.{site.id}.page"))
