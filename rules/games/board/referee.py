"""Which event may come when, and what it does to the clock."""

from collections.abc import Callable
from dataclasses import replace

from lexicon.support.messages import Message
from rules.games import fields
from rules.games.board import challenges, ending, racks, turns
from rules.games.board.bag import deal, draw_for_first
from rules.games.board.clock import Clock, fresh_clock
from rules.games.board.settings import read_settings
from rules.games.board.state import Phase, Row, State
from rules.games.referee import CORRECT, Adjustment, Json, Referee, RefusalError

MAX_ROWS = 1000
_LATEST = 10**9
_CLOCK_EVENTS = ("pause", "resume", "announce")
_NOT_STEPS = (*_CLOCK_EVENTS, "hints")
_TURNS = ("play", "exchange", "pass")
_OF_THE_TURN = (*_TURNS, "timeout", "forfeit", "announce")
_OF_A_CHALLENGE = ("challenge", "decide", "accept", "agree", "withdraw")


def _work_clock(state: State, event: Json, now: float) -> State:
    if not state.settings.turn_seconds:
        raise RefusalError("board.no_clock")
    clock = state.clock
    if event["type"] == "pause":
        clock = clock._replace(paused=True)
    elif event["type"] == "announce":
        clock = clock._replace(announced=True)
    else:
        clock = clock._replace(paused=False, announced=False)
    return replace(state, clock=clock.released(now) if state.in_play else clock)


def _turn_on_hints(state: State, event: Json, now: float) -> State:
    """For the rest of the game: no undo or correction turns them off."""
    if not (state.settings.hints or state.settings.may_turn_on_hints):
        raise RefusalError("analysis.not_practice")
    return replace(state, settings=replace(state.settings, hints=True))


def _adjust(state: State, event: Json, now: float) -> State:
    """A challenge bonus or a time penalty, which only imported records have."""
    seat = fields.integer(event, "seat", 0, len(state.settings.players) - 1)
    return state.written(Row(seat, event["type"], fields.integer(event, "points", -9999, 9999)))


_IN_PLAY = (Phase.TURN, Phase.CORRECTION)
_EVENTS: dict[str, tuple[Callable[[State, Json, float], State], tuple[Phase, ...]]] = {
    "play": (turns.play, _IN_PLAY),
    "exchange": (turns.exchange, _IN_PLAY),
    "pass": (turns.pass_turn, _IN_PLAY),
    "timeout": (turns.time_out, _IN_PLAY),
    "forfeit": (turns.forfeit, _IN_PLAY),
    "challenge": (challenges.challenge, (*_IN_PLAY, Phase.ENDING)),
    "decide": (challenges.decide, (*_IN_PLAY, Phase.DECISION, Phase.ENDING)),
    "accept": (challenges.accept, tuple(Phase)),
    "agree": (challenges.agree, tuple(Phase)),
    "miscount": (challenges.miscount, (*_IN_PLAY, Phase.ENDING)),
    "withdraw": (challenges.withdraw, (Phase.TURN, Phase.ENDING)),
    "pause": (_work_clock, (*_IN_PLAY, Phase.DECISION)),
    "resume": (_work_clock, (*_IN_PLAY, Phase.DECISION)),
    "announce": (_work_clock, _IN_PLAY),
    "hints": (_turn_on_hints, (*_IN_PLAY, Phase.DECISION)),
    "end": (ending.end, (*_IN_PLAY, Phase.DECISION, Phase.ENDING)),
    "leftovers": (ending.enter_leftovers, (Phase.ENDING,)),
    "rack": (racks.add_rack, tuple(Phase)),
    "bonus": (_adjust, tuple(Phase)),
    "penalty": (_adjust, tuple(Phase)),
}


def check_moment(state: State, type: str) -> None:
    """Raises RefusalError if the game is in no phase for such an event."""
    if state.phase in _EVENTS[type][1]:
        return
    if state.in_play:
        raise state.settings.refusal("not_ended", "end")
    topic = "challenge" if state.phase is Phase.DECISION else "end"
    raise state.settings.refusal(f"refused_in_{state.phase}", topic)


def time_of(event: Json, default: float) -> float:
    at = event.get("at", default)
    if isinstance(at, bool) or not isinstance(at, int | float) or not 0 <= at <= _LATEST:
        raise fields.bad("at", at, Message("games.want_integer", low=0, high=_LATEST))
    return at


class BoardReferee(Referee[State]):
    def start(self, setup: Json) -> State:
        settings = read_settings(setup)
        first, lots = draw_for_first(settings)
        clock = fresh_clock(settings.turn_seconds, 0)
        return State(settings, first, lots, {}, deal(settings, first), turn=first, clock=clock)

    def apply(self, state: State, event: Json) -> State:
        type = fields.choice(event, "type", _EVENTS)
        now = time_of(event, state.moved_at)
        check_moment(state, type)
        if type not in ("end", "leftovers"):
            _check_room(state)
        if state.settings.dealt and type in _TURNS and state.clock.expired(now):
            raise state.settings.refusal("time_is_up", "clock")
        after = _EVENTS[type][0](state, event, now)
        if type in _NOT_STEPS:
            return after
        return replace(after, settings=state.settings, moved_at=now, amended=False)

    def is_step(self, event: Json) -> bool:
        automatic = event["type"] == "challenge" and event.get("automatic") is True
        # The computer's reply goes with the move that it answers, or undo would only repeat it.
        by_computer = event.get("computer") is True
        return event["type"] not in _NOT_STEPS and not automatic and not by_computer

    def restore(self, earlier: State, current: State, undo: Json) -> State:
        """The player has the time that was left at the move, or a full turn if none was."""
        now = time_of(undo, current.moved_at)
        earlier = replace(earlier, settings=current.settings, undone_at=now)
        if current.amended and _same_turn(earlier, current):
            return replace(earlier, clock=current.clock)
        return _going_on(earlier, earlier.clock.held(current.moved_at), current, now)

    def resume(self, state: State, current: State, event: Json) -> State:
        """A redo gives back the time left at the undo. A correction leaves the clock alone."""
        now = time_of(event, current.moved_at)
        state = replace(state, settings=current.settings)
        if event["type"] == CORRECT:
            state = replace(state, amended=True)
        if not state.amended:
            return _going_on(state, state.clock.held(current.undone_at), current, now)
        if _same_turn(state, current):
            return replace(state, clock=current.clock)
        return _going_on(state, fresh_clock(state.clock.allowed, now), current, now)

    def mover(self, state: State, event: Json) -> int | None:
        type, seats = event.get("type"), len(state.settings.players)
        if type in ("leftovers", "agree"):
            return fields.integer(event, "seat", 0, seats - 1, state.turn)
        if type == "miscount":
            return challenges.miscounter(state, event)
        return state.turn if type in _OF_THE_TURN else None

    def adjust(self, state: State, adjustment: Adjustment) -> State:
        seat = fields.integer({"player": adjustment.seat}, "player", 0, len(state.scores) - 1)
        _check_room(state)
        row = Row(seat, "adjusted", adjustment.points, note=adjustment.reason)
        return replace(state.noted(row), amended=True)

    def continues(self, began: str, state: State, event: Json) -> bool:
        """A play's challenge goes with it, and so does the correction that the challenge allows."""
        corrects = state.phase is Phase.CORRECTION and event["type"] in _OF_THE_TURN
        return began == "play" and (corrects or event["type"] in _OF_A_CHALLENGE)

    def in_turn(self, state: State, event: Json) -> Json:
        was_asked = event["type"] == "leftovers" and event.get("seat") == state.turn
        return event | {"seat": None} if was_asked else event

    def reapply(self, state: State, event: Json, first: State) -> State:
        """The event was in time when it was made, so it meets the clock that it met then."""
        if event["type"] in _CLOCK_EVENTS:
            return replace(state, clock=first.clock)
        if event["type"] == "hints":
            return state
        if event["type"] == "rack":
            return racks.add_rack_again(state, event, first)
        if event["type"] == "challenge":
            challenges.check_same_words(state, event)
        if self.is_step(event):
            state = replace(state, clock=first.clock)
        elif event.get("computer"):
            if event["type"] in _TURNS and state.turn != state.settings.computer_seat:
                raise RefusalError("games.other_mover")
            state = replace(state, clock=fresh_clock(state.clock.allowed, time_of(event, 0)))
        return self.apply(state, event)


def _check_room(state: State) -> None:
    if len(state.sheet) >= MAX_ROWS:
        raise RefusalError("board.sheet_full", limit=MAX_ROWS)


def _same_turn(one: State, other: State) -> bool:
    return (one.turn, one.phase) == (other.turn, other.phase)


def _going_on(state: State, clock: Clock, current: State, now: float) -> State:
    if not state.in_play:
        return state
    clock = clock._replace(left=clock.left or clock.allowed, paused=current.clock.paused)
    return replace(state, clock=clock.released(now))


REFEREE = BoardReferee()
