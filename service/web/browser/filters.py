"""Filters that know Czech, and hints that keep Datasette's own quick on millions of rows."""

import re
from collections.abc import Mapping
from urllib.parse import parse_qsl

from datasette.filters import FilterArguments
from datasette.utils import urlsafe_components

from lexicon.alphabet import normalise
from lexicon.edition import views
from lexicon.edition.layout import IS_SHORT
from lexicon.edition.places import Places
from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted
from rules.words import DEFAULT
from service.committee.tables.columns import PARTS, WHOLE_FORM
from service.web.browser.database import KNOWN_COUNT, CommitteeDatabase, database
from service.web.browser.sorting import SORTED_TABLE
from service.web.browser.tables import TABLES
from service.web.http.pools import QUERIES
from service.web.http.request import WebRequest

FORM_FILTERS = ("_length", "_rules", "_verdict", "_clause", "_versus")
_OTHER_FILTERS = {"_where", "_through"}
_MAX_WILDCARDS = 3  # more stars make GLOB backtrack
_FEW_LENGTHS = ("1", "2", "3", "4", "5")  # of longer forms there are too many to sort


async def filters(request: WebRequest, table: str) -> FilterArguments:
    db, given, found = database(request), request.query, FilterArguments([])
    spec, clauses, params = TABLES[table], found.where_clauses, found.params
    # Datasette's own filters, by column. Its form sends `length__exact` for `length`.
    pairs = [
        (name.removesuffix("__exact"), value)
        for name, value in parse_qsl(request.raw.query_string, keep_blank_values=True)
        if not name.startswith("_") or name in _OTHER_FILTERS
    ]
    own = dict(pairs)
    # SQLite would take a mistyped column for a text, and find nothing.
    named = {name.partition("__")[0] for name in own.keys() - _OTHER_FILTERS}
    named.update(request.raw.args.getlist("_facet"))
    if named and (unknown := named - {*await db.table_columns(table)}):
        raise SlovoError("db.no_column", name=quoted(min(unknown)))
    if spec.searched and (search := normalise(given.get("_search", ""))):
        clauses.append(f"{spec.searched} GLOB :search")
        params["search"] = _glob(search, any_case=table == "headwords")
    if table == "forms":
        await _filter_forms(db, given, own, found)
        if len(own) < len(pairs):
            params.pop(KNOWN_COUNT, None)
    if table in ("readings", "headword_forms") and not clauses and not own:
        params[KNOWN_COUNT] = None
    if table == "readings":
        _filter_readings(db, own, found)
    if given.get("_sort") or given.get("_sort_desc"):
        params[SORTED_TABLE] = table
    elif spec.large and spec.keys[1:] and given.get("_next"):
        # SQLite would look for the place of a compound key from the start.
        clauses.append(f"{spec.keys[0]} >= :first")
        params.update({"first": urlsafe_components(given["_next"])[0], KNOWN_COUNT: None})
    return found


def _filter_readings(db: CommitteeDatabase, own: dict[str, str], found: FilterArguments) -> None:
    clauses, params = found.where_clauses, found.params
    for column in own.keys() & {"headword", "headword_id"}:
        clauses.append(f"form IN ({views.forms_of(column, column)})")
        params[column] = own[column]
    if own.get("length") in _FEW_LENGTHS and not clauses and "form" not in own:
        clauses.append(f"form IN ({views.forms_of_length('length')})")
        params["length"] = own["length"]
        # `forms` has these verdicts ready, so the other forms need not be judged.
        for column in db.verdicts.columns.values():
            if (name := column + WHOLE_FORM) in own:
                wanted = f"length = :length AND {IS_SHORT} AND [{column}] = :{name}"
                clauses[-1] = f"form IN (SELECT form FROM forms WHERE {wanted})"
                params[name] = own[name]


async def _filter_forms(
    db: CommitteeDatabase, given: Mapping[str, str], own: dict[str, str], found: FilterArguments
) -> None:
    clauses = found.where_clauses
    start = normalise(given.get("_search") or own.get("form") or own.get("form__startswith", ""))
    if prefix := re.split(r"[*? %_]", start)[0]:
        first, last = await QUERIES.run(Places(db.verdicts.edition).around, prefix)
        clauses.append(f"id BETWEEN {first} AND {last}")
    if length := given.get("_length"):
        if not re.fullmatch("[0-9]{1,2}", length):
            raise SlovoError("browse.bad_value", name="_length", value=quoted(length))
        clauses.append(f"length = {int(length)}")
    if any(own.get(name) in _FEW_LENGTHS for name in ("length", "length__lt", "length__lte")):
        clauses.append(IS_SHORT)
    columns = {column + part for column in db.verdicts.columns.values() for part in PARTS}
    tests = [f"[{name}] = :{name}" for name in own.keys() & columns]
    wanted = [*tests, *_outcome_tests(db, given)]
    sql = f"SELECT id, forms FROM outcomes WHERE {' AND '.join(['forms', *wanted])}"
    counts = dict((await db.execute(sql, {**given, **own})).rows)
    if not clauses and own.keys() <= columns:
        found.params[KNOWN_COUNT] = sum(counts.values())
    if wanted:
        clauses.append(f"outcome IN ({', '.join(map(str, counts))})" if counts else "0")


def _outcome_tests(db: CommitteeDatabase, given: Mapping[str, str]) -> list[str]:
    columns = db.verdicts.columns
    column = columns[chosen_ruleset(db, given, "_rules") or DEFAULT]
    tests = []
    if given.get("_verdict"):
        tests.append(f"[{column}] = :_verdict")
    if given.get("_clause"):
        tests.append(f"[{column}_rule] = :_clause")
    if versus := chosen_ruleset(db, given, "_versus"):
        tests.append(f"[{column}] != [{columns[versus]}]")
    return tests


def chosen_ruleset(db: CommitteeDatabase, given: Mapping[str, str], parameter: str) -> str:
    """The name of the ruleset that a parameter gives by its name or its id, if it gives any."""
    value, rulesets = given.get(parameter, ""), db.verdicts.rulesets
    if not value or value in rulesets:
        return value
    if name := next((name for name, ruleset in rulesets.items() if ruleset.id == value), ""):
        return name
    raise SlovoError("web.unknown_rules", name=quoted(value), known=", ".join(rulesets))


def _glob(search: str, *, any_case: bool) -> str:
    """A start of words, or with ? and * a pattern for whole words."""
    if search.count("*") > _MAX_WILDCARDS or len(search) > 100:
        raise SlovoError("browse.hard_search", limit=_MAX_WILDCARDS)
    pattern = search.replace("[", "[[]")
    if any_case:
        pattern = "".join(f"[{c}{c.upper()}]" if c.isalpha() else c for c in pattern)
    return pattern if "*" in search or "?" in search else f"{pattern}*"
