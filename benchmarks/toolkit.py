"""Python's `find`, `words` and `inflect` against their commands, each as a whole process.

The script prints the same words in the same way. The two take turns, and the processor's time is
compared, so that other work on the machine counts for little.
"""

import os
import sys
from pathlib import Path

from benchmarks._measure import SLOVO, scratch_home, seconds_of

TARGET = 1.2
ROUNDS = 3
_SCRIPT = """
import itertools, json, sys, slovo
lines = {}
while batch := list(itertools.islice(lines, 5_000)):
    sys.stdout.write("\\n".join(batch) + "\\n")
"""
WORK = {
    "find --from kostela?": "(found.word for found in slovo.find(from_='kostela?'))",
    "find --length 2-9": "(found.word for found in slovo.find(length='2-9'))",
    "find --length 5 --json": "(json.dumps(found.to_dict()) for found in slovo.find(length=5))",
    "export": "slovo.words()",
    "inflect dělat --derived": (
        "(f'{each.form} {each.description} {each.verdicts}'"
        " for each in slovo.inflect('dělat', derived=True))"
    ),
}


def run() -> None:
    with scratch_home() as home:
        _processor_seconds([SLOVO, "find", "--from", "kostela?"], home)  # makes the index
        for arguments, lines in WORK.items():
            command = [SLOVO, *arguments.split()]
            script = [sys.executable, "-c", _SCRIPT.format(lines)]
            rounds = [
                [_processor_seconds(each, home) for each in (script, command)]
                for _ in range(ROUNDS)
            ]
            ours, theirs = map(min, zip(*rounds, strict=True))
            print(
                f"{arguments}: Python {ours:.2f} s, the command {theirs:.2f} s,"
                f" ratio {ours / theirs:.2f} (target {TARGET})",
                flush=True,
            )


def _processor_seconds(command: list[str], home: Path) -> float:
    """Windows does not count it for a child, and gets the time on the clock."""
    before = os.times()
    on_the_clock = seconds_of(command, home, Path(os.devnull))
    after = os.times()
    user = after.children_user - before.children_user
    return user + after.children_system - before.children_system or on_the_clock
