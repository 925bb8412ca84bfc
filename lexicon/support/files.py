"""Writing files, with the system's refusals in words."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from lexicon.support.errors import SlovoError, os_cause


@contextmanager
def using(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SlovoError("files.unusable", path=path, cause=os_cause(error)) from None


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the path's place only when it is whole and on disk."""
    draft = path.parent / f"{path.name}.{os.getpid()}.{threading.get_ident()}.draft"
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
