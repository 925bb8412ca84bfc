"""Where a game stands, and its score sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from rules.games.board.bag import Lots, Pieces, TileSupply
from rules.games.board.clock import Clock, fresh_clock
from rules.games.board.plays import Board, Play
from rules.games.board.settings import BoardSettings
from rules.games.seats import leaders

FREE_CROSSES = 2  # each one after these costs a turn
CROSSES = ("cross", "miscount")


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
    likely: str = ""  # the recommendation; older games have none
    evidence: str = ""
    grounds: Mapping[str, str] = {}  # of the recommendation, by language
    look_ups: tuple[Mapping[str, str], ...] = ()  # each headword's `site`, `word` and `url`
    remembered: bool = False  # the decision is from an earlier challenge in this game

    @property
    def outcome(self) -> str:
        return self.decision or self.verdict

    @property
    def headword_links(self) -> list[Mapping[str, str]]:
        """Older games have only a link to each site, for the word as it was laid."""
        by_site = (
            {"site": site, "word": self.word, "url": url} for site, url in self.links.items()
        )
        return list(self.look_ups or by_site)

    @property
    def is_open(self) -> bool:
        """Whether the referee has a say."""
        return self.verdict == "unknown" or self.provisional


class Row(NamedTuple):
    """A line of the score sheet."""

    seat: int
    # play, withdrawn, pass, exchange, timeout, forfeit, deal, bonus, penalty, leftovers, went_out,
    # cross (for a failed challenge), miscount (a cross too), skipped (for crosses), adjusted
    kind: str
    points: int = 0
    total: int = 0
    play: Play | None = None
    correction: bool = False
    findings: tuple[Finding, ...] = ()
    pieces: Pieces = ()  # exchanged, which is a secret, or left over
    rack: Pieces = ()  # before the move, where it is known; also a secret
    note: str = ""  # the referee's reason for an adjustment


class LastPlay(NamedTuple):
    """The play that can still be challenged, or whose challenge can still be decided."""

    row: int
    supply: TileSupply  # before it
    challenged: "State | None" = None  # the game as the challenge found it
    challenger: int | None = None  # who gets a cross if the challenge fails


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
    agreed: frozenset[int] = frozenset()  # the seats that accept the open recommendation
    moved_at: float = 0.0
    # These two only tell undo and redo what to do with the clock.
    amended: bool = field(default=False, compare=False)  # last of all, by points or a correction
    undone_at: float = field(default=0.0, compare=False)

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

    @property
    def findings(self) -> tuple[Finding, ...]:
        """Of the challenge that can still be decided."""
        return self.sheet[self.last.row].findings if self.last else ()

    @property
    def decisions(self) -> dict[str, str]:
        """The referee's latest word on each word that they have decided in this game."""
        findings = (finding for row in self.sheet for finding in row.findings)
        return {finding.word: finding.decision for finding in findings if finding.decision}

    @property
    def rejected(self) -> frozenset[str]:
        """The words that a correction may not form again."""
        findings = self.findings if self.phase is Phase.CORRECTION else ()
        return frozenset(finding.word for finding in findings if finding.outcome == "invalid")

    def crosses(self, seat: int) -> int:
        return sum(row.seat == seat and row.kind in CROSSES for row in self.sheet)

    def turns_owed(self, seat: int) -> int:
        skipped = sum(row.seat == seat and row.kind == "skipped" for row in self.sheet)
        return max(0, self.crosses(seat) - FREE_CROSSES - skipped)

    def noted(self, row: Row) -> "State":
        """With a line that stays even if the open challenge is then decided otherwise."""
        last = self.last
        if last and last.challenged:
            last = last._replace(challenged=last.challenged.written(row))
        return replace(self.written(row), last=last)

    def written(self, row: Row) -> "State":
        row = row._replace(total=self.scores[row.seat] + row.points)
        return replace(self, sheet=(*self.sheet, row))

    def next_turn(self, now: float, *, paused: bool = False) -> "State":
        return self.next_seat(now, paused=paused).after_skips(now)

    def next_seat(self, now: float, *, paused: bool = False) -> "State":
        return replace(
            self,
            turn=(self.turn + 1) % len(self.settings.players),
            phase=Phase.TURN,
            clock=fresh_clock(self.settings.turn_seconds, now, paused=paused),
        )

    def after_skips(self, now: float) -> "State":
        """Past the player to move, if their crosses have cost them a turn."""
        if not (self.settings.crosses and self.in_play and self.turns_owed(self.turn)):
            return self
        skipped = replace(self.written(Row(self.turn, "skipped")), passes=0)
        return skipped.next_turn(now, paused=self.clock.paused)
