"""A record's end lines: who went out, who was left with what, and what that is worth."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from lexicon.support.messages import Message
from rules.games.board.bag import in_order
from rules.games.board.ending import enter_leftovers, stop_play
from rules.games.board.notation import write_pieces
from rules.games.board.placement import unseen
from rules.games.board.plays import value_of
from rules.games.board.state import Phase, Row, State
from rules.games.gcg.reader import END_LINES, TURNS, Move, Record, pieces_of, seats_of
from rules.games.gcg.remarks import Remark, refused
from rules.games.referee import MalformedError, RefusalError


@dataclass
class Ending:
    method: str  # as Rules.leftovers
    held: dict[int, list[str]] = field(default_factory=dict)  # by seat, where it is known
    due: dict[int, int] = field(default_factory=dict)  # the points of each line, by its number
    unwritten: list[Row] = field(default_factory=list)  # what the record has no line for
    remarks: list[Remark] = field(default_factory=list)
    surplus: int = 0  # of each total, where our own export has doubled the leftovers


def read_ending(record: Record, state: State) -> Ending:
    """`state` is the game after its last turn, with the tiles off the board only counted."""
    return _Reader(record, state).read()


class _Reader:
    def __init__(self, record: Record, state: State) -> None:
        self.state, self.settings = state, state.settings
        self.moves = list(zip(record.moves, seats_of(record), strict=True))
        self.lines = [(move, seat) for move, seat in self.moves if move.kind in END_LINES]
        self.last_line = self.lines[-1][0].line
        self.counts = [len(rack) for rack in state.supply.racks]
        # Our own record may say that the referee ended the game, and then no tiles were counted.
        self.by_referee = any(event.get("type") == "end" for _, event in record.events)
        self.is_own = record.setup is not None
        self.ending = Ending(self.settings.rules.leftovers)

    def read(self) -> Ending:
        ending = self.ending
        ending.due = {move.line: move.points for move, _ in self.lines}  # unless we know better
        if self._lines_are_possible():
            self._take_lines()
            self._find_the_rest()
            self._choose_method()
            if settled := self._settled():
                self._compare(settled)
                self._restore_method(settled)
        return ending

    def _remark(self, line: int, kind: str, key: str, /, **params: object) -> None:
        self.ending.remarks.append(Remark(line, kind, Message(f"gcg.{key}", **params)))

    def _lines_are_possible(self) -> bool:
        seen = set()
        for move, seat in self.lines:
            name, count, bag = self.settings.players[seat], self.counts[seat], self.state.supply.bag
            if seat in seen:
                self._remark(move.line, "illegal", "ended_twice", name=name)
            elif move.kind == "went_out" and count and not self.by_referee:
                self._remark(move.line, "illegal", "not_out", name=name, held=count, bag=len(bag))
            elif move.kind == "leftovers" and not count and move.tiles:
                self._remark(move.line, "illegal", "is_out", name=name)
            seen.add(seat)
        return not self.ending.remarks

    def _take_lines(self) -> None:
        held = self.ending.held
        held |= {seat: [] for seat, count in enumerate(self.counts) if not count}
        for move, seat in self.lines:
            if move.kind == "went_out":
                held[seat] = []
            elif pieces := pieces_of(self.settings, move.tiles):
                self._hold(move, seat, pieces)
        for move, _ in self.lines:
            rest = Counter(pieces_of(self.settings, move.tiles)) - self._claimed()
            if move.kind == "went_out" and rest and len(self._unknown()) == 1:
                self._hold(move, self._unknown()[0], list(rest.elements()))

    def _hold(self, move: Move, seat: int, pieces: list[str]) -> None:
        self.ending.held[seat] = pieces
        if len(pieces) != self.counts[seat] and not self.by_referee:
            name, due = self.settings.players[seat], self.counts[seat]
            self._remark(
                move.line, "note", "leftovers_count", name=name, due=due, given=len(pieces)
            )

    def _find_the_rest(self) -> None:
        """Where no line names a player's tiles, the board or their last pass may."""
        held = self.ending.held
        for seat in self._unknown():
            turns = [m for m, s in self.moves if s == seat and m.kind in (*TURNS, "withdrawn")]
            kept = turns[-1].rack if turns and turns[-1].kind in ("pass", "withdrawn") else ""
            rack = pieces_of(self.settings, kept)
            is_placeholder = len(rack) > 2 and len(set(rack)) == 1
            if self.by_referee:
                held[seat] = []
            elif len(rack) == self.counts[seat] and not is_placeholder and self._can_remain(rack):
                held[seat] = rack
        if len(unknown := self._unknown()) == 1:
            rest = self._unclaimed()
            if rest.total() == self.counts[unknown[0]]:
                held[unknown[0]] = list(rest.elements())

    def _choose_method(self) -> None:
        """English records double the value where Czech ones take it off the opponent."""
        if self.ending.method != "transfer" or [m.kind for m, _ in self.lines] != ["went_out"]:
            return
        move = self.lines[0][0]
        value = value_of(self.settings, pieces_of(self.settings, move.tiles))
        if self.settings.game == "scrabble-en":
            doubled = move.points != value or not value
        else:
            doubled = move.points == 2 * value != 0
        if doubled:
            self.ending.method = "double"

    def _settled(self) -> State | None:
        """The referee does the sums, as in a live game."""
        rules = self.settings.rules._replace(leftovers=self.ending.method)
        state = replace(self.state, settings=replace(self.settings, rules=rules))
        state = stop_play(state, "referee", 0)
        lines = {seat: move.line for move, seat in self.lines}
        for seat, pieces in self.ending.held.items():
            try:
                if state.leftovers[seat] is None:
                    state = enter_leftovers(state, {"seat": seat, "tiles": pieces}, 0)
            except (MalformedError, RefusalError) as error:
                cause = refused(0, error).message
                line, tiles = lines.get(seat, self.last_line), self._written(pieces)
                self._remark(line, "illegal", "leftovers_seen", tiles=tiles, cause=cause)
                return None
        if state.phase is not Phase.OVER:
            names = ", ".join(self.settings.players[seat] for seat in self._unknown())
            self._remark(self.last_line, "note", "whose_leftovers", names=names)
            self.ending.due = dict.fromkeys(self.ending.due, 0)
            return None
        return state

    def _compare(self, settled: State) -> None:
        rows: Mapping[int, Row] = {row.seat: row for row in settled.sheet}
        for move, seat in self.lines:
            due = self.ending.due[move.line] = rows[seat].points if seat in rows else 0
            if move.points != due:
                self._remark(move.line, "score", "wrong_points", recorded=move.points, due=due)
        written = {seat for _, seat in self.lines}
        self.ending.unwritten = [r for r in settled.sheet if r.seat not in written and r.points]
        someone_out = [] in self.ending.held.values()
        for row in self.ending.unwritten:
            self._remark(
                self.last_line,
                # After a game that was passed out, Quackle writes one player's line only.
                "score" if someone_out else "note",
                "line_missing" if someone_out else "nobody_out",
                name=self.settings.players[row.seat],
                tiles=self._written(list(row.pieces)),
                points=row.points,
                clause=self.settings.refusal("leftovers_count", "leftovers").clause,
            )

    def _restore_method(self, settled: State) -> None:
        """Our own export doubles the leftovers only for other programs' sake."""
        if self.is_own and self.ending.method != self.settings.rules.leftovers:
            self.ending.method = self.settings.rules.leftovers
            self.ending.surplus = sum(r.points for r in settled.sheet if r.kind == "went_out") // 2

    def _unknown(self) -> list[int]:
        return [seat for seat in range(len(self.counts)) if seat not in self.ending.held]

    def _claimed(self) -> Counter[str]:
        return Counter(piece for pieces in self.ending.held.values() for piece in pieces)

    def _unclaimed(self) -> Counter[str]:
        return unseen(self.settings, self.state.board) - self._claimed()

    def _can_remain(self, pieces: list[str]) -> bool:
        return not Counter(pieces) - self._unclaimed()

    def _written(self, pieces: list[str]) -> str:
        return write_pieces(in_order(pieces), ch="ch" in self.settings.tiles.points)
