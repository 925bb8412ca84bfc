"""What is fixed when a game starts: its rules, tiles, board and players."""

from dataclasses import dataclass
from typing import NamedTuple

from lexicon.support.messages import Message
from lexicon.support.resources import table
from rules.games import fields
from rules.games.board.layout import COLUMNS, LARGEST, Layout, Square, read_layout
from rules.games.chance import MAX_SEED
from rules.games.referee import Json, MalformedError, RefusalError
from rules.tiles import (
    MOST_BLANKS,
    MOST_COPIES,
    MOST_POINTS,
    TileSet,
    content_of,
    is_tile,
    load_tile_set,
    tile_set_from,
)

GAMES = ("kriskros", "scrabble", "scrabble-en")
FEWEST_PLAYERS, MOST_PLAYERS = 2, 4
MAX_TURN_SECONDS = 3600
STANDARD_BOARD = "standard"
GCG, CAS = "gcg", "cas"  # notations: columns by letters, or rows by letters with V and S
LEVELS = ("beginner", "greedy", "expert")
MOST_TABLES = 9999
_CAS_OPTIONS = {"crosses": True, "turn_seconds": 120, "notation": CAS}
_OPTIONAL = ("crosses", "notation", "round", "table", "hints", "computer", "vulgar")
_LONGEST_PATH = 4096


class Rules(NamedTuple):
    rack: int
    full_rack_bonus: int
    first_player: str  # "lot" or "nearest-a"
    connected: bool  # the first play covers the centre, and each later one touches a tile
    repeated_words: bool
    exchange_needs: int  # tiles in the bag
    exchange_returns_first: bool
    correction_seconds: int  # 0: an upheld challenge loses the turn at once
    pass_rounds: int
    new_deal: bool  # passes on an empty board lead to a new deal, not to the end
    # Leftovers are "subtract"ed; "transfer" also adds them to whoever went out. Imported
    # records may instead "double" them for that player and subtract nothing.
    leftovers: str


@dataclass(frozen=True)
class BoardSettings:
    game: str
    rules: Rules
    tiles: TileSet
    layout: Layout
    board_name: str
    stand_in: bool
    players: tuple[str, ...]
    first: int | None  # None: draw lots
    dealt: bool
    seed: int
    turn_seconds: int  # 0: no clock
    ruleset: str
    ruleset_file: str  # where a club's ruleset was given by its path
    check_every_play: bool
    crosses: bool = False
    notation: str = GCG
    round: int = 0  # of a tournament, for the score sheet; 0 if not given
    table: int = 0
    tiles_name: str = ""  # of a club's own set
    hints: bool | None = None  # under way; None: only for the command line
    computer: str = ""  # its level, if it has the last seat
    vulgar: bool = False  # hints and the computer may use vulgar words

    @property
    def may_turn_on_hints(self) -> bool:
        """Never in a tournament's game."""
        return bool(self.ruleset) and not (self.hints or self.crosses or self.round or self.table)

    @property
    def computer_seat(self) -> int | None:
        return len(self.players) - 1 if self.computer else None

    def square_name(self, square: Square) -> str:
        if self.notation == CAS:
            return f"{COLUMNS[square.row]}{square.column + 1}"
        return str(square)

    def refusal(self, key: str, topic: str, /, **params: object) -> RefusalError:
        """An error that cites this game's clause on the topic."""
        described = description(self.game)
        place = described["clauses"][topic]
        clause = Message(described["rulebook"], place=place) if place else ""
        named = {
            name: self.square_name(value) if isinstance(value, Square) else value
            for name, value in params.items()
        }
        return RefusalError(f"board.{key}", clause=clause, **named)


def description(game: str) -> Json:
    """The content of the game's file in data/games."""
    own = table(f"games/{fields.choice({'game': game}, 'game', GAMES)}")
    return {**description(own["extends"]), **own} if "extends" in own else own


def new_setup(options: Json, board_name: str, layout: Layout, tiles: TileSet | None = None) -> Json:
    """A setup from a user's options, with copies of the rules, the tiles and the board."""
    game = options["game"]
    described = description(game)
    dealt = fields.flag(options, "dealt")
    by_lot = fields.flag(options, "lot", dealt and options.get("first") is None)
    defaults = {"turn_seconds": described["turn_seconds"], "ruleset": described["ruleset"]}
    given = {name: value for name, value in options.items() if value is not None}
    if fields.flag(options, "cas"):
        given = _CAS_OPTIONS | given
    return {
        "game": game,
        "players": given.get("players"),
        "first": None if by_lot else given.get("first", 0),
        "dealt": dealt,
        "seed": given.get("seed", 0),
        **{name: given.get(name, default) for name, default in defaults.items()},
        "check_every_play": fields.flag(options, "check_every_play"),
        "rules": dict(described["rules"]),
        "tiles": _tiles_content(load_tile_set(described["tiles"]), tiles),
        "board": layout.lines(),
        "board_name": board_name,
        "stand_in": board_name == STANDARD_BOARD and not described["board_is_printed"],
        **{name: given[name] for name in _OPTIONAL if name in given},
        **({"tiles_name": tiles.id} if tiles else {}),
    }


def _tiles_content(standard: TileSet, own: TileSet | None) -> Json:
    """What a blank may stand for is a rule of the game, whichever box the tiles are from."""
    return content_of((own or standard)._replace(any_letter=standard.any_letter))


def known_setup(setup: Json) -> Json:
    """An imported setup, without anything that `read_settings` does not read."""
    settings = read_settings(setup)
    copied = {
        "rules": settings.rules._asdict(),
        "tiles": content_of(settings.tiles),
        "board": settings.layout.lines(),
        "players": list(settings.players),
    }
    known = {*vars(settings), *copied} - {"layout"}
    return {name: copied.get(name, value) for name, value in setup.items() if name in known}


def read_settings(setup: Json) -> BoardSettings:
    """Checks everything, as a setup can also arrive in an imported record."""
    game = fields.choice(setup, "game", GAMES)
    players = fields.players(setup, FEWEST_PLAYERS, MOST_PLAYERS)
    rules = _rules(fields.mapping(setup, "rules"))
    tiles = _tiles(game, fields.mapping(setup, "tiles"))
    if sum(tiles.counts.values()) + tiles.blanks < rules.rack * len(players):
        raise MalformedError("board.too_few_tiles")
    board_name = fields.string(setup, "board_name")
    layout = read_layout("\n".join(fields.strings(setup, "board", LARGEST)), board_name)
    if rules.connected and layout.size % 2 == 0:
        raise MalformedError("board.no_centre", name=board_name)
    crosses = fields.flag(setup, "crosses")
    if crosses and rules.correction_seconds:
        raise MalformedError("board.crosses_are_scrabble")
    computer = fields.choice(setup, "computer", LEVELS) if setup.get("computer") else ""
    by_lot = setup.get("first") is None
    return BoardSettings(
        game,
        rules,
        tiles,
        layout,
        board_name,
        stand_in=fields.flag(setup, "stand_in"),
        players=players,
        first=None if by_lot else fields.integer(setup, "first", 0, len(players) - 1),
        dealt=fields.flag(setup, "dealt"),
        seed=fields.integer(setup, "seed", 0, MAX_SEED, 0),
        turn_seconds=fields.integer(setup, "turn_seconds", 0, MAX_TURN_SECONDS),
        ruleset=fields.string(setup, "ruleset"),
        ruleset_file=fields.string(setup, "ruleset_file", "", _LONGEST_PATH),
        check_every_play=fields.flag(setup, "check_every_play"),
        crosses=crosses,
        notation=fields.choice(setup, "notation", (GCG, CAS), GCG),
        round=fields.integer(setup, "round", 0, MOST_TABLES, 0),
        table=fields.integer(setup, "table", 0, MOST_TABLES, 0),
        tiles_name=fields.string(setup, "tiles_name", ""),
        hints=None if setup.get("hints") is None else fields.flag(setup, "hints"),
        computer=computer if setup.get("dealt") else "",
        vulgar=fields.flag(setup, "vulgar"),
    )


def _rules(given: Json) -> Rules:
    return Rules(
        rack=fields.integer(given, "rack", 2, 12),
        full_rack_bonus=fields.integer(given, "full_rack_bonus", 0, 1000),
        first_player=fields.choice(given, "first_player", ("lot", "nearest-a")),
        connected=fields.flag(given, "connected", None),
        repeated_words=fields.flag(given, "repeated_words", None),
        exchange_needs=fields.integer(given, "exchange_needs", 0, 100),
        exchange_returns_first=fields.flag(given, "exchange_returns_first", None),
        correction_seconds=fields.integer(given, "correction_seconds", 0, MAX_TURN_SECONDS),
        pass_rounds=fields.integer(given, "pass_rounds", 1, 10),
        new_deal=fields.flag(given, "new_deal", None),
        leftovers=fields.choice(given, "leftovers", ("subtract", "transfer", "double")),
    )


def _tiles(game: str, given: Json) -> TileSet:
    fields.integer(given, "blanks", 0, MOST_BLANKS)
    fields.flag(given, "any_letter", None)
    letters = fields.mapping(given, "tiles")
    for letter in letters:
        if not is_tile(letter):
            raise fields.bad("tiles", letter, Message("board.want_letter"))
        fields.integer(fields.mapping(letters, letter), "count", 1, MOST_COPIES)
        fields.integer(letters[letter], "points", 0, MOST_POINTS)
    return tile_set_from(description(game)["tiles"], given)
