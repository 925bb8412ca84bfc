"""Recomputing a record. It goes on after a fault, so that one mistake is reported once."""

from collections import Counter
from dataclasses import dataclass, field, replace

from lexicon.support.messages import Message
from rules.games.board.bag import UNKNOWN, TileSupply, deal
from rules.games.board.clock import fresh_clock
from rules.games.board.layout import Square
from rules.games.board.notation import lay, read_position, read_word
from rules.games.board.placement import check_placement
from rules.games.board.plays import Board, Play, Tile, score_play
from rules.games.board.settings import BoardSettings
from rules.games.board.state import State
from rules.games.gcg.ending import Ending, read_ending
from rules.games.gcg.reader import END_LINES, TURNS, Move, Record, pieces_of, seats_of
from rules.games.gcg.remarks import Remark, refused
from rules.games.referee import RefusalError


@dataclass
class Checked:
    move: Move
    seat: int
    play: Play | None  # None if the word does not fit on the board
    supply: TileSupply  # before it
    withdrawn: bool = False


@dataclass
class Audit:
    settings: BoardSettings
    totals: list[int]  # as recorded
    scores: list[int]  # as computed
    supply: TileSupply  # its tiles are only counted
    ending: Ending | None = None
    plays: list[Checked] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    board: dict[Square, Tile] = field(default_factory=dict)

    def remark(self, move: Move, kind: str, key: str, /, **params: object) -> None:
        self.remarks.append(Remark(move.line, kind, Message(f"gcg.{key}", **params)))

    def refuse(self, move: Move, error: RefusalError) -> None:
        self.remarks.append(refused(move.line, error))


def audit_record(record: Record, settings: BoardSettings) -> Audit:
    seats = len(record.players)
    audit = Audit(settings, [0] * seats, [0] * seats, deal(replace(settings, dealt=False), 0))
    last_turn: Move | None = None
    for move, seat in zip(record.moves, seats_of(record), strict=True):
        recorded = move.points
        if _is_too_late(audit, move):
            audit.remark(move, "illegal", "after_end")
            break
        if move.kind == "play":
            due = _play(audit, move, seat)
        elif move.kind == "withdrawn":
            due, recorded = _withdrawal(audit, move, seat, last_turn)
        elif move.kind in END_LINES:
            due = _end_line(audit, move, record)
        else:
            due = _other(audit, move)
        if move.kind in (*TURNS, "withdrawn"):
            last_turn = move
        before = audit.totals[seat]
        if move.total not in (before + recorded, before + due, audit.scores[seat] + due):
            audit.remark(move, "total", "wrong_total", recorded=move.total, due=before + due)
        audit.totals[seat] = move.total
        audit.scores[seat] += due
    for row in audit.ending.unwritten if audit.ending else ():
        if row.seat < seats:
            audit.scores[row.seat] += row.points
    if audit.ending:
        audit.totals = [total - audit.ending.surplus for total in audit.totals]
        audit.scores = [score - audit.ending.surplus for score in audit.scores]
    audit.remarks.sort(key=lambda remark: remark.line)
    return audit


def _is_too_late(audit: Audit, move: Move) -> bool:
    if audit.ending:
        return move.kind in (*TURNS, "withdrawn")
    # The play that goes out may still be withdrawn, and some programs write a pass after it.
    return () in audit.supply.racks and move.kind in ("play", "exchange")


def _play(audit: Audit, move: Move, seat: int) -> int:
    settings = audit.settings
    checked = Checked(move, seat, None, audit.supply)
    audit.plays.append(checked)
    try:
        tiles = tiles_of(settings, audit.board, move)
        checked.play = score_play(settings, audit.board, tiles)
        check_placement(settings, audit.board, tiles)
    except RefusalError as error:
        audit.refuse(move, error)
    if checked.play is None:
        return move.points
    audit.board.update(checked.play.tiles)
    laid = len(checked.play.tiles)
    if laid > (held := len(audit.supply.racks[seat])):
        audit.refuse(move, settings.refusal("too_many_tiles", "rack", count=held))
    audit.supply = audit.supply.without(seat, [UNKNOWN] * laid).drawn(seat, laid)
    _check_rack(audit, move, checked.play.tiles)
    if checked.play.score != move.points:
        sums = [word.arithmetic for word in checked.play.words]
        sums += [str(checked.play.bonus)] if checked.play.bonus else []
        audit.remark(
            move,
            "score",
            "wrong_play",
            play=f"{move.position} {move.tiles}",
            recorded=move.points,
            due=checked.play.score,
            arithmetic="; ".join(sums),
        )
    return checked.play.score


def _check_rack(audit: Audit, move: Move, tiles: Board) -> None:
    """Racks are often partial or placeholders, so only a full, varied one is worth a note."""
    settings = audit.settings
    rack = pieces_of(settings, move.rack)
    if len(rack) == settings.rules.rack and len(set(rack)) > 1 and _lacking(settings, move, tiles):
        audit.remark(move, "note", "not_from_rack", word=move.tiles, rack=repr(move.rack))


def _withdrawal(audit: Audit, move: Move, seat: int, last_turn: Move | None) -> tuple[int, int]:
    """The points that it takes off, as computed and as recorded."""
    last = audit.plays[-1] if audit.plays else None
    if last is None or last.move is not last_turn or last.seat != seat:
        audit.remark(move, "illegal", "nothing_withdrawn")
        return 0, move.points
    last.withdrawn, audit.supply = True, last.supply
    for square in last.play.tiles if last.play else ():
        del audit.board[square]
    due = -(last.play.score if last.play else last.move.points)
    # Older files write +0, and reduce the total all the same.
    if move.points not in (0, due, -last.move.points):
        audit.remark(move, "score", "wrong_points", recorded=move.points, due=due)
    return due, move.points or -last.move.points


def _end_line(audit: Audit, move: Move, record: Record) -> int:
    if audit.ending is None:
        if any(remark.kind == "illegal" for remark in audit.remarks):
            return move.points  # what is left cannot be told from such a board
        settings = replace(audit.settings, dealt=False)
        state = State(settings, 0, (), audit.board, audit.supply, 0, fresh_clock(0, 0))
        audit.ending = read_ending(record, state)
        audit.remarks += audit.ending.remarks
    return audit.ending.due[move.line]


def _other(audit: Audit, move: Move) -> int:
    if move.kind in ("bonus", "penalty"):
        return move.points
    settings, left = audit.settings, len(audit.supply.bag)
    if move.kind == "exchange" and left < (needs := settings.rules.exchange_needs):
        audit.refuse(move, settings.refusal("bag_too_small", "exchange", needs=needs, left=left))
    if move.points:
        audit.remark(move, "score", "wrong_points", recorded=move.points, due=0)
    return 0


def tiles_of(settings: BoardSettings, board: Board, move: Move) -> Board:
    """A play's new tiles. A bare CH is the tile, unless the rack or the points show C and H."""
    place, marks = read_position(move.position), read_word(move.tiles)
    joined = lay(settings, board, *place, marks)
    try:
        apart = lay(settings, board, *place, [mark._replace(form="[") for mark in marks])
    except RefusalError:
        return joined
    if apart == joined or "[CH]" in move.rack.upper():
        return joined
    from_rack = _lacking(settings, move, joined) and not _lacking(settings, move, apart)
    return apart if from_rack or score_play(settings, board, apart).score == move.points else joined


def _lacking(settings: BoardSettings, move: Move, tiles: Board) -> Counter[str]:
    return Counter(tile.piece for tile in tiles.values()) - Counter(pieces_of(settings, move.rack))
