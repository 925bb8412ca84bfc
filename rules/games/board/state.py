"""Where a game stands, and its score sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from rules.games.board.bag import Lots, Pieces, TileSupply
from rules.games.board.clock import Clock, fresh_clock
from rules.games.board.plays import Board, Play
from rules.games.board.settings import BoardSettings
from rules.games.seats import leaders


class Phase(StrEnum):
    TURN = "turn"
    CORRECTION = "correction"
    DECISION = "decision"  # a challenge waits for the referee
    ENDING = "ending"  # no more turns; the leftovers are not settled yet
    OVER = "over"


class Finding(NamedTuple):
    """A challenged word's verdict as it was given, and the referee's decision on it."""

    word: str
    verdict: str
    provisional: bool
    rule: str
    basis: str
    edition: str
    reason: Mapping[str, str]  # by language
    links: Mapping[str, str]
    decision: str | None = None

    @property
    def outcome(self) -> str:
        return self.decision or self.verdict

    @property
    def is_open(self) -> bool:
        """Whether the referee has a say."""
        return self.verdict == "unknown" or self.provisional


class Row(NamedTuple):
    """A line of the score sheet."""

    seat: int
    # play, withdrawn, pass, exchange, timeout, forfeit, deal, bonus, penalty, leftovers, went_out
    kind: str
    points: int = 0
    total: int = 0
    play: Play | None = None
    correction: bool = False
    findings: tuple[Finding, ...] = ()
    pieces: Pieces = ()  # exchanged, which is a secret, or left over
    rack: Pieces = ()  # before the move, where it is known; also a secret


class LastPlay(NamedTuple):
    """The play that can still be challenged, or whose challenge can still be decided."""

    row: int
    supply: TileSupply  # before it
    challenged: "State | None" = None  # the game as the challenge found it


@dataclass(frozen=True)
class State:
    settings: BoardSettings
    first: int
    lots: Lots
    board: Board
    supply: TileSupply
    turn: int
    clock: Clock
    phase: Phase = Phase.TURN
    sheet: tuple[Row, ...] = ()
    passes: int = 0  # declared, in a row
    last: LastPlay | None = None
    ending: str | None = None  # "out", "passes" or "referee"
    leftovers: tuple[Pieces | None, ...] = ()  # by seat, None until they are entered
    moved_at: float = 0.0

    @property
    def scores(self) -> tuple[int, ...]:
        totals = {row.seat: row.total for row in self.sheet}
        return tuple(totals.get(seat, 0) for seat in range(len(self.settings.players)))

    @property
    def winners(self) -> tuple[int, ...]:
        seats = range(len(self.settings.players))
        return leaders(self.scores, seats) if self.phase is Phase.OVER else ()

    @property
    def in_play(self) -> bool:
        """Whether a player is to move."""
        return self.phase in (Phase.TURN, Phase.CORRECTION)

    def written(self, row: Row) -> "State":
        row = row._replace(total=self.scores[row.seat] + row.points)
        return replace(self, sheet=(*self.sheet, row))

    def next_turn(self, now: float, *, paused: bool = False) -> "State":
        return replace(
            self,
            turn=(self.turn + 1) % len(self.settings.players),
            phase=Phase.TURN,
            clock=fresh_clock(self.settings.turn_seconds, now, paused=paused),
        )
