"""What many commands need: the judge and a ruleset."""

from contextlib import suppress
from pathlib import Path

from lexicon.support.errors import SlovoError
from rules.words import Ruleset, deciding
from service.cli.terminal import console
from service.judge import Judge
from service.stores.committee.rulesets import (
    find_ruleset,
    first_warning,
    readable_rulesets,
    ruleset_or_path,
)
from service.stores.home import default_home
from service.stores.sources.editions import Editions, is_outdated


def open_judge() -> Judge:
    """The judge of SLOVO_HOME. If there is no edition yet, it is built first, and so is
    one in place of an earlier slovo's."""
    home = default_home()
    if not Editions(home).current_id():
        from service.build import ensure_edition  # these two are slow to import
        from service.cli.terminal.display import progress_bar

        with progress_bar() as report:
            ensure_edition(home, report)
    judge = Judge(home)
    if is_outdated(judge.edition):
        _upgrade(home)
    return judge


def _upgrade(home: Path) -> None:
    from service.upgrade import is_due, upgrade

    if is_due(home, console.report):
        from service.cli.terminal.display import progress_bar  # slow to import

        with progress_bar() as report:
            try:
                upgrade(home, report)
            except SlovoError as error:
                report(error.message)


def open_ruleset(name: str, *, decide: bool = False, warn: bool = True) -> Ruleset:
    """The value of --rules: a name, or the path of a club's file."""
    ruleset = find_ruleset(default_home(), ruleset_or_path(name))
    if warn:
        _warn_once(ruleset)
    return deciding(ruleset) if decide else ruleset


def rules_to_keep(name: str) -> str | Path:
    """The same as a name or a path, for a game or a package. Whoever loads it tells a mistake."""
    rules = ruleset_or_path(name)
    with suppress(SlovoError):
        _warn_once(find_ruleset(default_home(), rules))
    return rules


def _warn_once(ruleset: Ruleset) -> None:
    if warning := first_warning(default_home(), ruleset):
        console.report(warning)


def installed_rulesets() -> dict[str, Ruleset]:
    """By id, which a club's file may set apart from its name."""
    return {ruleset.id: ruleset for ruleset in readable_rulesets(default_home()).values()}


def ruleset_id(rules: str) -> str | None:
    return open_ruleset(rules).id if rules else None


def member_name(given: str) -> str:
    import getpass  # slow to import

    try:
        return given or getpass.getuser()
    except (KeyError, OSError, ImportError):
        raise SlovoError("rulings.no_member") from None
