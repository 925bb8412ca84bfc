"""The codes that a column can hold, in the member's words, for the menus of filters at /db."""

from collections.abc import Iterable
from typing import NamedTuple, get_args

from lexicon.alphabet import sort_key
from lexicon.features import STRENGTHS
from lexicon.outcomes import Basis
from lexicon.support.messages import Language, area_texts, text
from lexicon.support.resources import table
from rules.words.conditions import VOCABULARY
from service.web.browser.cells import CODES, TERM_LISTS, TERMS, Wording
from service.web.browser.tables import ANSWERS, TABLES


class Menu(NamedTuple):
    choices: list[tuple[str, str]]  # each a code and its meaning
    test: str  # the filter's usual one: a cell may list several codes


def menus_for(
    view: str, columns: Iterable[str], wording: Wording, language: Language
) -> dict[str, Menu]:
    return {
        column: Menu(choices, "contains" if column in TERM_LISTS else "exact")
        for column in columns
        if (choices := _choices(view, column, wording, language))
    }


def _choices(view: str, column: str, wording: Wording, language: Language) -> list[tuple[str, str]]:
    if column == "negated":
        return [(code, text(f"db.negated_{code}", language)) for code in ("1", "0")]
    if column == "rule":  # rulesets share their rules' ids, and the first one words them
        owners = [*reversed([*wording.rulesets])]
        return [*{i: s for name in owners for i, s in wording.explanations(name).items()}.items()]
    if column.endswith("_rule"):
        return [*wording.explanations(wording.owner(column)).items()]
    meaning = wording.value(column)
    choices = [(str(code), str(meaning(code))) for code in _codes(view, column, wording) if code]
    return sorted(choices, key=lambda one: sort_key(one[1])) if column in TERM_LISTS else choices


def _codes(view: str, column: str, wording: Wording) -> Iterable[object]:
    if wording.is_verdict(column):
        return ANSWERS
    if column.endswith("basis"):
        return get_args(Basis)
    if column == "ruleset":  # the records know it by its id
        return wording.rulesets if TABLES[view].judged else reversed(wording.names)
    if column in CODES:
        prefix = f"{column}_"
        return [key.removeprefix(prefix) for key in area_texts("browse") if key.startswith(prefix)]
    if column in TERM_LISTS:
        return [*table("terms")[TERM_LISTS[column]]]
    return STRENGTHS if column == "strength" else VOCABULARY.get(TERMS.get(column, ""), ())
