"""What many commands need: the judge and a ruleset."""

from rules.words import Ruleset
from service.judge import Judge
from service.stores.editions import Editions
from service.stores.home import default_home
from service.stores.rulesets import find_ruleset, ruleset_or_path


def open_judge() -> Judge:
    """The judge of SLOVO_HOME. If there is no edition yet, it is built first."""
    home = default_home()
    if not Editions(home).current_id():
        from service.build import ensure_edition  # these two are slow to import
        from service.cli.display import progress_bar

        with progress_bar() as report:
            ensure_edition(home, report)
    return Judge(home)


def open_ruleset(name: str) -> Ruleset:
    """The value of --rules: a name, or the path of a club's file."""
    return find_ruleset(default_home(), ruleset_or_path(name))
