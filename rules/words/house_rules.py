"""The usual house rules, and the club's file that a choice of them makes."""

from collections.abc import Collection, Mapping

from lexicon.support.resources import table
from rules.words.loading import Document
from rules.words.ruleset import Ruleset

_SETTINGS = ("min_tiles", "decide")  # a house rule only ever raises one


def usual() -> Mapping[str, Document]:
    return table("house-rules")


def offered(parent: Ruleset) -> list[str]:
    """Those that the parent has room for."""
    has = {rule.id for rule in parent.rules}
    return [
        name
        for name, usual_rule in usual().items()
        if has.issuperset(usual_rule.get("needs", ()))
        and has.isdisjoint(_new_rules(usual_rule))
        and all(usual_rule[key] > parent.settings[key] for key in _SETTINGS if key in usual_rule)
    ]


def file_part(parent: Ruleset, ticked: Collection[str]) -> Document:
    """All of the file but its id, title and `extends`. What is not offered is left out."""
    chosen = [usual()[name] for name in offered(parent) if name in ticked]
    has = [rule.id for rule in parent.rules]
    dropped = {name for each in chosen for name in each.get("drop", ())}
    kept = [rule for rule in parent.rules if rule.effect and rule.id not in dropped]
    last_ban = max((n for n, rule in enumerate(kept) if rule.effect != "allow"), default=-1)
    after_bans = next((rule.id for rule in kept[last_ban + 1 :]), None)
    rules = []
    for rule in (rule for each in chosen for rule in each.get("rule", ())):
        effect = rule.get("effect")
        if rule["id"] in dropped:
            continue
        if effect == "allow" and after_bans:
            rules.append(rule | {"before": after_bans})
        elif effect == "forbid" or (not effect and rule["id"] in has):
            rules.append(rule)
    settings = {key: each[key] for each in chosen for key in _SETTINGS if key in each}
    lists = {"drop": [name for name in has if name in dropped], "rule": rules}
    return {"inherit": True} | settings | {key: items for key, items in lists.items() if items}


def ticked_in(document: Document, parent: Ruleset) -> list[str] | None:
    """The reverse of `file_part`. None if the file says more than ticks can."""
    own = {rule["id"] for rule in document.get("rule", ())}
    ticked = [
        name
        for name in offered(parent)
        if (part := file_part(parent, [name]))
        and set(part.get("drop", ())) <= set(document.get("drop", ()))
        and all(document.get(key) == part[key] for key in _SETTINGS if key in part)
        and own.issuperset(_new_rules(part))
    ]
    said = {key: value for key, value in document.items() if key not in ("id", "title", "extends")}
    return ticked if said == file_part(parent, ticked) else None


def _new_rules(document: Document) -> list[str]:
    return [rule["id"] for rule in document.get("rule", ()) if "effect" in rule]
