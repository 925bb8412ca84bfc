"""What the readers of open data share: opening a file, refusing it, and setting rows aside."""

from pathlib import Path
from typing import NamedTuple

from lexicon.support.errors import SlovoError, os_cause
from lexicon.support.messages import Message

MAX_BYTES = 64 * 2**20  # the largest real file has 4.4 MB


class Rejected(NamedTuple):
    """A row that a reader cannot use."""

    source: str
    row: str
    reason: str


def damaged(source: str, path: Path, cause: str, **params: object) -> SlovoError:
    reason = Message(f"opendata.{cause}", **params)
    return SlovoError("opendata.damaged", source=source, path=path, cause=reason)


def read_source(source: str, path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise SlovoError("files.unreadable", path=path, cause=os_cause(error)) from error
    if len(content) > MAX_BYTES:
        raise damaged(source, path, "too_large")
    return content
