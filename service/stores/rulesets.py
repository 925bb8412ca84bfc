"""The rulesets of a home: the built-in ones, and the clubs' files in its `rulesets` folder."""

from contextlib import suppress
from pathlib import Path

from lexicon.support.errors import SlovoError
from lexicon.support.messages import Message
from rules.words import BUILT_IN, Ruleset, load_ruleset
from service.stores.lists import ClosedLists
from service.stores.rulings import Rulings
from service.stores.season_files import finish_import

Rules = str | Path | Ruleset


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


def unfollowed_parent(home: Path, ruleset: Ruleset) -> Message | None:
    """A warning if its file leaves `inherit` unsaid, and so misses rulings or lists."""
    for name in reversed(ruleset.passed_over if ruleset.id not in BUILT_IN else ()):
        if ClosedLists(home).covering(name) or Rulings(home).in_force(name):
            return Message("rulesets.not_inherited", name=ruleset.id, parent=name)
    return None


def readable_rulesets(home: Path) -> dict[str, Ruleset]:
    """By name. A club's file with a mistake is left out: it reports that when it is used."""
    loaded = {}
    for name in ruleset_names(home):
        with suppress(SlovoError):
            loaded[name] = find_ruleset(home, name)
    return loaded
