"""Python's `find`, `words` and `inflect` against their commands, each as a whole process.

The script prints what the command prints, and the two take turns.
"""

import os
import sys
from pathlib import Path

from benchmarks._measure import SLOVO, scratch_home, seconds_of

TARGET = 1.2
ROUNDS = 3
_LINES = "sys.stdout.write(''.join(line + '\\n' for line in {}))"
WORK = {
    "find --from kostela?": "(found.word for found in slovo.find(from_='kostela?'))",
    "find --length 2-8": "(found.word for found in slovo.find(length='2-8'))",
    "find --length 5 --json": "(json.dumps(found.to_dict()) for found in slovo.find(length=5))",
    "export": "slovo.words()",
    "inflect dělat --derived": (
        "(f'{each.form} {each.description} {each.verdicts}'"
        " for each in slovo.inflect('dělat', derived=True))"
    ),
}


def run() -> None:
    with scratch_home() as home:
        nothing = Path(os.devnull)
        seconds_of([SLOVO, "find", "--from", "kostela?"], home, nothing)  # makes the index
        for arguments, lines in WORK.items():
            command = [SLOVO, *arguments.split()]
            script = [sys.executable, "-c", f"import json, sys, slovo; {_LINES.format(lines)}"]
            rounds = [
                [seconds_of(each, home, nothing) for each in (script, command)]
                for _ in range(ROUNDS)
            ]
            ours, theirs = map(min, zip(*rounds, strict=True))
            print(
                f"{arguments}: Python {ours:.2f} s, the command {theirs:.2f} s,"
                f" ratio {ours / theirs:.2f} (target {TARGET})",
                flush=True,
            )
