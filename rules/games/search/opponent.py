"""A computer player's choice of move, from what a person in its seat would see."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

import numpy as np

from lexicon.search.automaton import Automaton
from rules.games.board.bag import Pieces
from rules.games.board.placement import unseen
from rules.games.board.plays import BLANK, Board, value_of
from rules.games.board.racks import TURNS
from rules.games.board.settings import BoardSettings
from rules.games.board.state import Phase, State
from rules.games.board.turns import write_tiles
from rules.games.referee import Json
from rules.games.search.generator import Candidate, Plays, nothing, without_words
from rules.games.search.leaves import Weights, learnt_weights, leave_value

_BEGINNERS_SCORES = (5, 8, 4, 11, 6, 7)  # what it aims at, by turns
_BEGINNERS_TRIES = 3_000
_MOST_IDLE_ROUNDS = 2  # with no play by anyone; then it stops exchanging, so that the game can end
_STUCK_COST = 8  # points that it costs not to go out, beyond the tiles' own


class Position(NamedTuple):
    """No other rack, and nothing of the bag but its size."""

    settings: BoardSettings
    board: Board
    rack: Pieces
    bag: int
    may_exchange: bool
    rejected: frozenset[str] = frozenset()  # by the referee, in this game

    @classmethod
    def of(cls, state: State) -> "Position":
        """As the player on turn sees it."""
        bag = len(state.supply.bag)
        most_idle = _MOST_IDLE_ROUNDS * len(state.settings.players)
        latest = [row.kind for row in state.sheet if row.kind in TURNS][-most_idle:]
        is_blocked = len(latest) == most_idle and "play" not in latest
        is_open = state.phase is Phase.TURN and bag >= max(state.settings.rules.exchange_needs, 1)
        rack = state.supply.racks[state.turn]
        may_exchange = is_open and not is_blocked
        return cls(state.settings, state.board, rack, bag, may_exchange, rejected_words(state))


def rejected_words(state: State) -> frozenset[str]:
    """Valid words too, where the referee has overruled them."""
    decided = (word for word, decision in state.decisions.items() if decision == "invalid")
    return state.rejected.union(decided)


def choose_move(
    position: Position,
    level: str,
    words: Automaton,
    is_uncommon: Callable[[str], bool] = nothing,
    weights: Weights | None = None,
    is_barred: Callable[[str], bool] = nothing,
) -> Json:
    """A play, an exchange or a pass. It forms no word that `is_barred`.

    The beginner forms none that `is_uncommon` either, unless it would have to pass.
    """

    def is_out(word: str) -> bool:
        return word in position.rejected or is_barred(word)

    settings = position.settings
    plays = Plays(settings, position.board, position.rack, words)
    weights = learnt_weights(settings.game) if weights is None else weights
    best: Candidate | None
    if level == "expert":
        values = leave_values(position, plays, weights)
        best = next(without_words(plays.by_equity(values), is_out), None)
        kept = int(values[:-1].argmax())
        if position.may_exchange and (not best or values[kept] > best.value):
            return _exchange(plays.part(~kept))
    elif level == "greedy":
        best = next(without_words(plays, is_out), None)
    else:
        aim = _BEGINNERS_SCORES[len(position.board) % len(_BEGINNERS_SCORES)]
        near = islice(plays.nearest(aim), _BEGINNERS_TRIES)
        best = next(without_words(near, lambda word: is_uncommon(word) or is_out(word)), None)
        if not best and not position.may_exchange:
            best = next(without_words(plays.nearest(aim), is_out), None)
    if best:
        return {"type": "play", "tiles": write_tiles(best.play.tiles)}
    letters = tuple(piece for piece in position.rack if piece != BLANK)
    return _exchange(letters or position.rack) if position.may_exchange else {"type": "pass"}


def leave_values(
    position: Position, plays: Plays, weights: Weights
) -> np.typing.NDArray[np.float32]:
    """For each part of the rack, as `Plays.part` numbers them."""
    settings = position.settings
    parts = [plays.part(kept) for kept in range(1 << len(plays.rack))]
    if position.bag:
        return np.array([leave_value(part, weights) for part in parts], np.float32)
    # With the bag empty, kept tiles are only a risk, and going out leaves the others with theirs.
    times = 1 if settings.rules.leftovers == "subtract" else 2
    values = [-_STUCK_COST - times * value_of(settings, part) for part in parts]
    theirs = value_of(settings, unseen(settings, position.board).elements())
    values[0] = times * (theirs - value_of(settings, plays.rack))
    return np.array(values, np.float32)


def _exchange(pieces: Pieces) -> Json:
    return {"type": "exchange", "tiles": list(pieces)}
