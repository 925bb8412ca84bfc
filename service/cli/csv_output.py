"""Writing CSV to a file or to standard output, byte for byte on every system."""

import sys
from collections.abc import Iterable
from pathlib import Path

from lexicon.errors import SlovoError, os_cause


def write_csv(lines: Iterable[str], path: Path | None) -> None:
    """An existing file is replaced only by a whole new one."""
    if path is None or str(path) == "-":
        sys.stdout.flush()
        sys.stdout.buffer.writelines(map(str.encode, lines))
        return
    draft = path.parent / f".{path.name}.draft"
    try:
        with draft.open("wb") as file:
            file.writelines(map(str.encode, lines))
        draft.replace(path)
    except OSError as error:
        if draft.is_file():
            draft.unlink()
        raise SlovoError("files.unusable", path=path, cause=os_cause(error)) from None
