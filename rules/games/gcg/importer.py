"""A record as a setup and events."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from lexicon.support.messages import Message
from rules.games.board.plays import BLANK, value_of
from rules.games.board.referee import REFEREE
from rules.games.board.settings import read_settings
from rules.games.board.state import Phase, State
from rules.games.board.turns import write_tiles
from rules.games.fields import MAX_NAME
from rules.games.gcg.audit import Remark, audit_record, pieces_of, tiles_of
from rules.games.gcg.reader import Move, Record, read_record, seats_of
from rules.games.gcg.writer import write_record
from rules.games.history import replay
from rules.games.referee import Json, MalformedError, RefusalError

_TURNS = ("play", "pass", "exchange")
_ENDINGS = ("leftovers", "went_out")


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


def import_record(record: Record, setup: Json) -> Imported:
    """Our own events if the record has them and its moves still agree; else those of its moves.

    A wrong score is recomputed and remarked on. An illegal move raises MalformedError.
    """
    remarks = []
    if record.setup is not None and (record.events or not record.moves):
        changed = _first_change(record, setup)
        if changed is None:
            return Imported(setup, [event for _, event in record.events], [])
        remarks.append(Remark(changed, "note", Message("gcg.edited")))
    seats = seats_of(record)
    setup = {**setup, "dealt": False, "first": seats[0] if seats else 0}
    settings = read_settings(setup)
    for move in record.moves:
        doubled = move.points == 2 * value_of(settings, pieces_of(settings, move.tiles)) != 0
        if move.kind == "went_out" and doubled and settings.rules.leftovers == "transfer":
            setup["rules"] = {**setup["rules"], "leftovers": "double"}
    events = _Translation(record, REFEREE.start(setup)).run(seats)
    return Imported(setup, events, remarks + audit_record(record, settings).remarks)


def _first_change(record: Record, setup: Json) -> int | None:
    """The first line whose move is not what the record's own events give."""
    history = replay(REFEREE, setup)
    for line, event in record.events:
        with _on_line(record, line):
            history = history.after(event)
    again = read_record(write_record(setup, (), history.state, "en"), record.name)
    for index, move in enumerate(record.moves):
        if index >= len(again.moves) or move[1:] != again.moves[index][1:]:
            return move.line
    if len(again.moves) > len(record.moves):
        return record.moves[-1].line if record.moves else 1
    return None


@contextmanager
def _on_line(record: Record, line: int) -> Iterator[None]:
    try:
        yield
    except (MalformedError, RefusalError) as error:
        cause = error.cited if isinstance(error, RefusalError) else error.message
        raise MalformedError("gcg.on_line", name=record.name, line=line, cause=cause) from None


class _Translation:
    """Referees the moves as it turns them into events, since each depends on the board so far."""

    def __init__(self, record: Record, state: State) -> None:
        self.record = record
        self.state = state
        self.events: list[Json] = []

    def run(self, seats: Sequence[int]) -> list[Json]:
        moves = list(zip(self.record.moves, seats, strict=True))
        endings = [(move, seat) for move, seat in moves if move.kind in _ENDINGS]
        last_turn = max((move.line for move, _ in moves if move.kind in _TURNS), default=0)
        for move, seat in moves:
            with _on_line(self.record, move.line):
                if move.kind in _TURNS:
                    self._turn(move, seat, may_end=bool(endings) and move.line == last_turn)
                elif move.kind == "withdrawn":
                    self._add({"type": "withdraw"})
                elif move.kind not in _ENDINGS:
                    self._add({"type": move.kind, "seat": seat, "points": move.points})
                elif move is endings[0][0]:
                    self._end(endings)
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
        if move.kind == "play":
            event["tiles"] = write_tiles(tiles_of(state.settings, state.board, move))
        elif move.kind == "exchange":
            count = int(move.tiles) if move.tiles.isdecimal() else len(move.tiles)
            event |= {"tiles": self._pieces(move.tiles), "count": count}
        elif not may_end and REFEREE.apply(state, event).ending:
            event["type"] = "forfeit"  # GCG writes a lost turn as a pass, and this game went on
        self._add(event)

    def _end(self, endings: Sequence[tuple[Move, int]]) -> None:
        seats = range(len(self.state.settings.players))
        held = {seat: self._pieces(m.tiles) for m, seat in endings if m.kind == "leftovers"}
        for move, out in endings:
            if move.kind == "went_out" and not held:
                others = [seat for seat in seats if seat != out]
                if len(others) > 1:
                    raise MalformedError("gcg.whose_leftovers")
                held[others[0]] = self._pieces(move.tiles)
        counted = [len(held.get(seat, ())) for seat in seats] == [
            *map(len, self.state.supply.racks)
        ]
        if self.state.phase is not Phase.ENDING or not counted:
            self._add({"type": "end"})
        while self.state.phase is Phase.ENDING:
            seat = self.state.turn
            self._add({"type": "leftovers", "seat": seat, "tiles": held.get(seat, [])})

    def _pieces(self, text: str) -> list[str]:
        """None at all if any is not in the set: such a rack is only a placeholder."""
        settings = self.state.settings
        pieces = pieces_of(settings, text)
        known = all(piece == BLANK or piece in settings.tiles.points for piece in pieces)
        return pieces if known else []
