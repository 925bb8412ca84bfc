"""defaults.db: the ruleset and the boards that the host chose for pages and new games."""

from collections.abc import Mapping
from pathlib import Path

from rules.words import DEFAULT, load_ruleset
from service.stores.committee.rulesets import find_ruleset, ruleset_names
from service.stores.store import Store

_SCHEMA = "CREATE TABLE defaults (key TEXT PRIMARY KEY, value TEXT NOT NULL)"


class Defaults:
    def __init__(self, home: Path) -> None:
        self._home = home
        self.store = Store(home / "defaults.db", [_SCHEMA])

    def ruleset(self) -> str:
        """A name. A club's file that is gone no longer counts."""
        chosen = self._get("ruleset")
        return chosen if chosen in ruleset_names(self._home) else DEFAULT

    def ruleset_in_place_of(self, own: str) -> str:
        """For a game whose own ruleset is `own`. The host's counts if it has the same rulebook."""
        chosen = self._get("ruleset")
        if not own or chosen not in ruleset_names(self._home):
            return own
        fits = find_ruleset(self._home, chosen).rulebook == load_ruleset(own).rulebook
        return chosen if fits else own

    def board(self, game: str) -> str:
        """Empty if none was chosen."""
        return self._get(f"board {game}")

    def choose(self, ruleset: str, boards: Mapping[str, str]) -> None:
        """`boards` has a board's name for each game."""
        values = {"ruleset": ruleset} | {f"board {game}": name for game, name in boards.items()}
        with self.store.writing() as connection:
            connection.executemany("INSERT OR REPLACE INTO defaults VALUES (?, ?)", values.items())

    def forget_board(self, game: str) -> None:
        if self.board(game):
            with self.store.writing() as connection:
                connection.execute("DELETE FROM defaults WHERE key = ?", [f"board {game}"])

    def _get(self, key: str) -> str:
        with self.store.reading() as connection:
            row = connection.execute("SELECT value FROM defaults WHERE key = ?", [key]).fetchone()
        return str(row[0]) if row else ""
