"""Best plays, reviews and the computer's reply. The searches run in the server's worker."""

import asyncio
from collections.abc import Callable, Iterator
from functools import partial

from datasette import Response

from lexicon.support.secret_keys import is_key
from rules.games import fields
from rules.games.board.referee import MAX_ROWS
from rules.games.referee import Json
from service.games.board.hints import ClosedError, best_plays, check_has_board, check_open
from service.games.board.review import game_review, turns_only
from service.games.board.verdicts import rules_of
from service.games.games import Game
from service.games.kinds import Viewer
from service.games.links import watch_key, watch_path
from service.games.worker import Search
from service.judge import Judge
from service.web.access.allowance import AllowanceError
from service.web.access.rate import Rate
from service.web.access.word_lists import require_word_lists, spend_allowance
from service.web.games.api import query_number, viewer_of
from service.web.games.pages import catalogue_for
from service.web.games.served import (
    KEY_COOKIE,
    SEAT_COOKIE,
    game_id,
    read_game,
    served_games,
    viewer_with,
)
from service.web.http.errors import BusyError, SignInError
from service.web.http.request import WebRequest, blocking, json_response
from service.web.http.routing import get

USUAL_PLAYS, MOST_PLAYS = 10, 1000
_SEARCHES = Rate(120, 60)
_WAITING = asyncio.Semaphore(50)


def _board_game(request: WebRequest, page_key: str | None = None) -> tuple[Game, Viewer]:
    game = read_game(request)
    viewer = viewer_of(request, game) if page_key is None else viewer_with(request, game, page_key)
    check_has_board(game)
    return game, viewer


def open_for_analysis(request: WebRequest) -> tuple[Game, Viewer]:
    """Every search for best plays asks here first. Call it off the event loop."""
    game, viewer = _board_game(request)
    require_word_lists(request)
    check_open(game, viewer)
    return game, viewer


async def best(request: WebRequest) -> Response:
    rack = fields.string(request.query, "rack", "")
    row, limit = query_number(request, "row", MAX_ROWS), query_number(request, "limit", MOST_PLAYS)
    most = USUAL_PLAYS if limit is None else limit or MOST_PLAYS
    distinct, common = (
        fields.choice(request.query, name, ("true", "false"), "false") == "true"
        for name in ("distinct", "common")
    )

    def search(game: Game, viewer: Viewer) -> Search[Json]:
        plays = best_plays(game.state, viewer, rack, row, most, distinct=distinct, common=common)
        return partial(_listed, plays)

    return await _answer(request, search)


async def review(request: WebRequest) -> Response:
    try:
        return await _answer(request, lambda game, viewer: game_review(game.state, viewer))
    except (ClosedError, SignInError, AllowanceError) as cause:
        game, viewer = await blocking(_board_game, request)
        _SEARCHES.spend(request)
        found = await blocking(turns_only, game.state, viewer, cause)
        return json_response({"id": game.id, "seq": game.seq, **found})


async def review_page(request: WebRequest) -> Response:
    key = request.cookies.get(SEAT_COOKIE if "seat" in request.path_values else KEY_COOKIE, "")
    game, viewer = await blocking(_board_game, request, key)
    watches = not viewer.controls and is_key(watch_key(game.key), request.query.get("key", ""))
    settings = game.state.settings
    offered = (await blocking(request.state.rulesets_by_id)).get(settings.ruleset)
    config = {
        "key": key if viewer.controls else watch_key(game.key) if watches else None,
        "view": await blocking(game.view, viewer),
        "rules": offered.name if offered else settings.ruleset,
        "seats": [seat for seat in range(len(settings.players)) if seat != settings.computer_seat],
    }
    return await request.render(
        "games/review.html",
        config=config,
        catalogue=catalogue_for(request, game.game),
        back=watch_path(game) if watches else request.raw.path.removesuffix("/review"),
    )


async def reply(request: WebRequest) -> Response:
    """The game once the computer has moved, or else why it cannot."""
    served = served_games(request.state)
    if thinking := await blocking(lambda: served.computer.start_for(read_game(request))):
        await asyncio.shield(asyncio.wrap_future(thinking))
        served.wake(game_id(request))
    game = await blocking(read_game, request)

    return json_response(await blocking(game.view, viewer_of(request, game)))


async def _answer(request: WebRequest, search: Callable[[Game, Viewer], Search[Json]]) -> Response:
    worker = served_games(request.state).worker
    game, viewer = await blocking(open_for_analysis, request)
    _SEARCHES.spend(request)
    if _WAITING.locked():
        raise BusyError("analysis.busy")
    async with _WAITING:
        found = await asyncio.wrap_future(await blocking(worker.submit, search(game, viewer)))
    decider = await blocking(request.judge.decider, rules_of(game.state.settings))
    await spend_allowance(request, decider, _suggested_words(found))
    return json_response({"id": game.id, "seq": game.seq, **found})


def _suggested_words(found: Json) -> Iterator[str]:
    reviewed = (turn[key] for turn in found.get("turns", ()) for key in ("best", "missed_bonus"))
    players = found.get("players", ())
    chances = (chance for each in players for chance in each["chances"] + each["all_chances"])
    plays = filter(None, (*found.get("plays", ()), *reviewed, *chances))
    return (word["word"] for play in plays for word in play["words"])


def _listed(search: Search[Iterator[Json]], judge: Judge) -> Json:
    return {"plays": list(search(judge))}


ROUTES = [
    get("/api/games/{id}/best", best),
    get("/api/games/{id}/review", review),
    get("/api/games/{id}/reply", reply),
    get("/games/{id}/review", review_page),
    get("/games/{id}/seat/{seat}/review", review_page),
]
