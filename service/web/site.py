"""What all requests to one server share."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from lexicon.errors import SlovoError
from lexicon.messages import Language

if TYPE_CHECKING:
    from service.judge import Judge

DEFAULT_RULES = "kriskros"


class Site:
    def __init__(
        self, home: Path, *, online: bool = False, language: Language = "cs", address: str = ""
    ) -> None:
        self.home = home
        self.online = online
        self.language = language  # for a client that names none
        self.address = address  # as phones reach it; empty on loopback

    @cached_property
    def judge(self) -> "Judge":
        from service.judge import Judge

        return Judge(self.home)

    def rulesets(self) -> dict[str, str]:
        """Each name that a visitor may give, with what `Judge.check` takes for it."""
        from rules.words import BUILT_IN

        clubs = {path.stem: str(path) for path in sorted(self.home.glob("rulesets/*.toml"))}
        return {name: name for name in BUILT_IN} | {
            name: path for name, path in clubs.items() if name not in BUILT_IN
        }

    def rules(self, name: object) -> str:
        """What `Judge.check` takes for a name from the network, which is never read as a path."""
        from rules.words import BUILT_IN

        if name in BUILT_IN:
            return str(name)
        known = self.rulesets()
        if not isinstance(name, str) or name not in known:
            raise SlovoError("web.unknown_rules", name=str(name)[:40], known=", ".join(known))
        return known[name]

    def ruleset_titles(self, language: Language) -> dict[str, str]:
        from rules.words import load_ruleset

        return {name: str(load_ruleset(rules).id) for name, rules in self.rulesets().items()}
