"""Whole dealt games between computer players, for learning and for measuring."""

from collections.abc import Callable, Iterator, Sequence

from lexicon.support.resources import DATA
from rules.games.board.layout import read_layout
from rules.games.board.referee import REFEREE
from rules.games.board.settings import STANDARD_BOARD, new_setup
from rules.games.board.state import Phase, State
from rules.games.referee import Json
from rules.games.search.opponent import Position

Player = Callable[[Position], Json]


def play_out(game: str, seed: int, players: Sequence[Player]) -> Iterator[State]:
    """The state before each turn, and last the finished one. Seeds take turns to start."""
    board = (DATA / "boards" / f"{STANDARD_BOARD}.txt").read_text("utf-8")
    options = {
        "game": game,
        "players": list("ABCD"[: len(players)]),
        "dealt": True,
        "seed": seed,
        "first": seed % len(players),
        "turn_seconds": 0,
    }
    state = REFEREE.start(new_setup(options, STANDARD_BOARD, read_layout(board, STANDARD_BOARD)))
    while state.in_play:
        yield state
        state = REFEREE.apply(state, players[state.turn](Position.of(state)))
    yield state if state.phase is Phase.OVER else REFEREE.apply(state, {"type": "end"})
