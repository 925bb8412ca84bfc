"""What all requests to one server share."""

from collections import Counter
from typing import NamedTuple

from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted
from lexicon.support.messages import Language
from rules.words import BUILT_IN, Ruleset
from service.judge import Judge
from service.stores.committee.rulesets import readable_rulesets
from service.stores.games.tournaments import TournamentLog
from service.web.building.rebuilds import Rebuilds
from service.web.http.host_key import HostKey
from service.web.network import listening
from service.web.network.phones import Phones


class Offered(NamedTuple):
    name: str  # what visitors ask for; a club's file may give its ruleset another id
    ruleset: Ruleset


class ServerState:
    def __init__(
        self,
        judge: Judge,
        *,
        online: bool = False,
        language: Language = "cs",
        bound: tuple[str, int] | None = None,
        host_key: HostKey | None = None,
        reserve_lists: bool = False,
    ) -> None:
        self.judge = judge
        self.home = judge.home
        self.online = online
        self.language = language  # for a client that names none
        self._bound = bound
        self.host_key = host_key or HostKey()
        self.phones = Phones()
        self.rebuilds = Rebuilds(self.home)
        self.reserve_lists = reserve_lists

    def addresses(self) -> list[str]:
        """As phones reach it now, likeliest first. Empty if only this computer can."""
        own = listening.addresses(*self._bound) if self._bound else []
        return [url for url in (*own, *self.phones.addresses()) if not listening.is_local(url)]

    def why_lists_are_closed(self) -> str | None:
        """The key of what a visitor is told instead of a list of words. Asked at each request."""
        return "web.lists_reserved" if self.reserve_lists else self.why_aids_are_closed()

    def why_aids_are_closed(self) -> str | None:
        """The same for whatever could help a player in a tournament's hall."""
        return "tournament.aids_closed" if TournamentLog(self.home).closes_aids() else None

    def rules(self, name: object) -> str:
        """A ruleset's name from the network, which is never read as a path."""
        if name in BUILT_IN or name in self.judge.ruleset_names():
            return str(name)
        known = ", ".join(self.judge.ruleset_names())
        raise SlovoError("web.unknown_rules", name=quoted(str(name)), known=known)

    def rulesets(self) -> dict[str, Ruleset]:
        """By name. A club's file with a mistake is left out, so that the pages still work."""
        return readable_rulesets(self.home)

    def rulesets_by_id(self) -> dict[str, Offered]:
        """Rulings, lists and the challenge log know a ruleset by its id."""
        offered: dict[str, Offered] = {}
        for name, ruleset in self.rulesets().items():
            offered.setdefault(ruleset.id, Offered(name, ruleset))
        return offered

    def ruleset_titles(self, language: Language) -> dict[str, str]:
        """Two files with one title, as a copy has, are told apart by their names."""
        titles = {name: ruleset.title[language] for name, ruleset in self.rulesets().items()}
        uses = Counter(titles.values())
        return {
            name: f"{title} [{name}]" if uses[title] > 1 else title
            for name, title in titles.items()
        }
