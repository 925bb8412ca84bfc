"""A move in words that anyone may read, and which moves a seat's own link may make."""

from lexicon.support.messages import Message
from rules.games.board.notation import position_in
from rules.games.board.plays import capitals
from rules.games.board.state import Phase, Row, State
from rules.games.history import Step


def row_words(row: Row) -> Message:
    """What happened, in a few words. It never tells which tiles were exchanged."""
    tiles = "" if row.kind == "exchange" else capitals(" ".join(row.pieces))
    kind = "corrected" if row.correction and row.kind == "play" else row.kind
    return Message(
        f"board.row_{kind}", words=_formed(row), tiles=tiles, count=len(row.pieces), note=row.note
    )


def step_words(step: Step[State]) -> Message:
    before, event = step.before, step.events[0]
    if step.type in ("challenge", "accept", "agree") and before.last:
        return Message(f"board.step_{step.type}", words=_formed(before.sheet[before.last.row]))
    if step.type == "decide":
        outcome = Message("board.valid" if event["valid"] else "board.invalid")
        return Message("board.step_decide", word=capitals(event["word"]), outcome=outcome)
    if step.type == "leftovers":
        tiles = capitals(" ".join(event["tiles"]))
        return Message("board.row_leftovers" if tiles else "board.step_no_leftovers", tiles=tiles)
    if step.type == "rack":
        return Message("analysis.step_rack", line=event["row"] + 1)
    if step.type in ("end", "withdraw"):
        return Message("board.step_end" if step.type == "end" else "board.row_withdrawn")
    row = step.after.sheet[len(before.sheet)]
    if not row.play:
        return row_words(row)
    word = row.play.words[0]
    position = position_in(before.settings, word.start, word.across)
    return Message("board.step_play", words=_formed(row), position=position, count=row.points)


def awaits_computer(state: State) -> bool:
    """It has the turn, or its only opponent has just gone out."""
    seat = state.settings.computer_seat
    if state.in_play or seat is None:
        return state.turn == seat
    opponent_is_out = state.last is not None and state.sheet[state.last.row].seat != seat
    return state.phase is Phase.ENDING and opponent_is_out and len(state.settings.players) == 2


def seat_may(state: State, type: str, seat: int) -> bool:
    """A player makes their own moves. The clock, other rulings and crosses are the referee's."""
    if type in ("play", "exchange", "pass", "announce"):
        return seat == state.turn
    if type == "resume":  # after an announcement of their own
        return seat == state.turn and state.clock.announced and not state.clock.paused
    if type == "hints":  # among people, they are the host's to give
        return bool(state.settings.computer)
    if type in ("accept", "agree"):  # with no referee, the players do it together
        return seat not in state.agreed
    if type == "leftovers":
        return state.phase is Phase.ENDING and state.leftovers[seat] is None
    opponent = state.last is not None and state.sheet[state.last.row].seat != seat
    lets_it_stand = type == "end" and state.phase is Phase.ENDING and state.settings.dealt
    return opponent and (type == "challenge" or lets_it_stand)


def _formed(row: Row) -> str:
    return capitals(", ".join(word.text for word in row.play.words)) if row.play else ""
