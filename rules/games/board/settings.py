"""What is fixed when a game starts: its rules, tiles, board and players."""

from dataclasses import dataclass
from typing import NamedTuple

from lexicon.support.messages import Message
from lexicon.support.resources import table
from rules.games import fields
from rules.games.board.layout import LARGEST, Layout, read_layout
from rules.games.chance import MAX_SEED
from rules.games.referee import Json, MalformedError, RefusalError
from rules.tiles import TileSet, tile_set_from

GAMES = ("kriskros", "scrabble", "scrabble-en")
FEWEST_PLAYERS, MOST_PLAYERS = 2, 4
MAX_TURN_SECONDS = 3600
STANDARD_BOARD = "standard"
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

    def refusal(self, key: str, topic: str, /, **params: object) -> RefusalError:
        """An error that cites this game's clause on the topic."""
        described = description(self.game)
        place = described["clauses"][topic]
        clause = Message(described["rulebook"], place=place) if place else ""
        return RefusalError(f"board.{key}", clause=clause, **params)


def description(game: str) -> Json:
    """The content of the game's file in data/games."""
    own = table(f"games/{fields.choice({'game': game}, 'game', GAMES)}")
    return {**description(own["extends"]), **own} if "extends" in own else own


def new_setup(options: Json, board_name: str, layout: Layout) -> Json:
    """A setup from a user's options, with copies of the rules, the tiles and the board."""
    game = options["game"]
    described = description(game)
    dealt = fields.flag(options, "dealt")
    by_lot = fields.flag(options, "lot", dealt and options.get("first") is None)
    defaults = {"turn_seconds": described["turn_seconds"], "ruleset": described["ruleset"]}
    given = {name: value for name, value in options.items() if value is not None}
    return {
        "game": game,
        "players": given.get("players"),
        "first": None if by_lot else given.get("first", 0),
        "dealt": dealt,
        "seed": given.get("seed", 0),
        **{name: given.get(name, default) for name, default in defaults.items()},
        "check_every_play": fields.flag(options, "check_every_play"),
        "rules": dict(described["rules"]),
        "tiles": table(f"tiles/{described['tiles']}"),
        "board": layout.lines(),
        "board_name": board_name,
        "stand_in": board_name == STANDARD_BOARD and not described["board_is_printed"],
    }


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
    fields.integer(given, "blanks", 0, 20)
    fields.flag(given, "any_letter", None)
    letters = fields.mapping(given, "tiles")
    for letter in letters:
        if letter != "ch" and not is_letter(letter):
            raise fields.bad("tiles", letter, Message("board.want_letter"))
        fields.integer(fields.mapping(letters, letter), "count", 1, 30)
        fields.integer(letters[letter], "points", 0, 100)
    return tile_set_from(description(game)["tiles"], given)


def is_letter(text: str) -> bool:
    """One small letter, of any alphabet that has capitals."""
    return len(text) == 1 and text.isalpha() and text.islower()
