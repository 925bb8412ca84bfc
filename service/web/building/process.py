"""A build that a server runs."""

import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Literal

from lexicon.support.errors import SlovoError, os_cause
from lexicon.support.messages import Message
from service.upgrade import upgrade

Job = Literal["first", "again", "upgrade"]


class BuildProcess:
    """In a process of its own, so that pages answer meanwhile and its memory is given back."""

    def __init__(
        self, home: Path, job: Job, manifest: Path | None = None, encoding: str | None = None
    ) -> None:
        self._arguments = home, job, manifest, encoding
        self._process: BaseProcess | None = None

    def run(self, report: Callable[[Message], None]) -> None:
        """Returns when there is an edition, or raises SlovoError."""
        context = multiprocessing.get_context("spawn")
        reports, sender = context.Pipe(duplex=False)
        self._process = process = context.Process(target=_build, args=(sender, *self._arguments))
        with reports:
            with sender:
                process.start()
            with suppress(EOFError, OSError):
                while isinstance(news := reports.recv(), Message):
                    report(news)
                process.join()
                if news is None:
                    return
                raise news
        raise SlovoError("setup.build_died")

    def stop(self) -> None:
        if self._process:
            self._process.terminate()


def _build(
    sender: Connection, home: Path, job: Job, manifest: Path | None, encoding: str | None
) -> None:
    from service.build import build, ensure_edition, rebuild  # slow, and not needed in the server

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends it without a traceback
    with suppress(BrokenPipeError):  # the server has ended
        try:
            if manifest:
                build(home, sender.send, manifest=manifest, encoding=encoding)
            elif job == "upgrade":
                upgrade(home, sender.send)
            elif job == "again":
                rebuild(home, sender.send)
            else:
                ensure_edition(home, sender.send)
            sender.send(None)
        except SlovoError as error:
            sender.send(error)
        except OSError as error:
            path = error.filename or home
            sender.send(SlovoError("files.unusable", path=path, cause=os_cause(error)))
