"""Rulings as CSV, so that clubs can share them and a committee can draft them in Excel."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from lexicon.alphabet import strip_accents
from lexicon.support.errors import SlovoError
from lexicon.support.fields import MAX_NAME, MAX_REASON, checked_text, quoted, timestamp
from lexicon.support.spreadsheet import csv_lines, unescape
from lexicon.support.tables import split_rows
from rules.words import BUILT_IN
from rules.words.rulings import Ruling
from service.stores.rulings import Rulings, draft, insert, mark_revoked

MAX_ROWS = 50_000
COLUMNS = Ruling._fields[1:]  # an id means nothing in another club's store
_CLOCK_SKEW = timedelta(hours=1)
_CZECH_DATE = re.compile(r"(\d\d?)\. ?(\d\d?)\. ?(\d{4})(?: (\d\d?):(\d\d)(?::(\d\d))?)?")
_CZECH_COLUMNS = {
    "pravidla": "ruleset",
    "rozsah": "scope",
    "slovo": "word",
    "rozhodnuti": "decision",
    "duvod": "reason",
    "clen": "member",
    "datum": "made_at",
    "slovni_druh": "word_class",
    "rod": "gender",
}
_CZECH_VALUES = {
    "povolit": "admit",
    "zakazat": "ban",
    "tvar": "form",
    "heslo": "headword",
    "podstatne_jmeno": "noun",
    "pridavne_jmeno": "adjective",
    "sloveso": "verb",
    "prislovce": "adverb",
    "citoslovce": "interjection",
}


class Row(NamedTuple):
    ruling: Ruling
    dated: bool  # if not, the ruling bears the time of the import


class Merged(NamedTuple):
    added: list[Ruling]
    revoked: int
    known: int


def export_csv(rulings: Iterable[Ruling]) -> Iterator[str]:
    return csv_lines([COLUMNS, *(ruling[1:] for ruling in rulings)])


def parse_csv(content: str, name: str, *, member: str, ruleset: str | None = None) -> list[Row]:
    """Every row, or an error that names the first bad line. `ruleset` overrides the file's."""
    lines = split_rows(content, name)
    header = next((names for _, cells in lines if _is_header(names := _columns(cells))), None)
    if header is None:
        raise SlovoError("rulings.no_header", path=name)
    rows: list[Row] = []
    for line, cells in lines:
        if _columns(cells) == header:  # two files joined
            continue
        if len(rows) == MAX_ROWS:
            raise SlovoError("rulings.too_many", path=name, limit=MAX_ROWS)
        try:
            rows.append(_row(_fields(header, cells), member, ruleset))
        except SlovoError as error:
            raise SlovoError("rulings.bad_row", path=name, line=line, cause=error.message) from None
    return rows


def merge(rulings: Rulings, rows: list[Row]) -> Merged:
    """Add the rulings that are new and follow revocations. Nothing revoked here comes back."""
    added, revoked = [], 0
    with rulings.store.writing() as connection:
        unmatched = defaultdict(list)
        for stored in connection.execute("SELECT * FROM rulings ORDER BY id"):
            unmatched[_subject(Ruling(*stored))].append(Ruling(*stored))
        # Of repeated rows the last stays, as the later of two rulings wins.
        for row in reversed(dict.fromkeys(reversed(rows))):
            candidates = unmatched[_subject(row.ruling)]
            same = next((ruling for ruling in candidates if _is_same(ruling, row)), None)
            if same is None:
                added.append(insert(connection, row.ruling))
                continue
            candidates.remove(same)
            if row.ruling.revoked_at and not same.revoked_at:
                mark_revoked(connection, row.ruling._replace(id=same.id))
                revoked += 1
    return Merged(added, revoked, len(rows) - len(added) - revoked)


def _subject(ruling: Ruling) -> tuple[str, ...]:
    return ruling.ruleset, ruling.scope, ruling.word, ruling.decision, ruling.word_class


def _is_same(stored: Ruling, row: Row) -> bool:
    # A spreadsheet may rewrite a reason such as "3/2026", so a date is the better witness.
    if stored.gender != row.ruling.gender:
        return False
    return stored.made_at == row.ruling.made_at if row.dated else stored.reason == row.ruling.reason


def _plain(cell: str) -> str:
    return "_".join(strip_accents(cell).lower().split())


def _columns(cells: list[str]) -> list[str]:
    return [_CZECH_COLUMNS.get(name, name) for name in map(_plain, cells)]


def _is_header(names: list[str]) -> bool:
    return "word" in names and "decision" in names


def _fields(header: list[str], cells: list[str]) -> dict[str, str]:
    if any(cells[len(header) :]):
        raise SlovoError("rulings.extra_cells")
    fields: dict[str, str] = defaultdict(str)
    for column, cell in zip(header, cells, strict=False):
        if column in COLUMNS and column in fields:
            raise SlovoError("rulings.column_twice", column=column)
        fields[column] = unescape(cell)
    return fields


def _row(fields: Mapping[str, str], member: str, ruleset: str | None) -> Row:
    def code(column: str) -> str:
        plain = _plain(fields[column])
        return _CZECH_VALUES.get(plain, plain)

    ruleset = ruleset or unicodedata.normalize("NFKC", fields["ruleset"])
    if ruleset.lower() in BUILT_IN:
        ruleset = ruleset.lower()
    if not re.fullmatch(r"[\w-]+", ruleset):
        raise SlovoError("rulings.bad_ruleset", value=quoted(ruleset))
    ruling = draft(
        ruleset,
        fields["word"],
        code("decision"),
        reason=fields["reason"],
        member=fields["member"] or member,
        scope=code("scope") or "form",
        word_class=code("word_class"),
        gender=code("gender"),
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
    """A date as we write it, or as a Czech Excel does. With no zone it is taken for UTC."""
    try:
        if czech := _CZECH_DATE.fullmatch(" ".join(typed.split())):
            day, month, year, hour, minute, second = (int(part or 0) for part in czech.groups())
            moment = datetime(year, month, day, hour, minute, second)
        else:
            moment = datetime.fromisoformat(typed.upper())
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
