"""Preview, then confirm: a command prints what it would do, calls `confirm`, and does it."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.errors import SlovoError
from service.cli.terminal import console

Yes = Annotated[bool, typer.Option("--yes", "-y", help="Go ahead without asking.")]


def confirm(
    question: str, refusal: str, *, yes: bool, file: Path | None = None, harmless: bool = False
) -> None:
    """Return if the user agrees, or else raise the `refusal`. Both are keys of messages.

    `file` is what the command read: if that was standard input, no answer can come from there.
    A `harmless` change is asked about only at a terminal, so a script needs no --yes for it.
    """
    piped = str(file) == "-"
    if yes or (harmless and (piped or not sys.stdin.isatty())):
        return
    if piped or not is_yes(_answer(question)):
        raise SlovoError(refusal)


def is_yes(answer: str) -> bool:
    """Anything but yes, in either language, is no."""
    return answer.strip().lower() in ("y", "yes", "a", "ano")


def _answer(question: str) -> str:
    print(console.words(question), end=" ", file=sys.stderr, flush=True)
    answer = sys.stdin.buffer.readline(100).decode("ascii", "replace")
    if not (answer and sys.stdin.isatty()):
        print(file=sys.stderr)
    return answer
