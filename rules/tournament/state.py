"""A tournament at one moment. A player's number is their place in `players`, and never changes."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rules.tournament.settings import Settings

MAX_SCORE = 9_999
GAME = "game"  # the sender of a refereed game's result; any other is a phone

Scores = tuple[int | None, ...]  # None for a player who forfeits


class Player(NamedTuple):
    name: str
    school: str = ""  # or club
    category: str = ""
    rating: int = 0  # 0: none
    left_after: int | None = None  # how many rounds had been drawn when they withdrew
    absent: frozenset[int] = frozenset()  # the numbers of the rounds that they miss
    removed: bool = False  # entered by mistake, and shown nowhere

    @property
    def withdrawn(self) -> bool:
        return self.left_after is not None


class Report(NamedTuple):
    """A result as a table's phone or its game sent it."""

    sender: str
    scores: Scores
    settled: bool = False  # the director has seen it, and decided


class Table(NamedTuple):
    players: tuple[int, ...]  # the starter first
    entered: Scores | None = None  # by the director
    reports: tuple[Report, ...] = ()  # each sender's latest, the earliest sender first
    sent_by_phones: int = 0
    sent_by_game: int = 0

    @property
    def scores(self) -> Scores | None:
        """The result that counts: the director's, or else the first that was reported."""
        return self.entered or (self.reports[0].scores if self.reports else None)

    @property
    def differing(self) -> list[Report]:
        return [report for report in self.reports if report.scores != self.scores]

    @property
    def is_disputed(self) -> bool:
        return any(not report.settled for report in self.differing)

    @property
    def forfeit_winner(self) -> int | None:
        return None if (seat := lone_seat(self.scores or ())) is None else self.players[seat]


def lone_seat(scores: Scores) -> int | None:
    """The seat of the only player who did not forfeit."""
    came = [seat for seat, score in enumerate(scores) if score is not None]
    return came[0] if len(came) == 1 else None


def scoreless_winner(scores: Scores) -> int | None:
    """That seat, if it has no score. A win by forfeit needs none, and then holds a 0."""
    seat = lone_seat(scores)
    return None if seat is None or scores[seat] else seat


class Round(NamedTuple):
    tables: tuple[Table, ...]
    byes: tuple[int, ...] = ()
    ends_at: int = 0  # seconds since 1970, once its clock has been started

    @property
    def players(self) -> list[int]:
        return [player for table in self.tables for player in table.players] + [*self.byes]

    @property
    def unfinished(self) -> list[int]:
        """The numbers of the tables with no result, from 1."""
        return [n for n, table in enumerate(self.tables, 1) if table.scores is None]


@dataclass(frozen=True)
class Tournament:
    settings: Settings
    players: tuple[Player, ...] = ()
    rounds: tuple[Round, ...] = ()
    finished: bool = False

    def tables(self) -> Iterator[Table]:
        return (table for round in self.rounds for table in round.tables)

    def entered(self) -> dict[int, Player]:
        """By number, without those who were removed."""
        return {number: player for number, player in enumerate(self.players) if not player.removed}

    def remaining(self) -> list[int]:
        return [number for number, player in self.entered().items() if not player.withdrawn]

    def present(self) -> list[int]:
        """Who plays the next round."""
        following = len(self.rounds) + 1
        return [n for n in self.remaining() if following not in self.players[n].absent]

    def is_open(self, round: int) -> bool:
        """Whether its tables may still report. Afterwards only the director corrects a result."""
        return round == len(self.rounds) and not self.finished

    @cached_property
    def labels(self) -> list[str]:
        """The players' names. Namesakes get their school, or failing that their number."""
        labels, entered = [player.name for player in self.players], self.entered()
        for marks in ([p.school for p in self.players], range(1, len(labels) + 1)):
            counts = Counter(labels[number].casefold() for number in entered)
            labels = [
                f"{player.name} ({mark})" if mark and counts[label.casefold()] > 1 else label
                for player, label, mark in zip(self.players, labels, marks, strict=True)
            ]
        return labels
