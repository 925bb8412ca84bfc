"""What each event does. A round is stored as it was drawn, so a replay never draws again.

Events count players from 0, and rounds and tables from 1.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from rules.games import fields
from rules.games.referee import Json, MalformedError, Referee, RefusalError
from rules.games.seats import put
from rules.tournament.results import enter_result, report_result
from rules.tournament.settings import MAX_PLAYERS, MAX_ROUNDS, SEATS, Settings
from rules.tournament.state import Player, Round, Table, Tournament

MAX_TEXT = 60
PLAYER_FIELDS = ("name", "school", "category", "rating")
_LONGEST = {"name": MAX_TEXT, "school": fields.MAX_TEXT, "category": MAX_TEXT}


def read_player(given: Json, old: Player | None = None) -> Player:
    """What `given` leaves out stays as in `old`."""
    old = old or Player("")
    name, school, category = (
        " ".join(fields.string(given, key, getattr(old, key), limit).split())
        for key, limit in _LONGEST.items()
    )
    if not name:
        raise MalformedError("tournament.no_name")
    rating = fields.integer(given, "rating", 0, 9_999, old.rating)
    return old._replace(name=name, school=school, category=category, rating=rating)


def player_object(player: Player) -> Json:
    """What `read_player` reads."""
    return {name: getattr(player, name) for name in PLAYER_FIELDS}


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
    if (withdraws := fields.flag(event, "withdrawn", edited.withdrawn)) != edited.withdrawn:
        edited = edited._replace(left_after=len(state.rounds) if withdraws else None)
    return replace(state, players=put(state.players, number, edited))


def _remove(state: Tournament, event: Json) -> Tournament:
    """The number stays taken, as the tables' links are made from the others' numbers."""
    number = _player(state, event.get("player"))
    if any(number in table.players for table in state.tables()):
        raise RefusalError("tournament.has_games", name=state.labels[number])
    rounds = tuple(
        round._replace(byes=tuple(player for player in round.byes if player != number))
        for round in state.rounds
    )
    removed = state.players[number]._replace(removed=True)
    return replace(state, players=put(state.players, number, removed), rounds=rounds)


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
    _check_results(state, len(state.rounds))


def check_complete(state: Tournament) -> None:
    """For declaring the standings final. Not for a replay: an older finish may have gaps."""
    for number in range(1, len(state.rounds) + 1):
        _check_results(state, number)


def _check_results(state: Tournament, round: int) -> None:
    if waiting := round and state.rounds[round - 1].unfinished:
        tables = ", ".join(map(str, waiting))
        raise RefusalError("tournament.results_missing", round=round, tables=tables)


def _add_round(state: Tournament, event: Json) -> Tournament:
    check_can_pair(state)
    tables = tuple(_table(state, seats) for seats in fields.items(event, "tables", MAX_PLAYERS))
    byes = tuple(_player(state, each) for each in fields.items(event, "byes", MAX_PLAYERS, []))
    return replace(state, rounds=(*state.rounds, _checked(state, Round(tables, byes))))


def _take_back(state: Tournament, event: Json) -> Tournament:
    if any(table.scores for table in _current(state).tables):
        raise RefusalError("tournament.round_has_results", round=len(state.rounds))
    rounds = state.rounds[:-1]
    players = tuple(
        player._replace(left_after=player.left_after and min(player.left_after, len(rounds)))
        for player in state.players
    )
    return replace(state, players=players, rounds=rounds)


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


def _change_settings(state: Tournament, event: Json) -> Tournament:
    """Only those that no drawn round depends on."""
    new = {key: event[key] for key in EVENT_FIELDS["settings"] if event.get(key) is not None}
    return replace(state, settings=Settings.read(state.settings.to_dict() | new))


def _set_clock(state: Tournament, event: Json) -> Tournament:
    timed = _current(state)._replace(ends_at=fields.integer(event, "ends_at", 0, 2**40))
    return replace(state, rounds=(*state.rounds[:-1], timed))


def _finish(state: Tournament, event: Json) -> Tournament:
    return replace(state, finished=fields.flag(event, "finished", True))


def _current(state: Tournament) -> Round:
    if not state.rounds:
        raise RefusalError("tournament.no_round")
    return state.rounds[-1]


def _player(state: Tournament, given: object) -> int:
    number = fields.integer({"player": given}, "player", 0, len(state.players) - 1)
    if state.players[number].removed:
        raise RefusalError("tournament.unknown_player", name=state.players[number].name)
    return number


def _table(state: Tournament, given: object) -> Table:
    seats = fields.items({"players": given}, "players", MAX_PLAYERS)
    most = SEATS[state.settings.game]
    if not 2 <= len(seats) <= most:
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
    "remove": _remove,
    "excuse": _excuse,
    "round": _add_round,
    "take-back": _take_back,
    "swap": _swap,
    "add-table": _add_table,
    "result": enter_result,
    "report": report_result,
    "settings": _change_settings,
    "clock": _set_clock,
    "finish": _finish,
}
# All that is read of each event, and so all that is worth storing.
EVENT_FIELDS = {
    "enter": ("players",),
    "edit": ("player", *PLAYER_FIELDS, "withdrawn"),
    "remove": ("player",),
    "excuse": ("player", "round", "absent"),
    "round": ("tables", "byes"),
    "take-back": (),
    "swap": ("player", "other"),
    "add-table": ("players",),
    "result": ("round", "table", "scores", "unseen"),
    "report": ("round", "table", "scores", "sender"),
    "settings": (
        "ruleset",
        "rounds",
        "tie_breaks",
        "bye_points",
        "bye_spread",
        "school_players",
        "round_minutes",
        "closes_aids",
    ),
    "clock": ("ends_at",),
    "finish": ("finished",),
}


class TournamentReferee(Referee[Tournament]):
    def start(self, setup: Json) -> Tournament:
        return Tournament(Settings.read(setup))

    def apply(self, state: Tournament, event: Json) -> Tournament:
        return _EVENTS[fields.choice(event, "type", _EVENTS)](state, event)


REFEREE = TournamentReferee()
