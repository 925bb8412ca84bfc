"""What an export is made of, and what each part allows."""

from collections.abc import Collection
from typing import NamedTuple

from lexicon.describe import term
from lexicon.sources import DICTIONARIES
from lexicon.support.messages import text
from lexicon.support.resources import table
from rules.words import Decider
from service.judge import Judge
from service.stores.sources.lists import ClosedLists


class Licence(NamedTuple):
    source: str
    title: str
    makers: str = ""
    version: str = ""
    url: str = ""
    licence: str = ""
    terms_cs: str = ""
    terms_en: str = ""


def licences(judge: Judge, decider: Decider, sources: Collection[str]) -> list[Licence]:
    """The whole comes first. `sources` are those that the exported readings name."""
    rows = [_under_terms(Licence("export", decider.ruleset.title["en"]), "toolkit.terms_whole")]
    for source in judge.edition.sources():
        if source["licence"]:
            terms = table("sources").get(source["id"], {}).get("terms", {})
            credits = (source[key] for key in ("id", *Licence._fields[1:6]))
            row = Licence(*credits)
            rows.append(row._replace(terms_cs=terms.get("cs", ""), terms_en=terms.get("en", "")))
    for name in DICTIONARIES:
        if name in sources:
            row = Licence(name, term("source", name, "en"))
            rows.append(_under_terms(row, "toolkit.terms_dictionary"))
    # All are named, since another ruleset's list can make words likely valid.
    for closed in ClosedLists(judge.home).all() if decider.listed_lengths else ():
        row = Licence("list", closed.name, version=closed.imported_at)
        rows.append(_under_terms(row, "toolkit.terms_list"))
    if decider.rulings:
        row = Licence("ruling", term("source", "ruling", "en"))
        rows.append(_under_terms(row, "toolkit.terms_rulings"))
    return rows


def _under_terms(row: Licence, key: str) -> Licence:
    return row._replace(terms_cs=text(key, "cs"), terms_en=text(key, "en"))
