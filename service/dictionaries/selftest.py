"""Does the live site still answer as our parsers expect? Until it has, we deny no word."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from lexicon.entries import Entry
from lexicon.support.messages import Message
from scrapers.client import Client, RefusedError
from scrapers.pages import Page, UnrecognisedPageError, headword_of
from scrapers.parsers import parser_of
from scrapers.sites import NO_WORD, Probe, Site
from scrapers.ssjc.page import wording
from service.dictionaries.lookup import walk
from service.stores.sources.dictionaries import Dictionaries, SelfTest


class Finding(NamedTuple):
    word: str
    expected: Message
    fault: Message | None


def self_test(home: Path, site: Site, client: Client) -> Iterator[Finding]:
    """Always asks afresh. If the site cannot be reached, it raises and the last result stands."""
    fetched: dict[str, tuple[bytes, Page]] = {}

    def get(query: str) -> Page:
        if query not in fetched:
            url = site.url(query)
            fetched[query] = client.fetch(url, partial(_read, site, url, query))
        return fetched[query][1]

    passed, not_found = True, ""
    faults: dict[str, Message] = {}
    for probe in site.probes:
        query = parser_of(site).queries(probe.asked, client.allows)[0]
        url = site.url(query)
        try:
            fault = faults.get(query) or _fault(walk(query, get, url), probe, url)
        except RefusedError:
            raise
        except UnrecognisedPageError as error:
            fault = faults[query] = error.message
        if not probe.entry and not fault:
            not_found = wording(fetched[query][0], NO_WORD)
        passed &= not fault
        yield Finding(site.spelling(probe.asked), Message(f"scrape.probe_{probe.expected}"), fault)
    Dictionaries(home).record_self_test(site.id, client.base_url, SelfTest(passed, not_found))


def _read(site: Site, url: str, query: str, content: bytes) -> tuple[bytes, Page]:
    return content, parser_of(site).parse(content, url, query)


def _fault(pages: list[Page], probe: Probe, url: str) -> Message | None:
    if probe.entry:
        is_met = any(_fits(listing.entry, probe) for page in pages for listing in page.listings)
    else:
        is_met = pages[0].kind in ("not-found", "unknown-id")
    return None if is_met else Message("scrape.probe_unmet", page=url)


def _fits(entry: Entry, probe: Probe) -> bool:
    has_form = probe.form in ("", *(given.spelling for given in entry.forms))
    return has_form and (headword_of(entry), entry.word_class, entry.source) == probe.entry
