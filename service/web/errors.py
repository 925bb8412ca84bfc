"""Errors that have an HTTP status of their own."""

from lexicon.errors import SlovoError
from lexicon.sqlite import StorageError


class ForbiddenError(SlovoError):
    status = 403


class NotFoundError(SlovoError):
    status = 404


class MethodError(SlovoError):
    status = 405


class ConflictError(SlovoError):
    status = 409


class TooLargeError(SlovoError):
    status = 413


class BusyError(SlovoError):
    status = 429


def status_of(error: SlovoError) -> int:
    """An error's own `status`; otherwise the request was at fault, unless the disk was."""
    return getattr(error, "status", 503 if isinstance(error, StorageError) else 400)
