"""Recomputing a record. It goes on after a fault, so that one mistake is reported once."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from lexicon.support.errors import SlovoError
from lexicon.support.messages import Language, Message
from rules.games.board.layout import Square
from rules.games.board.notation import lay, read_pieces, read_position, read_word
from rules.games.board.placement import check_placement, unseen
from rules.games.board.plays import Board, Play, Tile, score_play, value_of
from rules.games.board.settings import BoardSettings
from rules.games.gcg.reader import Move, Record, seats_of
from rules.games.referee import Json, RefusalError


class Remark(NamedTuple):
    line: int
    kind: str  # score, total, illegal, word; or note, which does not make the record wrong
    message: Message

    def to_dict(self, language: Language) -> Json:
        return {"line": self.line, "kind": self.kind, "message": self.message.text(language)}


@dataclass
class Checked:
    move: Move
    seat: int
    play: Play | None  # None if the word does not fit on the board
    withdrawn: bool = False


@dataclass
class Audit:
    settings: BoardSettings
    totals: list[int]  # as recorded
    scores: list[int]  # as computed
    plays: list[Checked] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    board: dict[Square, Tile] = field(default_factory=dict)

    def remark(self, move: Move, kind: str, key: str, /, **params: object) -> None:
        self.remarks.append(Remark(move.line, kind, Message(f"gcg.{key}", **params)))

    def refuse(self, move: Move, error: RefusalError) -> None:
        self.remarks.append(Remark(move.line, "illegal", error.cited))


def audit_record(record: Record, settings: BoardSettings) -> Audit:
    audit = Audit(settings, [0] * len(record.players), [0] * len(record.players))
    last_turn: Move | None = None
    for move, seat in zip(record.moves, seats_of(record), strict=True):
        recorded = move.points
        if move.kind == "play":
            due = _play(audit, move, seat)
        elif move.kind == "withdrawn":
            due, recorded = _withdrawal(audit, move, seat, last_turn)
        else:
            due = _other(audit, move)
        if move.kind in ("play", "pass", "exchange", "withdrawn"):
            last_turn = move
        before = audit.totals[seat]
        if move.total not in (before + recorded, before + due, audit.scores[seat] + due):
            audit.remark(move, "total", "wrong_total", recorded=move.total, due=before + due)
        audit.totals[seat] = move.total
        audit.scores[seat] += due
    return audit


def _play(audit: Audit, move: Move, seat: int) -> int:
    settings = audit.settings
    checked = Checked(move, seat, None)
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
    last.withdrawn = True
    for square in last.play.tiles if last.play else ():
        del audit.board[square]
    due = -(last.play.score if last.play else last.move.points)
    # Older files write +0, and reduce the total all the same.
    if move.points not in (0, due, -last.move.points):
        audit.remark(move, "score", "wrong_points", recorded=move.points, due=due)
    return due, move.points or -last.move.points


def _other(audit: Audit, move: Move) -> int:
    settings = audit.settings
    allowed = [0]
    if move.kind in ("bonus", "penalty"):
        return move.points
    if move.kind == "exchange":
        _check_bag(audit, move)
    if move.kind in ("leftovers", "went_out"):
        pieces = pieces_of(settings, move.tiles)
        if Counter(pieces) - unseen(settings, audit.board):
            audit.remark(move, "note", "leftovers_seen", tiles=repr(move.tiles))
        value = value_of(settings, pieces)
        if move.kind == "leftovers":
            allowed = [-value]
        elif settings.rules.leftovers != "subtract":
            # English records double the value where Czech ones take it off the opponent.
            allowed = [2 * value, value] if settings.game == "scrabble-en" else [value, 2 * value]
    if move.points in allowed:
        return move.points
    audit.remark(move, "score", "wrong_points", recorded=move.points, due=allowed[0])
    return allowed[0]


def _check_bag(audit: Audit, move: Move) -> None:
    settings = audit.settings
    in_racks = settings.rules.rack * max(2, len(audit.totals))
    left = max(0, unseen(settings, audit.board).total() - in_racks)
    if left < (needs := settings.rules.exchange_needs):
        audit.refuse(move, settings.refusal("bag_too_small", "exchange", needs=needs, left=left))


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


def pieces_of(settings: BoardSettings, text: str) -> list[str]:
    """The tiles of a recorded rack; none if it is a placeholder that names no tiles."""
    try:
        return read_pieces(text, ch="ch" in settings.tiles.points)
    except SlovoError:
        return []
