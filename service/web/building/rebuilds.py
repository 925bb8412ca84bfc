"""Rebuilding in a running server, which answers from the old edition until the new one is whole."""

import threading
from collections.abc import Callable
from pathlib import Path

from lexicon.support.errors import SlovoError
from lexicon.support.messages import Message, Step
from service.upgrade import forget_interruption, is_due
from service.web.building.process import BuildProcess, Job

LOOK_AGAIN_SECONDS = 60  # for the end of a tournament, or of the wait after a failure


class Rebuilds:
    """`notice` tells the host what is going on or what stands in the way. `done` is a share."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._report: Callable[[Message], None] = lambda message: None
        self._lock, self._stopping = threading.Lock(), threading.Event()
        self._build: BuildProcess | None = None
        self.notice: Message | None = None
        self.done = 0.0

    @property
    def is_running(self) -> bool:
        return self._build is not None

    def start(self, job: Job = "again") -> bool:
        """Build from the sources of the edition in use. It returns at once: False if one runs."""
        with self._lock:
            if self._build or self._stopping.is_set():
                return False
            self._build = build = BuildProcess(self._home, job)
            self.notice, self.done = Message("upgrade.under_way"), 0.0
        threading.Thread(target=self._run, args=(build,), daemon=True).start()
        return True

    def follow_upgrades(self, report: Callable[[Message], None]) -> None:
        """Replace an earlier slovo's edition, now or as soon as nothing speaks against it."""
        self._report = report
        forget_interruption(self._home)
        if self._look():
            threading.Thread(target=self._keep_looking, daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()
        if build := self._build:
            build.stop()

    def _keep_looking(self) -> None:
        while not self._stopping.wait(LOOK_AGAIN_SECONDS) and (self.is_running or self._look()):
            pass

    def _look(self) -> bool:
        """Whether the edition is still an outdated one."""
        reasons: list[Message] = []
        try:
            if is_due(self._home, reasons.append):
                self.start("upgrade")
                return True
        except SlovoError as error:
            reasons.append(error.message)
        self._tell(reasons[0] if reasons else None)
        return bool(reasons)

    def _run(self, build: BuildProcess) -> None:
        failure = None
        try:
            build.run(self._progress)
        except SlovoError as error:
            failure = error.message
        finally:
            if not self._stopping.is_set():
                self._tell(failure)
            self._build = None

    def _progress(self, message: Message) -> None:
        self._report(message)
        if isinstance(message, Step):
            self.done = max(self.done, message.done)

    def _tell(self, notice: Message | None) -> None:
        if notice and not (self.notice and self.notice.key == notice.key):
            self._report(notice)
        self.notice = notice
