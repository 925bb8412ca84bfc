"""A game of Knister: each throw's sum goes into a free cell of every player's grid."""

from dataclasses import dataclass, replace

from rules.games import fields
from rules.games.knister.scoring import CELLS, EMPTY, SIDE, SUMS, Grid, total
from rules.games.referee import Adjustment, Json, Referee, RefusalError
from rules.games.seating import Seating, adjusted, refusal
from rules.games.seats import put

MOST_PLAYERS = 100  # the rulebook sets no limit; one screen does
CELL_NAMES = tuple(f"{column}{row + 1}" for row in range(SIDE) for column in "ABCDE")
_PLAY = "Průběh hry"


@dataclass(frozen=True)
class Knister:
    seating: Seating
    grids: tuple[Grid, ...]
    throws: tuple[int, ...] = ()
    dice: tuple[int, ...] = ()  # of the last throw, if we threw it
    waiting: tuple[int, ...] = ()  # the seats that have yet to write the last throw
    latest: tuple[int | None, ...] = ()  # the cell that each seat wrote last
    over: bool = False
    adjustments: tuple[Adjustment, ...] = ()

    @property
    def round(self) -> int:
        return len(self.throws) + (not self.waiting and not self.over)

    @property
    def thrower(self) -> int:
        return (self.round - 1) % len(self.grids)

    @property
    def scores(self) -> tuple[int, ...]:
        return adjusted(map(total, self.grids), self.adjustments)


class KnisterReferee(Referee[Knister]):
    def start(self, setup: Json) -> Knister:
        seating = Seating.of(setup, 1, MOST_PLAYERS)
        count = len(seating.players)
        return _next_round(Knister(seating, (EMPTY,) * count, latest=(None,) * count))

    def adjust(self, state: Knister, adjustment: Adjustment) -> Knister:
        return replace(state, adjustments=(*state.adjustments, adjustment))

    def mover(self, state: Knister, event: Json) -> int | None:
        if event.get("type") == "write":
            return _writer(state, event)
        return state.thrower if event.get("type") == "throw" else None

    def is_mid_turn(self, state: Knister) -> bool:
        return bool(state.waiting) and not state.seating.dealt

    def apply(self, state: Knister, event: Json) -> Knister:
        kind = fields.choice(event, "type", ("throw", "write", "end"))
        if state.over:
            raise RefusalError("table.over")
        if kind == "end":
            return replace(state, waiting=(), over=True)
        return _throw(state, event) if kind == "throw" else _write(state, event)


def _throw(state: Knister, event: Json) -> Knister:
    number = fields.integer(event, "sum", SUMS[0], SUMS[-1])
    if state.seating.dealt:
        raise RefusalError("table.we_throw")
    if state.waiting:
        names = ", ".join(state.seating.players[seat] for seat in state.waiting)
        raise refusal("knister.unwritten", _PLAY, number=state.throws[-1], players=names)
    return _announced(state, number)


def _writer(state: Knister, event: Json) -> int:
    return state.seating.seat(event, next(iter(state.waiting), 0))


def _write(state: Knister, event: Json) -> Knister:
    seat = _writer(state, event)
    cell = CELL_NAMES.index(fields.choice(event, "cell", CELL_NAMES))
    name, grid = state.seating.players[seat], state.grids[seat]
    if not state.waiting:
        raise refusal("table.throw_first", _PLAY)
    if seat not in state.waiting:
        raise refusal("knister.written", _PLAY, player=name)
    if grid[cell]:
        raise refusal("knister.taken", _PLAY, cell=CELL_NAMES[cell], number=grid[cell])
    state = replace(
        state,
        grids=put(state.grids, seat, put(grid, cell, state.throws[-1])),
        waiting=tuple(other for other in state.waiting if other != seat),
        latest=put(state.latest, seat, cell),
    )
    return state if state.waiting else _next_round(state)


def _next_round(state: Knister) -> Knister:
    if len(state.throws) == CELLS:
        return replace(state, over=True)
    if not state.seating.dealt:
        return state
    dice = tuple(state.seating.pips("die", len(state.throws), die) for die in range(2))
    return _announced(replace(state, dice=dice), sum(dice))


def _announced(state: Knister, number: int) -> Knister:
    return replace(state, throws=(*state.throws, number), waiting=tuple(state.seating.seats))
