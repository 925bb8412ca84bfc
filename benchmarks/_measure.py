"""Running whole processes, and reading their time and memory."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil

from service.stores.home import default_home, downloads_in
from service.stores.sources.editions import Editions

SLOVO = str(Path(sys.executable).with_name("slovo"))


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # the peak of the process and its children together


@contextmanager
def scratch_home() -> Iterator[Path]:
    """A home with SLOVO_HOME's edition and nothing else."""
    with tempfile.TemporaryDirectory(prefix="slovo-") as folder:
        Editions(Path(folder)).borrow(Editions(default_home()))
        yield Path(folder)


def copy_downloads(home: Path) -> None:
    """Give a home SLOVO_HOME's sources, so that a build there downloads nothing."""
    if (downloads := downloads_in(default_home())).exists():
        shutil.copytree(downloads, downloads_in(home))


def seconds_of(command: Sequence[str], home: Path, stdin: Path) -> float:
    started = time.perf_counter()
    with _running(command, home, stdin):
        pass
    return time.perf_counter() - started


def cost_of(command: Sequence[str], home: Path, stdin: Path) -> Cost:
    """For long runs only, as it samples the memory ten times a second."""
    started, peak = time.perf_counter(), 0
    with _running(command, home, stdin) as process:
        while process.poll() is None:
            try:
                root = psutil.Process(process.pid)
                family = [root, *root.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            except psutil.NoSuchProcess:
                continue
            time.sleep(0.1)
    return Cost(time.perf_counter() - started, peak / 1e6)


@contextmanager
def _running(command: Sequence[str], home: Path, stdin: Path) -> Iterator[subprocess.Popen[bytes]]:
    # An installed package has its bytecode compiled; a checkout must be let to keep its own.
    environment = {**os.environ, "SLOVO_HOME": str(home), "PYTHONDONTWRITEBYTECODE": ""}
    with (
        stdin.open("rb") as source,
        tempfile.TemporaryFile() as output,
        subprocess.Popen(
            command, stdin=source, stdout=output, stderr=output, env=environment
        ) as process,
    ):
        yield process
        if process.wait() > 1:
            output.seek(0)
            sys.exit(f"{command[0]} failed: {output.read()[-500:].decode(errors='replace')}")
