"""A tile set as a club writes it: a table of letters, counts and points under a header."""

import re
from collections.abc import Iterable, Iterator

from lexicon.alphabet import sort_key
from lexicon.support.headers import Headings, plain
from rules.games.board.plays import BLANK, capitals
from rules.games.referee import MalformedError
from rules.tiles import MOST_BLANKS, MOST_COPIES, MOST_LETTERS, MOST_POINTS, TileSet, is_tile

Rows = Iterable[tuple[int, list[str]]]  # with their line numbers

_COLUMNS = ("letter", "count", "points")
_HEADINGS = Headings(
    {  # "Počet bodů" is points, so those go first
        "points": "(bod|pocet bod|hodnot|point|value|score).*",
        "count": "(pocet|cetnost|ks|kus|count|number|quantity).*",
        "letter": "(pismen|kamen|znak|letter|tile).*",
    }
)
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
    rows = ((line, cells[0].split() if len(cells) == 1 else cells) for line, cells in rows)
    if not (header := _HEADINGS.find(rows, lambda row: row.has(*_COLUMNS), _is_entry)):
        raise MalformedError("tiles.no_header", name=name)
    for line, cells in rows:
        if (row := _HEADINGS.read(line, cells)).has(*_COLUMNS):
            header = row
        elif not "".join(cells).startswith("#"):
            places = map(header.columns.index, _COLUMNS)
            tile, count, value = (cells[at] if at < len(cells) else "" for at in places)
            word = plain(tile)
            tile = BLANK if word in _BLANKS else word if word in _TOTALS else tile.lower()
            yield line, tile, count, value


def _is_entry(cells: list[str]) -> bool:
    return bool(cells) and is_tile(cells[0].lower()) and cells[-1].isdecimal()


def _number(cell: str, high: int, place: dict[str, object]) -> int:
    found = re.fullmatch(r"([0-9]{1,4})(?:[.,]0{1,2})?(?: ?[x×])?", cell)
    if not found or int(found[1]) > high:
        raise MalformedError("tiles.not_a_number", **place, cell=repr(cell[:20]), high=high)
    return int(found[1])
