"""A table as a page, JSON or CSV, and who may have how much of it."""

from typing import Any

from datasette import Response

from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted
from rules.words import DEFAULT
from service.web.access.accounts import signed_in
from service.web.access.rate import Rate
from service.web.access.word_lists import spend_allowance
from service.web.browser.cells import Column, Wording, wording_for
from service.web.browser.database import CommitteeDatabase, database
from service.web.browser.export import CsvDownload
from service.web.browser.filters import FORM_FILTERS, chosen_ruleset
from service.web.browser.querying import table_page
from service.web.browser.sql_export import query_link
from service.web.browser.tables import ANSWERS, TABLES
from service.web.http.errors import ForbiddenError, NotFoundError
from service.web.http.request import WebRequest, blocking, json_response, link

VISITORS_PAGES = Rate(120, 600)
_MEMBERS_ARGUMENTS = ("_size", "_stream")


async def show(request: WebRequest) -> Any:
    table, extension = request.path_values["table"], request.path_values.get("format", "")
    if table not in TABLES or not TABLES[table].shown or extension not in ("", "json", "csv"):
        raise NotFoundError("web.not_found")
    given = _arguments(request, table)
    if extension == "csv":
        signed_in(request)
    if not request.member:
        VISITORS_PAGES.spend(request)
    db = database(request)
    await db.catch_up(request, table)
    wording = await wording_for(request)
    if extension == "csv":
        return CsvDownload(request, table, given, _columns(db, wording, table, given, whole=True))
    is_slow_to_count = TABLES[table].licensed and given.keys() & {"_search", "_length"}
    page = await table_page(
        request, table, given | {"_nocount": "1"} if is_slow_to_count else given
    )
    if TABLES[table].licensed and TABLES[table].judged:
        words = [row[TABLES[table].searched] for row in page["rows"]]
        for name in db.verdicts.rulesets:  # a row has its verdict under each
            await spend_allowance(request, await blocking(request.judge.decider, name), words)
    count = page["filtered_table_rows_count"]
    if extension == "json":
        return json_response({"rows": page["rows"], "count": count, "next": page["next"]})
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
    for name in given.keys() & {"_sort", "_sort_desc"}:
        if given[name] not in spec.sortable:
            raise SlovoError("browse.bad_value", name=name, value=quoted(given[name]))
    walks_list = spec.licensed and "_next" in given
    if not request.member and (walks_list or not given.keys().isdisjoint(_MEMBERS_ARGUMENTS)):
        raise ForbiddenError("browse.members_export")
    return given


def _columns(
    db: CommitteeDatabase, wording: Wording, table: str, given: dict[str, str], *, whole: bool
) -> list[Column]:
    names, columns = TABLES[table].shown.split(), db.verdicts.columns
    if table == "forms":
        chosen = _chosen_rulesets(db, given)
        parts = ["", *(["_rule"] if chosen or whole else []), *(["_basis"] if whole else [])]
        names += [columns[name] + part for name in chosen or columns for part in parts]
    return [wording.column(name) for name in names + TABLES[table].exported.split() * whole]


def _chosen_rulesets(db: CommitteeDatabase, given: dict[str, str]) -> list[str]:
    if given.keys().isdisjoint(set(FORM_FILTERS) - {"_length"}):
        return []
    names = chosen_ruleset(db, given, "_rules") or DEFAULT, chosen_ruleset(db, given, "_versus")
    return list(dict.fromkeys(filter(None, names)))


async def _render(
    request: WebRequest, table: str, given: dict[str, str], wording: Wording, **context: Any
) -> Response:
    spec, db = TABLES[table], database(request)
    rulesets = tuple(wording.rulesets if spec.judged else reversed(wording.names))
    menus = {name: (name, values or rulesets) for name, values in spec.choices.items()}
    if table == "forms":
        menus = {
            "_rules": ("ruleset", rulesets),
            "_verdict": ("verdict", ANSWERS),
            "_versus": ("ruleset", rulesets),
        }
    chosen = _chosen_rulesets(db, given)
    filters = {name: value for name, value in given.items() if name != "_next"}
    clause = None
    if "_clause" in given:
        rules = db.verdicts.rulesets[chosen[0]].rules
        clause = next((rule for rule in rules if rule.id == given["_clause"]), None)
    return await request.render(
        "committee/table.html",
        200,
        name=table,
        spec=spec,
        given=given | dict(zip(("_rules", "_versus"), chosen, strict=False)),
        menus=menus,
        wording=wording,
        shown=_columns(db, wording, table, given, whole=False),
        clause=clause,
        changed=lambda end="", at="committee", **new: link(f"/{at}/{table}{end}", **filters | new),
        sql_link=query_link("/db", context["page"]["query"]),
        outdated=table == "headwords" and await blocking(has_new_pages, request),
        **context,
    )


def has_new_pages(request: WebRequest) -> bool:
    """Whether a build would change the headwords and the readings."""
    lexicon = request.judge.lexicon
    return lexicon.stamp != lexicon.edition.stamp
