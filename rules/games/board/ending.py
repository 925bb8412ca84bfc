"""The end of a game, and its leftovers."""

from collections import Counter
from dataclasses import replace

from rules.games import fields
from rules.games.board.bag import Pieces, in_order
from rules.games.board.placement import check_supply, unseen
from rules.games.board.plays import value_of
from rules.games.board.state import Phase, Row, State
from rules.games.referee import Json, RefusalError
from rules.games.seats import put


def stop_play(state: State, ending: str, now: float) -> State:
    """No more turns. A dealt game is settled at once, unless its last play can be challenged."""
    leftovers = tuple(None if rack else () for rack in state.supply.racks)
    clock = state.clock.held(now)
    state = replace(state, phase=Phase.ENDING, ending=ending, leftovers=leftovers, clock=clock)
    if state.settings.dealt and ending != "out":
        return _settled(replace(state, leftovers=state.supply.racks))
    return _next_leftover(state)


def end(state: State, event: Json, now: float) -> State:
    """The referee ends the game; or, after a dealt game's last play, lets that play stand."""
    state = replace(state, last=None, agreed=frozenset())
    if state.phase is Phase.ENDING and state.settings.dealt:
        return _settled(replace(state, leftovers=state.supply.racks))
    return stop_play(state, "referee", now)


def enter_leftovers(state: State, event: Json, now: float) -> State:
    settings = state.settings
    if settings.dealt:
        raise RefusalError("board.leftovers_known")
    seat = fields.integer(event, "seat", 0, len(settings.players) - 1, state.turn)
    pieces = in_order(
        [piece.lower() for piece in fields.strings(event, "tiles", settings.rules.rack)]
    )
    held = len(state.supply.racks[seat])
    # The referee's own ending is the way out when the box is short of a tile, so it counts none.
    if len(pieces) != held and state.ending != "referee":
        name = settings.players[seat]
        raise settings.refusal(
            "leftovers_count", "leftovers", name=name, count=held, given=len(pieces)
        )
    leftovers = put(state.leftovers, seat, None)
    check_supply(settings, _unclaimed(replace(state, leftovers=leftovers)), pieces)
    return _next_leftover(replace(state, leftovers=put(leftovers, seat, pieces), last=None))


def inferred_leftovers(state: State) -> Pieces | None:
    """What the last player to be asked must hold, if the bag is empty."""
    if state.supply.bag or state.leftovers.count(None) != 1:
        return None
    return in_order(list(_unclaimed(state).elements()))


def _unclaimed(state: State) -> Counter[str]:
    claimed = Counter(piece for pieces in state.leftovers for piece in pieces or ())
    return unseen(state.settings, state.board) - claimed


def _next_leftover(state: State) -> State:
    if None in state.leftovers:
        return replace(state, turn=state.leftovers.index(None))
    return _settled(state)


def _settled(state: State) -> State:
    settings, method = state.settings, state.settings.rules.leftovers
    racks = [pieces or () for pieces in state.leftovers]
    someone_out = racks.count(()) == 1
    for seat, pieces in enumerate(racks):
        if pieces and not (method == "double" and someone_out):
            state = state.written(
                Row(seat, "leftovers", -value_of(settings, pieces), pieces=pieces)
            )
    if someone_out and method != "subtract":
        pieces = tuple(piece for rack in racks for piece in rack)
        points = value_of(settings, pieces) * (2 if method == "double" else 1)
        state = state.written(Row(racks.index(()), "went_out", points, pieces=pieces))
    return replace(state, phase=Phase.OVER, last=None)
