"""A tournament at one moment. A player's number is their place in `players`, and never changes."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, get_args

from rules.games import fields
from rules.games.chance import MAX_SEED
from rules.games.referee import Json, MalformedError

MAX_PLAYERS = 500
MAX_ROUNDS = 60
MAX_SCORE = 9_999
SEATS = {"kriskros": 4, "scrabble": 2, "scrabble-en": 2}  # the most at a table, by game

System = Literal["swiss", "round-robin"]
TieBreak = Literal["points", "buchholz", "spread", "score", "mutual"]
TIE_BREAKS: tuple[TieBreak, ...] = get_args(TieBreak)


class Settings(NamedTuple):
    game: str
    system: str
    seats: int  # at a table; some tables get one more or one fewer
    tie_breaks: tuple[str, ...]
    bye_spread: int  # for a bye or a win by forfeit
    school_players: int  # how many of a school's best count for it
    round_minutes: int
    closes_aids: bool  # visitors get no finder and no analysis while it runs
    seed: int

    @classmethod
    def read(cls, setup: Json) -> "Settings":
        game = fields.choice(setup, "game", SEATS)
        system = fields.choice(setup, "system", get_args(System), "swiss")
        seats = fields.integer(setup, "seats", 2, 4, 2)
        if seats > (SEATS[game] if system == "swiss" else 2):
            raise MalformedError("tournament.two_at_a_table")
        named = fields.strings(setup, "tie_breaks", len(TIE_BREAKS), list(TIE_BREAKS))
        order = [fields.choice({"tie_breaks": name}, "tie_breaks", TIE_BREAKS) for name in named]
        return cls(
            game,
            system,
            seats,
            tuple(dict.fromkeys(order if "points" in order else ["points", *order])),
            fields.integer(setup, "bye_spread", 0, 999, 0),
            fields.integer(setup, "school_players", 1, MAX_PLAYERS, 3),
            fields.integer(setup, "round_minutes", 1, 600, 45),
            fields.flag(setup, "closes_aids"),
            fields.integer(setup, "seed", 0, MAX_SEED),
        )


class Player(NamedTuple):
    name: str
    school: str = ""  # or club
    category: str = ""
    rating: int = 0  # 0: none
    withdrawn: bool = False
    absent: frozenset[int] = frozenset()  # the numbers of the rounds that they miss


class Table(NamedTuple):
    players: tuple[int, ...]  # the starter first
    scores: tuple[int | None, ...] | None = None  # None for a player who forfeits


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

    def present(self) -> list[int]:
        """Who plays the next round."""
        return [
            number
            for number, player in enumerate(self.players)
            if not player.withdrawn and len(self.rounds) + 1 not in player.absent
        ]

    @cached_property
    def labels(self) -> list[str]:
        """The players' names. Namesakes get their school, or failing that their number."""
        labels = [player.name for player in self.players]
        for marks in ([p.school for p in self.players], range(1, len(labels) + 1)):
            counts = Counter(map(str.casefold, labels))
            labels = [
                f"{player.name} ({mark})" if mark and counts[label.casefold()] > 1 else label
                for player, label, mark in zip(self.players, labels, marks, strict=True)
            ]
        return labels
