"""Asking one site for a headword: all its pages, each only once, and whether it is not there."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Protocol, TypeVar

from lexicon.alphabet import strip_accents
from lexicon.inflection.infinitives import modern_infinitive
from lexicon.lexemes import Lexeme
from scrapers.client import Client, ForbiddenError
from scrapers.merge.dictionaries.answers import ANSWERED, Answers, State
from scrapers.merge.dictionaries.matching import is_missing
from scrapers.merge.dictionaries.parents import candidates, parents
from scrapers.pages import Page, unrecognised, visible_text
from scrapers.parsers import parser_of
from scrapers.sites import Headword, Site
from scrapers.ssjc import page as ssjc
from service.judge import Judge
from service.stores.sources.dictionaries import Dictionaries, Fetched, Held

MAX_PAGES = 40  # for one search: its hits, homonyms and the targets of its cross-references


class Linked(Protocol):
    @property
    def links(self) -> tuple[str, ...]: ...


P = TypeVar("P", bound=Linked)


def walk(query: str, get: Callable[[str], P], name: str) -> list[P]:
    """A search's page, and all that it leads to."""
    wanted, found = [query], []
    for one in wanted:
        found.append(page := get(one))
        wanted += [link for link in page.links if link not in wanted]
        if len(wanted) > MAX_PAGES:
            raise unrecognised(name, "too_many", limit=MAX_PAGES)
    return found


class Lookup:
    def __init__(
        self, site: Site, client: Client, dictionaries: Dictionaries, judge: Judge | None
    ) -> None:
        """Without a `judge`, and so an edition, a word's parents cannot be told."""
        self.site = site
        self.requests = 0
        self._client = client
        self._dictionaries = dictionaries
        self._judge = judge
        test = dictionaries.self_test(site.id, client.base_url)
        self.is_trusted = bool(test and test.passed)
        self._wording = test.wording if test and test.passed else ""

    def ask(self, head: Headword) -> list[Held]:
        """Fetch whatever is not yet held for the headword. Gives all of its pages."""
        held: list[Held] = []
        try:
            for query in parser_of(self.site).queries(head, self._client.allows):
                held += walk(query, self._page, self.site.url(query))
                if not self.misses(head.word):
                    break
        except ForbiddenError as error:
            if error.key == "scrape.refused":
                raise
            link = self.site.search_url(self.site.spelling(head))
            raise ForbiddenError("scrape.forbidden", link=link) from None
        word = self._filed_under(head.word)
        if self.state(word) not in ANSWERED:
            self.store({word: "answered"})
        return held

    def lexemes(self, word: str) -> list[Lexeme]:
        return self._judge.lexemes(word) if self._judge else []

    def state(self, word: str) -> State | None:
        return self._answers(word).states.get(self.site.id)

    def store(self, states: Mapping[str, State]) -> None:
        if new := {word: state for word, state in states.items() if state != self.state(word)}:
            self._dictionaries.mark(self.site.id, new)

    def misses(self, word: str) -> bool:
        """Whether this site has given no entry for the word, or for one of its known classes."""
        word = self._filed_under(word)
        return is_missing(word, self.lexemes(word), self._answers(word).of(self.site.id))

    def conclude(self, head: Headword) -> State:
        """Ask all that it takes to say that the site lacks a word. The caller stores the result."""
        own = self.ask(head)
        if not self.misses(head.word):
            return "found"
        if not self.site.proves_absence:
            return "unsure"
        if not self._judge and any(candidates(head.word)):
            return "answered"
        related = parents(head.word, self.lexemes) if self._judge else []
        around = [page for parent in related for page in self.ask(parent)]
        if not self.misses(head.word):
            return "found"
        is_sure = (
            self.is_trusted
            and all(page.trusted for page in own + around if page.kind == "not-found")
            and all(_is_explained(page, head.word) for page in own)
            and not self._shown(head, (page for page in around if page not in own))
        )
        return "absent" if is_sure else "unsure"

    def _shown(self, head: Headword, pages: Iterable[Held]) -> bool:
        """Whether a parent's entry has the word in some way that the parser does not know."""
        spellings = {head.word, self.site.spelling(head)}
        for page in pages:
            if page.kind == "entry":
                text = visible_text(self._dictionaries.content(page.id), head.word)
                if not spellings.isdisjoint(re.findall(r"\w+", text)):
                    return True
        return False

    def _filed_under(self, word: str) -> str:
        """Only the answer shows that `dělati` is a verb, and `děti` is not."""
        modern = modern_infinitive(word)
        if modern == word or self.lexemes(word):
            return word
        entries = (listing.entry for listing in self._answers(modern).listings)
        return modern if any(entry.headword == word for entry in entries) else word

    def _answers(self, word: str) -> Answers:
        with self._dictionaries.reader() as reader:
            return reader.about(word)

    def _page(self, query: str) -> Held:
        while (held := self._dictionaries.held(self.site.id, query)) is None:
            url = self.site.url(query)
            self.requests += 1
            content, page = self._client.fetch(url, partial(self._read, url, query))
            self._dictionaries.add([Fetched(self.site.id, query, content, page, self.is_trusted)])
        return held

    def _read(self, url: str, query: str, content: bytes) -> tuple[bytes, Page]:
        page = parser_of(self.site).parse(content, url, query)
        would_count = self.site.proves_absence and self.is_trusted and page.kind == "not-found"
        if would_count and not ssjc.is_worded_like(content, ssjc.word_of(query), self._wording):
            raise unrecognised(url, "wording")
        return content, page


def _is_explained(page: Held, word: str) -> bool:
    """An entry for quite another word may have been found by a nested word that we missed."""
    return page.kind != "entry" or _bare(word) in map(_bare, page.headwords)


def _bare(word: str) -> str:
    return strip_accents(word.lower())
