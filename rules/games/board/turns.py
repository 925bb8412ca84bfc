"""What a player can do with a turn, and how a turn is lost."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from rules.games import fields
from rules.games.board.bag import UNKNOWN, Pieces, deal
from rules.games.board.ending import stop_play
from rules.games.board.layout import COLUMNS, Square
from rules.games.board.placement import check_placement, piece_name
from rules.games.board.plays import BLANK, Board, Play, Tile, capitals, score_play
from rules.games.board.state import LastPlay, Phase, Row, State
from rules.games.referee import Json, MalformedError, RefusalError

_MOST_TILES = len(COLUMNS)


def read_tiles(event: Json) -> Board:
    tiles = {}
    for item in fields.items(event, "tiles", _MOST_TILES):
        given = fields.mapping({"tiles": item}, "tiles")
        row, column = (
            fields.integer(given, axis, 0, _MOST_TILES - 1) for axis in ("row", "column")
        )
        square = Square(row, column)
        if square in tiles:
            raise MalformedError("board.square_twice", square=square)
        tiles[square] = Tile(fields.string(given, "letter").lower(), fields.flag(given, "blank"))
    return tiles


def write_tiles(tiles: Board) -> list[Json]:
    return [{**square._asdict(), **tile._asdict()} for square, tile in sorted(tiles.items())]


def try_play(state: State, tiles: Board) -> Play:
    """The play with its score, if the rules allow it. It takes no account of the player's rack."""
    check_placement(state.settings, state.board, tiles)
    held = len(state.supply.racks[state.turn])
    if len(tiles) > held:
        raise state.settings.refusal("too_many_tiles", "rack", count=held)
    play = score_play(state.settings, state.board, tiles)
    for word in play.words:
        if word.text in state.rejected:
            raise state.settings.refusal("same_correction", "challenge", word=capitals(word.text))
    return play


def play(state: State, event: Json, now: float) -> State:
    tiles = read_tiles(event)
    made = try_play(state, tiles)
    seat = state.turn
    pieces = _from_rack(state, [tile.piece for tile in tiles.values()])
    supply = state.supply.without(seat, pieces).drawn(seat, len(pieces))
    correction = state.phase is Phase.CORRECTION
    row = Row(seat, "play", made.score, play=made, correction=correction, rack=_rack(state, event))
    last = LastPlay(len(state.sheet), state.supply)
    board = {**state.board, **tiles}
    state = replace(state.written(row), board=board, supply=supply, last=last, passes=0)
    return state.next_turn(now) if supply.racks[seat] else stop_play(state, "out", now)


def exchange(state: State, event: Json, now: float) -> State:
    settings = state.settings
    if state.phase is Phase.CORRECTION:
        raise settings.refusal("exchange_in_correction", "challenge")
    if len(state.supply.bag) < settings.rules.exchange_needs:
        needs, left = settings.rules.exchange_needs, len(state.supply.bag)
        raise settings.refusal("bag_too_small", "exchange", needs=needs, left=left)
    named = [piece.lower() for piece in fields.strings(event, "tiles", _MOST_TILES, [])]
    if settings.dealt and not named:
        raise MalformedError("board.name_the_tiles")
    count = len(named) or fields.integer(event, "count", 0, 1000)
    held = len(state.supply.racks[state.turn])
    if not 1 <= count <= held:
        raise settings.refusal("exchange_count", "exchange", held=held)
    pieces = tuple(_checked(state, named) or [UNKNOWN] * count)
    supply = state.supply.exchanged(settings, state.turn, _from_rack(state, pieces))
    row = Row(state.turn, "exchange", pieces=pieces, rack=_rack(state, event))
    return replace(state.written(row), supply=supply, last=None, passes=0).next_turn(now)


def pass_turn(state: State, event: Json, now: float) -> State:
    if state.phase is Phase.CORRECTION:
        return forfeit(state, event, now)
    settings = state.settings
    row = Row(state.turn, "pass", rack=_rack(state, event))
    state = replace(state.written(row), last=None, passes=state.passes + 1)
    if state.passes < settings.rules.pass_rounds * len(settings.players):
        return state.next_turn(now)
    state = state.next_seat(now)
    if settings.rules.new_deal and not state.board:
        supply = deal(settings, state.turn, state.supply.shakes)
        return replace(state.written(Row(state.turn, "deal")), supply=supply, passes=0)
    return stop_play(state, "passes", now)


def forfeit(state: State, event: Json, now: float) -> State:
    """A turn lost, which is not a declared pass."""
    return _lost(state, "forfeit", event).next_turn(now)


def time_out(state: State, event: Json, now: float) -> State:
    settings = state.settings
    if not settings.turn_seconds:
        raise RefusalError("board.no_clock")
    # At a real table the referee's word is enough: they may be timing it with their own watch.
    if settings.dealt and not state.clock.expired(now):
        raise settings.refusal("time_remains", "clock", seconds=round(state.clock.left_at(now)))
    state = _lost(state, "timeout", event)
    seats = len(settings.players)
    deserted = settings.dealt and [row.kind for row in state.sheet[-seats:]] == ["timeout"] * seats
    return state.next_turn(now, paused=deserted)


def _lost(state: State, kind: str, event: Json) -> State:
    correction = state.phase is Phase.CORRECTION
    row = Row(state.turn, kind, correction=correction, rack=_rack(state, event))
    return replace(state.written(row), last=None, passes=0)


def _from_rack(state: State, pieces: Sequence[str]) -> Sequence[str]:
    """The pieces as the supply knows them."""
    if not state.settings.dealt:
        return [UNKNOWN] * len(pieces)
    for piece in Counter(pieces) - Counter(state.supply.racks[state.turn]):
        raise state.settings.refusal("not_in_rack", "rack", tile=piece_name(piece))
    return pieces


def _rack(state: State, event: Json) -> Pieces:
    """A dealt rack, or the one that an imported record states."""
    if state.settings.dealt:
        return state.supply.racks[state.turn]
    return tuple(_checked(state, fields.strings(event, "rack", _MOST_TILES, [])))


def _checked(state: State, pieces: list[str]) -> list[str]:
    for piece in pieces:
        if piece != BLANK and piece not in state.settings.tiles.points:
            raise state.settings.refusal("no_such_tile", "tiles", tile=capitals(piece))
    return pieces
