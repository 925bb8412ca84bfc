"""The committee's members, and the secret that signs their cookies."""

import hashlib
import secrets
import sqlite3
import time
import unicodedata
from pathlib import Path
from typing import NamedTuple

from datasette_auth_passwords.utils import hash_password, verify_password

from lexicon.support.errors import SlovoError
from lexicon.support.fields import MAX_NAME, checked_text, quoted, timestamp
from service.stores.store import Store

MIN_PASSWORD = 8
MAX_PASSWORD = 200
SIGNED_IN_SECONDS = 30 * 24 * 3600

_SCHEMA = """
CREATE TABLE members (name TEXT PRIMARY KEY, password_hash TEXT NOT NULL, added_at TEXT NOT NULL);
CREATE TABLE secret (value TEXT NOT NULL);
"""
_SIGNED_OUT = "CREATE TABLE signed_out (sign_in TEXT PRIMARY KEY, expires INTEGER NOT NULL)"


class Member(NamedTuple):
    name: str
    password_hash: str
    added_at: str

    @property
    def seal(self) -> str:
        """Kept in the cookie. A new password breaks it, which signs every device out."""
        return hashlib.sha256(self.password_hash.encode()).hexdigest()[:16]


class Members:
    """Case never matters in a name: phones capitalise the first letter."""

    def __init__(self, home: Path) -> None:
        self.store = Store(home / "members.db", [_SCHEMA, _SIGNED_OUT])

    def all(self) -> list[Member]:
        with self.store.reading() as connection:
            return _all(connection)

    def find(self, name: str) -> Member | None:
        return _named(self.all(), name)

    def existing(self, name: str) -> Member:
        if member := self.find(name):
            return member
        raise SlovoError("serve.no_member", name=quoted(name))

    def add(self, name: str, password: str) -> Member:
        member = Member(checked_text(name, "member", MAX_NAME), _hashed(password), timestamp())
        with self.store.writing() as connection:
            if _named(_all(connection), member.name):
                raise SlovoError("serve.member_exists", name=member.name)
            connection.execute("INSERT INTO members VALUES (?, ?, ?)", member)
        return member

    def set_password(self, name: str, password: str) -> None:
        values = _hashed(password), self.existing(name).name
        with self.store.writing() as connection:
            connection.execute("UPDATE members SET password_hash = ? WHERE name = ?", values)

    def remove(self, name: str) -> None:
        member = self.existing(name)
        with self.store.writing() as connection:
            connection.execute("DELETE FROM members WHERE name = ?", [member.name])

    def verified(self, name: str, password: str) -> Member | None:
        """Slow on purpose. Names are no secret, since they stand on rulings."""
        member = self.find(name)
        right = member and verify_password(_composed(password), member.password_hash)
        return member if right else None

    def signed_in(self, name: str, seal: str, sign_in: str) -> Member | None:
        """The member of a cookie, unless they have signed it out or have a new password."""
        with self.store.reading() as connection:
            member = _named(_all(connection), name)
            sql = "SELECT 1 FROM signed_out WHERE sign_in = ?"
            ended = connection.execute(sql, [sign_in]).fetchone()
        return member if member and member.seal == seal and not ended else None

    def sign_out(self, sign_in: str) -> None:
        """End one sign-in, for every copy of its cookie. It is remembered until they expire."""
        now = int(time.time())
        with self.store.writing() as connection:
            connection.execute("DELETE FROM signed_out WHERE expires < ?", [now])
            sql = "INSERT OR IGNORE INTO signed_out VALUES (?, ?)"
            connection.execute(sql, [sign_in, now + SIGNED_IN_SECONDS])

    def secret(self) -> str:
        """Kept, so that a restart signs nobody out. A read-only home gets a passing one."""
        with self.store.reading() as connection:
            if row := connection.execute("SELECT value FROM secret").fetchone():
                return str(row[0])
        fresh = secrets.token_hex(32)
        try:
            with self.store.writing() as connection:
                connection.execute("INSERT INTO secret VALUES (?)", [fresh])
            self.store.path.chmod(0o600)
        except (SlovoError, OSError):
            pass
        return fresh


def _all(connection: sqlite3.Connection) -> list[Member]:
    return [Member(*row) for row in connection.execute("SELECT * FROM members ORDER BY rowid")]


def _named(members: list[Member], name: str) -> Member | None:
    wanted = _composed(" ".join(name.split())).casefold()
    return next((member for member in members if member.name.casefold() == wanted), None)


def _composed(typed: str) -> str:
    return unicodedata.normalize("NFC", typed)


def _hashed(password: str) -> str:
    password = _composed(password)
    if not (MIN_PASSWORD <= len(password) <= MAX_PASSWORD and password.isprintable()):
        raise SlovoError("serve.bad_password", shortest=MIN_PASSWORD, longest=MAX_PASSWORD)
    return str(hash_password(password))
