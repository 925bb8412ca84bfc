"""The error that users are meant to read."""

import errno
from functools import partial
from typing import Any

from lexicon.support.messages import Language, Message, Surface


class SlovoError(Exception):
    """A job could not be done, for a cause that the message names.

    `str()` is in English, with the terminal's remedy.
    """

    def __init__(self, key: str, /, **params: object) -> None:
        super().__init__(key)
        self.key = key
        self.message = Message(key, **params)

    def text(self, language: Language, surface: Surface = "page") -> str:
        return self.message.text(language, surface)

    def __str__(self) -> str:
        return self.text("en", "terminal")

    def __reduce__(self) -> tuple[Any, ...]:
        # Errors cross from the build's worker process, and pickle drops keyword arguments.
        return partial(type(self), self.key, **self.message.params), ()


def os_cause(error: OSError) -> Message:
    """Why the system refused, in words."""
    keys = {
        errno.ENOENT: "files.missing",
        errno.EISDIR: "files.is_folder",
        errno.EACCES: "files.denied",
        errno.EPERM: "files.denied",
        errno.EROFS: "files.read_only",
        errno.ENOSPC: "files.disk_full",
    }
    return Message(keys.get(error.errno or 0, "files.other"), cause=error.strerror or error)
