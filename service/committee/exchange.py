"""Sharing rulings between clubs: the export, and merging another's rows into ours."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from lexicon.support.errors import SlovoError
from lexicon.support.letters import is_foreign
from lexicon.support.messages import Message
from lexicon.support.spreadsheet import csv_lines
from rules.words import Ruleset
from rules.words.rulings import Ruling
from service.committee.headwords import check_headword, check_spelling
from service.committee.ruling_table import COLUMNS, Row
from service.judge import Judge
from service.stores.committee.rulings import Rulings, insert, mark_revoked


class Merged(NamedTuple):
    added: list[Ruling]
    revoked: int
    known: int


class Doubt(NamedTuple):
    cause: Message
    words: list[str]


def export_csv(rulings: Iterable[Ruling]) -> Iterator[str]:
    return csv_lines([COLUMNS, *(ruling[1:] for ruling in rulings)])


def merge(rulings: Rulings, rows: list[Row], *, dry_run: bool = False) -> Merged:
    """Add the rulings that are new and follow revocations. Nothing revoked here comes back."""
    added, revoked = [], 0
    with rulings.store.reading() if dry_run else rulings.store.writing() as connection:
        unmatched = defaultdict(list)
        for stored in connection.execute("SELECT * FROM rulings ORDER BY id"):
            unmatched[_subject(Ruling(*stored))].append(Ruling(*stored))
        # Of repeated rows the last stays, as the later of two rulings wins.
        for row in reversed(dict.fromkeys(reversed(rows))):
            candidates = unmatched[_subject(row.ruling)]
            same = next((ruling for ruling in candidates if _is_same(ruling, row)), None)
            if same is None:
                added.append(
                    row.ruling if dry_run else insert(connection, row.ruling, dated=row.dated)
                )
                continue
            candidates.remove(same)
            if row.ruling.revoked_at and not same.revoked_at:
                if not dry_run:
                    mark_revoked(connection, row.ruling._replace(id=same.id))
                revoked += 1
    return Merged(added, revoked, len(rows) - len(added) - revoked)


def import_doubts(
    added: list[Ruling], installed: Mapping[str, Ruleset], open_judge: Callable[[], Judge]
) -> list[Doubt]:
    """Each cause once. Another club's rulings are stored even where they can do little here."""
    judge = open_judge() if any(ruling.scope == "headword" for ruling in added) else None
    doubts: dict[str, Doubt] = {}
    for ruling in added:
        try:
            if ruling.ruleset not in installed:
                raise SlovoError("rulings.not_installed", ruleset=ruling.ruleset)
            check_spelling(installed[ruling.ruleset], ruling)
            if is_foreign(ruling.word):
                raise SlovoError("lists.note_foreign", place="", text=ruling.word)
            if judge:
                check_headword(judge, ruling)
        except SlovoError as error:
            doubts.setdefault(str(error), Doubt(error.message, [])).words.append(ruling.word)
    return list(doubts.values())


def _subject(ruling: Ruling) -> tuple[str, ...]:
    return ruling.ruleset, ruling.scope, ruling.word, ruling.decision, ruling.word_class


def _is_same(stored: Ruling, row: Row) -> bool:
    # A spreadsheet may rewrite a reason such as "3/2026", so a date is the better witness.
    if stored.gender != row.ruling.gender:
        return False
    return stored.made_at == row.ruling.made_at if row.dated else stored.reason == row.ruling.reason
