"""`slovo check` beside the hunspell program: one word, and a file of words."""

import random
import shutil
from pathlib import Path
from statistics import median

from benchmarks._measure import SLOVO, cost_of, scratch_home, seconds_of
from lexicon.alphabet import LETTERS
from lexicon.edition.lexeme_file import as_json
from service.stores.sources.editions import Editions

WORDS = 200_000
# -l lists the misspelt words without looking for suggestions, which is hunspell at its quickest.
HUNSPELL = ["hunspell", "-d", "cs_CZ", "-i", "utf-8", "-l"]


def run() -> None:
    if not shutil.which("hunspell"):
        print("Skipped: install the hunspell program and its cs_CZ dictionary.")
        return
    with scratch_home() as home:
        for word in ("nesu", "blemcavost"):
            file = home / "word.txt"
            file.write_text(f"{word}\n", "utf-8")
            ours, theirs = _in_turns([SLOVO, "check", word], home, file, rounds=21)
            print(
                f"one word, {word}: {ours * 1e3:.0f} ms, hunspell {theirs * 1e3:.0f} ms;", end=" "
            )
            print(f"ratio {ours / theirs:.2f} (target at most 0.39)")
        small, large = sample(home, WORDS), sample(home, 10 * WORDS)
        command = [SLOVO, "check", "--file", "-"]
        ours, theirs = _in_turns(command, home, small, rounds=5)
        print(f"{WORDS:,} words: {WORDS / ours:,.0f} a second, hunspell", end=" ")
        print(f"{WORDS / theirs:,.0f}; ratio {theirs / ours:.2f} (target at least 2)")
        once, tenfold = cost_of(command, home, small), cost_of(command, home, large)
        print(f"ten times the words: {tenfold.seconds / once.seconds:.1f} × the time,", end=" ")
        print(f"{tenfold.megabytes / once.megabytes:.2f} × the memory ({tenfold.megabytes:.0f} MB)")
        ours, theirs = _in_turns([*command, "--json"], home, small, rounds=5)
        print(f"with --json: {WORDS / ours:,.0f} a second;", end=" ")
        print(f"ratio {theirs / ours:.2f} (target at least 1)")


def _in_turns(command: list[str], home: Path, words: Path, rounds: int) -> tuple[float, float]:
    """The median times of our command and of hunspell."""
    pairs = [
        (seconds_of(command, home, words), seconds_of(HUNSPELL, home, words)) for _ in range(rounds)
    ]
    ours, theirs = zip(*pairs, strict=True)
    return median(ours), median(theirs)


def sample(home: Path, count: int) -> Path:
    """Forms drawn evenly from the edition, and a tenth of random letters, shuffled."""
    chance = random.Random(count)
    edition = Editions(home).open()
    ids = chance.choices(range(1, int(edition.meta["forms"]) + 1), k=count * 9 // 10)
    sql = "SELECT form FROM json_each(?) AS drawn CROSS JOIN forms ON forms.id = drawn.value"
    words = [form for (form,) in edition.query(sql, as_json(sorted(ids)))]
    edition.close()
    words += ("".join(chance.choices(LETTERS, k=chance.randint(4, 10))) for _ in range(count // 10))
    chance.shuffle(words)
    path = home / f"{count}.txt"
    path.write_text("\n".join(words) + "\n", "utf-8")
    return path
