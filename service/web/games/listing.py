"""The stored games, a page at a time, with names only where the viewer may read them."""

from typing import NamedTuple

from service.games.nameless import numbered_players
from service.stores.games.games import Listed
from service.web.games.held import Held, held_games, is_held
from service.web.games.served import is_visitor, served_games
from service.web.http.request import WebRequest


class Page(NamedTuple):
    games: list[Listed]
    has_more: bool


def own_games(request: WebRequest) -> dict[int, Held]:
    """Those whose links this browser holds. This and `listed` read the disk."""
    held = held_games(request)
    versions = served_games(request.state).games.log.versions(held)
    return {id: held[id] for id, (_, key) in versions.items() if is_held(held[id], key)}


def listed(request: WebRequest, *, over: bool, size: int, number: int) -> Page:
    """Pages count from 1."""
    log, own = served_games(request.state).games.log, own_games(request)
    games = log.listing(over=over, limit=size + 1, offset=(number - 1) * size, public=True)

    def shown(game: Listed) -> Listed:
        if game.id in own or not is_visitor(request):
            return game
        players = numbered_players(len(game.summary.players), request.language)
        return game._replace(summary=game.summary._replace(players=players))

    return Page([shown(game) for game in games[:size]], len(games) > size)
