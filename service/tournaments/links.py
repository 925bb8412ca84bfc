"""The secret links of a tournament. All are made from the director's key, and end with it."""

from collections.abc import Sequence

from lexicon.support.secret_keys import derived_key
from service.stores.games.tournaments import Heading

ROOT = "/tournaments"


def path_of(heading: Heading) -> str:
    return f"{ROOT}/{heading.id}"


def director_path(heading: Heading) -> str:
    return f"{path_of(heading)}/direct?key={heading.key}"


def hall_key(heading: Heading) -> str:
    return derived_key(heading.key, "hall")


def hall_path(heading: Heading) -> str:
    return f"{path_of(heading)}/hall?key={hall_key(heading)}"


def table_token(heading: Heading, round: int, table: int, players: Sequence[int]) -> str:
    """It is for these very players, so a slip that was printed before a swap opens nothing."""
    return f"{round}-{table}-{derived_key(heading.key, f'{round} {table} {list(players)}')}"


def table_path(heading: Heading, round: int, table: int, players: Sequence[int]) -> str:
    return f"{path_of(heading)}/tables/{table_token(heading, round, table, players)}"
