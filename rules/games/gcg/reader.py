"""A record's lines, as real files write them. Nothing is refereed here."""

import json
import re
from collections.abc import Iterable
from typing import NamedTuple

from rules.games.board.notation import POSITION, read_pieces, read_word
from rules.games.board.settings import BoardSettings
from rules.games.referee import Json, MalformedError

MAX_BYTES = 5_000_000
MAX_MOVES = 2000
_MAX_EVENTS = 20_000
# Our own pragmas carry what GCG cannot say. They follow a note, so other programs skip them.
FORMAT = 1
SETUP, EVENT = "slovo-setup", "slovo-event"
NO_RACK = "_"  # as Quackle writes it
TURNS = ("play", "pass", "exchange")
END_LINES = ("leftovers", "went_out")

_EVENT_LINE = re.compile(r">\s*(\S+?)\s*:(?:\s+|(?=[^:]*$))(.*)")
_POINTS = re.compile(r"\+?(-?[0-9]{1,6})")
_RACK = re.compile(r"[^\d(-]\D*")
_PLAYER = re.compile(r"player([1-4])")
_DASHES = str.maketrans("−–", "--")


class Move(NamedTuple):
    line: int
    nick: str
    # play, pass, exchange, withdrawn, bonus, penalty, leftovers, went_out
    kind: str
    rack: str
    position: str
    tiles: str  # the word; the tiles exchanged, or their number; the tiles left over
    points: int
    total: int


class Player(NamedTuple):
    nick: str
    name: str


class Record(NamedTuple):
    name: str
    players: tuple[Player, ...]
    moves: tuple[Move, ...]
    setup: Json | None = None
    events: tuple[tuple[int, Json], ...] = ()  # with their line numbers


def read_record(content: str, name: str) -> Record:
    """Raises a SlovoError that names the first line that cannot be read."""
    players: dict[int, Player] = {}
    moves: list[Move] = []
    own: dict[str, list[tuple[int, Json]]] = {SETUP: [], EVENT: []}
    in_note = False
    for number, raw in enumerate(content.split("\n"), 1):
        line = raw.strip()
        if line.startswith("#"):
            pragma, first, rest = [*line[1:].split(None, 2), "", "", ""][:3]
            in_note = pragma.lower() == "note"
            if (seat := _PLAYER.fullmatch(pragma.lower())) and first:
                players[int(seat[1])] = Player(first, rest or first)
            elif pragma in own:
                own[pragma].append((number, _json(line[len(pragma) + 1 :], name, number)))
        elif line.startswith(">"):
            move = read_move(line, number)
            if move and move.kind == "play" and "?" in move.tiles:
                raise MalformedError("gcg.lost_letter", name=name, line=number, word=move.tiles)
            if move:
                moves.append(move)
                in_note = False
            elif raw.startswith(">"):  # an indented one may be a quotation in a note
                raise MalformedError("gcg.bad_line", name=name, line=number, text=repr(line[:80]))
        elif _lacks_mark(line, players.values(), moves, in_note=in_note):
            raise MalformedError("gcg.no_mark", name=name, line=number, text=repr(line[:80]))
        if len(moves) > MAX_MOVES or len(own[EVENT]) > _MAX_EVENTS:
            raise MalformedError("gcg.too_long", name=name, limit=MAX_MOVES)
    seated = _seated([players[seat] for seat in sorted(players)], moves, name)
    return Record(name, seated, tuple(moves), _setup(own[SETUP], name), tuple(own[EVENT]))


def _lacks_mark(line: str, players: Iterable[Player], moves: list[Move], *, in_note: bool) -> bool:
    """Whether it is a move without its `>`. A note may quote one, but not the very next one."""
    move = read_move(f">{line}") if ":" in line else None
    if not in_note:
        return move is not None or _is_like_a_move(line, {each.nick for each in players})
    if move is None:
        return False
    totals = (each.total for each in reversed(moves) if each.nick == move.nick)
    return move.total == next(totals, 0) + move.points


def _is_like_a_move(line: str, nicks: set[str]) -> bool:
    """A player's nick with a square or a score, though some other part is missing too."""
    nick, *parts = line.replace(":", " ").split() or [""]
    return nick in nicks and any(POSITION.fullmatch(p) or re.fullmatch(r"\+\d+", p) for p in parts)


def _json(text: str, name: str, line: int) -> Json:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise MalformedError("gcg.bad_pragma", name=name, line=line)
    return value


def _setup(found: list[tuple[int, Json]], name: str) -> Json | None:
    if not found:
        return None
    line, setup = found[-1]
    if len(found) > 1:
        raise MalformedError("gcg.two_games", name=name, line=line)
    if setup.pop("format", None) != FORMAT:
        raise MalformedError("gcg.newer", name=name, line=line)
    return setup


def read_move(line: str, number: int = 0) -> Move | None:
    found = _EVENT_LINE.fullmatch(line) if len(line) < 1000 else None
    if not found:
        return None
    parts = found[2].translate(_DASHES).split()
    rack = parts.pop(0) if parts and _RACK.fullmatch(parts[0]) else ""
    position = parts.pop(0) if parts and POSITION.fullmatch(parts[0]) else ""
    # Older files list the cross-words after the total.
    action, points, total = [*parts, "", "", ""][:3]
    scored, reached = _POINTS.fullmatch(points), _POINTS.fullmatch(total)
    if not scored or not reached:
        return None
    kind, tiles = _play(action) if position else _action(action, points, rack)
    move = Move(number, found[1], kind, rack, position, tiles, int(scored[1]), int(reached[1]))
    return move if kind else None


def _play(word: str) -> tuple[str, str]:
    try:
        read_word(word.replace("?", "."))  # a lost letter has a message of its own
    except MalformedError:
        return "", ""
    return "play", word


def _action(action: str, points: str, rack: str) -> tuple[str, str]:
    named = {"-": "pass", "--": "withdrawn", "(challenge)": "bonus", "(time)": "penalty"}
    if action.lower() in named:
        return named[action.lower()], ""
    if re.fullmatch(r"-(?:[0-9]{1,2}|\D+)", action):
        return "exchange", action[1:]
    if re.fullmatch(r"\(\D*\)", action):
        own = "-" in points or (rack and not int(points))
        return "leftovers" if own else "went_out", action[1:-1]
    return "", ""


def _seated(declared: list[Player], moves: list[Move], name: str) -> tuple[Player, ...]:
    players = list(declared)
    for move in moves:
        if all(move.nick.casefold() != player.nick.casefold() for player in players):
            if len(declared) >= 2 or len(players) == 4:
                raise MalformedError(
                    "gcg.stranger", name=name, line=move.line, nick=repr(move.nick)
                )
            players.append(Player(move.nick, move.nick))
    if not players:
        raise MalformedError("gcg.not_a_record", name=name)
    return tuple(players)


def seats_of(record: Record) -> list[int]:
    """Who made each move. Where players share a nick, the totals and the order of play tell."""
    totals = [0] * len(record.players)
    mover, seats = -1, []
    for move in record.moves:
        is_turn = move.kind in TURNS
        due = (mover + is_turn) % len(totals)
        fits = [move.kind == "withdrawn" or total + move.points == move.total for total in totals]
        seat = max(
            (player.nick == move.nick, fits[seat], seat == due, seat)
            for seat, player in enumerate(record.players)
            if player.nick.casefold() == move.nick.casefold()
        )[-1]
        totals[seat] = move.total
        mover = seat if is_turn else mover
        seats.append(seat)
    return seats


def pieces_of(settings: BoardSettings, text: str) -> list[str]:
    """The tiles of a recorded rack; none if it is a placeholder that names no tiles."""
    try:
        return read_pieces(text, ch="ch" in settings.tiles.points)
    except MalformedError:
        return []
