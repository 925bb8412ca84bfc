"""The `.aff` file of a hunspell dictionary: the rules that its one-letter flags stand for."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from scrapers.source_files import Rejected

SOURCE = "hunspell"
_CONDITION = re.compile(r"\[\^?[^\[\]\\^]+\]|[^\[\]]")


class Suffix(NamedTuple):
    strip: str
    add: str
    flags: str  # what the result may take in turn


class _Condition(NamedTuple):
    letters: list[str]  # a regular expression for each
    fits: Callable[[str], object]
    suffixes: list[Suffix]


class Affixes:
    def __init__(self, lines: Iterable[str], rejected: list[Rejected]) -> None:
        self.forbidden = ""  # the flag of a form that the rules make, but is wrong
        self.offensive = ""
        self.prefixes: dict[str, list[str]] = {}
        self._conditions: dict[str, dict[str, _Condition]] = {}  # by flag
        self._candidates = cache(self._find_candidates)
        self._reach = cache(self._find_reach)
        self._suffixes = cache(self._find_suffixes)
        self._endings = cache(self._find_endings)
        for line in lines:
            if not self._read(line.split()):
                rejected.append(Rejected(SOURCE, line.strip(), "unreadable affix rule"))

    def __bool__(self) -> bool:
        return bool(self._conditions)

    def suffixes(self, word: str, flag: str) -> tuple[Suffix, ...]:
        """The rules of the flag that fit the word."""
        return self._suffixes(word[-self._reach(flag, word[-2:]) :], flag)

    def endings(self, word: str, flags: str) -> tuple[int, frozenset[str]]:
        """The word and its suffixed forms, as letters to cut and endings to add.

        A form that declines again is a derived word, and is left out.
        """
        return self._endings(word[-self._reach(flags, word[-2:]) :], flags)

    def forms(self, word: str, flags: str) -> Iterator[tuple[str, str]]:
        """What the suffix flags make of the word, each with the flags that it may take."""
        for flag in flags:
            for strip, add, further in self.suffixes(word, flag):
                if len(strip) < len(word):
                    yield word[: len(word) - len(strip)] + add, further

    def _find_candidates(self, flag: str, last_letters: str) -> list[_Condition]:
        return [
            condition
            for condition in self._conditions.get(flag, {}).values()
            if all(map(re.fullmatch, condition.letters[::-1], last_letters[::-1]))
        ]

    def _find_reach(self, flags: str, last_letters: str) -> int:
        """How much of a word's end the flags' rules look at. Words that share it share the work."""
        lengths = (
            max(len(condition.letters), len(suffix.strip))
            for flag in flags
            for condition in self._candidates(flag, last_letters)
            for suffix in condition.suffixes
        )
        return max((2, *lengths))

    def _find_suffixes(self, end: str, flag: str) -> tuple[Suffix, ...]:
        return tuple(
            suffix
            for condition in self._candidates(flag, end[-2:])
            if condition.fits(end)
            for suffix in condition.suffixes
            if end.endswith(suffix.strip)
        )

    def _find_endings(self, end: str, flags: str) -> tuple[int, frozenset[str]]:
        fitting = (rule for flag in flags for rule in self.suffixes(end, flag))
        return _endings_of((Suffix("", "", ""), *(x for x in fitting if "Y" not in x.flags)))

    def _read(self, fields: list[str]) -> bool:
        match fields:
            case ["FORBIDDENWORD", flag, *_]:
                self.forbidden = flag
            case ["NOSUGGEST", flag, *_]:
                self.offensive = flag
            case ["PFX" | "SFX", _, "Y" | "N", count, *_] if count.isdigit():
                pass
            case ["PFX", flag, "0", add, ".", *_]:
                self.prefixes.setdefault(flag, []).append(add)
            case ["SFX", flag, strip, add, condition, *_]:
                return self._add_suffix(flag, strip, add, condition)
            case ["PFX" | "SFX", *_]:
                return False
        return True

    def _add_suffix(self, flag: str, strip: str, add: str, condition: str) -> bool:
        letters = _CONDITION.findall(condition)
        if "".join(letters) != condition:
            return False
        letters = [_regex(letter) for letter in letters]
        new = _Condition(letters, re.compile("".join(letters) + "$").search, [])
        add, _, further = add.partition("/")
        suffix = Suffix("" if strip == "0" else strip, "" if add == "0" else add, further)
        self._conditions.setdefault(flag, {}).setdefault(condition, new).suffixes.append(suffix)
        return True


@cache
def _endings_of(rules: tuple[Suffix, ...]) -> tuple[int, frozenset[str]]:
    tail = max((rule.strip for rule in rules), key=len)
    return len(tail), frozenset(tail.removesuffix(rule.strip) + rule.add for rule in rules)


def _regex(letter: str) -> str:
    if len(letter) == 1:
        return letter if letter == "." else re.escape(letter)
    return f"[{'^' * (letter[1] == '^')}{re.escape(letter[1:-1].removeprefix('^'))}]"
