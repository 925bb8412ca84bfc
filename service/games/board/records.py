"""GCG records of stored games: out, in, and checked."""

from pathlib import Path
from typing import NamedTuple

from lexicon.support.errors import SlovoError
from lexicon.support.messages import Language, Message, Surface
from lexicon.support.textfile import CZECH, UNICODE, Decoder
from rules.games import fields
from rules.games.board.layout import Layout
from rules.games.board.plays import capitals
from rules.games.board.referee import time_of
from rules.games.board.settings import GAMES, known_setup, new_setup, read_settings
from rules.games.gcg.audit import Audit, audit_record
from rules.games.gcg.importer import check_record, import_record, player_names
from rules.games.gcg.reader import Record, read_record
from rules.games.gcg.remarks import Remark
from rules.games.gcg.writer import write_record
from rules.games.referee import Json
from service.games.board.verdicts import judged
from service.games.games import Game, Games
from service.games.kinds import Context
from service.stores.games.boards import Boards

_ENGLISH = (*UNICODE, "latin-1")  # GCG's own eight-bit encoding


class WhichGameError(SlovoError):
    """The record does not show which game it is of."""


class Source(NamedTuple):
    """A record's bytes, and what the user says of it. Most records need only the bytes."""

    content: bytes
    name: str
    game: str | None = None
    board: tuple[str, Layout] | None = None
    decoder: Decoder | None = None


def export_game(game: Game, language: Language, *, secrets: bool = True) -> str:
    if game.game not in GAMES:
        raise SlovoError("gcg.no_board", id=game.id)
    return write_record(game.setup, game.events, game.state, language, secrets=secrets)


def import_game(games: Games, source: Source) -> tuple[Game, list[Remark]]:
    record, setup, notes = _recognised(source, games.context)
    if record.setup is not None and record.setup.get("game") != setup["game"]:
        found, game = _title(record.setup.get("game")), _title(setup["game"])
        raise SlovoError("gcg.other_game", name=source.name, found=found, game=game)
    setup, events, remarks = import_record(record, setup)
    now = max((time_of(event, 0) for event in events), default=0)
    return games.add(setup["game"], setup, events, now), notes + remarks


def replay_record(source: Source, context: Context) -> tuple[Record, Audit]:
    record, setup, notes = _recognised(source, context)
    audit = check_record(record, setup)
    audit.remarks[:0] = notes
    return record, audit


def judge_words(audit: Audit, ruleset: str | Path, context: Context) -> dict[str, Json]:
    """Each word's verdict. A wrong word that stayed on the board is a fault of the record."""
    if not ruleset:
        raise SlovoError("board.scoring_only")
    formed = [(each, word.text) for each in audit.plays if each.play for word in each.play.words]
    words = list(dict.fromkeys(word for _, word in formed))
    verdicts = dict(zip(words, judged(words, ruleset, context), strict=True))
    for checked, word in formed:
        verdict = verdicts[word]
        if verdict["verdict"] != "valid" and not checked.withdrawn:
            kind = "word" if verdict["verdict"] == "invalid" else "note"
            reason = _Translated(verdict["reason"])
            audit.remark(checked.move, kind, verdict["verdict"], word=capitals(word), reason=reason)
    audit.remarks.sort(key=lambda remark: remark.line)
    return verdicts


class _Translated(Message):
    """A text that is already in both languages."""

    def __init__(self, texts: dict[str, str]) -> None:
        super().__init__("", **texts)

    def text(self, language: Language, surface: Surface = "page") -> str:
        return str(self.params[language])


def _recognised(source: Source, context: Context) -> tuple[Record, Json, list[Remark]]:
    """A record that names no game is of the one whose tiles and rules give its scores."""
    record = _read(source)
    if source.game or record.setup is not None:
        return *_opened(record, source, context), []
    tried = []
    for game in GAMES:
        _, setup = _opened(record, source._replace(game=game), context)
        remarks = audit_record(record, read_settings(setup)).remarks
        tried.append((len({each.line for each in remarks if each.kind != "note"}), game))
    (fewest, game), (next_fewest, _), *_ = sorted(tried)
    plays = sum(move.kind == "play" for move in record.moves)
    # One slip of the scorer could make another game fit better, unless this one fits perfectly.
    if next_fewest - fewest < (2 if fewest else 1) or fewest * 2 > plays:
        raise WhichGameError("gcg.which_game", name=source.name)
    source = source._replace(game=game)
    note = Remark(1, "note", Message("gcg.recognised", game=_title(game)))
    return *_opened(_read(source), source, context), [note]


def _title(game: object) -> Message | str:
    return Message(f"games.title_{game}") if game in GAMES else repr(game)[:40]


def _read(source: Source) -> Record:
    among = _ENGLISH if source.game == "scrabble-en" else CZECH
    try:
        content = (source.decoder or Decoder()).text(source.content, source.name, among)
    except SlovoError:
        if source.decoder:
            raise
        raise SlovoError("gcg.not_text", name=source.name) from None  # no encoding can be named
    return read_record(content, source.name)


def _opened(record: Record, source: Source, context: Context) -> tuple[Record, Json]:
    # A record may come from anyone, so it never names a file on this computer.
    own = {name: value for name, value in (record.setup or {}).items() if name != "ruleset_file"}
    game = fields.choice({"game": source.game or own.get("game")}, "game", GAMES)
    boards = Boards(context.home)
    if own.get("game") != game:
        name, layout = source.board or (boards.default(game), boards.load(boards.default(game)))
        options = {"game": game, "players": player_names(record), "turn_seconds": 0, "hints": True}
        return record, new_setup(options, name, layout)
    if source.board:
        fresh = new_setup({"game": game}, *source.board)
        own = own | {name: fresh[name] for name in ("board", "board_name", "stand_in")}
    names = read_settings(own).players
    if len(names) != len(record.players):
        raise SlovoError("gcg.other_players", name=source.name)
    # An export lists the players in the order of play, and its setup by their seats.
    by_name = {player.name: player for player in record.players}
    if by_name.keys() == set(names):
        record = record._replace(players=tuple(by_name[name] for name in names))
    return record, known_setup(own)
