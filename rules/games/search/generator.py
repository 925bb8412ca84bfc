"""Every legal play of a rack, with its score."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexicon.search.automaton import Automaton
from rules.games.board.bag import Pieces, in_order
from rules.games.board.placement import check_placement
from rules.games.board.plays import Board, Play, Tile, runs_through, score_play, spell
from rules.games.board.settings import BoardSettings
from rules.games.referee import RefusalError
from rules.games.search.lines import Lines
from rules.games.search.spelling import CODE_BITS, IS_BLANK, MAX_RACK, Speller, codes_of

_SORTED_FIRST = 200  # few callers read further
_FAR = 1_000_000  # points; more than any play scores


class Candidate(NamedTuple):
    play: Play  # as the referee scores it
    kept: Pieces
    value: float  # what it was ranked by


def nothing(word: str) -> bool:
    return False


def without_words(
    candidates: Iterable[Candidate], is_barred: Callable[[str], bool]
) -> Iterator[Candidate]:
    """Cross-words count too."""
    return (one for one in candidates if not any(is_barred(word.text) for word in one.play.words))


class _Group(NamedTuple):
    """Plays as arrays that broadcast: a list of them, or each of some words at many places."""

    laid: NDArray[np.int64]
    kept: NDArray[np.int16]
    first: NDArray[Any]
    scores: NDArray[Any]


class Plays:
    """The plays of one position. Millions are found in a moment, and spelt out only when read.

    `words` must have CH as one letter just if the tile set does.
    """

    def __init__(
        self, settings: BoardSettings, board: Board, rack: Sequence[str], words: Automaton
    ) -> None:
        if len(rack) > min(MAX_RACK, settings.rules.rack):
            most = min(MAX_RACK, settings.rules.rack)
            raise settings.refusal("too_many_tiles", "rack", count=most)
        self.rack = in_order(rack)
        self._settings, self._board, self._words = settings, board, words
        self._lines = Lines(settings, board, words)
        self._points = np.zeros(1 << CODE_BITS, np.int32)
        self._points[: len(words.letters)] = [
            settings.tiles.points.get(letter, 0) for letter in words.letters
        ]
        runs = () if settings.rules.repeated_words else runs_through(board, board, True)
        self._standing = {spell(board, run) for run in runs}
        speller = Speller(settings, self.rack, words)
        self._groups = [self._attached(speller)]
        if not settings.rules.connected:
            self._groups += self._detached(speller)

    def __iter__(self) -> Iterator[Candidate]:
        """Most points first."""
        return self._in_order([group.scores for group in self._groups])

    def by_equity(
        self, leave_values: NDArray[np.float32], *, one_place: bool = False
    ) -> Iterator[Candidate]:
        """By points plus the value of the tiles kept, given for each `part` of the rack."""
        values = [g.scores + leave_values[g.kept] for g in self._groups]
        return self._in_order(_one_place_first(values) if one_place else values)

    def nearest(self, score: int) -> Iterator[Candidate]:
        """Those closest to this score first, and of equals those that lay fewer tiles."""
        values = [np.bitwise_count(g.kept) / 16 - abs(g.scores - score) for g in self._groups]
        return self._in_order(_one_place_first(values))

    def of_full_rack(self) -> Iterator[Candidate]:
        """Those that earn the bonus, most points first."""
        ordered = self._in_order([np.where(g.kept, -1, g.scores) for g in self._groups])
        return takewhile(lambda candidate: candidate.play.bonus, ordered)

    def part(self, kept: int) -> Pieces:
        """The tiles of the rack whose bits are set."""
        return tuple(piece for slot, piece in enumerate(self.rack) if kept >> slot & 1)

    def _attached(self, speller: Speller) -> _Group:
        lines = self._lines
        found = speller.attached_words(lines)
        counts = len(self.rack) - np.bitwise_count(found.kept).astype(np.int64)
        # A lone tile must make a word in this line. If it makes two, it was found twice.
        is_repeat = lines.is_crossed[found.first] & (found.first >= lines.first_down)
        is_own = (counts > 1) | (lines.adjoins[found.first] & ~is_repeat)
        found, counts = found.rows(is_own), counts[is_own]
        main = lines.points_before[found.first]
        times, crosses = np.ones_like(main), np.zeros_like(main)
        rows, places = np.arange(len(main)), found.first.astype(np.intp)
        for index in range(len(self.rack)):
            points = self._points[codes_of(found.laid[rows], counts[rows], index)]
            points *= lines.letter_times[places]
            main[rows] += points + lines.points_after[places]
            times[rows] *= lines.word_times[places]
            crossing = (points + lines.cross_points[places]) * lines.word_times[places]
            crosses[rows] += crossing * lines.is_crossed[places]
            more = counts[rows] > index + 1
            rows, places = rows[more], lines.next_empty[places[more]]
        scores = main * times + crosses + self._bonus(counts)
        return _Group(found.laid, found.kept, found.first, scores)

    def _detached(self, speller: Speller) -> Iterator[_Group]:
        """Each word of the rack alone, on each stretch that touches no tile."""
        lines = self._lines
        for count, opening in enumerate(speller.openings[1:], 2):
            found = opening.rows(self._words.ends[opening.node])
            firsts = np.flatnonzero(lines.free_run >= count) - count + 1
            places = firsts + np.arange(count)[:, None]
            times = lines.letter_times[places] * lines.word_times[places].prod(axis=0)
            points = self._points[codes_of(found.laid[:, None], count, np.arange(count))]
            scores = np.einsum("wt,tp->wp", points, times.astype(np.int32))
            scores += self._bonus(count)
            yield _Group(found.laid[:, None], found.kept[:, None], firsts, scores)

    def _bonus(self, counts: Any) -> Any:
        rules = self._settings.rules
        return (counts == rules.rack) * np.int32(rules.full_rack_bonus)

    def _in_order(self, values: list[NDArray[Any]]) -> Iterator[Candidate]:
        flat = np.concatenate([each.ravel() for each in values])
        ends = np.cumsum([each.size for each in values])
        columns = [np.broadcast_arrays(*group) for group in self._groups]
        for index in _descending(flat):
            group = int(np.searchsorted(ends, index, "right"))
            at = index - int(ends[group]) + values[group].size
            laid, kept, first = (int(column.flat[at]) for column in columns[group][:3])
            play = self._play(laid, len(self.rack) - kept.bit_count(), first)
            if not self._repeats(play):
                yield Candidate(play, self.part(kept), float(flat[index]))

    def _play(self, laid: int, count: int, place: int) -> Play:
        tiles = {}
        for index in range(count):
            blank, symbol = divmod(codes_of(laid, count, index), IS_BLANK)
            tiles[self._lines.square(place)] = Tile(self._words.letters[symbol], bool(blank))
            place = int(self._lines.next_empty[place])
        return score_play(self._settings, self._board, tiles)

    def _repeats(self, play: Play) -> bool:
        """A play may lengthen the very word that it repeats, so the referee has the last word."""
        formed = {word.text for word in play.words}
        is_new = len(formed) == len(play.words) and self._standing.isdisjoint(formed)
        if is_new or self._settings.rules.repeated_words:
            return False
        if len(play.words) == 1 and len(play.words[0].letters) == len(play.tiles):
            return True
        try:
            check_placement(self._settings, self._board, play.tiles)
        except RefusalError:
            return True
        return False


def _one_place_first(values: list[NDArray[Any]]) -> list[NDArray[Any]]:
    """A word that touches no tile has hundreds of places, so all but its best come last."""
    for by_place in values[1:]:
        if by_place.size:
            is_best = np.arange(by_place.shape[1]) == by_place.argmax(axis=1)[:, None]
            by_place[~is_best] -= _FAR
    return values


def _descending(values: NDArray[Any]) -> Iterator[int]:
    """The indexes, highest value first, and equals in their own order."""
    # A sample's best values are as good a cut as the whole's, and far quicker to find.
    sample = np.sort(values[:: 1 + len(values) // 100_000])
    cut = sample[-_SORTED_FIRST:][0] if len(sample) else 0
    for is_part in (np.greater_equal, np.less):
        rows = np.flatnonzero(is_part(values, cut))
        yield from map(int, rows[np.argsort(-values[rows], kind="stable")])
