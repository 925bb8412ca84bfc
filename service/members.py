"""The committee's members, and the secret that signs their cookies."""

import secrets
from pathlib import Path

from lexicon.errors import SlovoError
from service.store import Store

_SCHEMA = """
CREATE TABLE members (name TEXT PRIMARY KEY, password_hash TEXT NOT NULL, added_at TEXT NOT NULL);
CREATE TABLE secret (value TEXT NOT NULL);
"""


class Members:
    def __init__(self, home: Path) -> None:
        self.store = Store(home / "members.db", [_SCHEMA])

    def secret(self) -> str:
        """Kept, so that a restart signs nobody out. A read-only home gets a passing one."""
        fresh = secrets.token_hex(32)
        try:
            with self.store.writing() as connection:
                if row := connection.execute("SELECT value FROM secret").fetchone():
                    return str(row[0])
                connection.execute("INSERT INTO secret VALUES (?)", (fresh,))
        except SlovoError:
            pass
        return fresh
