"""A deck's cards as the rules stand now. They are listed again whenever a verdict could differ."""

import threading
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from lexicon.alphabet import sort_key
from lexicon.support.digests import digest_of
from rules.tiles import TileSet
from rules.words import Decider, Verdict
from rules.words.common import is_well_known
from rules.words.evidence import is_known_word
from rules.words.vulgar import may_be_rude
from service.finder import Finder, Query
from service.judge import Judge
from service.stores.committee.rulings import Rulings
from service.study.decks import OWN, SEARCH, Deck

MOST_CARDS = 50_000  # of a larger search, the first
MOST_VERDICT_WORDS = 1_000  # each costs a look at its headword's whole paradigm
LONGEST = 15  # tiles, as on a board
_BINGOS, _LATEST_RULINGS, _RARE_TILES = 1_000, 100, 6
_SHORT = 3  # letters; such a word's other forms are mostly longer, and so no test of it
_SHUFFLED_TOGETHER = 10
_MOST_KEPT = 500_000  # cards in memory, of all decks


class Listing(NamedTuple):
    decider: Decider
    words: dict[str, str]  # each card's question, and the word that it was made of
    questions: list[str]  # in the order in which they are first asked
    digest: str


def is_fit(verdict: Verdict) -> bool:
    """Whether a card may be made of it, or ask for it. Children study here too."""
    return not verdict.unsure and verdict.verdict != "unknown" and not may_be_rude(verdict)


def sorted_tiles(word: str, tile_set: TileSet) -> str:
    """The question that all anagrams share. Spaces keep C and H apart from CH."""
    return " ".join(sorted(tile_set.split(word), key=sort_key))


class Listings:
    """Safe to share between threads. Learners with the same deck share its listing."""

    def __init__(self, judge: Judge, finder: Finder) -> None:
        self._judge, self._finder = judge, finder
        self._lock = threading.Lock()
        self._kept: dict[Deck, Listing] = {}  # the least recently used first

    def of(self, deck: Deck) -> Listing:
        decider = self._judge.decider(deck.ruleset)
        listing = self._kept.get(deck)
        is_current = listing is not None and listing.decider is decider
        if listing is None or not is_current:
            words = self._cards(deck, decider)
            listing = Listing(decider, words, list(words), digest_of(list(words)))
        with self._lock:
            self._kept.pop(deck, None)
            while not is_current and self._size() > _MOST_KEPT:
                del self._kept[next(iter(self._kept))]
            self._kept[deck] = listing
        return listing

    def _size(self) -> int:
        return sum(len(kept.words) + 500 for kept in self._kept.values())  # an empty one counts too

    def _cards(self, deck: Deck, decider: Decider) -> dict[str, str]:
        tile_set = decider.ruleset.tile_set
        words = (w for w in self._words(deck, decider) if len(tile_set.split(w)) <= LONGEST)
        fit = filter(is_fit, decider.decide_all(words))
        if deck.kind == "verdict":
            mixed = self._mixed(deck, decider, list(islice(fit, MOST_VERDICT_WORDS)))
            return {word: word for word in mixed}
        cards: dict[str, str] = {}
        for word in (verdict.form for verdict in fit if verdict.verdict == "valid"):
            question = sorted_tiles(word, tile_set) if deck.kind == "anagrams" else word
            cards.setdefault(question, word)
            if len(cards) == MOST_CARDS:
                break
        return cards

    def _words(self, deck: Deck, decider: Decider) -> Iterable[str]:
        def found(query: Query) -> Iterator[str]:
            results = self._finder.find(query._replace(common=deck.common), decider.ruleset)
            return (hit.word for hit in results)

        def likeliest(length: str, pattern: str = "") -> Iterator[str]:
            return found(Query(length=length, pattern=pattern, order="probability"))

        if deck.source == SEARCH:
            return found(deck.query)
        if deck.source == OWN:
            return deck.words
        if deck.source == "changes":
            return self._latest_ruled(decider)
        if deck.source == "bingos":
            return islice(likeliest("7"), _BINGOS)
        if deck.source == "rare":
            points = decider.ruleset.tile_set.points
            rare = sorted(points, key=lambda tile: -points[tile])[:_RARE_TILES]
            words = chain.from_iterable(likeliest("2-5", f"*{tile}*") for tile in rare)
            return sorted(dict.fromkeys(words), key=lambda word: (len(word), _mixing_key(word)))
        return likeliest({"two": "2", "three": "3"}[deck.source])

    def _latest_ruled(self, decider: Decider) -> Iterable[str]:
        """The words last admitted or banned, or whose ruling was last revoked."""
        store = Rulings(self._judge.home)
        rulings = [ruling for name in decider.ruleset.lineage for ruling in store.history(name)]
        rulings.sort(key=lambda one: (one.revoked_at or one.made_at, one.id), reverse=True)
        return dict.fromkeys(ruling.word for ruling in rulings[:_LATEST_RULINGS])

    def _mixed(self, deck: Deck, decider: Decider, verdicts: list[Verdict]) -> list[str]:
        """The words, and for each valid one a forbidden form, in an order that tells nothing."""
        places = {verdict.form: place for place, verdict in enumerate(verdicts)}
        lengths = {len(decider.ruleset.tile_set.split(word)) for word in places}
        # Where the deck is of certain lengths, a form of another would give itself away.
        is_by_length = deck.source in ("two", "three", "bingos") or bool(deck.query.length)
        spare = self._short_forbidden(decider, lengths) if is_by_length else iter(())
        forbidden: dict[str, list[str]] = {}
        for place, verdict in enumerate(verdicts):
            if verdict.verdict != "valid":
                continue
            if (lemma := verdict.lemma) not in forbidden:
                lexemes = self._judge.lexemes(lemma)
                forms = (form for lexeme in lexemes for form, _ in lexeme.paradigm.forms())
                forbidden[lemma] = _forbidden(decider, forms, lengths if is_by_length else None)
            unused = (form for form in chain(forbidden[lemma], spare) if form not in places)
            if form := next(unused, None):
                places[form] = place
        return sorted(places, key=lambda w: (places[w] // _SHUFFLED_TOGETHER, _mixing_key(w)))

    def _short_forbidden(self, decider: Decider, lengths: set[int]) -> Iterator[str]:
        if lengths and max(lengths) <= _SHORT:
            forms = self._judge.edition.short_forms(range(min(lengths), max(lengths) + 1))
            yield from _forbidden(decider, forms, lengths)


def _forbidden(decider: Decider, forms: Iterable[str], lengths: set[int] | None) -> list[str]:
    """Those that are surely kept out. Rare words teach less, and names and abbreviations least."""
    split = decider.ruleset.tile_set.split
    allowed = lengths or range(LONGEST + 1)
    asked = {form.lower() for form in forms if len(split(form.lower())) in allowed}
    kept_out = [
        verdict
        for verdict in decider.decide(sorted(asked, key=_mixing_key))
        if verdict.verdict == "invalid" and verdict.basis != "spelling" and is_fit(verdict)
    ]
    return [verdict.form for verdict in sorted(kept_out, key=_familiarity, reverse=True)]


def _familiarity(verdict: Verdict) -> tuple[bool, bool]:
    words = [profile for _, _, profile in verdict.matches if is_known_word(profile)]
    return bool(words), any(map(is_well_known, words))


def _mixing_key(word: str) -> tuple[int, str]:
    """An order that looks random, and is the same after a restart."""
    return zlib.crc32(word.encode()), word
