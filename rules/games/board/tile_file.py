"""A tile set as a club writes it: a table of letters, counts and points under a header."""

import re
from collections.abc import Iterable, Iterator

from lexicon.alphabet import sort_key, strip_accents
from rules.games.board.plays import BLANK, capitals
from rules.games.referee import MalformedError
from rules.tiles import MOST_BLANKS, MOST_COPIES, MOST_LETTERS, MOST_POINTS, TileSet, is_tile

Rows = Iterable[tuple[int, list[str]]]  # with their line numbers

# How each column's heading may begin, without accents. "Počet bodů" is points, so those go first.
_HEADINGS = {
    "points": ("bod", "pocet bod", "hodnot", "point", "value", "score"),
    "count": ("pocet", "cetnost", "ks", "kus", "count", "number", "quantity"),
    "letter": ("pismen", "kamen", "znak", "letter", "tile"),
}
_BLANKS = (BLANK, "*", "zolik", "zolici", "joker", "prazdny", "blank", "blanks")
_TOTALS = ("celkem", "soucet", "total", "sum")


def read_tile_set(rows: Rows, name: str, like: TileSet) -> TileSet:
    """`like` says what a blank may stand for. A header is needed, as counts look like points."""
    counts: dict[str, int] = {}
    points: dict[str, int] = {}
    for line, tile, count, value in _entries(rows, name):
        place = {"name": name, "line": line}
        if tile in _TOTALS:
            if count and _number(count, 9999, place) != (found := sum(counts.values())):
                raise MalformedError("tiles.wrong_total", **place, found=found, stated=count)
            continue
        if tile != BLANK and not is_tile(tile):
            raise MalformedError("tiles.not_a_tile", **place, cell=repr(tile[:20]))
        if tile in counts:
            raise MalformedError("tiles.twice", **place, tile=capitals(tile))
        if tile == BLANK:
            counts[tile] = _number(count, MOST_BLANKS, place)
            if value not in ("", "-") and _number(value, MOST_POINTS, place):
                raise MalformedError("tiles.blank_scores", **place)
        else:
            counts[tile] = _number(count, MOST_COPIES, place)
            points[tile] = _number(value, MOST_POINTS, place)
    letters = sorted((letter for letter in points if counts[letter]), key=sort_key)
    if not 0 < len(letters) <= MOST_LETTERS:
        raise MalformedError("tiles.letter_count", name=name, limit=MOST_LETTERS)
    return like._replace(
        points={letter: points[letter] for letter in letters},
        counts={letter: counts[letter] for letter in letters},
        blanks=counts.get(BLANK, 0),
    )


def tile_rows(tiles: TileSet) -> list[tuple[str, int, int]]:
    """The table that `read_tile_set` reads, without its header."""
    letters = sorted(tiles.counts, key=sort_key)
    rows = [(capitals(letter), tiles.counts[letter], tiles.points[letter]) for letter in letters]
    return [*rows, (BLANK, tiles.blanks, 0)]


def _entries(rows: Rows, name: str) -> Iterator[tuple[int, str, str, str]]:
    """Each line below the header, with its tile, count and points."""
    columns: list[int] = []
    for line, cells in rows:
        cells = cells[0].split() if len(cells) == 1 else cells
        if header := _columns(cells):
            columns = header
        elif columns and not "".join(cells).startswith("#"):
            tile, count, value = (cells[at] if at < len(cells) else "" for at in columns)
            plain = strip_accents(tile.lower()).rstrip(":")
            tile = BLANK if plain in _BLANKS else plain if plain in _TOTALS else tile.lower()
            yield line, tile, count, value
        elif any(is_tile(cell.lower()) for cell in cells[:1]) and cells[-1].isdecimal():
            break
    if not columns:
        raise MalformedError("tiles.no_header", name=name)


def _columns(cells: list[str]) -> list[int]:
    """Where the letter, the count and the points are, if this row is a header."""
    found: dict[str, int] = {}
    for at, cell in enumerate(cells):
        plain = " ".join(strip_accents(cell.lower()).split())
        column = next((name for name, ways in _HEADINGS.items() if plain.startswith(ways)), None)
        if column:
            found.setdefault(column, at)
    return [found[name] for name in ("letter", "count", "points")] if len(found) == 3 else []


def _number(cell: str, high: int, place: dict[str, object]) -> int:
    found = re.fullmatch(r"([0-9]{1,4})(?:[.,]0{1,2})?(?: ?[x×])?", cell)
    if not found or int(found[1]) > high:
        raise MalformedError("tiles.not_a_number", **place, cell=repr(cell[:20]), high=high)
    return int(found[1])
