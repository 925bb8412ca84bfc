"""Errors that have an HTTP status of their own."""

import logging

from datasette import NotFound

from lexicon.support.errors import SlovoError
from lexicon.support.sqlite import StorageError


class ForbiddenError(SlovoError):
    status = 403


class SignInError(ForbiddenError):
    """Signing in would help. `back` is where to go then, if not to the page that was asked for."""

    def __init__(self, key: str, back: str = "") -> None:
        super().__init__(key)
        self.back = back


class NotFoundError(SlovoError):
    status = 404


class MethodError(SlovoError):
    status = 405


class TooLargeError(SlovoError):
    status = 413


class BusyError(SlovoError):
    status = 429


class InternalError(SlovoError):
    status = 500


def explained(exception: Exception) -> SlovoError:
    """What a visitor is told. A fault of our own is logged, and its details are kept from them."""
    if isinstance(exception, SlovoError):
        return exception
    if isinstance(exception, NotFound):
        return NotFoundError("web.not_found")
    logging.getLogger("slovo").error("A request failed", exc_info=exception)
    return InternalError("web.internal")


def status_of(error: SlovoError) -> int:
    """An error's own `status`; otherwise the request was at fault, unless the disk was."""
    return getattr(error, "status", 503 if isinstance(error, StorageError) else 400)
