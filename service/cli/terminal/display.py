"""Colours, tables and progress bars, drawn by rich. A plain check does without this module."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from rich.color import ColorSystem
from rich.style import Style

from lexicon.support.messages import Message, Step
from service.cli.terminal import console

_MOST_DRAWN_ROWS = 1_000  # rich takes a second for so many


def paint(content: str, style: str) -> str:
    """In a style such as `bold green`, where the terminal wants colours."""
    colours = ColorSystem.EIGHT_BIT if console.colours_on() else None
    return Style.parse(style).render(content, color_system=colours)


def print_table(rows: Sequence[Sequence[object]]) -> None:
    """A terminal gets long cells wrapped within their columns, and a pipe a line for each row."""
    cells = [[console.printable(str(cell)) for cell in row] for row in rows]
    if not sys.stdout.isatty() or not 0 < len(cells) <= _MOST_DRAWN_ROWS:
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        for row in cells:
            print("  ".join(map(str.ljust, row, widths)).rstrip())
        return
    from rich.console import Console  # these two are slow to import
    from rich.table import Column, Table

    table = Table.grid(*(Column(overflow="fold") for _ in cells[0]), padding=(0, 2))
    for row in cells:
        table.add_row(*row)
    Console(markup=False, emoji=False, highlight=False).print(table)


@contextmanager
def progress_bar() -> Iterator[Callable[[Message], None]]:
    """Gives a reporter. On a terminal each Step moves a bar, and other messages stand above it."""
    if not sys.stderr.isatty():
        yield console.report
        return
    from rich import progress  # these two are slow to import
    from rich.console import Console

    with progress.Progress(
        progress.BarColumn(20),
        progress.TaskProgressColumn(),
        progress.TimeElapsedColumn(),
        progress.TextColumn("{task.description}", markup=False),
        console=Console(stderr=True),
        transient=True,
        refresh_per_second=2,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task("", total=1)

        def report(message: Message) -> None:
            if isinstance(message, Step):
                bar.update(
                    task, completed=message.done, description=message.text(console.language())
                )
            else:
                console.report(message)

        yield report
