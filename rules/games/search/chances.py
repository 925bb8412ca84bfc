"""Where a player could have done better, weighed as the expert weighs its own plays."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import islice, takewhile
from typing import NamedTuple

import numpy as np

from rules.games.board.bag import in_order
from rules.games.board.placement import unseen
from rules.games.board.plays import BLANK, Board, Play
from rules.games.board.settings import BoardSettings
from rules.games.board.state import Row
from rules.games.search.generator import Candidate, Plays, without_words
from rules.games.search.leaves import learnt_weights
from rules.games.search.opponent import Position, leave_values

SHOWN = 3  # of each player's chances
_LEAST_GAIN = 1  # points
_MOST_TRIES = 5_000


class Chance(NamedTuple):
    better: Candidate
    gain: float  # over the move that was made, in points and the value of the tiles kept

    @property
    def word(self) -> str:
        return self.better.play.words[0].text


class Choice:
    """The plays that one turn had, beside the move that was made."""

    def __init__(
        self, settings: BoardSettings, board: Board, plays: Plays, row: Row, stands: Play | None
    ) -> None:
        """`stands` is the turn's play, unless there was none or it was withdrawn."""
        full = settings.rules.rack
        others = full * (len(settings.players) - 1)
        bag = max(unseen(settings, board).total() - len(plays.rack) - others, 0)
        position = Position(settings, board, plays.rack, bag, may_exchange=False)
        self._plays = plays
        self._values = leave_values(position, plays, learnt_weights(settings.game))
        if bag and len(plays.rack) < full:  # what was kept is not known, so only points count
            self._values = np.zeros_like(self._values)
        self._made = (stands.score if stands else 0) + self._value_kept(row, stands)

    def chance(self, is_barred: Callable[[str], bool]) -> Chance | None:
        """The best play that forms no barred word, if it is better than the move made."""
        ranked = islice(self._plays.by_equity(self._values, one_place=True), _MOST_TRIES)
        better = takewhile(lambda each: each.value >= self._made + _LEAST_GAIN, ranked)
        best = next(without_words(better, is_barred), None)
        return Chance(best, best.value - self._made) if best else None

    def _value_kept(self, row: Row, stands: Play | None) -> float:
        if row.kind == "exchange" and not row.pieces:  # not told, so take it for the best one
            return float(self._values[:-1].max())
        laid = stands.tiles.values() if stands else ()
        gone = Counter(BLANK if tile.blank else tile.letter for tile in laid)
        gone.update(row.pieces if row.kind == "exchange" else ())
        kept = in_order(list((Counter(self._plays.rack) - gone).elements()))
        parts = [self._plays.part(number) for number in range(len(self._values))]
        return float(self._values[parts.index(kept)])


def biggest(chances: Iterable[tuple[int, Chance]]) -> list[tuple[int, Chance]]:
    """Of chances with their turns, the few with most gain. A word comes only once."""
    by_word: dict[str, tuple[int, Chance]] = {}
    for turn, chance in sorted(chances, key=lambda pair: -pair[1].gain):
        by_word.setdefault(chance.word, (turn, chance))
    return list(by_word.values())[:SHOWN]
