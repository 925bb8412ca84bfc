"""How much a visitor may add to games, and how fast. The host and members are not limited here."""

from lexicon.support.errors import SlovoError
from rules.games.referee import MENDS, Json
from service.games.game import Game
from service.web.access.rate import Rate
from service.web.http.request import WebRequest

MOST_EVENTS = 5000  # Knister for 100 players has 2,525
MOST_BYTES = 1_000_000
MOST_MENDS = 500
MOST_REPLAYED = 5000  # later moves that a game's corrections have played again
BYTES_OF_A_MOVE = 500  # a longer one counts as several
_MOVES = Rate(6000, 1200)
_MENDS = Rate(300, 600)
_MOST_OWING = 10_000
# A move's size is known only once it is made, so it is counted with the address's next move.
_owed: dict[str, int] = {}


def check_rate(request: WebRequest, move: Json) -> None:
    """Call it on the event loop, and `note_growth` once the move is made."""
    _MOVES.spend(request, 1 + _owed.get(request.address, 0))
    _owed.pop(request.address, None)
    if move.get("type") in MENDS:
        _MENDS.spend(request)


def note_growth(request: WebRequest, size: int) -> None:
    if extra := size // BYTES_OF_A_MOVE:
        _owed[request.address] = min(_owed.get(request.address, 0) + extra, MOST_EVENTS)
    if len(_owed) > _MOST_OWING:
        del _owed[next(iter(_owed))]


def check_size(game: Game, move: Json) -> None:
    if game.seq >= MOST_EVENTS or game.size >= MOST_BYTES:
        raise SlovoError("games.visitor_size", events=MOST_EVENTS, kilobytes=MOST_BYTES // 1000)
    is_mended_enough = game.mends >= MOST_MENDS or game.history.replayed >= MOST_REPLAYED
    if is_mended_enough and move.get("type") in MENDS:
        raise SlovoError("games.visitor_mends")
