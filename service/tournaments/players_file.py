"""Players as a school lists them: typed, pasted from a spreadsheet, or in a workbook."""

import re
from typing import NamedTuple

from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted
from lexicon.support.headers import Header, Headings
from lexicon.support.messages import Message
from lexicon.support.tables import split_rows
from rules.games.referee import Json
from rules.tournament.referee import read_player
from rules.tournament.state import MAX_PLAYERS

COLUMNS = ("name", "school", "category", "rating")  # their order where there is no heading
_HEADINGS = Headings(
    {
        "name": "jmeno|jmeno a prijmeni|prijmeni a jmeno|krestni jmeno|hrac|hraci|zak|zaci"
        "|soutezici|names?|first name|players?",
        "surname": "prijmeni|surname|last name",
        "school": "skola|klub|oddil|skola/klub|skola nebo klub|school|club|school or club",
        "category": "kategorie|category",
        "rating": "rating|vykonnost|elo",
    }
)
_NUMBER = re.compile(r"\d+[.)]?(?:\s+|$)")
_RATING = re.compile(r"(\d{1,4})(?:[.,]0+)?")
_YEAR_OR_COLON = re.compile(r"\b20\d\d\b|:$")
_SUM = re.compile(r"(celkem|součet|počet|total)\b", re.IGNORECASE)

Rows = list[tuple[int, list[str]]]


class Entries(NamedTuple):
    players: list[Json]
    notes: list[Message]  # on all that was passed over


def read_players(content: str, name: str) -> Entries:
    rows = [row for row in split_rows(content, name) if any(map(str.isalnum, "".join(row[1])))]
    notes: list[Message] = []
    columns, first = _heading(rows, name, notes)
    for line, cells in rows[: first - bool(columns)]:
        notes.append(Message("tournament.title_row", line=line, text=quoted(" ".join(cells))))
    rows = [row for row in rows[first:] if not columns or _HEADINGS.read(*row).columns != columns]
    if rows and _SUM.match(last := " ".join(filter(None, rows[-1][1]))):
        notes.append(Message("tournament.sum_row", line=rows.pop()[0], text=quoted(last)))
    if not rows:
        raise SlovoError("tournament.no_players", path=name)
    if len(rows) > MAX_PLAYERS:
        raise SlovoError("tournament.too_many_players", limit=MAX_PLAYERS)
    players = []
    for line, cells in rows if columns else _unnumbered(rows):
        try:
            players.append(_player(columns or list(COLUMNS), cells))
        except SlovoError as error:
            raise SlovoError(
                "tournament.bad_row", path=name, line=line, cause=error.message
            ) from None
    return Entries(players, notes)


def _heading(rows: Rows, name: str, notes: list[Message]) -> tuple[list[str], int]:
    """The columns, if a heading names them, and the index of the first row of players."""
    width = max((_filled(cells) for _, cells in rows), default=0)

    def is_header(row: Header) -> bool:
        could_be_title = _filled(row.cells) == 1 and width > 1
        return (_has_names(row) and not could_be_title) or len({*row.columns} - {""}) > 1

    if header := _HEADINGS.find(rows[:10], is_header):
        if not _has_names(header):
            raise SlovoError("tournament.no_name_column", path=name, line=header.line)
        if unused := header.unknown():
            notes.append(Message("tournament.unused_columns", names=quoted(", ".join(unused))))
        return header.columns, rows.index((header.line, header.cells)) + 1
    top = [*filter(None, rows[0][1])] if rows[1:] else []
    all_others_wider = all(_filled(cells) > 1 for _, cells in rows[1:])
    is_title = len(top) == 1 and (all_others_wider or _YEAR_OR_COLON.search(top[0]))
    return [], int(bool(is_title))


def _has_names(header: Header) -> bool:
    return header.has("name") or header.has("surname")


def _filled(cells: list[str]) -> int:
    return sum(map(bool, cells))


def _unnumbered(rows: Rows) -> Rows:
    """Without the numbers or the empty column that may stand before the names."""
    if all(_NUMBER.match(cells[0]) for _, cells in rows):
        rows = [(line, [_NUMBER.sub("", cells[0], 1), *cells[1:]]) for line, cells in rows]
    while all(cells[1:] and not cells[0] for _, cells in rows):
        rows = [(line, cells[1:]) for line, cells in rows]
    return rows


def _player(columns: list[str], cells: list[str]) -> Json:
    if any(cells[len(columns) :]):
        raise SlovoError("tournament.extra_cells")
    given: Json = {}
    for column, cell in zip(columns, cells, strict=False):
        key = "name" if column == "surname" else column
        given[key] = f"{given.get(key, '')} {cell}".strip()
    given["rating"] = read_rating(given.get("rating", ""))
    return dict(zip(COLUMNS, read_player(given), strict=False))


def read_rating(typed: str) -> int:
    found = _RATING.fullmatch("".join(typed.split()).strip("-–") or "0")
    if not found:
        raise SlovoError("tournament.bad_rating", value=quoted(typed))
    return int(found[1])
