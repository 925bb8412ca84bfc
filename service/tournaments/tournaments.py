"""Starting tournaments and changing them: the one way in, for the terminal and the server alike."""

import secrets
import time
import zlib
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted
from rules.games import fields
from rules.games.board.settings import description
from rules.games.chance import MAX_SEED
from rules.games.history import History, replay
from rules.games.referee import REDO, UNDO, Json, MalformedError
from rules.tournament.pairing import draw_round
from rules.tournament.referee import EVENT_FIELDS, MAX_TEXT, REFEREE, read_player
from rules.tournament.state import Settings, Tournament
from service.games.games import Game, Games
from service.games.kinds import kind_of
from service.stores.games.games import Summary
from service.stores.games.tournaments import (
    Change,
    Heading,
    NoSuchTournamentError,
    Stored,
    TableGame,
    TournamentLog,
)
from service.tournaments import links

GAME_OPTIONS = ("ruleset", "board", "turn_seconds", "crosses")
_PLAYER_FIELDS = ("name", "school", "category", "rating")


class StaleError(SlovoError):
    status = 409


class StoredTournament(NamedTuple):
    """A stored tournament at one moment."""

    heading: Heading
    history: History[Tournament]
    games: list[TableGame]
    moved_at: str

    @property
    def state(self) -> Tournament:
        return self.history.state

    @property
    def version(self) -> int:
        """Differs when players or seats change, but not with each result that comes in."""
        seats = [([table.players for table in r.tables], r.byes) for r in self.state.rounds]
        return zlib.crc32(repr((len(self.state.players), seats)).encode())

    @property
    def ruleset(self) -> str:
        """Its name. Empty where the words are not judged."""
        setup = self.heading.setup
        return str(setup["games"].get("ruleset", description(setup["game"])["ruleset"]))

    def is_open(self, round: int) -> bool:
        """Whether its tables may still report. Afterwards only the director corrects a result."""
        return round == len(self.state.rounds) and not self.state.finished

    def game_at(self, round: int, table: int) -> TableGame | None:
        seated = round, list(self.state.rounds[round - 1].tables[table - 1].players)
        return next((game for game in self.games if game[:2] == seated), None)

    def table_of(self, game: TableGame) -> int | None:
        """None once its players have been moved, or its round taken back."""
        rounds = self.state.rounds[game.round - 1 : game.round]
        seated = [list(table.players) for round in rounds for table in round.tables]
        return seated.index(game.players) + 1 if game.players in seated else None


class Tournaments:
    """Safe to share between threads, and beside other processes on the same home."""

    def __init__(self, games: Games) -> None:
        self.games = games
        self.log = TournamentLog(games.context.home)
        self._read = lru_cache(16)(lambda id, revision: _tournament(self.log.read(id)))

    def start(self, name: str, options: Json, players: Sequence[Json]) -> StoredTournament:
        name = " ".join(fields.string({"name": name}, "name", "", MAX_TEXT).split())
        if not name:
            raise MalformedError("tournament.needs_a_name")
        seed = fields.integer(options, "seed", 0, MAX_SEED, secrets.randbelow(MAX_SEED))
        setup = Settings.read({**options, "seed": seed})._asdict()
        setup["tie_breaks"] = list(setup["tie_breaks"])
        setup["games"] = {key: options[key] for key in GAME_OPTIONS if options.get(key) is not None}
        # A wrong ruleset or board is refused now, not at a table.
        trial = _game_options(setup, ["A", "B"]) | {"seed": 0}
        kind_of(setup["game"]).setup(trial, self.games.context)
        events = [_event(REFEREE.start(setup), {"type": "enter", "players": list(players)})]
        replay(REFEREE, setup, events)
        return self.get(self.log.create(name, setup, events if players else []))

    def find(self, name: str) -> StoredTournament:
        headings, wanted = self.log.headings(), " ".join(name.split()).casefold()
        for heading in headings:
            if heading.name.casefold() == wanted:
                return self.get(heading.id)
        known = ", ".join(heading.name for heading in headings[:20]) or "-"
        raise NoSuchTournamentError("tournament.unknown", name=quoted(name), known=known)

    def get(self, id: int) -> StoredTournament:
        """With the results of the games that have ended, or been reopened, since the last look."""
        tournament = self._read(id, self.log.store.revision())
        if not self._news(tournament):
            return tournament
        with self.log.changing(id) as change:
            return self._with_news(change)

    def change(
        self, id: int, move: Json, check: Callable[[StoredTournament], None] | None = None
    ) -> StoredTournament:
        """On disk when this returns. `check` may refuse it, seeing what the move will meet."""
        with self.log.changing(id) as change:
            tournament = self._with_news(change)
            if check:
                check(tournament)
            return _after(tournament, change, _event(tournament.state, move))

    def table_game(self, id: int, round: int, table: int) -> Game:
        """The table's game, which is started when it is first wanted."""
        with self.log.changing(id) as change:
            tournament = _tournament(change.stored)
            if (known := tournament.game_at(round, table)) and self.summaries([known]):
                return self.games.get(known.game)
            players = list(tournament.state.rounds[round - 1].tables[table - 1].players)
            names = _seat_names([tournament.state.labels[player] for player in players])
            options = _game_options(tournament.heading.setup, names) | {
                "round": round,
                "table": table,
            }
            back = links.table_path(tournament.heading, round, table, players)
            game = self.games.start(options, private=True, back=back)
            change.keep_game(TableGame(round, players, game.id, names))
        return game

    def summaries(self, games: Sequence[TableGame]) -> dict[int, Summary]:
        """By game's number, for those that still exist."""
        names = {game.game: tuple(game.names) for game in games}
        listed = self.games.log.listing(ids=names) if names else []
        return {one.id: one.summary for one in listed if one.summary.players == names[one.id]}

    def renew_key(self, id: int) -> StoredTournament:
        """Every link that was handed out stops working, those to its games too."""
        with self.log.changing(id) as change:
            tournament = _tournament(change.stored)
            heading, existing = change.renew_key(), self.summaries(tournament.games)
            for game in (game for game in tournament.games if game.game in existing):
                table = tournament.table_of(game)
                back = links.table_path(heading, game.round, table, game.players) if table else ""
                self.games.log.renew_key(game.game, back)
        return self.get(id)

    def delete(self, id: int) -> None:
        """Its games go first, so that a crash leaves none of them without a tournament."""
        with self.log.changing(id) as change:
            if games := self.summaries(change.stored.games):
                self.games.delete(games)
            change.delete()

    def _news(self, tournament: StoredTournament) -> list[TableGame]:
        # A table must not rewrite a closed round by reopening its game.
        current = [game for game in tournament.games if tournament.is_open(game.round)]
        summaries = self.summaries(current)
        now = (
            (game, list(summary.scores) if summary.over else None)
            for game in current
            if (summary := summaries.get(game.game))
        )
        return [
            game._replace(reported=scores)
            for game, scores in now
            if scores != game.reported and tournament.table_of(game)
        ]

    def _with_news(self, change: Change) -> StoredTournament:
        tournament = _tournament(change.stored)
        for game in self._news(tournament):
            place = {"round": game.round, "table": tournament.table_of(game)}
            tournament = _after(
                tournament, change, {"type": "result", **place, "scores": game.reported}
            )
            change.keep_game(game)
        return tournament


def _tournament(stored: Stored) -> StoredTournament:
    history = replay(REFEREE, stored.heading.setup, stored.events)
    return StoredTournament(stored.heading, history, stored.games, stored.moved_at)


def _after(tournament: StoredTournament, change: Change, event: Json) -> StoredTournament:
    history = tournament.history.after(event)
    state = history.state
    is_running = bool(state.rounds) and not state.finished
    change.append([event], closes_aids=is_running and state.settings.closes_aids)
    return tournament._replace(history=history)


def _event(state: Tournament, move: Json) -> Json:
    """What is stored for a move: no more than the referee reads, with the draw and the time."""
    type = fields.choice(move, "type", [*EVENT_FIELDS, UNDO, REDO])
    if type == "round":
        return draw_round(state)
    if type == "clock":
        minutes = fields.integer(move, "minutes", 0, 600, state.settings.round_minutes)
        return {"type": type, "ends_at": minutes and int(time.time()) + 60 * minutes}
    if type == "enter":
        REFEREE.apply(state, move)
        entered = (read_player(player) for player in move["players"])
        players = [dict(zip(_PLAYER_FIELDS, player, strict=False)) for player in entered]
        return {"type": type, "players": players}
    if type == "result" and move.get("round") is None:
        move = move | {"round": len(state.rounds) or None}
    return {"type": type} | {key: move[key] for key in EVENT_FIELDS.get(type, ()) if key in move}


def _game_options(setup: Json, names: list[str]) -> Json:
    return {**setup["games"], "game": setup["game"], "players": names, "first": 0}


def _seat_names(labels: list[str]) -> list[str]:
    """A game's names are shorter, and must still differ."""
    names = [label[: fields.MAX_NAME].strip() for label in labels]
    if len(set(map(str.casefold, names))) == len(names):
        return names
    return [f"{seat} {name}"[: fields.MAX_NAME].strip() for seat, name in enumerate(names, 1)]
