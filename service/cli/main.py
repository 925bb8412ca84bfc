"""The entry point: takes --lang, runs a command, and turns failures into messages."""

import errno
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from lexicon.support.errors import SlovoError, os_cause
from lexicon.support.messages import LANGUAGES
from lexicon.support.sqlite import check_sqlite_version
from service.cli.terminal import console

FAILED = 2
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main() -> None:
    console.prepare_streams()
    sys.exit(run(sys.argv[1:]))


def run(arguments: Sequence[str]) -> int:
    """Run one command line and give its exit status."""
    try:
        rest = _take_language(list(arguments))
        check_sqlite_version()
        status = _dispatch(rest)
        sys.stdout.flush()
    except SlovoError as error:
        print(console.printable_lines(error.text(console.language(), "terminal")), file=sys.stderr)
        return FAILED
    except OSError as error:
        if _is_closed_pipe(error):
            # Python flushes stdout once more at exit, and would complain again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return _PIPE_CLOSED
        console.warn("files.unusable", path=error.filename or "stdout", cause=os_cause(error))
        return FAILED
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status


def _is_closed_pipe(error: OSError) -> bool:
    on_windows = os.name == "nt" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or on_windows


def _dispatch(arguments: list[str]) -> int:
    for argument in arguments:
        # Bytes that did not decode. A file may be named so, but a word would be misjudged.
        if re.search("[\udc80-\udcff]", argument) and not Path(argument).exists():
            raise SlovoError("cli.bad_encoding", text=ascii(argument[:60]))
    # Importing Typer takes longer than a whole check, so the usual check goes without it.
    if arguments[:1] == ["check"]:
        from service.cli.words.checking import run_plain

        if (status := run_plain(arguments[1:])) is not None:
            return status
    from service.cli.app import app

    try:
        app(arguments, prog_name="slovo")
    except SystemExit as done:
        return int(done.code or 0)
    return 0


def _take_language(arguments: list[str]) -> list[str]:
    """Remove --lang from wherever it stands, so that every command has it."""
    chosen = None
    rest: list[str] = []
    while arguments and arguments[0] != "--":
        argument = arguments.pop(0)
        if argument == "--lang":
            chosen = arguments.pop(0) if arguments else ""
        elif argument.startswith("--lang="):
            chosen = argument.removeprefix("--lang=")
        else:
            rest.append(argument)
    console.choose_language(next((known for known in LANGUAGES if known == chosen), None))
    if chosen is not None and chosen not in LANGUAGES:
        raise SlovoError("cli.bad_language", language=chosen)
    return rest + arguments
