"""A record as a setup and events."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from lexicon.support.messages import Message
from rules.games.board.plays import BLANK
from rules.games.board.referee import REFEREE
from rules.games.board.settings import read_settings
from rules.games.board.state import Phase, State
from rules.games.board.turns import write_tiles
from rules.games.fields import MAX_NAME
from rules.games.gcg.audit import Audit, audit_record, tiles_of
from rules.games.gcg.ending import Ending
from rules.games.gcg.reader import (
    END_LINES,
    NO_RACK,
    TURNS,
    Move,
    Record,
    pieces_of,
    read_move,
    seats_of,
)
from rules.games.gcg.remarks import Remark, refused
from rules.games.gcg.writer import portable_rows, sheet_lines, with_one_end_line
from rules.games.history import replay
from rules.games.referee import Json, MalformedError, RefusalError


class IllegalRecordError(MalformedError):
    """A line that no game can have."""

    @property
    def remark(self) -> Remark:
        params: Json = dict(self.message.params)
        return Remark(params["line"], "illegal", params["cause"])


class Imported(NamedTuple):
    setup: Json
    events: list[Json]
    remarks: list[Remark]


def player_names(record: Record) -> list[str]:
    """Names that a game accepts: short, plain, different, and at least two."""
    names: list[str] = []
    for seat in range(max(2, len(record.players))):
        given = record.players[seat].name if seat < len(record.players) else ""
        name = " ".join("".join(c if c.isprintable() else " " for c in given).split())[:MAX_NAME]
        while not name.strip() or name.casefold() in map(str.casefold, names):
            name = f"{name} {seat + 1}".strip()[-MAX_NAME:]
        names.append(name.strip())
    return names


def check_record(record: Record, setup: Json) -> Audit:
    """The audit, which never passes a record that cannot be imported."""
    audit = audit_record(record, read_settings(setup))
    try:
        import_record(record, setup)
    except IllegalRecordError as error:
        if all(remark.kind != "illegal" for remark in audit.remarks):
            audit.remarks = sorted([*audit.remarks, error.remark], key=lambda remark: remark.line)
    return audit


def import_record(record: Record, setup: Json) -> Imported:
    """Our own events if the record has them and its moves still agree; else those of its moves.

    A wrong score is recomputed and remarked on. An illegal move raises IllegalRecordError.
    """
    remarks = []
    if record.setup is not None and (record.events or not record.moves):
        changed = _first_change(record, setup)
        if changed is None:
            return Imported(setup, [event for _, event in record.events], [])
        remarks.append(Remark(changed, "note", Message("gcg.edited")))
    audit = audit_record(record, read_settings(setup))
    for remark in audit.remarks:
        if remark.kind == "illegal":
            raise _illegal(record, remark)
    seats = seats_of(record)
    setup = {**setup, "dealt": False, "first": seats[0] if seats else 0}
    setup.pop("crosses", None)  # the turns that they cost are written as passes
    if audit.ending:
        setup["rules"] = {**setup["rules"], "leftovers": audit.ending.method}
    translation = _Translation(record, REFEREE.start(setup))
    events = translation.run(seats, audit.ending)
    remarks += [*audit.remarks, *_rescored(record, audit.totals, translation.state)]
    return Imported(setup, events, remarks)


def _rescored(record: Record, totals: Sequence[int], state: State) -> Iterator[Remark]:
    for name, recorded, stored in zip(state.settings.players, totals, state.scores, strict=False):
        if stored != recorded:
            message = Message("gcg.rescored", name=name, recorded=recorded, stored=stored)
            yield Remark(record.moves[-1].line, "note", message)


def _first_change(record: Record, setup: Json) -> int | None:
    """The first line whose move is not what the record's own events give."""
    history = replay(REFEREE, setup)
    for line, event in record.events:
        with _on_line(record, line):
            history = history.after(event)
    changes = []
    portable = portable_rows(history.state.sheet)
    # Earlier versions wrote both end lines, and the first one the sheet row by row.
    for rows in (with_one_end_line(history.state, portable), portable, history.state.sheet):
        lines = sheet_lines(history.state, rows, "en")
        change = _first_difference(record.moves, [*filter(None, map(read_move, lines))])
        if change is None:
            return None
        changes.append(change)
    return max(changes)


def _first_difference(moves: Sequence[Move], due: Sequence[Move]) -> int | None:
    for index, move in enumerate(moves):
        if index >= len(due):
            return move.line
        rack = move.rack if move.rack not in ("", NO_RACK) else due[index].rack
        if move._replace(line=0, rack=rack) != due[index]:
            return move.line
    if len(due) > len(moves):
        return moves[-1].line if moves else 1
    return None


def _illegal(record: Record, remark: Remark) -> IllegalRecordError:
    return IllegalRecordError(
        "gcg.on_line", name=record.name, line=remark.line, cause=remark.message
    )


@contextmanager
def _on_line(record: Record, line: int) -> Iterator[None]:
    try:
        yield
    except (MalformedError, RefusalError) as error:
        raise _illegal(record, refused(line, error)) from None


class _Translation:
    """Referees the moves as it turns them into events, since each depends on the board so far."""

    def __init__(self, record: Record, state: State) -> None:
        self.record = record
        self.state = state
        self.events: list[Json] = []

    def run(self, seats: Sequence[int], ending: Ending | None) -> list[Json]:
        moves = self.record.moves
        last_turn = max((move.line for move in moves if move.kind in TURNS), default=0)
        for move, seat in zip(moves, seats, strict=True):
            with _on_line(self.record, move.line):
                if move.kind in TURNS:
                    self._turn(move, seat, may_end=bool(ending) and move.line == last_turn)
                elif move.kind == "withdrawn":
                    self._add({"type": "withdraw"})
                elif move.kind not in END_LINES:
                    self._add({"type": move.kind, "seat": seat, "points": move.points})
                elif ending and move.line == min(ending.due):
                    self._end(ending)
        return self.events

    def _add(self, event: Json) -> None:
        self.state = REFEREE.apply(self.state, event)
        self.events.append(event)

    def _turn(self, move: Move, seat: int, *, may_end: bool) -> None:
        if move.kind == "pass" and self.state.phase is Phase.ENDING:
            return  # some programs write one after the play that goes out
        if self.state.phase is Phase.CORRECTION and (seat, move.kind) != (self.state.turn, "play"):
            self._add({"type": "forfeit"})
            if move.kind == "pass" and seat != self.state.turn:
                return
        while self.state.in_play and self.state.turn != seat:
            self._add({"type": "forfeit"})  # the record leaves out a turn
        state = self.state
        event: Json = {"type": move.kind, "rack": self._pieces(move.rack)}
        is_short = len(event["rack"]) < len(state.supply.racks[seat])
        if self.record.setup is not None and move.kind != "play" and is_short:
            event["rack"] = []  # our own export only filled the field
        if move.kind == "play":
            event["tiles"] = write_tiles(tiles_of(state.settings, state.board, move))
        elif move.kind == "exchange":
            count = int(move.tiles) if move.tiles.isdecimal() else len(move.tiles)
            event |= {"tiles": self._pieces(move.tiles), "count": count}
        elif not may_end and REFEREE.apply(state, event).ending:
            event["type"] = "forfeit"  # GCG writes a lost turn as a pass, and this game went on
        self._add(event)

    def _end(self, ending: Ending) -> None:
        racks = self.state.supply.racks
        counted = all(len(pieces) == len(racks[seat]) for seat, pieces in ending.held.items())
        if self.state.phase is not Phase.ENDING or not counted:
            self._add({"type": "end"})
        for seat, pieces in sorted(ending.held.items()):
            if self.state.leftovers[seat] is None:
                self._add({"type": "leftovers", "seat": seat, "tiles": pieces})

    def _pieces(self, text: str) -> list[str]:
        """None at all if any is not in the set: such a rack is only a placeholder."""
        settings = self.state.settings
        pieces = pieces_of(settings, text)
        known = all(piece == BLANK or piece in settings.tiles.points for piece in pieces)
        return pieces if known else []
