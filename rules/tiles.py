"""The tiles in a game's box. Letters are lower case here, as words are in the edition."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from lexicon.alphabet import split_ch
from lexicon.support.errors import SlovoError
from lexicon.support.resources import table

TILE_SETS = ("kriskros", "scrabble", "scrabble-en")


class TileSet(NamedTuple):
    id: str
    points: Mapping[str, int]
    counts: Mapping[str, int]
    blanks: int
    any_letter: bool  # a blank may stand for a letter that no tile has

    def split(self, word: str) -> list[str]:
        """The tiles that spell a lower-case word. CH is one tile where the set has it."""
        return split_ch(word) if "ch" in self.points else list(word)


@cache
def load_tile_set(id: str) -> TileSet:
    if id not in TILE_SETS:
        raise SlovoError("games.unknown_tiles", name=id, known=", ".join(TILE_SETS))
    return tile_set_from(id, table(f"tiles/{id}"))


def tile_set_from(id: str, content: Mapping[str, Any]) -> TileSet:
    """A set from the content of its file, of which each game keeps a copy."""
    tiles = content["tiles"]
    return TileSet(
        id,
        points={letter: tile["points"] for letter, tile in tiles.items()},
        counts={letter: tile["count"] for letter, tile in tiles.items()},
        blanks=content["blanks"],
        any_letter=content["any_letter"],
    )
