"""The secret links of a tournament. All are made from the director's key, and end with it."""

import hmac
from collections.abc import Sequence

from service.stores.games.tournaments import Heading

ROOT = "/tournaments"


def path_of(heading: Heading) -> str:
    return f"{ROOT}/{heading.id}"


def director_path(heading: Heading) -> str:
    return f"{path_of(heading)}/direct?key={heading.key}"


def hall_key(heading: Heading) -> str:
    return _signed(heading, "hall")


def hall_path(heading: Heading) -> str:
    return f"{path_of(heading)}/hall?key={hall_key(heading)}"


def table_token(heading: Heading, round: int, table: int, players: Sequence[int]) -> str:
    """It is for these very players, so a slip that was printed before a swap opens nothing."""
    return f"{round}-{table}-{_signed(heading, f'{round} {table} {list(players)}')}"


def table_path(heading: Heading, round: int, table: int, players: Sequence[int]) -> str:
    return f"{path_of(heading)}/tables/{table_token(heading, round, table, players)}"


def is_same(secret: str, given: str) -> bool:
    return given.isascii() and hmac.compare_digest(secret, given)


def _signed(heading: Heading, purpose: str) -> str:
    return hmac.new(heading.key.encode(), purpose.encode(), "sha256").hexdigest()[:20]
