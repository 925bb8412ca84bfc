"""What each event does. A round is stored as it was drawn, so a replay never draws again.

Events count players from 0, and rounds and tables from 1.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from rules.games import fields
from rules.games.referee import Json, MalformedError, Referee, RefusalError
from rules.games.seats import put
from rules.tournament.state import (
    MAX_PLAYERS,
    MAX_ROUNDS,
    MAX_SCORE,
    SEATS,
    Player,
    Round,
    Settings,
    Table,
    Tournament,
)

MAX_TEXT = 60


def read_player(given: Json, old: Player | None = None) -> Player:
    """What `given` leaves out stays as in `old`."""
    old = old or Player("")
    name, school, category = (
        " ".join(fields.string(given, key, getattr(old, key), MAX_TEXT).split())
        for key in ("name", "school", "category")
    )
    if not name:
        raise MalformedError("tournament.no_name")
    rating = fields.integer(given, "rating", 0, 9_999, old.rating)
    withdrawn = fields.flag(given, "withdrawn", old.withdrawn)
    return Player(name, school, category, rating, withdrawn, old.absent)


def _enter(state: Tournament, event: Json) -> Tournament:
    given = event.get("players")
    if isinstance(given, list) and len(state.players) + len(given) > MAX_PLAYERS:
        raise RefusalError("tournament.too_many_players", limit=MAX_PLAYERS)
    entered = (
        read_player(fields.mapping({"players": item}, "players"))
        for item in fields.items(event, "players", MAX_PLAYERS)
    )
    return replace(state, players=(*state.players, *entered))


def _edit(state: Tournament, event: Json) -> Tournament:
    """Correct a player's details, withdraw them, or let them return."""
    number = _player(state, event.get("player"))
    edited = read_player(event, state.players[number])
    return replace(state, players=put(state.players, number, edited))


def _excuse(state: Tournament, event: Json) -> Tournament:
    """Leave a player out of a round that is still to be drawn, or take that back."""
    number, following = _player(state, event.get("player")), len(state.rounds) + 1
    missed = {fields.integer(event, "round", following, MAX_ROUNDS, following)}
    player = state.players[number]
    absent = (
        player.absent | missed if fields.flag(event, "absent", True) else player.absent - missed
    )
    return replace(state, players=put(state.players, number, player._replace(absent=absent)))


def check_can_pair(state: Tournament) -> None:
    if state.finished:
        raise RefusalError("tournament.is_finished")
    if len(state.rounds) == MAX_ROUNDS:
        raise RefusalError("tournament.too_many_rounds", limit=MAX_ROUNDS)
    if len(state.present()) < 2:
        raise RefusalError("tournament.too_few_players")
    _check_results(state)


def _check_results(state: Tournament) -> None:
    if waiting := state.rounds and state.rounds[-1].unfinished:
        tables = ", ".join(map(str, waiting))
        raise RefusalError("tournament.results_missing", round=len(state.rounds), tables=tables)


def _add_round(state: Tournament, event: Json) -> Tournament:
    check_can_pair(state)
    tables = tuple(_table(state, seats) for seats in fields.items(event, "tables", MAX_PLAYERS))
    byes = tuple(_player(state, each) for each in fields.items(event, "byes", MAX_PLAYERS, []))
    return replace(state, rounds=(*state.rounds, _checked(state, Round(tables, byes))))


def _take_back(state: Tournament, event: Json) -> Tournament:
    if any(table.scores for table in _current(state).tables):
        raise RefusalError("tournament.round_has_results", round=len(state.rounds))
    return replace(state, rounds=state.rounds[:-1])


def _swap(state: Tournament, event: Json) -> Tournament:
    """Two players change places in the current round. One may have the bye, or no seat."""
    current = _current(state)
    one, other = (_player(state, event.get(key)) for key in ("player", "other"))
    if one == other or {one, other}.isdisjoint(current.players):
        raise RefusalError("tournament.nothing_to_swap")
    for number, table in enumerate(current.tables, 1):
        if table.scores and {one, other} & {*table.players}:
            raise RefusalError("tournament.table_has_result", table=number)

    def swapped(players: tuple[int, ...]) -> tuple[int, ...]:
        return tuple({one: other, other: one}.get(player, player) for player in players)

    tables = tuple(table._replace(players=swapped(table.players)) for table in current.tables)
    return replace(
        state,
        rounds=(*state.rounds[:-1], current._replace(tables=tables, byes=swapped(current.byes))),
    )


def _add_table(state: Tournament, event: Json) -> Tournament:
    """Seat latecomers in the current round, perhaps with the player who has the bye."""
    current, table = _current(state), _table(state, event.get("players"))
    byes = tuple(player for player in current.byes if player not in table.players)
    longer = _checked(state, current._replace(tables=(*current.tables, table), byes=byes))
    return replace(state, rounds=(*state.rounds[:-1], longer))


def _enter_result(state: Tournament, event: Json) -> Tournament:
    """In any round: a correction leaves the later pairings alone. No scores clear the result."""
    _current(state)
    number = fields.integer(event, "round", 1, len(state.rounds), len(state.rounds))
    tables = state.rounds[number - 1].tables
    place = event.get("table")
    if type(place) is not int or not 1 <= place <= len(tables):
        raise RefusalError("tournament.no_such_table", round=number, count=len(tables))
    seated, scores = tables[place - 1].players, None
    if event.get("scores") is not None:
        scores = tuple(
            None
            if one is None
            else fields.integer({"scores": one}, "scores", -MAX_SCORE, MAX_SCORE)
            for one in fields.items(event, "scores", MAX_PLAYERS)
        )
        if len(scores) != len(seated):
            names = ", ".join(state.labels[player] for player in seated)
            raise RefusalError("tournament.score_count", table=place, players=names)
    scored = state.rounds[number - 1]._replace(tables=put(tables, place - 1, Table(seated, scores)))
    return replace(state, rounds=put(state.rounds, number - 1, scored))


def _change_settings(state: Tournament, event: Json) -> Tournament:
    """Only those that no drawn round depends on."""
    old = state.settings._asdict() | {"tie_breaks": list(state.settings.tie_breaks)}
    new = {key: event[key] for key in EVENT_FIELDS["settings"] if event.get(key) is not None}
    return replace(state, settings=Settings.read(old | new))


def _set_clock(state: Tournament, event: Json) -> Tournament:
    timed = _current(state)._replace(ends_at=fields.integer(event, "ends_at", 0, 2**40))
    return replace(state, rounds=(*state.rounds[:-1], timed))


def _finish(state: Tournament, event: Json) -> Tournament:
    if finished := fields.flag(event, "finished", True):
        _check_results(state)
    return replace(state, finished=finished)


def _current(state: Tournament) -> Round:
    if not state.rounds:
        raise RefusalError("tournament.no_round")
    return state.rounds[-1]


def _player(state: Tournament, given: object) -> int:
    return fields.integer({"player": given}, "player", 0, len(state.players) - 1)


def _table(state: Tournament, given: object) -> Table:
    seats = fields.items({"players": given}, "players", MAX_PLAYERS)
    if not 2 <= len(seats) <= (most := SEATS[state.settings.game]):
        raise RefusalError("tournament.table_size", count=most)
    return Table(tuple(_player(state, each) for each in seats))


def _checked(state: Tournament, round: Round) -> Round:
    for player, count in Counter(round.players).items():
        if count > 1:
            raise RefusalError("tournament.seated_twice", name=state.labels[player])
    return round


_EVENTS: dict[str, Callable[[Tournament, Json], Tournament]] = {
    "enter": _enter,
    "edit": _edit,
    "excuse": _excuse,
    "round": _add_round,
    "take-back": _take_back,
    "swap": _swap,
    "add-table": _add_table,
    "result": _enter_result,
    "settings": _change_settings,
    "clock": _set_clock,
    "finish": _finish,
}
# All that is read of each event, and so all that is worth storing.
EVENT_FIELDS = {
    "enter": ("players",),
    "edit": ("player", "name", "school", "category", "rating", "withdrawn"),
    "excuse": ("player", "round", "absent"),
    "round": ("tables", "byes"),
    "take-back": (),
    "swap": ("player", "other"),
    "add-table": ("players",),
    "result": ("round", "table", "scores"),
    "settings": ("tie_breaks", "bye_spread", "school_players", "round_minutes", "closes_aids"),
    "clock": ("ends_at",),
    "finish": ("finished",),
}


class TournamentReferee(Referee[Tournament]):
    def start(self, setup: Json) -> Tournament:
        return Tournament(Settings.read(setup))

    def apply(self, state: Tournament, event: Json) -> Tournament:
        return _EVENTS[fields.choice(event, "type", _EVENTS)](state, event)


REFEREE = TournamentReferee()
