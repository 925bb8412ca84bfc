"""The refereed games of a tournament's tables: their setup, their results, and their closing."""

import secrets
from collections.abc import Sequence

from lexicon.support.errors import SlovoError
from rules.games import fields
from rules.games.chance import MAX_SEED
from rules.games.referee import Json
from rules.tournament.results import MAX_REPORTS
from service.games.game import Hosting
from service.games.games import Game, Games
from service.games.kinds import kind_of
from service.stores.games.games import Summary
from service.stores.games.tournaments import Change, TableGame
from service.tournaments import links
from service.tournaments.stored import StoredTournament

TABLE_SETUP = "table_setup"  # the part of a tournament's setup that all its games are played with


class GameUnderWayError(SlovoError):
    """The change was not made, as it would cut a game off. With `sure` it is."""

    status = 428


class TableGames:
    def __init__(self, games: Games) -> None:
        self._games = games

    def setup(self, game: str, options: Json) -> Json:
        """With copies of the board and the tiles, so that replacing either changes no table."""
        given = {**options, "game": game, "players": ["A", "B"], "first": 0, "seed": 0}
        return kind_of(game).setup(given, self._games.context)

    def open(self, tournament: StoredTournament, change: Change, round: int, place: int) -> Game:
        """The table's game, which is started when it is first wanted."""
        state = tournament.state
        players = list(state.rounds[round - 1].tables[place - 1].players)
        for known in self.existing([one for one in change.games(round) if one.players == players]):
            return self._games.get(known.game)
        if not state.is_open(round):
            raise SlovoError("tournament.game_closed")
        names = _seat_names([state.labels[player] for player in players])
        setup = self._fixed_setup(tournament, change) | {
            "players": names,
            "round": round,
            "table": place,
            "ruleset": state.settings.ruleset,
            "seed": secrets.randbelow(MAX_SEED),
        }
        back = links.table_path(tournament.heading, round, place, players)
        game = self._games.add(state.settings.game, setup, hosting=Hosting(private=True, back=back))
        change.keep_game(TableGame(round, players, game.id, names))
        return game

    def existing(self, games: Sequence[TableGame]) -> list[TableGame]:
        summaries = self._summaries(games)
        return [game for game in games if game.game in summaries]

    def news(self, tournament: StoredTournament) -> list[TableGame]:
        """The games that have ended, or been reopened, since they last reported."""
        games = [game for game in tournament.games if _is_open(tournament, game)]
        summaries = self._summaries(games)
        now = (
            (game, list(summary.scores) if summary.over else None)
            for game in games
            if (summary := summaries.get(game.game))
        )
        return [game._replace(reported=scores) for game, scores in now if scores != game.reported]

    def check_none_cut_off(self, before: StoredTournament, after: StoredTournament) -> None:
        lost = [
            game
            for game in before.games
            if _is_open(before, game) and game.reported is None and not after.table_of(game)
        ]
        if places := sorted(before.table_of(game) or 0 for game in self.existing(lost)):
            tables = ", ".join(map(str, places))
            raise GameUnderWayError("tournament.game_under_way", tables=tables)

    def close_or_reopen(self, tournament: StoredTournament, games: Sequence[TableGame]) -> None:
        """A game takes moves just as long as its result could still arrive."""
        if not games:
            return
        closed = self._games.log.closed([game.game for game in games])
        wrong = [game for game in games if _is_open(tournament, game) == (game.game in closed)]
        if wrong := self.existing(wrong):
            self._games.log.set_closed({game.game: game.game not in closed for game in wrong})

    def _summaries(self, games: Sequence[TableGame]) -> dict[int, Summary]:
        """By game's number, for those that still exist."""
        names = {game.game: tuple(game.names) for game in games}
        listed = self._games.log.listing(ids=names) if names else []
        return {one.id: one.summary for one in listed if one.summary.players == names[one.id]}

    def _fixed_setup(self, tournament: StoredTournament, change: Change) -> Json:
        """A tournament from the store's first format has none yet, and takes its latest game's."""
        setup = tournament.heading.setup
        if TABLE_SETUP in setup:
            return dict(setup[TABLE_SETUP])
        if played := self.existing(change.games()):
            fixed = self._games.get(max(game.game for game in played)).setup
        else:
            options = setup["games"] | {"ruleset": tournament.state.settings.ruleset}
            fixed = self.setup(setup["game"], options)
        change.keep_setup(setup | {TABLE_SETUP: fixed})
        return fixed


def _is_open(tournament: StoredTournament, game: TableGame) -> bool:
    if not tournament.state.is_open(game.round):
        return False
    table = tournament.table(game.round, tournament.table_of(game) or 0)
    return table is not None and table.sent_by_game < MAX_REPORTS


def _seat_names(labels: list[str]) -> list[str]:
    """A game's names are shorter, and must still differ."""
    names = [label[: fields.MAX_NAME].strip() for label in labels]
    if len(set(map(str.casefold, names))) == len(names):
        return names
    return [f"{seat} {name}"[: fields.MAX_NAME].strip() for seat, name in enumerate(names, 1)]
