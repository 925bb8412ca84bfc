"""Stored pages are read again once the parsers have changed. No request is made."""

from lexicon.support.errors import SlovoError
from scrapers.pages import Page
from scrapers.parsers import parser_of
from scrapers.sites import DICTIONARY_SITES
from scrapers.ssjc.pasted import parse_text
from service.stores.sources.dictionaries import PASTED, SAVED, Dictionaries

_BATCH = 200  # pages


def reread(dictionaries: Dictionaries) -> None:
    while outdated := dictionaries.outdated(_BATCH):
        dictionaries.reindex(
            {
                page_id: _parsed(site, dictionaries.content(page_id), query)
                for page_id, site, query in outdated
            }
        )


def _parsed(site: str, content: bytes, query: str) -> Page | None:
    try:
        if query.startswith(PASTED):
            return parse_text(content.decode())
        return parser_of(DICTIONARY_SITES[site]).parse(
            content, query, "" if query.startswith(SAVED) else query
        )
    except SlovoError:
        return None  # the page stays, says nothing, and is asked for again when it is wanted
