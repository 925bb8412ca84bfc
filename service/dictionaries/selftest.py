"""Does the live site still answer as our parsers expect? Until it has, we deny no word."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from lexicon.entries import Entry
from lexicon.messages import Message
from scrapers.client import Client
from scrapers.pages import Page, UnrecognisedPageError
from scrapers.ssjc.page import wording
from service.dictionaries.answers import headword_of
from service.dictionaries.lookup import queries, url_of, walk
from service.dictionaries.parents import Headword
from service.dictionaries.parsers import parse
from service.dictionaries.store import Dictionaries, SelfTest

NO_WORD = "žblptrmek"


class Probe(NamedTuple):
    asked: Headword
    expected: str  # a message's name
    fits: Callable[[Entry], bool] | None  # None: there must be no entry


class Finding(NamedTuple):
    word: str
    expected: Message
    fault: Message | None


def _is(word: str, word_class: str, source: str, form: str = "") -> Callable[[Entry], bool]:
    def fits(entry: Entry) -> bool:
        is_it = (headword_of(entry), entry.word_class, entry.source) == (word, word_class, source)
        return is_it and (not form or any(given.spelling == form for given in entry.forms))

    return fits


PROBES = {
    "ssjc": (
        Probe(Headword("matka"), "noun", _is("matka", "noun", "ssjc")),
        Probe(Headword("matka"), "nested", _is("matčin", "adjective", "ssjc")),
        Probe(Headword("dělat", True), "verb", _is("dělat", "verb", "ssjc")),
        Probe(Headword("smát", True), "reflexive", _is("smát", "verb", "ssjc")),
        Probe(Headword(NO_WORD), "nothing", None),
    ),
    "prirucka": (
        Probe(Headword("matka"), "declension", _is("matka", "noun", "prirucka", "matek")),
        Probe(Headword("matka"), "embedded", _is("matka", "noun", "ssjc")),
        Probe(Headword("dělat"), "conjugation", _is("dělat", "verb", "prirucka", "dělám")),
        Probe(Headword("zelený"), "degrees", _is("zelený", "adjective", "prirucka", "zelenější")),
        Probe(Headword(NO_WORD), "nothing", None),
    ),
}


def self_test(home: Path, site: str, client: Client) -> Iterator[Finding]:
    """Always asks afresh. If the site cannot be reached, it raises and the last result stands."""
    fetched: dict[str, tuple[bytes, Page]] = {}

    def get(query: str) -> Page:
        if query not in fetched:
            url = url_of(site, client, query)
            fetched[query] = client.fetch(url, partial(_read, site, url, query))
        return fetched[query][1]

    passed, not_found = True, ""
    faults: dict[str, Message] = {}
    for asked, expected, fits in PROBES[site]:
        query = queries(site, client, asked)[0]
        url = url_of(site, client, query)
        try:
            fault = faults.get(query) or _fault(walk(query, get, url), fits, url)
        except UnrecognisedPageError as error:
            fault = faults[query] = error.message
        if not fits and not fault:
            not_found = wording(fetched[query][0], NO_WORD)
        passed &= not fault
        yield Finding(asked.spelling(site), Message(f"scrape.probe_{expected}"), fault)
    Dictionaries(home).record_self_test(site, client.base_url, SelfTest(passed, not_found))


def _read(site: str, url: str, query: str, content: bytes) -> tuple[bytes, Page]:
    return content, parse(site, content, url, query)


def _fault(pages: list[Page], fits: Callable[[Entry], bool] | None, url: str) -> Message | None:
    if fits:
        is_met = any(fits(listing.entry) for page in pages for listing in page.listings)
    else:
        is_met = pages[0].kind in ("not-found", "unknown-id")
    return None if is_met else Message("scrape.probe_unmet", page=url)
