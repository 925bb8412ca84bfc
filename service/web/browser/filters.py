"""Filters that know Czech and stay quick on millions of forms, where LIKE and facets fail."""

import re
from collections.abc import Mapping

from datasette.filters import FilterArguments

from lexicon.alphabet import normalise
from lexicon.edition.layout import column_of
from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted
from rules.words import DEFAULT, STORED
from service.web.browser.database import CommitteeDatabase
from service.web.browser.tables import TABLES
from service.web.pools import QUERIES

FORM_FILTERS = ("_length", "_rules", "_verdict", "_clause", "_versus")
_MAX_WILDCARDS = 3  # more stars make GLOB backtrack


async def filters(db: CommitteeDatabase, table: str, given: Mapping[str, str]) -> FilterArguments:
    clauses, params = [], {}
    if search := normalise(given.get("_search", "")):
        clauses.append(f"{TABLES[table].searched} GLOB :search")
        params["search"] = _glob(search, any_case=table == "headwords")
        if table == "forms" and (prefix := re.split(r"[*? ]", search)[0]):
            first, last = await QUERIES.run(db.mirror.places.around, prefix)
            clauses.append(f"id BETWEEN {first} AND {last}")
    if table == "forms":
        if length := given.get("_length"):
            if not re.fullmatch("[0-9]{1,2}", length):
                raise SlovoError("browse.bad_value", name="_length", value=quoted(length))
            clauses.append(f"length = {int(length)}")
        if outcomes := await matching_outcomes(db, given):
            clauses.append(f"outcome IN ({', '.join(map(str, outcomes))})")
        elif outcomes is not None:
            clauses.append("0")
    return FilterArguments(clauses, params)


async def matching_outcomes(
    db: CommitteeDatabase, given: Mapping[str, str]
) -> dict[int, int] | None:
    """The number of forms of each outcome that passes the filters. None if there are none."""
    column = column_of(built_in(given, "_rules") or DEFAULT)
    wanted = []
    if given.get("_verdict"):
        wanted.append(f"{column} = :_verdict")
    if given.get("_clause"):
        wanted.append(f"{column}_rule = :_clause")
    if versus := built_in(given, "_versus"):
        wanted.append(f"{column} != {column_of(versus)}")
    if not wanted:
        return None
    sql = f"SELECT id, forms FROM outcomes WHERE forms AND {' AND '.join(wanted)}"
    return dict((await db.execute(sql, dict(given))).rows)


def built_in(given: Mapping[str, str], name: str) -> str:
    """The edition stores the verdicts of the built-in rulesets only."""
    value = given.get(name, "")
    if value and value not in STORED:
        raise SlovoError("web.unknown_rules", name=quoted(value), known=", ".join(STORED))
    return value


def _glob(search: str, *, any_case: bool) -> str:
    """A start of words, or with ? and * a pattern for whole words."""
    if search.count("*") > _MAX_WILDCARDS or len(search) > 100:
        raise SlovoError("browse.hard_search", limit=_MAX_WILDCARDS)
    pattern = search.replace("[", "[[]")
    if any_case:
        pattern = "".join(f"[{c}{c.upper()}]" if c.isalpha() else c for c in pattern)
    return pattern if "*" in search or "?" in search else f"{pattern}*"
