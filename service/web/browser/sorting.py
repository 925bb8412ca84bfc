"""Sorting a table's page by a column: in Czech order, and so that its pages skip no row.

A view cannot carry the collation itself, as SQLite would then use no index to find a word.
"""

import re
from collections.abc import Mapping

from service.web.browser.tables import TABLES

SORTED_TABLE = "_sorted"  # a parameter that marks the queries of a sorted page, and names its table
_CZECH = re.compile(
    "form|word|headwords?|derived_from|reason|revocation_reason|member|revoked_by|list|clause"
    "|source|makers|ruleset|.*_cs"
)
_ORDER = re.compile(r" order by ([^\s,]+)( desc)?(?:, [\w, ]+?)?( limit \d+(?: offset \d+)?)$")


def well_sorted(sql: str, params: Mapping[str, object], *, whole: bool = False) -> str:
    """Datasette's query for a page, mended. Any other stays as it is.

    `whole` is for a caller that will take off the limit at its end.
    """
    spec = TABLES.get(str(params.get(SORTED_TABLE)))
    if not spec or not sql.startswith("select ") or not (found := _ORDER.search(sql)):
        return sql
    column, direction, limit = found.groups("")
    start, key = sql[: found.start()], column
    if _CZECH.fullmatch(column):
        key = f"czech_key({column})"  # far quicker to sort by than the collation
        after_last_row = rf"\({column}(?= [<>] :p\d+ or | = :p\d+ and )"
        start = re.sub(after_last_row, f"({column} collate czech", start)
    # Datasette breaks ties by the keys on later pages only.
    ties = [each for each in spec.keys if each != key] if spec.large else []
    order = f" order by {', '.join([key + direction, *ties])}"
    if spec.has_readings and not whole:
        # Find the page's rows first, or SQLite would judge every reading that it sorts.
        selected, source = start.split(" from ", 1)
        keys = ", ".join(spec.keys)
        page = f"select {keys} from {source}{order}{limit}"
        return f"{selected} from ({page}) cross join {params[SORTED_TABLE]} using ({keys}){order}"
    return start + order + limit
