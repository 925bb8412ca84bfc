"""A stored tournament at one moment, read without replaying what is already known."""

import zlib
from dataclasses import dataclass
from functools import cached_property

from rules.games.board.settings import description
from rules.games.history import History, replay
from rules.games.referee import Json
from rules.tournament.referee import REFEREE
from rules.tournament.state import Table, Tournament
from service.stores.games.tournaments import Heading, Position, Reading, TableGame


@dataclass(frozen=True)
class StoredTournament:
    heading: Heading
    history: History[Tournament]
    position: Position
    games: list[TableGame]  # of the current round

    @property
    def state(self) -> Tournament:
        return self.history.state

    @cached_property
    def version(self) -> int:
        """Differs when players or seats change, but not with each result that comes in."""
        rounds = self.state.rounds
        seats = [([table.players for table in one.tables], one.byes) for one in rounds[-1:]]
        return zlib.crc32(repr((len(self.state.players), len(rounds), seats)).encode())

    def table(self, round: int, place: int) -> Table | None:
        rounds = self.state.rounds
        tables = rounds[round - 1].tables if 0 < round <= len(rounds) else ()
        return tables[place - 1] if 0 < place <= len(tables) else None

    def table_of(self, game: TableGame) -> int | None:
        """None once its players have been moved, or its round taken back."""
        if game.round not in self._places:
            rounds = self.state.rounds[game.round - 1 : game.round]
            tables = enumerate((table for round in rounds for table in round.tables), 1)
            self._places[game.round] = {table.players: place for place, table in tables}
        return self._places[game.round].get(tuple(game.players))

    @cached_property
    def _places(self) -> dict[int, dict[tuple[int, ...], int]]:
        return {}


def read_tournament(stored: Reading, known: StoredTournament | None = None) -> StoredTournament:
    """`known` is the same tournament as it was read earlier."""
    if known and known.heading == stored.heading and stored.has_passed(known.position):
        history = known.history
        for event in stored.events(after=history.seq):
            history = history.after(event)
    else:
        events = stored.events()
        history = replay(REFEREE, _setup(stored.heading.setup, events), events)
    games = stored.games(len(history.state.rounds))
    return StoredTournament(stored.heading, history, stored.position, games)


def _setup(setup: Json, events: list[Json]) -> Json:
    """One from the store's first format lacks its ruleset, and may have been finished by then."""
    if "old_events" not in setup:
        return setup
    ruleset = setup["games"].get("ruleset", description(setup["game"])["ruleset"])
    then = replay(REFEREE, setup, events[: setup["old_events"]]).state
    return setup | {"ruleset": ruleset, "old_rounds": len(then.rounds) if then.finished else 0}
