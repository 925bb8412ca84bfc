"""Starting tournaments and changing them: the one way in, for the terminal and the server alike."""

import json
import secrets
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted
from lexicon.support.recent import Recent
from lexicon.support.secret_keys import derived_key, is_key, new_key
from rules.games import fields
from rules.games.board.settings import description
from rules.games.chance import MAX_SEED
from rules.games.history import replay
from rules.games.referee import REDO, UNDO, Json, MalformedError, RefusalError
from rules.tournament.pairing import draw_round
from rules.tournament.referee import (
    EVENT_FIELDS,
    MAX_TEXT,
    REFEREE,
    check_complete,
    player_object,
    read_player,
)
from rules.tournament.settings import Settings
from rules.tournament.state import GAME, Tournament
from service.games.games import Game, Games
from service.stores.committee.rulesets import find_ruleset
from service.stores.games.tournaments import (
    Change,
    NameTakenError,
    NoSuchTournamentError,
    Reading,
    TableGame,
    TournamentLog,
)
from service.stores.host.defaults import Defaults
from service.tournaments import links
from service.tournaments.stored import StoredTournament, read_tournament
from service.tournaments.table_games import TABLE_SETUP, TableGames

GAME_OPTIONS = ("ruleset", "board", "turn_seconds", "crosses")
_REMEMBERED = 16


class StaleError(SlovoError):
    status = 409


class Tournaments:
    """Safe to share between threads, and beside other processes on the same home."""

    def __init__(self, games: Games) -> None:
        self.games = games
        self.home = games.context.home
        self.log = TournamentLog(self.home)
        self._tables = TableGames(games)
        self._known = Recent[int, StoredTournament](_REMEMBERED)
        self._lock = threading.Lock()

    def start(
        self, name: str, options: Json, players: Sequence[Json], sender: str = ""
    ) -> StoredTournament:
        """`sender` is a secret of whoever asks. If they ask twice, they get the same tournament."""
        name = " ".join(fields.string({"name": name}, "name", "", MAX_TEXT).split())
        if not name:
            raise MalformedError("tournament.needs_a_name")
        setup = self.new_setup(options)
        events = [_event(REFEREE.start(setup), {"type": "enter", "players": list(players)})]
        replay(REFEREE, setup, events)
        key, request = new_key(), json.dumps([sender, options, events])
        setup["request"] = derived_key(key, request)
        try:
            return self.get(self.log.create(name, setup, key, events if players else []))
        except NameTakenError:
            other = self.find(name)
            heading = other.heading
            is_same = is_key(derived_key(heading.key, request), heading.setup.get("request", ""))
            if sender and is_same and not other.state.rounds:
                return other
            raise

    def new_setup(self, options: Json) -> Json:
        """A wrong setting, ruleset or board is refused here, not at a table."""
        seed = fields.integer(options, "seed", 0, MAX_SEED, secrets.randbelow(MAX_SEED))
        settings = Settings.read({**options, "seed": seed, "old_rounds": 0})
        given = {key: options[key] for key in GAME_OPTIONS if options.get(key) is not None}
        if "ruleset" not in given:
            own = description(settings.game)["ruleset"]
            given["ruleset"] = Defaults(self.home).ruleset_in_place_of(own)
        table = self._tables.setup(settings.game, given)
        return settings.to_dict() | {"ruleset": given["ruleset"], TABLE_SETUP: table}

    def find(self, name: str) -> StoredTournament:
        headings, wanted = self.log.headings(), " ".join(name.split()).casefold()
        for heading in headings:
            if heading.name.casefold() == wanted:
                return self.get(heading.id)
        known = ", ".join(heading.name for heading in headings[:20]) or "-"
        raise NoSuchTournamentError("tournament.unknown", name=quoted(name), known=known)

    def get(self, id: int) -> StoredTournament:
        """With the results of the games that have ended, or been reopened, since the last look."""
        tournament = self.as_stored(id)
        if tournament.position.is_full or not self._tables.news(tournament):
            return tournament
        with self.log.changing(id) as change:
            return self._with_news(change)

    def as_stored(self, id: int) -> StoredTournament:
        """`get`, without asking the games."""
        with self.log.reading(id) as stored:
            return self._read(stored)

    def change(
        self, id: int, move: Json | Callable[[StoredTournament], Json | None]
    ) -> StoredTournament:
        """On disk when this returns. A function makes the move, if any, seeing what it will meet.

        A move that would cut off a game under way raises GameUnderWayError, unless it is `sure`.
        """
        with self.log.changing(id) as change:
            before = self._with_news(change)
            if (made := move(before) if callable(move) else move) is None:
                return before
            event = _event(before.state, made)
            if event["type"] == "settings" and event.get("ruleset"):
                find_ruleset(self.home, fields.string(event, "ruleset"))
            after = _after(before, change, event)
            if event["type"] in ("result", "report"):
                return after
            if not made.get("sure"):
                self._tables.check_none_cut_off(before, after)
            self._tables.close_or_reopen(after, change.games())
            return replace(after, games=change.games(len(after.state.rounds)))

    def table_game(self, id: int, round: int, table: int) -> Game:
        with self.log.changing(id) as change:
            tournament = self._read(change)
            # A crash between the two stores can leave a game closed in an open round.
            self._tables.close_or_reopen(tournament, change.games(round))
            return self._tables.open(tournament, change, round, table)

    def games_of(self, id: int, round: int | None = None) -> list[TableGame]:
        """Those that still exist, of one round or of all."""
        with self.log.reading(id) as stored:
            games = stored.games(round)
        return self._tables.existing(games)

    def renew_key(self, id: int) -> StoredTournament:
        """Every link that was handed out stops working, those to its games too."""
        with self.log.changing(id) as change:
            tournament, heading = self._read(change), change.renew_key()
            for game in self._tables.existing(change.games()):
                table = tournament.table_of(game)
                back = links.table_path(heading, game.round, table, game.players) if table else ""
                self.games.log.renew_key(game.game, back)
        return self.get(id)

    def delete(self, id: int) -> None:
        """Its games go first, so that a crash leaves none of them without a tournament."""
        with self.log.changing(id) as change:
            if games := self._tables.existing(change.games()):
                self.games.delete([game.game for game in games])
            change.delete()
        with self._lock:
            self._known.pop(id, None)

    def _read(self, stored: Reading) -> StoredTournament:
        """Before anything is written, so that only what has been committed is remembered."""
        id = stored.heading.id
        tournament = read_tournament(stored, self._known.get(id))
        with self._lock:
            self._known[id] = tournament
        return tournament

    def _with_news(self, change: Change) -> StoredTournament:
        tournament = self._read(change)
        if not (news := self._tables.news(tournament)):
            return tournament
        for game in news:
            if not change.position.is_full:
                place = {"round": game.round, "table": tournament.table_of(game)}
                report = {"type": "report", **place, "scores": game.reported, "sender": GAME}
                tournament = _after(tournament, change, report)
                change.keep_game(game)
        self._tables.close_or_reopen(tournament, news)
        return replace(tournament, games=change.games(len(tournament.state.rounds)))


def _after(tournament: StoredTournament, change: Change, event: Json) -> StoredTournament:
    history = tournament.history.after(event)
    state = history.state
    is_running = bool(state.rounds) and not state.finished
    change.append(event, closes_aids=is_running and state.settings.closes_aids)
    return replace(tournament, history=history, position=change.position)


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
        return {"type": type, "players": [player_object(read_player(p)) for p in move["players"]]}
    if type == "finish" and fields.flag(move, "finished", True):
        check_complete(state)
    if type == "result" and state.finished and move.get("scores") is None:
        raise RefusalError("tournament.is_finished")
    if type == "result" and move.get("round") is None:
        move = move | {"round": len(state.rounds) or None}
    return {"type": type} | {key: move[key] for key in EVENT_FIELDS.get(type, ()) if key in move}
