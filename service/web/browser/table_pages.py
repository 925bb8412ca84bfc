"""A table as a page, JSON or CSV, and who may have how much of it."""

import re
from typing import Any

from datasette import Response

from lexicon.edition.layout import column_of
from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted
from rules.words import DEFAULT, STORED
from service.web.accounts import signed_in
from service.web.browser.cells import Column, Wording
from service.web.browser.export import CsvDownload
from service.web.browser.filters import FORM_FILTERS, built_in, matching_outcomes
from service.web.browser.querying import database, table_page
from service.web.browser.tables import ANSWERS, TABLES
from service.web.errors import ForbiddenError, NotFoundError
from service.web.rate import Rate
from service.web.request import WebRequest, blocking, json_response, link

VISITORS_PAGES = Rate(120, 600)
_PAGE_LIMIT = re.compile(r"\s+limit \d+(?: offset \d+)?\s*$")  # the SQL page gives all the rows
_MEMBERS_ARGUMENTS = ("_size", "_stream")


async def show(request: WebRequest) -> Any:
    table, extension = request.path_values["table"], request.path_values.get("format", "")
    if table not in TABLES or extension not in ("", "json", "csv"):
        raise NotFoundError("web.not_found")
    given = _arguments(request, table)
    if extension == "csv":
        signed_in(request)
    if not request.member:
        VISITORS_PAGES.spend(request)
    await database(request).catch_up()
    wording = Wording(await blocking(request.state.rulesets_by_id), request.language)
    if extension == "csv":
        return CsvDownload(request, table, given, _columns(wording, table, given, whole=True))
    large = TABLES[table].licensed and table != "disagreements"
    page = await table_page(request, table, given | {"_nocount": "1"} if large else given)
    count = await _count(request, table, given) if large else page["filtered_table_rows_count"]
    if extension == "json":
        rows = [dict(row) for row in page["rows"]]
        return json_response({"rows": rows, "count": count, "next": page["next"]})
    return await _render(request, table, given, wording, page=page, count=count)


def _arguments(request: WebRequest, table: str) -> dict[str, str]:
    """Only known arguments reach Datasette. A form sends empty ones, which mean "any"."""
    spec = TABLES[table]
    given = {name: value for name, value in request.query.items() if value and name != "lang"}
    known = {"_next", "_sort", "_sort_desc", *_MEMBERS_ARGUMENTS}
    known.update(["_search"] if spec.searched else [], FORM_FILTERS if table == "forms" else [])
    known.update({*spec.shown.split(), *spec.exported.split()} - {"explanation"})
    if unknown := set(given) - known:
        raise SlovoError("browse.bad_argument", name=quoted(min(unknown)))
    walks_list = spec.licensed and "_next" in given
    if not request.member and (walks_list or not given.keys().isdisjoint(_MEMBERS_ARGUMENTS)):
        raise ForbiddenError("browse.members_export")
    return given


def _columns(wording: Wording, table: str, given: dict[str, str], *, whole: bool) -> list[Column]:
    names = TABLES[table].shown.split()
    if table == "forms":
        chosen = _chosen_rulesets(given)
        parts = ["", *(["_rule"] if chosen or whole else []), *(["_basis"] if whole else [])]
        names += [column_of(name) + part for name in chosen or STORED for part in parts]
    return [wording.column(name) for name in names + TABLES[table].exported.split() * whole]


def _chosen_rulesets(given: dict[str, str]) -> list[str]:
    if given.keys().isdisjoint(set(FORM_FILTERS) - {"_length"}):
        return []
    names = built_in(given, "_rules") or DEFAULT, built_in(given, "_versus")
    return list(dict.fromkeys(filter(None, names)))


async def _count(request: WebRequest, table: str, given: dict[str, str]) -> int | None:
    """From stored sums, since counting millions of rows takes too long. None if they don't say."""
    db = database(request)
    if set(given) - {"_next", "_size", "_rules", "_verdict", "_clause", "_versus"}:
        return None
    if table == "headwords":
        return int(db.mirror.edition.meta["lexemes"])
    if (outcomes := await matching_outcomes(db, given)) is not None:
        return sum(outcomes.values())
    return int((await db.execute("SELECT sum(forms) FROM outcomes")).single_value() or 0)


async def _render(
    request: WebRequest, table: str, given: dict[str, str], wording: Wording, **context: Any
) -> Response:
    spec, path = TABLES[table], f"/committee/{table}"
    rulesets = STORED if table == "rules" else tuple(request.state.rulesets_by_id())
    menus = {name: (name, values or rulesets) for name, values in spec.choices.items()}
    if table == "forms":
        menus = {
            "_rules": ("ruleset", STORED),
            "_verdict": ("verdict", ANSWERS),
            "_versus": ("ruleset", STORED),
        }
    chosen = _chosen_rulesets(given)
    filters = {name: value for name, value in given.items() if name != "_next"}
    clause = None
    if "_clause" in given:
        rules = request.judge.ruleset(chosen[0]).rules
        clause = next((rule for rule in rules if rule.id == given["_clause"]), None)
    query = context["page"]["query"]
    return await request.render(
        "committee/table.html",
        200,
        name=table,
        spec=spec,
        given=given | ({"_rules": chosen[0]} if chosen else {}),
        menus=menus,
        wording=wording,
        shown=_columns(wording, table, given, whole=False),
        clause=clause,
        changed=lambda extension="", **new: link(path + extension, **filters | new),
        sql_link=link("/committee/sql", sql=_PAGE_LIMIT.sub("", query["sql"]), **query["params"]),
        outdated=spec.licensed and await blocking(_outdated, request),
        **context,
    )


def _outdated(request: WebRequest) -> bool:
    """Whether a build would change these tables: after an upgrade, or with new pages."""
    return not all(request.judge.decider(name).is_built_in_full for name in STORED)
