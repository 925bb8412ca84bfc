"""Deleting a club's ruleset so that nothing is lost: its rulings stay, and it can be restored."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from lexicon.support.errors import SlovoError
from lexicon.support.fields import first_few, quoted
from lexicon.support.files import replacing, using
from lexicon.support.settings import read_toml
from lexicon.support.textfile import read_bytes
from rules.words import BUILT_IN
from service.stores.committee.ruleset_versions import Deleted, RulesetVersions
from service.stores.committee.rulesets import find_ruleset, readable_rulesets, ruleset_names
from service.stores.games.games import GameLog
from service.stores.host.defaults import Defaults
from service.stores.named_files import NameTakenError

_MOST_NAMED = 10


class InUseError(SlovoError):
    status = 409


def check_unused(home: Path, name: str, tournaments: Sequence[str]) -> None:
    """`tournaments` are those played under it. Their reports need it after they end too."""
    if name in BUILT_IN:
        raise SlovoError("houserules.built_in", name=name)
    if name not in (known := ruleset_names(home)):
        raise SlovoError("rulesets.unknown", name=quoted(name), known=", ".join(known))
    if Defaults(home).ruleset() == name:
        raise InUseError("houserules.is_default")
    users = {
        "houserules.has_children": _children(home, name),
        "houserules.has_tournaments": tournaments,
        "houserules.has_games": [str(game) for game in GameLog(home).unfinished_under(name)],
    }
    for key, names in users.items():
        if names:
            raise InUseError(key, names=first_few(names, _MOST_NAMED))


def delete(home: Path, name: str, tournaments: Sequence[str]) -> str:
    """Gives its title. The file goes only after its text is stored."""
    check_unused(home, name, tournaments)
    path, versions = _path(home, name), RulesetVersions(home)
    ruleset = readable_rulesets(home).get(name)  # none if its file has a mistake
    if ruleset:
        versions.note(ruleset)
    own_id, title = (ruleset.id, ruleset.title["cs"]) if ruleset else (name, name)
    versions.keep_deleted(name, own_id, title, read_bytes(path))
    with using(path):
        path.unlink()
    return title


def restore(home: Path, number: int) -> Deleted:
    """Its file comes back as it was, and with it its rulings and lists count again."""
    versions = RulesetVersions(home)
    if not (deleted := next((one for one in versions.deleted() if one.id == number), None)):
        raise SlovoError("houserules.not_deleted")
    if (path := _path(home, deleted.name)).exists():
        raise NameTakenError("houserules.name_is_back", name=deleted.name)
    with using(path):
        path.parent.mkdir(exist_ok=True)
        with replacing(path) as file:
            file.write(deleted.content)
    versions.mark_restored(number)
    with suppress(SlovoError):  # the list of rulesets tells of a mistake, or of a missing parent
        versions.note(find_ruleset(home, deleted.name))
    return deleted


def _children(home: Path, name: str) -> list[str]:
    """The names of those that extend it, whether or not they load at present."""
    children, own = [], _path(home, name)
    for path in sorted(own.parent.glob("*.toml")):
        with suppress(SlovoError, OSError, ValueError):
            if path != own and own.samefile(path.parent / str(read_toml(path).get("extends", ""))):
                children.append(path.stem)
    return children


def _path(home: Path, name: str) -> Path:
    return home / "rulesets" / f"{name}.toml"
