"""Writing files, with the system's refusals in words."""

import os
import stat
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


@contextmanager
def output_file(path: Path) -> Iterator[BinaryIO]:
    """`replacing` for a path that a user names. A link, a pipe or a device stays what it is."""
    with using(path):
        if path.exists() and not path.is_file():
            with path.open("wb") as stream:
                yield stream
            return
        with replacing(Path(os.path.realpath(path))) as file:
            with suppress(OSError):  # there is no old file, or the disk keeps no permissions
                Path(file.name).chmod(path.stat().st_mode | stat.S_IWUSR)
            yield file


def copy_file(source: Path, target: Path) -> None:
    """On disk when it returns. An unreadable source is a SlovoError; an OSError is the target's."""
    with using(source):
        file = source.open("rb")
    target.parent.mkdir(parents=True, exist_ok=True)
    with file, replacing(target) as copy:
        while block := file.read(2**20):
            copy.write(block)


def sync_folder(folder: Path) -> None:
    """Make the renames in a folder outlast a power cut, on systems that have a way to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
