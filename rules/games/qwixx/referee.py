"""A turn of Qwixx: the throw, the white dice, a coloured die, and on the board the pawn."""

from dataclasses import replace

from rules.games import fields
from rules.games.chance import pick
from rules.games.qwixx.sheet import COLOURS, LOCKING, MOST_MISTHROWS, NUMBERS, Sheet
from rules.games.qwixx.state import MOST_STEPS, Cross, Ending, Qwixx
from rules.games.qwixx.track import Square
from rules.games.referee import POINTS, Adjustment, Json, Referee, RefusalError
from rules.games.seating import PIPS, Seating, refusal, whole_numbers
from rules.games.seats import put

LOCKS_TO_END = 2
_PLAY = "Průběh hry"
_PAWN = "On Board, 3. akce"


class QwixxReferee(Referee[Qwixx]):
    def start(self, setup: Json) -> Qwixx:
        seating = Seating.of(setup, 2, 4)
        count = len(seating.players)
        state = Qwixx(
            seating,
            sheets=(Sheet(),) * count,
            active=0 if seating.seed is None else pick(count, seating.seed, "first"),
            track=tuple(Square(*square) for square in setup.get("track", ())),
            stand_in=fields.flag(setup, "stand_in"),
            pawns=(0,) * count,
        )
        return _begin_turn(state)

    def adjust(self, state: Qwixx, adjustment: Adjustment) -> Qwixx:
        return replace(state, adjustments=(*state.adjustments, adjustment))

    def mover(self, state: Qwixx, event: Json) -> int | None:
        if event.get("type") in ("cross", "skip"):
            return state.seating.seat(event, state.active)
        return None if event.get("type") == "end" else state.active

    def is_mid_turn(self, state: Qwixx) -> bool:
        return state.phase not in ("throw", "over") and not state.seating.dealt

    def in_turn(self, state: Qwixx, event: Json) -> Json:
        by_turn = state.phase in ("colour", "pawn") and event["type"] != POINTS
        return event | {"player": None} if by_turn else event

    def apply(self, state: Qwixx, event: Json) -> Qwixx:
        kind = fields.choice(event, "type", ("throw", "cross", "skip", "move", "next", "end"))
        if state.over:
            raise RefusalError("table.over")
        if kind == "end":
            return _ended(state, "referee")
        if kind == "throw":
            return _throw(state, event)
        if state.phase == "throw":
            raise refusal("table.throw_first", _PLAY)
        if kind == "skip":
            return _skip(state, event)
        if kind == "next":
            return _close_action(state)
        return _cross(state, event) if kind == "cross" else _move(state, event)


def _throw(state: Qwixx, event: Json) -> Qwixx:
    dice = whole_numbers(event, "dice", 2 + len(COLOURS), 1, PIPS)
    if state.seating.dealt:
        raise RefusalError("table.we_throw")
    if state.phase != "throw":
        raise refusal("qwixx.turn_unfinished", _PLAY)
    if len(dice) != (wanted := 2 + len(state.open_colours)):
        section = LOCKING if state.locked else _PLAY
        raise refusal("qwixx.dice_count", section, wanted=wanted, given=len(dice))
    return _thrown(state, dice)


def _thrown(state: Qwixx, dice: list[int]) -> Qwixx:
    coloured = tuple(zip(state.open_colours, dice[2:], strict=True))
    return replace(state, phase="white", white=tuple(dice[:2]), coloured=coloured)


def _cross(state: Qwixx, event: Json) -> Qwixx:
    seat, colour = state.seating.seat(event, state.active), fields.choice(event, "colour", COLOURS)
    white_sum = sum(state.white) if state.phase == "white" else None
    if state.phase == "pawn":
        raise refusal("qwixx.pawn_now", _PAWN)
    cross = Cross(seat, colour, fields.integer(event, "number", NUMBERS[0], NUMBERS[-1], white_sum))
    if state.phase == "white" and state.has_crossed(seat):
        raise refusal("qwixx.one_cross", _PLAY, player=state.seating.players[seat])
    if state.phase == "colour" and seat != state.active:
        raise refusal("qwixx.active_only", _PLAY, player=state.seating.players[state.active])
    if colour not in state.locked and cross.number not in state.sums(colour):
        sums = " / ".join(map(str, state.sums(colour)))
        raise refusal(f"qwixx.not_{state.phase}_sum", _PLAY, number=cross.number, sums=sums)
    crossed = _with_cross(state, cross)
    return crossed if state.phase == "white" else _close_action(crossed)


def _skip(state: Qwixx, event: Json) -> Qwixx:
    """It binds nobody: it tells the active player, who closes the action, not to wait."""
    seat = state.seating.seat(event, state.active)
    if seat not in state.undecided:
        raise RefusalError("qwixx.nothing_to_skip", player=state.seating.players[seat])
    return replace(state, skipped=(*state.skipped, seat))


def _move(state: Qwixx, event: Json) -> Qwixx:
    steps = fields.integer(event, "steps", 1, MOST_STEPS)
    if not state.track:
        raise RefusalError("qwixx.no_board")
    if state.phase != "pawn":
        raise refusal("qwixx.pawn_later", _PAWN)
    if state.seating.seat(event, state.active) != state.active:
        raise refusal("qwixx.active_only", _PAWN, player=state.seating.players[state.active])
    if steps > len(reach := state.reach()):
        raise refusal("qwixx.past_the_end", _PAWN, free=len(reach))
    place = reach[steps - 1]
    if cross := state.cross_at(place):
        if objection := state.objection(cross):
            raise refusal("qwixx.cannot_stop", _PAWN, reason=objection.message)
        state = _with_cross(state, cross)
    if state.finisher is None and state.is_finish(place):
        state = replace(state, finisher=state.active)
    return _close_action(replace(state, pawns=put(state.pawns, state.active, place)))


def _with_cross(state: Qwixx, cross: Cross) -> Qwixx:
    if objection := state.objection(cross):
        raise objection
    sheet = state.sheets[cross.seat].with_cross(cross.colour, cross.number)
    sheets = put(state.sheets, cross.seat, sheet)
    return replace(state, sheets=sheets, crosses=(*state.crosses, cross))


def _close_action(state: Qwixx) -> Qwixx:
    """Rows lock only now, so that in the first action several players can lock at once."""
    locked = tuple(c for c in COLOURS if any(sheet.has_lock(c) for sheet in state.sheets))
    coloured = tuple(die for die in state.coloured if die[0] not in locked)
    state = replace(state, locked=locked, coloured=coloured)
    if len(locked) >= LOCKS_TO_END:
        return _ended(state, "locks")
    if state.phase == "white":
        return replace(state, phase="colour")
    if state.phase == "colour" and state.track:
        return replace(state, phase="pawn")
    return _close_turn(state)


def _close_turn(state: Qwixx) -> Qwixx:
    if not state.has_crossed(state.active):
        sheet = state.sheets[state.active]
        sheet = sheet._replace(misthrows=sheet.misthrows + 1)
        state = replace(state, sheets=put(state.sheets, state.active, sheet))
        if sheet.misthrows == MOST_MISTHROWS:
            return _ended(state, "misthrows")
    following = state.seating.left_of(state.active)
    if following == state.finisher:
        return _ended(state, "finish")
    return _begin_turn(replace(state, active=following, turn_number=state.turn_number + 1))


def _begin_turn(state: Qwixx) -> Qwixx:
    state = replace(state, phase="throw", white=(), coloured=(), crosses=(), skipped=())
    if not state.seating.dealt:
        return state
    names = ("white", "other white", *state.open_colours)
    return _thrown(state, [state.seating.pips("die", state.turn_number, name) for name in names])


def _ended(state: Qwixx, ending: Ending) -> Qwixx:
    return replace(state, phase="over", ending=ending)
