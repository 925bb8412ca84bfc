"""How fast a visitor may add to games. The host and members are not limited here."""

from lexicon.support.recent import Recent
from rules.games.referee import MENDS, Json
from service.web.access.rate import Rate
from service.web.http.request import WebRequest

BYTES_OF_A_MOVE = 500  # a longer one counts as several
_MOVES = Rate(6000, 1200)
_MOST_OWED = 1000  # well below what an address can save up, so that it can always pay
_MENDS = Rate(300, 600)
_MOST_OWING = 10_000
# A move's size is known only once it is made, so it is counted with the address's next move.
_owed = Recent[str, int](_MOST_OWING)


def check_rate(request: WebRequest, move: Json) -> None:
    """Call it on the event loop, and `note_growth` once the move is made."""
    _MOVES.spend(request, 1 + _owed.get(request.address, 0))
    _owed.pop(request.address, None)
    if move.get("type") in MENDS:
        _MENDS.spend(request)


def note_growth(request: WebRequest, size: int) -> None:
    if extra := size // BYTES_OF_A_MOVE:
        _owed[request.address] = min(_owed.get(request.address, 0) + extra, _MOST_OWED)
