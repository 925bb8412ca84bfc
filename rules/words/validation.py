"""Checking the shape of a club's ruleset file. A mistake is reported with its key."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, get_args

from lexicon.alphabet import normalise
from lexicon.sources import DICTIONARIES
from lexicon.support.fields import quoted
from lexicon.support.messages import LANGUAGES
from lexicon.support.settings import as_list, check_table, check_type, check_values, mistake
from rules.words.conditions import VOCABULARY
from rules.words.rule import FIXED, Effect

_SETTINGS: dict[str, Any] = {
    "id": str,
    "title": (str, dict),
    "extends": str,
    "drop": list,
    "tiles": str,
    "min_tiles": int,
    "rulebook": str,
    "dictionaries": list,
    "absence_decides": bool,
    "advice": bool,
    "decide": bool,
    "inherit": bool,
    "other_list": str,
    "list_lengths": list,
    "rule": list,
}
_WORDING: dict[str, Any] = {"id": str, "clause": str, "cs": str, "en": str}
_RULE = _WORDING | {
    "effect": str,
    "when": (dict, list),
    "unless": (dict, list),
    "words": list,
    "before": str,
    "firm": bool,
}
_LENGTHS = tuple(range(1, 16))


def validate(document: Mapping[str, Any], path: Path, tile_sets: list[str]) -> None:
    check_table(document, _SETTINGS, "", path)
    choices = {
        "tiles": tile_sets,
        "min_tiles": _LENGTHS,
        "list_lengths": _LENGTHS,
        "rulebook": ("kriskros-rulebook", "cas-rulebook", ""),
        "other_list": ("cas", ""),
        "dictionaries": DICTIONARIES,
    }
    for key, known in choices.items():
        check_values(document.get(key, []), known, key, path)
    _check_texts(document.get("drop", []), "drop", path)
    if isinstance(title := document.get("title"), dict):
        check_table(dict.fromkeys(LANGUAGES) | title, dict.fromkeys(LANGUAGES, str), "title.", path)
    if "id" in document:
        _check_id(document["id"], "id", path)
    if not document.get("extends") and not document.get("rule"):
        raise mistake(path, "extends", "rulesets.empty")
    seen = set()
    for number, rule in enumerate(document.get("rule", []), 1):
        _check_rule(rule, f"rule[{number}]", path)
        if rule["id"] in seen:
            raise mistake(path, f"rule[{number}].id", "rulesets.repeated", value=rule["id"])
        seen.add(rule["id"])


def _check_rule(rule: Any, place: str, path: Path) -> None:
    check_type(rule, dict, place, path)
    _check_id(rule.get("id"), f"{place}.id", path)
    place = f"rule.{rule['id']}"
    check_table(rule, _WORDING if rule["id"] in FIXED else _RULE, f"{place}.", path)
    effects = ("allow", "forbid") if "words" in rule else get_args(Effect)
    check_values(rule.get("effect", []), effects, f"{place}.effect", path)
    _check_texts(rule.get("words", []), f"{place}.words", path)
    for word in rule.get("words", []):
        if not normalise(word).isalpha():
            raise mistake(path, f"{place}.words", "rulesets.no_word", value=quoted(word))
    for part in ("when", "unless"):
        for wanted in as_list(rule.get(part, [])):
            check_type(wanted, dict, f"{place}.{part}", path)
            check_table(wanted, dict.fromkeys(VOCABULARY, object), f"{place}.{part}.", path)
            for key, values in wanted.items():
                check_values(values, VOCABULARY[key], f"{place}.{part}.{key}", path)


def _check_texts(values: list[object], key: str, path: Path) -> None:
    for value in values:
        check_type(value, str, key, path)


def _check_id(value: object, key: str, path: Path) -> None:
    if not isinstance(value, str) or not re.fullmatch(r"[\w-]{1,60}", value):
        raise mistake(path, key, "rulesets.bad_id")
