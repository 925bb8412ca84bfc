"""Rulings as a table, which another club exported or a committee drafted in a spreadsheet."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import NamedTuple, get_args

from lexicon.describe import term
from lexicon.features import WordClass
from lexicon.support.errors import SlovoError
from lexicon.support.fields import (
    MAX_NAME,
    MAX_REASON,
    checked_text,
    quoted,
    show_lengths,
    timestamp,
)
from lexicon.support.headers import Header, Headings, plain
from lexicon.support.messages import Language, Lines, Message, Surface
from lexicon.support.spreadsheet import unescape
from lexicon.support.tables import split_rows
from rules.words import Ruleset
from rules.words.rulings import Ruling
from service.stores.committee.rulings import draft

MAX_ROWS = 50_000
COLUMNS = Ruling._fields[1:]  # an id means nothing in another club's store
_CLOCK_SKEW = timedelta(hours=1)
_CZECH_DATE = re.compile(r"(\d\d?) ?[./] ?(\d\d?) ?[./] ?(\d{4})(?: (\d\d?):(\d\d)(?::(\d\d))?)?")
_CZECH_NAMES = {
    "column": {
        "ruleset": "pravidla",
        "scope": "rozsah",
        "word": "slovo",
        "decision": "rozhodnutí",
        "reason": "důvod",
        "member": "člen",
        "made_at": "datum",
        "word_class": "slovní druh",
        "gender": "rod",
        "revoked_at": "datum zrušení",
        "revoked_by": "zrušil",
        "revocation_reason": "důvod zrušení",
    },
    "decision": {"admit": "povolit", "ban": "zakázat"},
    "scope": {"form": "tvar", "headword": "heslo"},
    "word_class": {code: term("word_class", code, "cs") for code in get_args(WordClass)},
    "gender": {"ma": "mužský životný", "mi": "mužský neživotný", "f": "ženský", "n": "střední"},
}
_NUMBERING = {"id": "id", "rowid": "rowid", "c": r"c\.", "cislo": "cislo"}  # passed over
_HEADINGS = Headings(
    {code: f"{plain(code)}|{plain(_CZECH_NAMES['column'].get(code, code))}" for code in COLUMNS}
    | _NUMBERING
)


class Row(NamedTuple):
    ruling: Ruling
    dated: bool  # if not, the ruling bears the time of the import


class _Choices(Message):
    """What a table may say for a kind of thing, in the reader's language."""

    def text(self, language: Language, surface: Surface = "page") -> str:
        names = _CZECH_NAMES[self.key]
        return ", ".join(names.values() if language == "cs" else names)


class RulesetNames:
    """What people call the rulesets that are installed: "Kris Kros", "ČAS Plus"."""

    def __init__(self, installed: Iterable[Ruleset]) -> None:
        self._ids: dict[str, set[str]] = defaultdict(set)
        for ruleset in installed:
            titles = ruleset.title.values()
            bracketed = [part for title in titles for part in re.findall(r"\((.+)\)", title)]
            for name in (ruleset.id, *titles, *bracketed):
                self._ids[_bare(name)].add(ruleset.id)

    def id_of(self, typed: str) -> str | None:
        """None unless just one ruleset is called so."""
        ids = self._ids.get(_bare(typed), set())
        return typed if typed in ids else min(ids) if len(ids) == 1 else None


def _bare(name: str) -> str:
    return re.sub(r"\W", "", plain(name))


def parse_rulings(
    content: str, name: str, *, member: str, names: RulesetNames, ruleset: str | None = None
) -> list[Row]:
    """Every row, or an error that names all the bad ones. `ruleset` overrides the table's."""
    lines = split_rows(content, name)
    header = _header(lines, name)
    rows: list[Row] = []
    causes: dict[str, tuple[Message, list[int]]] = {}
    for count, (line, cells) in enumerate(lines):
        if count == MAX_ROWS:
            raise SlovoError("rulings.too_many", path=name, limit=MAX_ROWS)
        if _HEADINGS.read(line, cells).columns == header:  # two files joined
            continue
        _check_quotes(cells, name, line)
        try:
            fields = _fields(header, cells)
            rows.append(_row(fields, member, ruleset or _ruleset(fields["ruleset"], names)))
        except SlovoError as error:
            causes.setdefault(str(error), (error.message, []))[1].append(line)
    if causes:
        faults = Lines(
            Message("rulings.bad_row", count=len(at), lines=show_lengths(at), cause=cause)
            for cause, at in causes.values()
        )
        raise SlovoError("rulings.bad_rows", path=name, faults=faults)
    return rows


def find_header(rows: Iterable[tuple[int, list[str]]]) -> Header | None:
    """Titles are passed over, but not a ruling."""
    return _HEADINGS.find(rows, lambda row: row.has("word", "decision"), _has_decision)


def _header(lines: Iterator[tuple[int, list[str]]], name: str) -> list[str]:
    """A column that is passed over could turn a ruling round, so each must be known."""
    if not (header := find_header(lines)):
        raise SlovoError("rulings.no_header", path=name)
    line, cells, columns = header
    if unknown := header.unknown():
        named, known = ", ".join(map(quoted, unknown[:20])), _Choices("column")
        raise SlovoError("rulings.other_columns", path=name, line=line, columns=named, known=known)
    if twice := [cell for at, cell in enumerate(cells) if cell and columns[at] in columns[:at]]:
        raise SlovoError("rulings.column_twice", path=name, line=line, column=twice[0])
    return columns


def _check_quotes(cells: Iterable[str], name: str, line: int) -> None:
    for cell in cells:
        # A stray quote further down closes an open one, and the rows between become its text.
        if "\n" in cell and _has_decision(re.split("[;,|\t]", cell.partition("\n")[2])):
            raise SlovoError("files.open_quote", path=name, line=line)


@cache
def _codes(kind: str) -> dict[str, str]:
    return {
        plain(typed): code for code, czech in _CZECH_NAMES[kind].items() for typed in (code, czech)
    }


def _has_decision(cells: list[str]) -> bool:
    return sum(map(bool, cells)) > 1 and any(plain(cell) in _codes("decision") for cell in cells)


def _fields(header: list[str], cells: list[str]) -> dict[str, str]:
    if any(cells[len(header) :]):
        raise SlovoError("rulings.extra_cells")
    fields: dict[str, str] = defaultdict(str)
    for column, cell in zip(header, cells, strict=False):
        if cell and not column and not cell.isdecimal():
            raise SlovoError("rulings.unnamed_column")
        fields[column] = unescape(cell)
    return fields


def _code(fields: Mapping[str, str], column: str, default: str | None = "") -> str:
    code = _codes(column).get(plain(fields[column])) if fields[column] else default
    if code is None:
        field, value = Message(f"committee.{column}"), quoted(fields[column])
        raise SlovoError("committee.bad_choice", field=field, value=value, choices=_Choices(column))
    return code


def _ruleset(cell: str, names: RulesetNames) -> str:
    """What is written as an id stays: it may be another club's, and only look like one of ours."""
    typed = unicodedata.normalize("NFKC", cell)
    is_id = typed.islower() and re.fullmatch(r"[\w-]+", typed)
    return typed if is_id else names.id_of(typed) or typed


def _row(fields: Mapping[str, str], member: str, ruleset: str) -> Row:
    if not re.fullmatch(r"[\w-]+", ruleset):
        raise SlovoError("rulings.bad_ruleset", value=quoted(ruleset))
    ruling = draft(
        ruleset,
        fields["word"],
        _code(fields, "decision", None),
        reason=fields["reason"],
        member=fields["member"] or member,
        scope=_code(fields, "scope", "form"),
        word_class=_code(fields, "word_class"),
        gender=_code(fields, "gender"),
    )
    if fields["made_at"]:
        ruling = ruling._replace(made_at=_moment(fields["made_at"]))
    if fields["revoked_at"] or fields["revoked_by"] or fields["revocation_reason"]:
        ruling = ruling._replace(
            revoked_at=_moment(fields["revoked_at"]),
            revoked_by=checked_text(fields["revoked_by"] or member, "member", MAX_NAME),
            revocation_reason=checked_text(
                fields["revocation_reason"], "reason", MAX_REASON, required=False
            ),
        )
    return Row(ruling, bool(fields["made_at"]))


def _moment(typed: str) -> str:
    """A date as we write it, or with the day first. With no zone it is taken for UTC."""
    try:
        if czech := _CZECH_DATE.fullmatch(" ".join(typed.split())):
            day, month, year, hour, minute, second = (int(part or 0) for part in czech.groups())
            moment = datetime(year, month, day, hour, minute, second)
        else:
            moment = datetime.fromisoformat(typed.upper().replace("/", "-"))
    except ValueError:
        raise SlovoError("rulings.bad_date", value=quoted(typed)) from None
    slack = _CLOCK_SKEW if moment.tzinfo else 3 * _CLOCK_SKEW  # Prague is up to two hours ahead
    moment = moment.replace(tzinfo=moment.tzinfo or UTC)
    if moment.year < 1900:
        raise SlovoError("rulings.bad_date", value=quoted(typed))
    # A ruling from the future would outrank every one that the committee makes until then.
    if moment > datetime.now(UTC) + slack:
        raise SlovoError("rulings.future_date", value=quoted(typed))
    return timestamp(moment)
