"""A change to several of a home's files, which counts wholly or not at all.

Its files are first written to a hidden folder of the home. Once one step has committed it, whoever
uses the home first puts them in place. So every step here can be stopped and run again.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TypeVar

from lexicon.support.errors import SlovoError, os_cause
from lexicon.support.files import copy_file, sync_folder

Held = TypeVar("Held")


def finish(
    staged: Path,
    lock: Callable[[], AbstractContextManager[Held]],
    apply: Callable[[Held], None],
    stopped: str,
) -> None:
    """If the folder is there, `apply` it under the lock and drop it. `stopped` is a message key."""
    if not staged.is_dir():
        return
    import shutil  # slow to import

    try:
        with lock() as held:
            if staged.is_dir():
                apply(held)
                shutil.rmtree(staged)
    except OSError as error:
        raise SlovoError(
            stopped, path=error.filename or staged.parent, cause=os_cause(error)
        ) from None


def put_in_place(files: Path, home: Path) -> None:
    """A folder that the home has already keeps its other files."""
    for entry in sorted(files.iterdir()):
        target = home / entry.name
        if target.is_dir():
            for file in sorted(entry.iterdir()):
                copy_file(file, target / file.name)  # the folder may be a link to another disk
            sync_folder(target)
        else:
            entry.rename(target)
    sync_folder(home)
