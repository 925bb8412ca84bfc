"""The page of words gained and lost: since a date, or between two lists."""

from collections.abc import Hashable, Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from datasette import Response

from lexicon.support.errors import SlovoError
from lexicon.support.fields import parse_lengths, show_lengths
from lexicon.support.messages import Language, Message, text
from lexicon.support.spreadsheet import csv_lines
from service.committee.changes import COLUMNS, Change, grouped
from service.committee.season.comparing import (
    Since,
    find_list,
    list_changes,
    parse_moment,
    shared_lengths,
)
from service.committee.season.plain_rules import rule_changes, sentence
from service.committee.season.wording import counted, day_of, title_of
from service.stores.sources.lists import ClosedLists
from service.web.http.pools import STOPPING
from service.web.http.request import WebRequest, download
from service.web.http.routing import get
from service.web.season.shared import SEASON_WORK, Context, asked_day, asked_rules, page

_WORDS_SHOWN, _CAUSES_SHOWN, _MOST_ROWS = 200, 300, 200_000
_QUICK = range(2, 6)  # under changed rules every word is judged twice


class Comparison(NamedTuple):
    heading: Message
    notes: list[Message]
    rule_changes: list[Message]
    changes: Iterator[Change]


async def show(request: WebRequest) -> Response:
    def gather(rules: str) -> Context:
        comparison = _compare(request, rules)
        groups = grouped(_until_stopped(comparison), _WORDS_SHOWN, _cause)
        return {
            "comparison": comparison,
            "groups": [
                (group, _why(group.first, request.language)) for group in groups[:_CAUSES_SHOWN]
            ],
            "other_causes": len(groups[_CAUSES_SHOWN:]),
            "gained": sum(group.total for group in groups if group.first.gained),
            "lost": sum(group.total for group in groups if not group.first.gained),
        }

    asked_rules(request)
    lists = await SEASON_WORK.run(ClosedLists(request.home).all)
    return await page(request, "diff", gather, lists=lists)


async def export(request: WebRequest) -> Response:
    def table(rules: str) -> bytes:
        found = islice(_until_stopped(_compare(request, rules)), _MOST_ROWS + 1)
        rows = [change.row(request.language) for change in found]
        if len(rows) > _MOST_ROWS:
            raise SlovoError("diff.too_many", limit=counted(_MOST_ROWS))
        return "".join(csv_lines([COLUMNS, *rows])).encode()

    content = await SEASON_WORK.run(table, asked_rules(request))
    return download(content, "changes.csv", "text/csv; charset=utf-8")


def _compare(request: WebRequest, rules: str) -> Comparison:
    asked, judge = request.query, request.judge
    lengths = parse_lengths(asked["lengths"]) if asked.get("lengths", "").strip() else None
    if "old" in asked or "new" in asked:
        lists = ClosedLists(request.home).all()
        old, new = (find_list(lists, asked.get(side, "")) for side in ("old", "new"))
        lengths = shared_lengths(old, new, lengths)
        heading = Message("diff.lists", old=old.name, new=new.name, lengths=show_lengths(lengths))
        return Comparison(heading, [], [], list_changes(judge, old, new, lengths))
    since = Since(judge, rules, parse_moment(asked_day(request)))
    notes = [since.note] if since.note else []
    if not lengths and not since.same_rules:
        lengths = _QUICK
        notes.append(Message("diff.only_short", lengths=show_lengths(lengths)))
    then, now = since.before.ruleset, since.after.ruleset
    heading = Message("diff.since", title=title_of(now), day=day_of(since.moment))
    return Comparison(heading, notes, rule_changes(then, now), since.changes(lengths))


def _until_stopped(comparison: Comparison) -> Iterator[Change]:
    return takewhile(lambda _: not STOPPING.is_set(), comparison.changes)


def _why(change: Change, language: Language) -> str:
    cause = change.cause
    rule = cause.ruleset.rule(cause.rule)
    if change.by_recommendation or cause.basis in ("ruling", "closed-list") or not rule.effect:
        said = change.explanation(language)
        return said[0].upper() + said[1:]
    said = sentence(cause.ruleset, rule).text(language)
    return text("diff.formerly", language, rule=said) if cause is change.before else said


def _cause(change: Change) -> Hashable:
    """Rulings with one reason go together, as do the words of one rule or list."""
    cause = change.cause
    if change.by_recommendation:
        return None
    if ruling := cause.ruling:
        return ruling.reason, ruling.member, ruling.made_at[:10], ruling.revoked_at
    return cause.rule, cause.closed_list if cause.basis == "closed-list" else None


ROUTES = [get("/committee/season/diff", show), get("/committee/season/diff.csv", export)]
