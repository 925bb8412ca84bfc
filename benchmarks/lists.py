"""Importing a list of Blex's size, and a check afterwards against the same check before."""

import random
import time
from pathlib import Path
from statistics import median

from benchmarks._measure import SLOVO, scratch_home, seconds_of
from benchmarks.check import WORDS, sample
from service.judge import Judge

_LENGTHS = range(2, 6)
_ROUNDS = {"one word": 15, f"{WORDS:,} words": 3}
# As with Blex: it lacks some of our words, and has some whose headwords we lack.
_LACKED, _UNKNOWN = 0.05, 0.12


def run() -> None:
    with scratch_home() as plain, scratch_home() as listed:
        words = _like_blex(Judge(listed))
        (file := listed / "blex.txt").write_text("\n".join(words), "utf-8")
        options = ["--rules", "cas", "--lengths", "2-5", "--encoding", "utf-8", "--yes"]
        seconds = seconds_of([SLOVO, "import", "list", str(file), *options], listed, file)
        print(f"importing {len(words):,} words: {seconds:.1f} s (target at most 20);", end=" ")
        print(f"{_study_seconds(listed):.1f} s of it for the headwords")
        (one := plain / "word.txt").write_text("kostely\n", "utf-8")
        command = [SLOVO, "check", "--rules", "cas", "--file", "-"]
        for (name, rounds), asked in zip(_ROUNDS.items(), (one, sample(plain, WORDS)), strict=True):
            ratios = (
                seconds_of(command, listed, asked) / seconds_of(command, plain, asked)
                for _ in range(rounds)
            )
            print(f"{name}: {median(ratios):.2f} × the time without the list")


def _like_blex(judge: Judge) -> list[str]:
    chance, families = random.Random(1), dict[str, list[str]]()
    for verdict in judge.check_many(judge.valid_words("cas", _LENGTHS), "cas"):
        families.setdefault(verdict.lemma, []).append(verdict.form)
    words = set()
    for forms in families.values():
        if chance.random() > _LACKED:
            words.update(forms)
        if chance.random() < _UNKNOWN:
            initial = chance.choice("bdfgklmprštvž")
            words.update(initial + form[1:] for form in forms)
    return sorted(words)


def _study_seconds(home: Path) -> float:
    for path in (home / "cache").glob("*.findings"):
        path.unlink()
    started = time.perf_counter()
    Judge(home).study_lists(["cas"])
    return time.perf_counter() - started
