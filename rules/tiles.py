"""The tiles in a game's box. Letters are lower case here, as words are in the edition."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from lexicon.alphabet import split_ch
from lexicon.support.errors import SlovoError
from lexicon.support.resources import table
from lexicon.support.settings import check_type, mistake, read_toml

TILE_SETS = ("kriskros", "scrabble", "scrabble-en")
MOST_BLANKS, MOST_COPIES, MOST_POINTS, MOST_LETTERS = 20, 30, 100, 100


class TileSet(NamedTuple):
    id: str
    points: Mapping[str, int]
    counts: Mapping[str, int]
    blanks: int
    any_letter: bool  # a blank may stand for a letter that no tile has

    def split(self, word: str) -> list[str]:
        """The tiles that spell a lower-case word. CH is one tile where the set has it."""
        return split_ch(word) if "ch" in self.points else list(word)


def tile_set_names(folder: Path | None = None) -> list[str]:
    """The built-in sets, and a club's own in the folder."""
    own = sorted(path.stem for path in folder.glob("*.toml")) if folder else []
    return list(dict.fromkeys([*TILE_SETS, *own]))


def load_tile_set(id: str, folder: Path | None = None) -> TileSet:
    if id in TILE_SETS:
        return _built_in(id)
    if folder is None or id not in tile_set_names(folder):
        known = ", ".join(tile_set_names(folder))
        raise SlovoError("games.unknown_tiles", name=id[:40], known=known)
    path = folder / f"{id}.toml"
    content = read_toml(path, "utf-8")
    _check(content, path)
    return tile_set_from(id, content)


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


def content_of(tiles: TileSet) -> dict[str, Any]:
    """The reverse of `tile_set_from`."""
    letters = {
        letter: {"count": count, "points": tiles.points[letter]}
        for letter, count in tiles.counts.items()
    }
    return {"blanks": tiles.blanks, "any_letter": tiles.any_letter, "tiles": letters}


def is_letter(text: str) -> bool:
    """One small letter, of any alphabet that has capitals."""
    return len(text) == 1 and text.isalpha() and text.islower()


def is_tile(text: str) -> bool:
    return text == "ch" or is_letter(text)


@cache
def _built_in(id: str) -> TileSet:
    return tile_set_from(id, table(f"tiles/{id}"))


def _check(content: Mapping[str, Any], path: Path) -> None:
    """A kept set may have been edited by hand."""

    def number(value: object, key: str, low: int, high: int) -> None:
        if type(value) is not int or not low <= value <= high:
            raise mistake(path, key, "tiles.want_number", low=low, high=high)

    number(content.get("blanks"), "blanks", 0, MOST_BLANKS)
    check_type(content.get("any_letter"), bool, "any_letter", path)
    check_type(content.get("tiles"), dict, "tiles", path)
    for letter, tile in content["tiles"].items():
        if not is_tile(letter):
            raise mistake(path, f"tiles.{letter}", "tiles.want_letter")
        check_type(tile, dict, f"tiles.{letter}", path)
        number(tile.get("count"), f"tiles.{letter}.count", 1, MOST_COPIES)
        number(tile.get("points"), f"tiles.{letter}.points", 0, MOST_POINTS)
