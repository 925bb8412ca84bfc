"""How a tournament is paired and counted."""

from typing import Literal, NamedTuple, get_args

from rules.games import fields
from rules.games.chance import MAX_SEED
from rules.games.referee import Json, MalformedError

MAX_PLAYERS = 500
MAX_ROUNDS = 60
SEATS = {"kriskros": 4, "scrabble": 2, "scrabble-en": 2}  # the most at a table, by game
BYE_POINTS = (1, 0.75, 0.5, 0.25, 0)

System = Literal["swiss", "round-robin"]
TieBreak = Literal["points", "buchholz", "spread", "score", "mutual"]
TIE_BREAKS: tuple[TieBreak, ...] = get_args(TieBreak)


class Settings(NamedTuple):
    game: str
    system: str
    cycles: int  # how often each pair of a round robin meets
    rounds: int  # that a Swiss tournament plans; 0 leaves it to the number of players
    seats: int  # at a table; some tables get one more or one fewer
    ruleset: str  # empty where the words are not judged
    tie_breaks: tuple[str, ...]
    bye_points: float  # in Swiss
    bye_spread: int  # for a Swiss bye or a win by forfeit
    school_players: int  # how many of a school's best count for it
    round_minutes: int
    closes_aids: bool  # visitors get no finder and no analysis while it runs
    seed: int
    # The rounds with which it was finished before unplayed games had rules of their own.
    old_rounds: int

    @property
    def is_round_robin(self) -> bool:
        return self.system == "round-robin"

    @classmethod
    def read(cls, setup: Json) -> "Settings":
        game = fields.choice(setup, "game", SEATS)
        system = fields.choice(setup, "system", get_args(System), "swiss")
        seats = fields.integer(setup, "seats", 2, 4, 2)
        if seats > (SEATS[game] if system == "swiss" else 2):
            raise MalformedError("tournament.two_at_a_table")
        cycles = fields.integer(setup, "cycles", 1, 2, 1)
        if cycles > 1 and system == "swiss":
            raise MalformedError("tournament.cycles_need_round_robin")
        return cls(
            game,
            system,
            cycles,
            fields.integer(setup, "rounds", 0, MAX_ROUNDS, 0),
            seats,
            fields.string(setup, "ruleset", ""),
            _tie_breaks(setup, system),
            _bye_points(setup.get("bye_points")),
            fields.integer(setup, "bye_spread", 0, 999, 0),
            fields.integer(setup, "school_players", 1, MAX_PLAYERS, 3),
            fields.integer(setup, "round_minutes", 1, 600, 45),
            fields.flag(setup, "closes_aids"),
            fields.integer(setup, "seed", 0, MAX_SEED),
            fields.integer(setup, "old_rounds", 0, MAX_ROUNDS, 0),
        )

    def to_dict(self) -> Json:
        return self._asdict() | {"tie_breaks": list(self.tie_breaks)}


def _tie_breaks(setup: Json, system: str) -> tuple[str, ...]:
    # In a round robin all have the same opponents, so Buchholz tells nobody apart.
    usual = [name for name in TIE_BREAKS if name != "buchholz" or system == "swiss"]
    named = fields.strings(setup, "tie_breaks", len(TIE_BREAKS), list(usual))
    order = [fields.choice({"tie_breaks": name}, "tie_breaks", TIE_BREAKS) for name in named]
    return tuple(dict.fromkeys(order if "points" in order else ["points", *order]))


def _bye_points(given: object) -> float:
    if given is None:
        return 1
    if not isinstance(given, int | float) or given not in BYE_POINTS:
        raise MalformedError("tournament.bad_bye_points", value=str(given)[:20])
    return given
