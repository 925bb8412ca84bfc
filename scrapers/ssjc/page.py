"""The pages of ssjc.ujc.cas.cz: an entry, a list of hits, both, or nothing found."""

import hashlib
import re
from collections.abc import Callable
from urllib.parse import parse_qsl, quote_plus, urlencode

from lxml.html import HtmlElement

from scrapers import pages
from scrapers.pages import Page, TemporaryError, select, unrecognised
from scrapers.sites import SSJC, Headword
from scrapers.ssjc.entries import read_article
from scrapers.ssjc.runs import site_runs

_HIT = re.compile(r"""go\(\s*['"]?([^'")]+)""")
_BUSY = re.compile(r"přetížen|overloaded|too many (requests|connections)", re.IGNORECASE)
_TROUBLE = re.compile(r"chyb[aěy]\b|údržb|nedostupn|mimo provoz|error|warning|maintenance", re.I)
_DENIAL = re.compile(r"nenal|nenaš|nebyl|není|nejsou|žádn|\bnic\b|\b0\b|not found|\bno\b", re.I)
_GRAMMAR = re.compile(r"-\w+,? [mžs]\.|\b(ned|dok|příd|přísl|citosl|předl|zájm)\.")
_TYPE_CLASSES = "//*[.hw] | //*[.np] | //*[.delim] | //*[.entry] | //*[.entryhead]"
_MAX_NOT_FOUND = 3_000  # characters of text


def queries(head: Headword, allows: Callable[[str], bool]) -> list[str]:
    """The ways to ask for a headword, likeliest first."""
    return [SSJC.search_query(one) for one in dict.fromkeys((SSJC.spelling(head), head.word))]


def word_of(query: str) -> str:
    return dict(parse_qsl(query)).get("heslo", "")


def is_ours(markup: str) -> bool:
    return re.search(r"""entryhead|name=['"]?heslo\b|<span[^>]+['"]entry['"]""", markup) is not None


def parse(content: bytes, name: str, query: str = "") -> Page:
    """`query` is what was asked. It is needed to follow hits and to believe an empty answer."""
    markup = pages.decode(content, name)
    root = pages.parse_html(markup, name)
    pages.drop(root, "//head | //script | //style")
    word, is_picked = word_of(query), "&sti=" in query
    articles = select(root, "//div[.entry][.//p[.entryhead]]")
    hits = select(root, "//table//span[.entry]")
    if not articles and not hits:
        return _empty(root, markup, name, word)
    pages.require_whole(markup, name)
    # A list that is shown again beside the hit that was picked has been followed already.
    links = [] if is_picked and articles else _hit_links(root, hits, name, word)
    if is_picked and not articles:
        raise unrecognised(name, "no_entry")
    listings: list[pages.Listing] = []
    named: list[str] = []
    for element in articles:
        article = read_article(site_runs(element), SSJC.id)
        if not article.is_understood:
            raise unrecognised(name, "entry")
        listings += article.listings
        named += article.named
        links += (SSJC.search_query(target) for target in article.targets if target.isalpha())
    if hits or is_picked:
        listings = [listing._replace(partial=True) for listing in listings]
    kind: pages.Kind = "entry" if articles else "selection"
    return pages.page_of(kind, listings, links, named)


def wording(content: bytes, word: str) -> str:
    """A digest of a page's text without the word asked: every "not found" should have the same."""
    text = pages.visible_text(content, word)
    words = set(re.findall(r"[^\W\d]+", text.lower()))
    return " ".join(sorted(_digest(other) for other in words - {word.lower()}))


def is_worded_like(content: bytes, word: str, model: str) -> bool:
    # The word asked may be a part of the fixed wording too.
    return set(wording(content, word).split()) == set(model.split()) - {_digest(word.lower())}


def _digest(word: str) -> str:
    return hashlib.sha256(word.encode()).hexdigest()[:8]


def _hit_links(root: HtmlElement, hits: list[HtmlElement], name: str, word: str) -> list[str]:
    links = []
    for hit in hits:
        row = next(hit.iterancestors("tr"), hit)
        holders = (hit, *hit.iterancestors("a", "td"), *row.iter())
        actions = (f"{node.get('onclick')} {node.get('href')}" for node in holders)
        number = next(filter(None, map(_HIT.search, actions)), None)
        if number is None:
            raise unrecognised(name, "hit")
        links.append(f"{SSJC.search_query(word)}&sti={quote_plus(number[1])}")
    for anchor in select(root, "//a[contains(@href, 'heslo=')]") if hits else ():
        further = anchor.get("href", "").partition("?")[2]
        fields = dict(parse_qsl(further))
        is_next_page = fields.keys() - {"heslo", "where", "hsubstr", "hledej", "sti"}
        if is_next_page and fields.get("heslo") == word:
            links.append(urlencode(fields))
    return links if word else []


def _empty(root: HtmlElement, markup: str, name: str, word: str) -> Page:
    """Its wording is not known, so rule out all else that a page with no entry could be."""
    has_form = bool(select(root, "//input[@name='heslo']"))
    has_traces = select(root, _TYPE_CLASSES) or select(root, "//*[contains(@onclick, 'go(')]")
    text = pages.spaced_text(root)
    rest = re.sub(rf"\b{re.escape(word)}\b", "", text, count=2) if word else text
    if _BUSY.search(rest) and not has_traces:
        raise TemporaryError("scrape.busy")
    if not has_form:
        raise unrecognised(name, "frame")
    if "<body" in markup.lower() and not pages.is_closed(markup):
        raise TemporaryError("scrape.cut", page=name)
    shows_word = rest != text and not _DENIAL.search(rest)
    if has_traces or shows_word or _GRAMMAR.search(text) or len(text) > _MAX_NOT_FOUND:
        raise unrecognised(name, "no_entry")
    if _TROUBLE.search(rest):
        raise unrecognised(name, "trouble")
    return Page("not-found")
