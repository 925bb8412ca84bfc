"""The tile sets that clubs keep in home/tiles."""

from pathlib import Path

from lexicon.support.messages import Message
from lexicon.support.tables import table_rows
from lexicon.support.textfile import MEGABYTE, Decoder
from rules.games.board.settings import description
from rules.games.board.tile_file import read_tile_set
from rules.tiles import TILE_SETS, TileSet, load_tile_set
from service.stores.named_files import NamedFiles


def read_tiles_file(content: bytes, name: str, game: str, decoder: Decoder) -> TileSet:
    rows = table_rows(content, name, limit=MEGABYTE, decoder=decoder)
    return read_tile_set(rows, name, load_tile_set(description(game)["tiles"]))


def saved(name: str, tiles: TileSet) -> Message:
    """With the totals, which the user can check against their box."""
    total = sum(tiles.counts.values()) + tiles.blanks
    return Message("tiles.saved", name=name, total=total, blanks=tiles.blanks)


class TileSets(NamedFiles):
    suffix = ".toml"
    built_in = TILE_SETS
    texts = "tiles"

    def __init__(self, home: Path) -> None:
        self.folder = home / "tiles"

    def load(self, name: str) -> TileSet:
        name = self.known(name)
        return load_tile_set(self.own()[name].stem if name in self.own() else name, self.folder)

    def save(self, name: str, tiles: TileSet, *, replace: bool = False) -> str:
        """Keep a set, and give the name that it is kept under."""
        lines = [f"blanks = {tiles.blanks}", f"any_letter = {str(tiles.any_letter).lower()}"]
        lines += ["", "[tiles]"]
        for letter, count in tiles.counts.items():
            lines.append(f'"{letter}" = {{ count = {count}, points = {tiles.points[letter]} }}')
        return self.write(name, lines, replace=replace)
