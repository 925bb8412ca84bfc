"""The kinds of Příručka's pages. The HTTP status tells none of them apart."""

import re
from collections.abc import Callable
from urllib.parse import parse_qs, urlencode

from lxml.html import HtmlElement

from lexicon.entries import Entry
from lexicon.sources import SCS, SSC, SSJC
from scrapers import pages
from scrapers.pages import Listing, Page, TemporaryError, select, text_of, unrecognised
from scrapers.prirucka.entries import Fields, read_entries
from scrapers.sites import PRIRUCKA, Headword
from scrapers.ssjc.entries import read_article
from scrapers.ssjc.runs import embedded_runs

_ACTION = re.compile(r"action=(\w+)")
_OWN_ID = re.compile(r"""encodeURIComponent\(["'](.+?)["']\)""")
_HOMONYM = re.compile(r"_\d+$")


def queries(head: Headword, allows: Callable[[str], bool]) -> list[str]:
    """The search, or where robots.txt forbids it, the entries' own addresses."""
    word, is_verb = head
    if allows(PRIRUCKA.url(search := PRIRUCKA.search_query(word))):
        return [search]
    return list(map(entry_query, (word, f"{word} se", f"{word} si") if is_verb else (word,)))


def entry_query(entry_id: str) -> str:
    return urlencode({"id": entry_id})


def is_ours(markup: str) -> bool:
    return re.search(r"action=(single|select|busy)|hlavicka|name=['\"]?slovo\b", markup) is not None


def parse(content: bytes, name: str, query: str = "") -> Page:
    """An entry that comes back may be for another word than `query` asked for."""
    markup = pages.decode(content, name)
    root = pages.parse_html(markup, name)
    action = _ACTION.search(" ".join(body.get("onload", "") for body in root.iter("body")))
    # The grammar articles quote wrong forms and any phrase at all.
    pages.drop(root, "//div[starts-with(@id, 'bref')] | //script | //style")
    body = next(iter(select(root, "//div[@id='content']")), None)
    headings = select(root, "//div[.hlavicka]")
    if (action and action[1] == "busy") or (not headings and "server je přetížen" in text_of(root)):
        raise TemporaryError("scrape.busy")
    if body is None:
        raise unrecognised(name, "frame")
    if not pages.is_closed(markup):
        raise TemporaryError("scrape.cut", page=name)
    # A browser drops the scripts, and so the action, from a page that it saves as an archive.
    if headings and (action[1] == "single" if action else not query):
        own = _OWN_ID.search(markup)
        return _entry_page(root, headings, own[1] if own else "", name)
    if headings or select(body, ".//table[.para]"):
        raise unrecognised(name, "entry")
    return _page_without_entry(body, name, query)


def _page_without_entry(body: HtmlElement, name: str, query: str) -> Page:
    text = text_of(body)
    rows = select(body, ".//div[@id='dalsiz']//tr")
    if choices := select(body, ".//span[.odsazeno]/a"):
        if not all(map(_linked_id, choices)):
            raise unrecognised(name, "hit")
        words = {text_of(choice) for choice in choices}
        reflexives = [link for link in _hits(rows) if _headword(_linked_id(link)) in words]
        return pages.page_of("selection", links=_queries(choices + reflexives))
    if "Vyberte z nalezených" in text:
        raise unrecognised(name, "hit")
    if rows and select(body, ".//div[@id='dalsiz']//a[contains(@href, 'id=')]"):
        kind: pages.Kind = "mentions" if "není samostatným heslem" in text else "form-hits"
        return pages.page_of(kind, links=_queries(_hits(rows)))
    if re.search(r"nebyl[oa]? nalezen", text):
        return Page("not-found")
    if not query.startswith("slovo=") and select(body, "./p[position() < 3]/font[@color]"):
        return Page("unknown-id")
    raise unrecognised(name, "kind")


def _hits(rows: list[HtmlElement]) -> list[HtmlElement]:
    """Links to the entries that have the word as headword or form, diacritics and all."""
    return [
        link
        for row in rows
        for link in select(row, "./td[1]//a")[:1]
        if "ascii=1" not in link.get("href", "") and not select(row, "./td[2]//em")
    ]


def _entry_page(root: HtmlElement, headings: list[HtmlElement], own: str, name: str) -> Page:
    listings: list[Listing] = []
    named: list[str] = []
    for source in (SSJC, SSC, SCS):
        for block in select(root, f"//div[@id='dict_{source}']"):
            pages.drop(block, "./div[1][following-sibling::* or normalize-space(../text())]")
            article = read_article(embedded_runs(block), source)
            # The markup of the foreign-word dictionary is unknown, and must not cost us the page.
            if source != SCS and not article.is_understood:
                raise unrecognised(name, "embedded", dictionary=source)
            listings += map(_as_embedded, article.listings if article.is_understood else ())
            named += article.named
            block.drop_tree()
    pages.drop(root, "//sup")
    embedded = [listing.entry for listing in listings]
    homonyms = [_HOMONYM.sub("", own)] if _HOMONYM.search(own) else []
    entries: list[Entry] = []
    is_reflexive = False
    for heading in headings:
        fields = Fields(heading, name)
        entries += read_entries(fields, embedded, name)
        named += fields.words("příbuzná slova")
        others = map(_linked_id, fields.links("jiné je"))
        homonyms += (other for other in others if _headword(other) == _headword(fields.heading))
        is_reflexive |= _headword(fields.heading) != fields.heading
    own_listings = (Listing(e, bool(homonyms or is_reflexive or e.parent)) for e in entries)
    page = pages.page_of("entry", [*own_listings, *listings], map(entry_query, homonyms), named)
    return page._replace(query=entry_query(own) if own else "")


def _as_embedded(listing: Listing) -> Listing:
    """The block holds all the homonyms of its headword, so only nested words may say less."""
    entry = listing.entry
    is_pointer = not entry.labels.isdisjoint(("phrase-only", "cross-reference"))
    return listing._replace(partial=bool(entry.parent) or is_pointer)


def _linked_id(link: HtmlElement) -> str:
    """Empty for a grammar article or a page of the site."""
    entry_id = parse_qs(link.get("href", "").partition("?")[2].partition("#")[0]).get("id", [""])[0]
    return "" if entry_id.isdigit() or entry_id.startswith("_") else entry_id


def _queries(links: list[HtmlElement]) -> list[str]:
    return [entry_query(entry_id) for entry_id in map(_linked_id, links) if entry_id]


def _headword(entry_id: str) -> str:
    return re.sub(r" \(?s[ei]\)?$", "", _HOMONYM.sub("", entry_id))
