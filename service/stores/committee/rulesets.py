"""The rulesets of a home: the built-in ones, and the clubs' files in its `rulesets` folder."""

import re
from contextlib import suppress
from pathlib import Path

from lexicon.support.errors import SlovoError
from lexicon.support.messages import Message
from rules.words import BUILT_IN, Ruleset, load_ruleset
from rules.words.lists import covering
from service.stores.committee.rulings import Rulings
from service.stores.committee.season_files import finish_import
from service.stores.sources.lists import ClosedLists

Rules = str | Path | Ruleset
_warned: set[tuple[Path, str]] = set()


def ruleset_names(home: Path) -> list[str]:
    finish_import(home)
    clubs = sorted(file.stem for file in (home / "rulesets").glob("*.toml"))
    return list(dict.fromkeys([*BUILT_IN, *clubs]))


def ruleset_or_path(rules: str | Path) -> str | Path:
    """For a local user's text, which may name a file: a Path if it does."""
    return Path(rules) if str(rules).lower() not in BUILT_IN and Path(rules).is_file() else rules


def find_ruleset(home: Path, rules: Rules) -> Ruleset:
    if isinstance(rules, Ruleset):
        return rules
    if isinstance(rules, Path) or rules.lower() in BUILT_IN:
        return load_ruleset(rules, home / "tiles")
    if rules not in (known := ruleset_names(home)):
        raise SlovoError("rulesets.unknown", name=rules, known=", ".join(known))
    return load_ruleset(home / "rulesets" / f"{rules}.toml", home / "tiles")


def ids_in_use(home: Path) -> set[str]:
    """Those that have rulings in force, or lists."""
    return {*Rulings(home).counts(), *(closed.ruleset for closed in ClosedLists(home).all())}


def missed_rulings(home: Path, ruleset: Ruleset) -> Message | None:
    """A warning if its file misses rulings or lists by leaving `inherit` or `id` unsaid."""
    if ruleset.id in BUILT_IN or (ruleset.has_id and not ruleset.passed_over):
        return None
    used = ids_in_use(home)
    for name in reversed(ruleset.passed_over):
        if name in used:
            return Message("rulesets.not_inherited", name=ruleset.id, parent=name)
    if not ruleset.has_id and ruleset.id not in used:
        for other in sorted(used - {*ruleset.lineage, *ruleset.extended, *BUILT_IN}, reverse=True):
            if _without_numbers(other) == _without_numbers(ruleset.id):
                return Message("rulesets.renamed", name=ruleset.id, other=other)
    return None


def first_warning(home: Path, ruleset: Ruleset) -> Message | None:
    """`missed_rulings`, once in a process."""
    if (home, ruleset.fingerprint) in _warned or not (warning := missed_rulings(home, ruleset)):
        return None
    _warned.add((home, ruleset.fingerprint))
    return warning


def _without_numbers(name: str) -> str:
    """What "liga", "liga-2027" and "kopie-liga" have in common."""
    return re.sub(r"[\d_-]|\b(copy(-of)?|kopie)\b", "", name)


def listed_lengths(home: Path, ruleset: Ruleset) -> list[int]:
    return sorted(covering(ClosedLists(home).all(), ruleset.lineage))


def readable_rulesets(home: Path) -> dict[str, Ruleset]:
    """By name. A club's file with a mistake is left out: it reports that when it is used."""
    loaded = {}
    for name in ruleset_names(home):
        with suppress(SlovoError):
            loaded[name] = find_ruleset(home, name)
    return loaded
