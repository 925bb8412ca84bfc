"""The secrets in links and cookies: making one, deriving others from it, and checking one."""

import hmac
import secrets


def new_key() -> str:
    return secrets.token_urlsafe(16)


def derived_key(key: str, purpose: str, length: int = 20) -> str:
    """A key to one part of what `key` opens. It needs no storing, and ends when `key` is renewed.

    Users hold links with these, so a purpose and a length must never change once released.
    """
    return hmac.new(key.encode(), purpose.encode(), "sha256").hexdigest()[:length]


def is_key(key: str, given: str) -> bool:
    """In constant time. An empty `key`, one not yet made or used up, matches nothing."""
    return bool(key) and given.isascii() and hmac.compare_digest(key, given)
