"""The entry point: takes --lang, runs a command, and turns failures into messages."""

import os
import sys
from collections.abc import Sequence

from lexicon.errors import SlovoError, os_cause
from lexicon.messages import LANGUAGES
from service.cli import console

FAILED = 2
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main() -> None:
    console.prepare_streams()
    sys.exit(run(sys.argv[1:]))


def run(arguments: Sequence[str]) -> int:
    """Run one command line and give its exit status."""
    try:
        status = _dispatch(_take_language(list(arguments)))
        sys.stdout.flush()
    except SlovoError as error:
        print(error.text(console.language()), file=sys.stderr)
        return FAILED
    except BrokenPipeError:
        # Python flushes stdout once more at exit, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except OSError as error:
        console.warn("files.unusable", path=error.filename or "stdout", cause=os_cause(error))
        return FAILED
    except UnicodeEncodeError as error:
        console.warn("cli.bad_encoding", text=ascii(error.object[:60]))
        return FAILED
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status


def _dispatch(arguments: list[str]) -> int:
    # Importing Typer takes longer than a whole check, so the usual check goes without it.
    if arguments[:1] == ["check"]:
        from service.cli.checking import run_plain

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
