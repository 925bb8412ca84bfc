"""Replacing an edition that an earlier slovo built, or saying why it stays.

It loads at every command in a home that keeps such an edition, so it imports the build late.
"""

import json
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from lexicon.support.errors import SlovoError, os_cause
from lexicon.support.files import replacing
from lexicon.support.messages import LANGUAGES, Message
from service.stores.sources.build_number import BUILD_NUMBER
from service.stores.sources.editions import Editions, is_outdated

_RETRY_SECONDS = 24 * 3600


class PostponedError(SlovoError):
    """A tournament began while the edition was being built."""


def is_due(home: Path, report: Callable[[Message], None]) -> bool:
    """Whether to rebuild now. If an outdated edition has to stay, `report` is told why."""
    editions = Editions(home)
    if not _is_wanted(editions):
        return False
    if reason := _choice(editions) or _other_build(editions) or _delay(editions):
        report(reason)
    return not reason


def upgrade(home: Path, report: Callable[[Message], None]) -> None:
    """Rebuild, if it is still due when our turn comes. Else raise why the old edition stays."""
    from service.build import alone, build_from, last_choice  # slow to import

    editions = Editions(home)

    def confirm() -> None:
        if reason := _choice(editions) or _tournament(home):
            raise PostponedError(reason.key, **reason.params)

    try:
        with alone(home, report):
            if not _is_wanted(editions):
                return
            report(Message("upgrade.rebuilding"))
            _note(editions, Message("upgrade.interrupted"))  # it stands if this process is killed
            try:
                build_from(home, last_choice(home), report, confirm)
            except PostponedError:
                editions.rebuild_path.unlink()
                raise
            except (SlovoError, OSError, MemoryError) as error:
                _note(editions, _cause(error))
                raise
            _note(editions, None)
    except PostponedError:
        raise
    except (SlovoError, OSError, MemoryError) as error:
        raise SlovoError("upgrade.failed", cause=_cause(error)) from error


def forget_interruption(home: Path) -> None:
    """For a server, where trying again keeps nobody waiting."""
    editions = Editions(home)
    if _last_try(editions).get("key") == "upgrade.interrupted" and not _other_build(editions):
        editions.rebuild_path.unlink(missing_ok=True)


def _is_wanted(editions: Editions) -> bool:
    if editions.never_rebuilds():
        return False
    with closing(editions.open()) as edition:
        outdated = is_outdated(edition)
    # Windows keeps a file that is open, so the same words built again keep their old number.
    return outdated and _last_try(editions).get("key") != ""


def _choice(editions: Editions) -> Message | None:
    with closing(editions.open()) as edition:
        return Message("upgrade.chosen", id=edition.id) if editions.is_chosen(edition) else None


def _other_build(editions: Editions) -> Message | None:
    from filelock import FileLock, Timeout  # slow to import

    try:
        with FileLock(editions.lock_path, timeout=0):
            return None
    except Timeout:
        return Message("upgrade.under_way")
    except OSError as error:  # a home that we may only read
        return Message("upgrade.failed", cause=os_cause(error))


def _delay(editions: Editions) -> Message | None:
    tried = _last_try(editions)
    if time.time() - tried.get("at", 0) < _RETRY_SECONDS:
        return Message("upgrade.failed", cause=Message("upgrade.cause", **tried["cause"]))
    return _tournament(editions.home)


def _tournament(home: Path) -> Message | None:
    from service.tournaments.playing import being_played  # slow to import

    try:
        name = being_played(home)
    except SlovoError as error:
        return Message("upgrade.failed", cause=error.message)
    return Message("upgrade.tournament", name=name) if name else None


def _cause(error: Exception) -> Message:
    if isinstance(error, SlovoError):
        return error.message
    return os_cause(error) if isinstance(error, OSError) else Message("upgrade.no_memory")


def _note(editions: Editions, failure: Message | None) -> None:
    """Record how this slovo's rebuild ended."""
    tried = {
        "of": [BUILD_NUMBER, editions.current_id()],
        "at": time.time(),
        "key": failure.key if failure else "",
        "cause": {language: failure.text(language) for language in LANGUAGES if failure},
    }
    with replacing(editions.rebuild_path) as file:
        file.write(json.dumps(tried).encode())


def _last_try(editions: Editions) -> dict[str, Any]:
    """Empty unless this slovo made it, for the edition in use."""
    try:
        tried: dict[str, Any] = json.loads(editions.rebuild_path.read_bytes())
    except (OSError, ValueError):
        return {}
    return tried if tried.get("of") == [BUILD_NUMBER, editions.current_id()] else {}
