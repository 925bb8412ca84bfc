"""GCG records of stored games: out, in, and checked."""

from pathlib import Path
from typing import NamedTuple

from lexicon.support.errors import SlovoError
from lexicon.support.messages import Language, Message
from lexicon.support.textfile import UNICODE, Decoder
from rules.games import fields
from rules.games.board.layout import Layout
from rules.games.board.plays import capitals
from rules.games.board.referee import time_of
from rules.games.board.settings import GAMES, new_setup, read_settings
from rules.games.gcg.audit import Audit, Remark, audit_record
from rules.games.gcg.importer import import_record, player_names
from rules.games.gcg.reader import Record, read_record
from rules.games.gcg.writer import write_record
from rules.games.referee import Json
from service.games.board.verdicts import judged
from service.games.games import Game, Games
from service.games.kinds import Context
from service.stores.boards import Boards

_ENGLISH = (*UNICODE, "latin-1")  # GCG's own eight-bit encoding
# A record has few accents to go by, and among these a guess would too often fall on the Mac's.
_CZECH = (*UNICODE, "cp1250", "iso-8859-2", "cp852")


class Source(NamedTuple):
    """A record's bytes, and what the user says of it. Our own records need only the bytes."""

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
    record, setup = _opened(source, games.context)
    if record.setup is not None and record.setup.get("game") != setup["game"]:
        found = repr(record.setup.get("game"))[:40]
        raise SlovoError("gcg.other_game", name=source.name, found=found, game=setup["game"])
    setup, events, remarks = import_record(record, setup)
    now = max((time_of(event, 0) for event in events), default=0)
    return games.add(setup["game"], setup, events, now), remarks


def replay_record(source: Source, context: Context) -> tuple[Record, Audit]:
    record, setup = _opened(source, context)
    return record, audit_record(record, read_settings(setup))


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

    def text(self, language: Language) -> str:
        return str(self.params[language])


def _opened(source: Source, context: Context) -> tuple[Record, Json]:
    among = _ENGLISH if source.game == "scrabble-en" else _CZECH
    content = (source.decoder or Decoder()).text(source.content, source.name, among)
    record = read_record(content, source.name)
    # A record may come from anyone, so it never names a file on this computer.
    own = {name: value for name, value in (record.setup or {}).items() if name != "ruleset_file"}
    if not (source.game or own):
        raise SlovoError("gcg.which_game", name=source.name, known=", ".join(GAMES))
    game = fields.choice({"game": source.game or own.get("game")}, "game", GAMES)
    boards = Boards(context.home)
    if own.get("game") != game:
        name, layout = source.board or (boards.default(game), boards.load(boards.default(game)))
        options = {"game": game, "players": player_names(record), "turn_seconds": 0, "hints": True}
        return record, new_setup(options, name, layout)
    if source.board:
        fresh = new_setup({"game": game}, *source.board)
        own = own | {name: fresh[name] for name in ("board", "board_name", "stand_in")}
    if len(read_settings(own).players) != len(record.players):
        raise SlovoError("gcg.other_players", name=source.name)
    return record, own
