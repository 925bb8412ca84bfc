"""The finder that the CLI, the API and the page share."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from lexicon.alphabet import sort_key
from lexicon.messages import Message
from lexicon.search import matching
from lexicon.search.matching import Side
from lexicon.search.shelves import Shelf, shelve, spell, tile_of
from rules.tiles import TileSet, load_tile_set
from rules.words import DEFAULT
from service.finder.hits import Hit, catch, in_order
from service.finder.index import BANDS, Index
from service.finder.query import Query, Search, understand
from service.finder.word_classes import playable_readings
from service.judge import Judge, Verdict
from service.judge.bench import Bench
from service.judge.judge import Rules

_DESCRIBED_AT_ONCE = 5_000


class Found(NamedTuple):
    """A hit with all that is shown of it."""

    word: str
    tiles: list[str]
    points: int
    blanks: list[int]  # the places in `tiles`, from 0, that a blank fills
    headwords: list[str]
    word_classes: list[str]
    basis: str
    provisional: bool
    front_hooks: list[str] | None = None
    back_hooks: list[str] | None = None

    def to_dict(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if value is not None}


class Finder:
    """Safe to share between threads. It follows rebuilds, rulings and lists as its judge does."""

    def __init__(self, judge: Judge, progress: Callable[[Message], None] | None = None) -> None:
        self._judge = judge
        self._index = Index(judge, progress)

    def find(self, query: Query, rules: Rules = DEFAULT) -> "Results":
        bench = self._judge.bench(rules)
        tile_set = load_tile_set(bench.ruleset.tiles)
        return Results(self._index, bench, tile_set, understand(query, tile_set))


class Results:
    """How many words fit, and the words themselves when iterated over."""

    def __init__(self, index: Index, bench: Bench, tile_set: TileSet, search: Search) -> None:
        self._index, self._bench, self._tile_set, self._search = index, bench, tile_set, search
        self.edition = bench.lexicon.edition.id
        self.ruleset = bench.ruleset.id
        longer = partial(self._shelves_of, most_letters=search.most_letters + 2)
        self._catches = [
            [
                catch(shelf, search, tile_set.points, longer)
                for shelf in index.shelves(bench, band, search.word_class)
                if shelf.length in search.lengths
            ]
            for band in _bands(search.lengths, search.most_letters)
        ]
        self.total = sum(len(found.rows) for band in self._catches for found in band)

    def __iter__(self) -> Iterator[Hit]:
        return in_order(self._catches, self._search.order)

    def described(self, start: int, stop: int, *, hooks: bool = False) -> Iterator[Found]:
        hits = islice(self, start, stop)
        while batch := list(islice(hits, _DESCRIBED_AT_ONCE)):
            words = [hit.word for hit in batch]
            found = map(self._describe, batch, self._bench.decide(words))
            if not hooks:
                yield from found
                continue
            front, back = self._hooks(batch, "front"), self._hooks(batch, "back")
            for one in found:
                yield one._replace(front_hooks=front[one.word], back_hooks=back[one.word])

    def _describe(self, hit: Hit, verdict: Verdict) -> Found:
        readings = [
            reading
            for reading in playable_readings(verdict)
            if self._search.word_class in (None, reading.analysis.features.word_class)
        ]
        tiles = self._tile_set.split(hit.word)
        rack = self._search.scoring
        return Found(
            hit.word,
            tiles,
            hit.points,
            _blanks(tiles, rack.tiles) if rack else [],
            _distinct(reading.lemma for reading in readings),
            _distinct(reading.analysis.features.word_class for reading in readings),
            verdict.basis,
            verdict.provisional,
        )

    def _hooks(self, hits: Sequence[Hit], side: Side) -> dict[str, list[str]]:
        hooks: dict[str, list[str]] = {hit.word: [] for hit in hits}
        most_letters = max(map(len, hooks)) + 2
        for shelf in shelve(hooks, ch_is_one="ch" in self._tile_set.points):
            for longer in self._shelves_of(shelf.length + 1, most_letters):
                rows, added = matching.hooks(shelf.tiles, longer, side)
                for word, code in zip(spell(shelf.tiles[rows]), added.tolist(), strict=True):
                    hooks[word].append(tile_of(code))
        return {word: sorted(tiles, key=sort_key) for word, tiles in hooks.items()}

    def _shelves_of(self, length: int, most_letters: int) -> list[Shelf]:
        """All words of a length in tiles. Their CHs can put them in several bands."""
        most_letters = min(most_letters, length * (2 if "ch" in self._tile_set.points else 1))
        return [
            shelf
            for band in _bands(range(length, length + 1), most_letters)
            for shelf in self._index.shelves(self._bench, band, None)
            if shelf.length == length
        ]


def _bands(lengths: range, most_letters: int) -> list[range]:
    return [b for b in BANDS if lengths and b.stop > lengths.start and b.start <= most_letters]


def _blanks(tiles: Sequence[str], rack: Counter[str]) -> list[int]:
    return [
        place for place, tile in enumerate(tiles) if tiles[: place + 1].count(tile) > rack[tile]
    ]


def _distinct(values: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(values))
