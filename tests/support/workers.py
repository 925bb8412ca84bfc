"""What the workers of pytest-xdist share."""

import shutil

from filelock import FileLock


def is_worker(config):
    return hasattr(config, "workerinput")


def made_once(folder, make):
    """The first to ask calls `make(folder)`, and the others wait for it."""
    done = folder.with_suffix(".done")
    with FileLock(folder.with_suffix(".lock")):
        if not done.exists():
            shutil.rmtree(folder, ignore_errors=True)  # what a failed attempt left
            folder.mkdir()
            make(folder)
            done.touch()
    return folder


def build_first_and_use_last(tests, fixture):
    """One worker starts on the fixture at once, and the others have work until it is ready."""
    waiting = [test for test in tests if fixture in test.fixturenames]
    others = [test for test in tests if fixture not in test.fixturenames]
    return waiting[:1] + others + waiting[1:]
