"""Reading a ruleset from its TOML file, laid over the one that it extends."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from lexicon.alphabet import normalise
from lexicon.support.errors import SlovoError
from lexicon.support.resources import table
from lexicon.support.settings import mistake, read_toml
from rules.tiles import TileSet, load_tile_set, tile_set_names
from rules.words.conditions import conditions
from rules.words.ranks import MAX_RULES
from rules.words.rule import FIXED, Rule
from rules.words.ruleset import Ruleset
from rules.words.validation import validate

STORED = ("kriskros", "cas", "cas-plus", "scracker")  # an edition has columns for these
BUILT_IN = (*STORED, "kriskros-school")
DEFAULT = BUILT_IN[0]
_COMMON = "common"  # what every ruleset extends in the end
_MAX_DEPTH = 30  # each season may extend the last
# What Windows adds to the name of a copy. A year, as in "liga (2027)", names another ruleset.
_COPY = r"(\s*\(\d{1,3}\)|\s+[-–]\s+(kopie|kópia|copy))+$"

Document = dict[str, Any]


def load_ruleset(name: str | Path, tile_folder: Path | None = None) -> Ruleset:
    """A built-in ruleset by its name, or a club's by the path of its file."""
    if str(name).lower() in BUILT_IN:
        return _built_in(str(name).lower())
    path = Path(name)
    if not path.exists():
        raise SlovoError("rulesets.unknown", name=name, known=", ".join(BUILT_IN))
    return _compile(_from_file(path, _MAX_DEPTH, tile_folder), tile_folder)


@lru_cache(maxsize=16)
def deciding(ruleset: Ruleset) -> Ruleset:
    """The ruleset as if it had `decide = true`."""
    return Ruleset({**ruleset.settings, "decide": True}, ruleset.rules, ruleset.tile_set)


def extended(parent: Ruleset, own: Document) -> Ruleset:
    """The ruleset that a file with this content would make. It keeps the parent's tiles."""
    return ruleset_from(_extend(dict(parent.settings), own, own["id"]), parent.tile_set)


@cache
def _built_in(name: str) -> Ruleset:
    return _compile(_from_data(name))


def _from_data(name: str) -> Document:
    document = table(f"rulesets/{name}")
    if name == _COMMON:
        return document
    return _extend(_from_data(document.get("extends", _COMMON)), document, name)


def _from_file(path: Path, depth: int, tile_folder: Path | None) -> Document:
    document = read_toml(path)
    validate(document, path, tile_set_names(tile_folder))
    parent = document.get("extends", _COMMON)
    if parent.lower() in (*BUILT_IN, _COMMON):
        inherited = _from_data(parent.lower())
    elif not (path.parent / parent).is_file():
        raise mistake(
            path, "extends", "rulesets.no_parent", value=parent, known=", ".join(BUILT_IN)
        )
    elif not depth:
        raise mistake(path, "extends", "rulesets.circular", limit=_MAX_DEPTH)
    else:
        inherited = _from_file(path.parent / parent, depth - 1, tile_folder)
    stem = normalise(path.stem)
    names = [re.sub(r"\W+", "-", each) for each in (stem, re.sub(_COPY, "", stem) or stem)]
    # A copy has the id of the original, and keeps what was stored under its own file's name.
    *former, name = [document["id"]] if "id" in document else dict.fromkeys(names)
    origin = {
        "has_id": "id" in document,
        "extended": [*inherited.get("extended", ()), *inherited.get("lineage", ())],
    }
    return _extend(inherited, {"id": name, "title": name, **document, **origin}, path, former)


def _extend(
    inherited: Document, own: Document, path: Path | str, former: Sequence[str] = ()
) -> Document:
    """A rule with an inherited id changes that rule. A new one goes first, or `before` another."""
    parents = [name for name in inherited.get("lineage", ()) if name != own["id"]]
    ancestors = parents if own.get("inherit") else []
    rules = {rule["id"]: rule for rule in inherited["rule"]}
    order = list(rules)
    first = 0
    for rule in own.get("rule", ()):
        if rule["id"] not in rules:
            if not rule.get("effect") or not (rule.get("when") or rule.get("words")):
                raise mistake(path, f"rule.{rule['id']}", "rulesets.incomplete")
            before = rule.get("before")
            if before and before not in rules:
                raise mistake(path, f"rule.{rule['id']}.before", "rulesets.no_rule", value=before)
            order.insert(order.index(before) if before else first, rule["id"])
            first += not before
        rules[rule["id"]] = rules.get(rule["id"], {}) | rule | {"ancestors": ancestors}
    for dropped in dict.fromkeys(own.get("drop", ())):
        if dropped not in rules or dropped in FIXED:
            problem = "rulesets.fixed" if dropped in FIXED else "rulesets.no_rule"
            raise mistake(path, "drop", problem, value=dropped)
        order.remove(dropped)
    if len(order) > MAX_RULES:
        raise mistake(path, "rule", "rulesets.too_many", limit=MAX_RULES)
    return (inherited | own) | {
        "rule": [rules[name] for name in order],
        "lineage": [*ancestors, *former, own["id"]],
        "passed_over": [] if "inherit" in own else parents,
    }


def _compile(document: Document, tile_folder: Path | None = None) -> Ruleset:
    return ruleset_from(document, load_tile_set(document["tiles"], tile_folder))


def ruleset_from(document: Document, tile_set: TileSet) -> Ruleset:
    """From a whole document, such as the `settings` of a ruleset that was kept."""
    title = document["title"] or document["id"]
    title = {"cs": title, "en": title} if isinstance(title, str) else title
    rules = [_rule(rule, title["cs"]) for rule in document["rule"]]
    return Ruleset(document | {"title": title}, rules, tile_set)


def _rule(rule: Document, title: str) -> Rule:
    fallback: str = rule.get("cs") or rule.get("en") or rule["id"]
    return Rule(
        rule["id"],
        rule.get("clause", title),
        rule.get("cs", fallback),
        rule.get("en", fallback),
        rule.get("effect", ""),
        conditions(rule.get("when", [])),
        conditions(rule.get("unless", [])),
        frozenset(map(normalise, rule.get("words", ()))),
        rule.get("firm", False),
        tuple(rule.get("ancestors", ())),
    )
