"""The finder that the CLI, the API and the page share."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from lexicon.alphabet import sort_key
from lexicon.search import matching
from lexicon.search.matching import Side
from lexicon.search.matrices import WordMatrix, spell, tile_of, to_matrices
from lexicon.support.batches import batches
from lexicon.support.messages import Message
from rules.tiles import TileSet
from rules.words import DEFAULT, Decider, Verdict
from service.finder.hits import Hit, bag_of, in_order, search_matrix
from service.finder.index import BANDS, Index
from service.finder.query import Query, Search, understand
from service.judge import Judge
from service.stores.committee.rulesets import Rules

DESCRIBED_AT_ONCE = 5_000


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
    gloss: str
    front_hooks: list[str] | None = None
    back_hooks: list[str] | None = None
    probability: float | None = None  # that a draw of as many tiles lays it
    ways: int | None = None  # the number of such draws
    unsure: bool | None = None  # with `decide`: it is only likely valid

    @property
    def one_in(self) -> int:
        """The probability as people read it: one draw in so many. 0 if it cannot be drawn."""
        return round(1 / self.probability) if self.probability else 0

    def to_dict(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if value is not None}


class Finder:
    """Safe to share between threads. It follows rebuilds, rulings and lists as its judge does."""

    def __init__(self, judge: Judge, progress: Callable[[Message], None] | None = None) -> None:
        self._judge = judge
        self._index = Index(judge, progress)

    def find(self, query: Query, rules: Rules = DEFAULT) -> "Results":
        decider = self._judge.decider(rules)
        tile_set = decider.ruleset.tile_set
        return Results(self._index, decider, tile_set, understand(query, tile_set))


class Results:
    """How many words fit, and the words themselves when iterated over."""

    def __init__(self, index: Index, decider: Decider, tile_set: TileSet, search: Search) -> None:
        self._index, self._decider, self._tile_set, self._search = index, decider, tile_set, search
        self.edition = decider.edition
        self.ruleset = decider.ruleset.id
        self.has_likely = decider.ruleset.decide  # likely valid words were searched too
        longer = partial(self._matrices_of, most_letters=search.most_letters + 2)
        self._matches = [
            [
                search_matrix(
                    matrix, search, tile_set, longer, partial(index.common_rows, decider, band)
                )
                for matrix in index.matrices(decider, band, search.word_class)
                if matrix.length in search.lengths
            ]
            for band in _bands(search.lengths, search.most_letters)
        ]
        self.total = sum(len(found.rows) for band in self._matches for found in band)

    def __iter__(self) -> Iterator[Hit]:
        return in_order(self._matches, self._search.order)

    def described(self, start: int, stop: int, *, hooks: bool = False) -> Iterator[Found]:
        for hits in batches(islice(self, start, stop), DESCRIBED_AT_ONCE):
            yield from self.describe(hits, hooks=hooks)

    def describe(self, hits: Sequence[Hit], *, hooks: bool = False) -> list[Found]:
        words = [hit.word for hit in hits]
        describe = partial(self._describe, glosses=self._decider.glosses(words))
        found = list(map(describe, hits, self._decider.decide(words)))
        if not hooks:
            return found
        front, back = self._hooks(hits, "front"), self._hooks(hits, "back")
        return [
            one._replace(front_hooks=front[one.word], back_hooks=back[one.word]) for one in found
        ]

    def _describe(self, hit: Hit, verdict: Verdict, glosses: dict[str, str]) -> Found:
        readings = [
            reading
            for reading in verdict.playable_readings
            if self._search.word_class in (None, reading.analysis.features.word_class)
        ]
        tiles = self._tile_set.split(hit.word)
        rack = self._search.scoring
        found = Found(
            hit.word,
            tiles,
            hit.points,
            _blanks(tiles, rack.tiles) if rack else [],
            _distinct(reading.lemma for reading in readings),
            _distinct(reading.analysis.features.word_class for reading in readings),
            verdict.basis,
            verdict.provisional,
            glosses.get(hit.word, ""),
            unsure=verdict.unsure if verdict.ruleset.decide else None,
        )
        if self._search.order != "probability":
            return found
        ways = round(hit.probability * bag_of(self._tile_set).draws(hit.length))
        return found._replace(probability=hit.probability, ways=ways)

    def _hooks(self, hits: Sequence[Hit], side: Side) -> dict[str, list[str]]:
        hooks: dict[str, list[str]] = {hit.word: [] for hit in hits}
        most_letters = max(map(len, hooks)) + 2
        for matrix in to_matrices(hooks, ch_is_one="ch" in self._tile_set.points):
            for longer in self._matrices_of(matrix.length + 1, most_letters):
                rows, added = matching.hooks(matrix.tiles, longer, side)
                for word, code in zip(spell(matrix.tiles[rows]), added.tolist(), strict=True):
                    hooks[word].append(tile_of(code))
        return {word: sorted(tiles, key=sort_key) for word, tiles in hooks.items()}

    def _matrices_of(self, length: int, most_letters: int) -> list[WordMatrix]:
        """All words of a length in tiles. Their CHs can put them in several bands."""
        most_letters = min(most_letters, length * (2 if "ch" in self._tile_set.points else 1))
        return [
            matrix
            for band in _bands(range(length, length + 1), most_letters)
            for matrix in self._index.matrices(self._decider, band, None)
            if matrix.length == length
        ]


def _bands(lengths: range, most_letters: int) -> list[range]:
    return [b for b in BANDS if lengths and b.stop > lengths.start and b.start <= most_letters]


def _blanks(tiles: Sequence[str], rack: Counter[str]) -> list[int]:
    return [
        place for place, tile in enumerate(tiles) if tiles[: place + 1].count(tile) > rack[tile]
    ]


def _distinct(values: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(values))
