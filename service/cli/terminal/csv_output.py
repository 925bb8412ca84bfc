"""Writing CSV to a file or to standard output, byte for byte on every system."""

import sys
from collections.abc import Iterable
from pathlib import Path

from lexicon.support.files import output_file


def write_csv(lines: Iterable[str], path: Path | None) -> None:
    """An existing file is replaced only by a whole new one."""
    if path is None or str(path) == "-":
        sys.stdout.flush()
        sys.stdout.buffer.writelines(map(str.encode, lines))
        return
    with output_file(path) as file:
        file.writelines(map(str.encode, lines))
