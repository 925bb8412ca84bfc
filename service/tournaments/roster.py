"""Players as a school lists them: typed, pasted from a spreadsheet, or in a workbook."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted
from lexicon.support.headers import Header, Headings, plain
from lexicon.support.messages import Message
from lexicon.support.tables import split_rows, table_text
from lexicon.support.textfile import MEGABYTE, Decoder
from lexicon.support.workbook import is_workbook, shown_text
from rules.games.referee import Json
from rules.tournament.referee import player_object, read_player
from rules.tournament.settings import MAX_PLAYERS
from service.tournaments import roster_shapes as shapes

COLUMNS = ("name", "surname", "school", "category", "rating")
_MAX_WIDTH = 100
_WHOSE = (
    r"( (hrace|hracu|zaka|zaku|zakyne|zaka/zakyne|studenta|soutezicich|souteziciho|ucastnika))?"
)
_HEADINGS = Headings(
    {
        "name": "(jmeno|jmena|(cele|krestni) jmeno|jmeno( a|,)? prijmeni|prijmeni( a|,)? jmeno)"
        f"{_WHOSE}"
        "|hrac|hraci|zak|zaci|student|ucastnik|soutezici"
        "|((first|full|given|player('s)?|pupil('s)?) )?names?|players?|pupils?",
        "surname": f"prijmeni{_WHOSE}|surname|(last|family) name",
        "school": "skola|klub|oddil|nazev (a adresa )?(skoly|klubu)|skola ?/ ?klub|skola nebo klub"
        "|school( name)?|club|school or club",
        "category": "(vekova |soutezni )?kategorie|category",
        "rating": "rating|vykonnost|elo",
    }
)
_NUMBER = re.compile(r"\d+[.)]?(?:\s+|$)")
_RATING = re.compile(r"(\d{1,4})(?:[.,]0+)?")
_SUM = re.compile(r"(celkem|součet|počet|total)\b", re.IGNORECASE)

Rows = list[tuple[int, list[str]]]


class Roster(NamedTuple):
    """One file, or one pasted text."""

    source: str
    rows: Rows  # a player each
    columns: list[str]  # what each cell holds, or "" if it is not used
    notes: list[Message]  # on all that was passed over
    doubt: Message | None = None  # why somebody should confirm the columns

    def players(self) -> list[Json]:
        found = []
        for line, cells in self.rows:
            try:
                found.append(_player(self.columns, cells))
            except SlovoError as error:
                raise SlovoError(
                    "tournament.bad_row", path=self.source, line=line, cause=error.message
                ) from None
        return found

    @property
    def width(self) -> int:
        return max(len(cells) for _, cells in self.rows)

    def with_columns(self, columns: Sequence[str]) -> "Roster":
        """As the user names them. Any further ones are not used."""
        if not {*columns} <= {*COLUMNS, ""} or {"name", "surname"}.isdisjoint(columns):
            raise SlovoError("tournament.bad_columns", known=", ".join(COLUMNS))
        return self._replace(columns=[*columns, *[""] * (self.width - len(columns))], doubt=None)


def read_roster_file(
    content: bytes, source: str, decoder: Decoder | None = None, sheet: str | None = None
) -> Roster:
    """A workbook is read as it shows on the screen."""
    if not is_workbook(content):
        return read_roster(table_text(content, source, decoder=decoder, sheet=sheet), source)
    text, hidden = shown_text(content, source, MEGABYTE, sheet)
    roster = read_roster(text, source)
    return roster._replace(notes=[*hidden, *roster.notes])


def read_roster(content: str, source: str) -> Roster:
    rows = _rows(content, source)
    notes: list[Message] = []
    header = _heading(rows, source)
    first = rows.index(header[:2]) if header else _titles(rows)
    for line, cells in rows[:first]:
        notes.append(Message("tournament.title_row", line=line, text=quoted(" ".join(cells))))
    rows = rows[first:]
    if header:
        rows = [row for row in rows if _HEADINGS.read(*row).columns != header.columns]
        if unused := header.unknown():
            notes.append(Message("tournament.unused_columns", names=quoted(", ".join(unused))))
    if rows and _SUM.match(last := " ".join(filter(None, rows[-1][1]))):
        notes.append(Message("tournament.sum_row", line=rows.pop()[0], text=quoted(last)))
    if not rows:
        raise SlovoError("tournament.no_players", path=source)
    rows = [(line, _trimmed(cells)) for line, cells in rows]
    roster = Roster(source, rows, header.columns if header else [], notes)
    roster = roster if header else _guessed(roster)
    if len(roster.rows) > MAX_PLAYERS:
        raise SlovoError("tournament.too_many_players", limit=MAX_PLAYERS)
    if roster.width > _MAX_WIDTH:
        raise SlovoError("tournament.too_wide", path=source, limit=_MAX_WIDTH)
    return roster


def repeated(players: Sequence[Json], entered: Iterable[Json] = ()) -> list[int]:
    """The places of those who seem to be there already. Namesakes from two schools are two.

    Of a row with a school and one without, it is the one without.
    """
    schools: dict[tuple[str, ...], set[str]] = {}
    found = []
    fullest_first = sorted(enumerate(players), key=lambda row: not row[1].get("school"))
    for place, player in [*((None, one) for one in entered), *fullest_first]:
        name = tuple(sorted(re.findall(r"\w+", plain(player["name"]))))
        school, known = plain(player.get("school") or ""), schools.setdefault(name, set())
        if place is not None and known and (not school or known & {school, ""}):
            found.append(place)
        known.add(school)
    return sorted(found)


def read_rating(typed: str) -> int:
    found = _RATING.fullmatch("".join(typed.split()).strip("-–") or "0")
    if not found:
        raise SlovoError("tournament.bad_rating", value=quoted(typed))
    return int(found[1])


def _rows(content: str, source: str) -> Rows:
    """A line may have another separator than the rest."""
    rows = [row for row in split_rows(content, source) if any(map(str.isalnum, "".join(row[1])))]
    widths = {len(_trimmed(cells)) for _, cells in rows}
    return [(line, _split_again(cells, widths)) for line, cells in rows]


def _trimmed(cells: list[str]) -> list[str]:
    return cells[: max(at for at, cell in enumerate(cells) if cell) + 1]


def _split_again(cells: list[str], widths: set[int]) -> list[str]:
    if any(cells[1:]):
        return cells
    if (others := re.split("[;\t]", cells[0]))[1:]:
        return [cell.strip() for cell in others]
    # A comma may also stand within one name, or between a surname and a first name.
    others = [cell.strip() for cell in cells[0].split(",")]
    is_row = len(others) in widths - {1} and shapes.are_full_names(others[:1])
    return others if is_row else cells


def _heading(rows: Rows, source: str) -> Header | None:
    width = max((_filled(cells) for _, cells in rows), default=0)

    def is_full(row: Header) -> bool:
        could_be_title = _filled(row.cells) == 1 and width > 1
        return (_has_names(row) and not could_be_title) or len({*row.columns} - {""}) > 1

    header = _HEADINGS.find(rows[:10], is_full)
    if header and not _has_names(header):
        raise SlovoError("tournament.no_name_column", path=source, line=header.line)
    return header


def _titles(rows: Rows) -> int:
    """How many rows stand above the players of a list with no heading."""
    first_wide = next((at for at, (_, cells) in enumerate(rows) if _filled(cells) > 1), 0)
    for at, (line, cells) in enumerate(rows[:-1][:10]):
        others = [row for _, row in _unnumbered(rows[max(at + 1, first_wide) :])]
        if _filled(cells) > 1 or not (
            _has_names(_HEADINGS.read(line, cells)) or shapes.is_title("".join(cells), others)
        ):
            return at
    return len(rows[:-1][:10])


def _guessed(roster: Roster) -> Roster:
    """With the likeliest columns, and a doubt unless they are the usual ones."""
    roster = roster._replace(rows=_unnumbered(roster.rows), columns=[*shapes.USUAL_COLUMNS])
    rows = [cells for _, cells in roster.rows]
    if roster.width > 2 and all(map(shapes.are_full_names, rows)):
        apart = [(line, [cell]) for line, cells in roster.rows for cell in cells if cell]
        note = Message("tournament.names_in_a_row")
        return roster._replace(rows=apart, notes=[*roster.notes, note])
    if shapes.has_split_names(rows):
        return roster._replace(columns=[*COLUMNS], doubt=Message("tournament.split_names"))
    # Among whole names, `Bílá, Alena` is hardly a pupil with her school.
    whole = sum(shapes.are_full_names(cells[:1]) for cells in rows)
    for line, cells in roster.rows:
        two_names = len(rows) == 1 and len(cells) == 2 and shapes.are_full_names(cells)
        if two_names or (2 * whole >= len(rows) and shapes.is_split_name(cells)):
            doubt = Message("tournament.unsure_school", line=line, text=quoted(cells[1]))
            return roster._replace(doubt=doubt)
    return roster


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
        given[key] = " ".join(f"{given.get(key, '')} {cell}".split())
    given["rating"] = read_rating(given.get("rating", ""))
    return player_object(read_player(given))
