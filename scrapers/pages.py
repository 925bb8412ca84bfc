"""What a dictionary's page says, whichever site it is from, and the ways it can fail to say it."""

import json
import re
from collections.abc import Iterable
from functools import cache
from typing import Any, Literal, NamedTuple, cast

import lxml.etree
import lxml.html
from lxml.html import HtmlElement

from lexicon.entries import Entry, GivenForm
from lexicon.features import Features
from lexicon.inflection.infinitives import modern_infinitive
from lexicon.support import textfile
from lexicon.support.errors import SlovoError
from lexicon.support.messages import Message

MAX_PAGE = 2 * textfile.MEGABYTE  # real pages reach 0.15 MB
MAX_WORD = 60
Kind = Literal["entry", "selection", "mentions", "form-hits", "not-found", "unknown-id"]

_DECLARATION = re.compile(r"^[\s\ufeff]*<\?xml[^>]*>")
_END = re.compile(r"</(?:body|html)\s*>", re.IGNORECASE)
_BLOCK = re.compile(r"<(/?)(?:div|table)\b", re.IGNORECASE)


class Listing(NamedTuple):
    """An entry as one page has it."""

    entry: Entry
    partial: bool = False  # a numbered homonym or a nested word: more may be said elsewhere
    animacy_guessed: bool = False  # SSJČ mostly prints a bare "m."
    definition: str = ""  # the dictionary's own words, so it is stored apart and never passed on


class Page(NamedTuple):
    kind: Kind
    listings: tuple[Listing, ...] = ()
    links: tuple[str, ...] = ()  # queries for the rest of this answer: hits and homonyms
    named: tuple[str, ...] = ()  # words said to exist, with no entry on this page
    query: str = ""  # what opens this very page, where the page tells


def page_of(
    kind: Kind,
    listings: Iterable[Listing] = (),
    links: Iterable[str] = (),
    named: Iterable[str] = (),
) -> Page:
    """A page without repeats, or anything that is no word."""
    kept = tuple(dict.fromkeys(one for one in listings if one.entry.headword))
    words = (word for word in named if word.isalpha() and len(word) <= MAX_WORD)
    return Page(kind, kept, tuple(dict.fromkeys(links)), tuple(dict.fromkeys(words)))


class UnrecognisedPageError(SlovoError):
    """The markup is not what we know. It says nothing about any word."""

    def __init__(self, key: str = "scrape.unrecognised", /, **params: object) -> None:
        super().__init__(key, **params)


class TemporaryError(SlovoError):
    """The site is busy, or the reply was lost on the way. Asking later may help."""


def unrecognised(name: str, reason: str, **params: object) -> UnrecognisedPageError:
    return UnrecognisedPageError(page=name, reason=Message(f"scrape.why_{reason}", **params))


def decode(content: bytes, name: str, decoder: textfile.Decoder | None = None) -> str:
    """The bytes decide the encoding: a page that was saved again often declares the old one."""
    try:
        return (decoder or textfile.Decoder()).text(content, name)
    except SlovoError:
        raise unrecognised(name, "not_html") from None


def parse_html(markup: str, name: str) -> HtmlElement:
    # A parser is not to be shared between threads.
    parser = lxml.html.HTMLParser(remove_comments=True, remove_pis=True)
    try:
        return lxml.html.document_fromstring(_DECLARATION.sub("", markup), parser)
    except (lxml.etree.LxmlError, ValueError):
        raise unrecognised(name, "not_html") from None


def is_closed(markup: str) -> bool:
    return _END.search(markup) is not None


def require_whole(markup: str, name: str) -> None:
    """lxml would mend a page that breaks off, and we would take half an entry for the whole."""
    if not is_closed(markup):
        slashes = _BLOCK.findall(markup)
        if not slashes or slashes.count("/") < slashes.count(""):
            raise TemporaryError("scrape.cut", page=name)


def select(element: HtmlElement, path: str) -> list[HtmlElement]:
    """The elements at an XPath, in which `[.name]` stands for "has this class"."""
    return cast(list[HtmlElement], _compiled(path)(element))


@cache
def _compiled(path: str) -> lxml.etree.XPath:
    has_class = r"[contains(concat(' ', normalize-space(@class), ' '), ' \1 ')]"
    return lxml.etree.XPath(re.sub(r"\[\.(\w+)\]", has_class, path))


def drop(element: HtmlElement, path: str) -> None:
    """Remove the elements at an XPath. The text that follows each of them stays."""
    for unwanted in select(element, path):
        unwanted.drop_tree()


def text_of(element: HtmlElement) -> str:
    return " ".join(element.text_content().replace("\xad", "").split())


def spaced_text(element: HtmlElement) -> str:
    """With a space at every tag, so that cells and paragraphs do not run together."""
    return " ".join(" ".join(map(str, element.itertext())).split())


def visible_text(content: bytes, name: str) -> str:
    root = parse_html(decode(content, name), name)
    drop(root, "//head | //script | //style")
    return spaced_text(root)


def headword_of(entry: Entry) -> str:
    """As lexemes spell it."""
    return modern_infinitive(entry.headword) if entry.word_class == "verb" else entry.headword


def pack(listing: Listing) -> str:
    """As dictionaries.db stores it. Fields go by position, so a new one must come last."""
    return json.dumps(listing[:3], ensure_ascii=False, separators=(",", ":"), default=sorted)


def unpack(packed: str) -> Listing:
    fields, partial, animacy_guessed = json.loads(packed)
    entry = Entry(*fields)
    entry = entry._replace(
        labels=frozenset(entry.labels),
        senses=tuple(map(frozenset, entry.senses)),
        hints=_forms(entry.hints),
        forms=_forms(entry.forms),
    )
    return Listing(entry, partial, animacy_guessed)


def _forms(rows: Iterable[Any]) -> tuple[GivenForm, ...]:
    return tuple(
        GivenForm(spelling, features and Features(*features), frozenset(labels), *rest)
        for spelling, features, labels, *rest in rows
    )
