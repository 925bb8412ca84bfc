"""The sites that slovo can ask, a record each. A check may load this, so it imports little."""

import os
from typing import NamedTuple
from urllib.parse import quote_plus, urlsplit

from lexicon import sources
from lexicon.inflection.infinitives import old_infinitive
from lexicon.support.messages import Message


class Headword(NamedTuple):
    word: str
    is_verb: bool = False


class Probe(NamedTuple):
    """A question of the self-test, and the entry that must be in the answer."""

    asked: Headword
    expected: str  # the end of a message's name
    entry: tuple[str, str, str] | None = None  # headword, class and source; None: no entry at all
    form: str = ""


class Site(NamedTuple):
    id: str  # a dictionary's pages are read by the module scrapers.ID.page
    name: str
    address: str
    path: str = ""
    search: str = ""  # the query of its search box, with {} for the word
    has_old_infinitives: bool = False
    proves_absence: bool = False  # a word that its search does not find is not in the dictionary
    probes: tuple[Probe, ...] = ()
    second_address: str = ""  # for people to try when the first fails; we send nothing to it

    @property
    def variable(self) -> str:
        """It names a mirror or a test server to ask instead."""
        return f"SLOVO_{self.id.upper()}_URL"

    @property
    def base_url(self) -> str:
        return (os.environ.get(self.variable, "").strip() or self.address).rstrip("/") + "/"

    @property
    def is_public(self) -> bool:
        return urlsplit(self.base_url).hostname == urlsplit(self.address).hostname

    def spelling(self, head: Headword) -> str:
        return old_infinitive(head.word) if head.is_verb and self.has_old_infinitives else head.word

    def search_query(self, word: str) -> str:
        return self.search.format(quote_plus(word))

    def url(self, query: str) -> str:
        return f"{self.base_url}{self.path}?{query}"

    def search_url(self, word: str) -> str:
        return self.url(self.search_query(word))

    @property
    def other_way(self) -> Message | None:
        """What to tell a user once the site has failed."""
        if not self.second_address:
            return None
        return Message("scrape.second_address", site=self.name, address=self.second_address)

    def second_url(self, word: str = "") -> str:
        if not (self.second_address and word):
            return self.second_address
        return f"{self.second_address}{self.path}?{self.search_query(word)}"


NO_WORD = "žblptrmek"
_MATKA = Headword("matka")
SSJC = Site(
    sources.SSJC,
    "SSJČ",
    "https://ssjc.ujc.cas.cz/",
    "search.php",
    "heslo={}&where=hesla&hsubstr=no",
    has_old_infinitives=True,
    proves_absence=True,
    probes=(
        Probe(_MATKA, "noun", ("matka", "noun", sources.SSJC)),
        Probe(_MATKA, "nested", ("matčin", "adjective", sources.SSJC)),
        Probe(Headword("dělat", True), "verb", ("dělat", "verb", sources.SSJC)),
        Probe(Headword("smát", True), "reflexive", ("smát", "verb", sources.SSJC)),
        Probe(Headword(NO_WORD), "nothing"),
    ),
    second_address="https://bara.ujc.cas.cz/ssjc/",
)
PRIRUCKA = Site(
    sources.PRIRUCKA,
    "Příručka",
    "https://prirucka.ujc.cas.cz/",
    search="slovo={}",
    probes=(
        Probe(_MATKA, "declension", ("matka", "noun", sources.PRIRUCKA), "matek"),
        Probe(_MATKA, "embedded", ("matka", "noun", sources.SSJC)),
        Probe(Headword("dělat"), "conjugation", ("dělat", "verb", sources.PRIRUCKA), "dělám"),
        Probe(
            Headword("zelený"), "degrees", ("zelený", "adjective", sources.PRIRUCKA), "zelenější"
        ),
        Probe(Headword(NO_WORD), "nothing"),
    ),
)
CAS = Site("cas", "ČAS", "https://scrabble.hrejsi.cz/", "pravidla/blex.htm")
DICTIONARY_SITES = {site.id: site for site in (SSJC, PRIRUCKA)}
