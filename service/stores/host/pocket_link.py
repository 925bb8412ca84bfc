"""The secret in the link by which referees get the pocket judge."""

from pathlib import Path

from lexicon.support.files import replacing, using
from lexicon.support.secret_keys import new_key

_FILE = "pocket-link"


def pocket_key(home: Path) -> str:
    """Empty until a link is first made."""
    with using(home):
        path = home / _FILE
        return path.read_text("ascii", "ignore").strip() if path.exists() else ""


def new_pocket_key(home: Path) -> str:
    """The links handed out so far stop working."""
    key = new_key()
    with using(home), replacing(home / _FILE) as file:
        file.write(key.encode())
    return key
