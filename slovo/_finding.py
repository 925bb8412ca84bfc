"""`find` and `words`."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lexicon.support.batches import batches
from lexicon.support.errors import SlovoError
from lexicon.support.fields import parse_lengths
from rules.words import DEFAULT
from service.judge import Judge
from slovo._home import open_judge, open_ruleset

if TYPE_CHECKING:
    from service import finder
    from service.finder.hits import Hit

_Described = Callable[[], dict[str, "finder.Found"]]
_Lengths = int | str | range | None


class Found:
    """A word that `find` found. All but `word` and `points` is looked up when it is first read."""

    __slots__ = ("_described", "points", "word")

    def __init__(self, word: str, points: int, described: _Described) -> None:
        self.word = word
        self.points = points
        self._described = described

    def __repr__(self) -> str:
        return f"Found(word={self.word!r}, points={self.points})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Found) and (self.word, self.points) == (other.word, other.points)

    def __hash__(self) -> int:
        return hash(self.word)

    def __reduce__(self) -> tuple[type["Found"], tuple[str, int, _Described]]:
        """A copy for another process takes its details along, as the finder stays here."""
        return Found, (self.word, self.points, partial(dict, {self.word: self._details}))

    def to_dict(self) -> dict[str, Any]:
        """The object of `slovo find --json`."""
        return self._details.to_dict()

    @property
    def _details(self) -> "finder.Found":
        return self._described()[self.word]

    @property
    def tiles(self) -> list[str]:
        return self._details.tiles

    @property
    def blanks(self) -> list[int]:
        """The places in `tiles`, from 0, that a blank fills."""
        return self._details.blanks

    @property
    def headwords(self) -> list[str]:
        return self._details.headwords

    @property
    def word_classes(self) -> list[str]:
        return self._details.word_classes

    @property
    def basis(self) -> str:
        return self._details.basis

    @property
    def provisional(self) -> bool:
        return self._details.provisional

    @property
    def gloss(self) -> str:
        return self._details.gloss

    @property
    def front_hooks(self) -> list[str] | None:
        """With `hooks=True`."""
        return self._details.front_hooks

    @property
    def back_hooks(self) -> list[str] | None:
        """With `hooks=True`."""
        return self._details.back_hooks

    @property
    def probability(self) -> float | None:
        """With `sort="probability"`: that a draw of as many tiles lays the word."""
        return self._details.probability

    @property
    def ways(self) -> int | None:
        """With `sort="probability"`: the number of such draws."""
        return self._details.ways

    @property
    def unsure(self) -> bool | None:
        """With `decide=True`: the word is only likely valid."""
        return self._details.unsure


def find(
    pattern: str = "",
    rules: str | Path = DEFAULT,
    *,
    anagram: str = "",
    from_: str = "",
    length: _Lengths = None,
    pos: str = "",
    front_hook: str = "",
    back_hook: str = "",
    common: bool = False,
    hooks: bool = False,
    sort: str = "czech",
    limit: int | None = None,
    decide: bool = False,
) -> Iterator[Found]:
    """The valid words that fit every condition, as `slovo find` gives them.

    `from_` is `--from`, `length` is such as 5, "2-5" or a range, and a `limit` of 0 is all.
    """
    from service.finder import Query  # only here, as NumPy would slow `import slovo`
    from service.finder.finder import DESCRIBED_AT_ONCE

    if limit is not None and limit < 0:
        raise SlovoError("toolkit.negative_limit", limit=limit)
    lengths = _as_typed(length)
    query = Query(anagram, from_, pattern, lengths, pos, front_hook, back_hook, sort, common)
    judge = open_judge()
    results = _finder_of(judge).find(query, open_ruleset(judge, rules, decide))
    hits = batches(islice(results, limit or None), DESCRIBED_AT_ONCE)
    return chain.from_iterable(map(partial(_found, results, hooks), hits))


def words(
    rules: str | Path = DEFAULT, *, lengths: _Lengths = None, decide: bool = False
) -> Iterator[str]:
    """The valid words in lower case and Czech order, as `slovo export` prints them."""
    wanted = parse_lengths(typed) if (typed := _as_typed(lengths)) else None
    judge = open_judge()
    return judge.valid_words(open_ruleset(judge, rules, decide), wanted)


def _as_typed(lengths: _Lengths) -> str:
    """As the commands take them. A range with gaps or with no length is refused there."""
    if isinstance(lengths, range) and lengths and lengths.step == 1:
        return f"{lengths[0]}-{lengths[-1]}"
    return "" if lengths is None else str(lengths)


@lru_cache(maxsize=1)
def _finder_of(judge: Judge) -> "finder.Finder":
    from service.finder import Finder

    return Finder(judge)


def _found(results: "finder.Results", hooks: bool, hits: Sequence["Hit"]) -> list[Found]:
    @cache
    def described() -> dict[str, "finder.Found"]:
        return {found.word: found for found in results.describe(hits, hooks=hooks)}

    return [Found(hit.word, hit.points, described) for hit in hits]
