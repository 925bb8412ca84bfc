"""The `.aff` file of a hunspell dictionary: the rules that its one-letter flags stand for."""

import re
from collections.abc import Callable, Iterable, Iterator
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
        self._candidates: dict[tuple[str, str], list[_Condition]] = {}  # by flag and last letters
        self._endings: dict[tuple[tuple[Suffix, ...], ...], tuple[int, frozenset[str]]] = {}
        for line in lines:
            if not self._read(line.split()):
                rejected.append(Rejected(SOURCE, line.strip(), "unreadable affix rule"))

    def __bool__(self) -> bool:
        return bool(self._conditions)

    def suffixes(self, word: str, flag: str) -> tuple[Suffix, ...]:
        """The rules of the flag that fit the word."""
        if (key := (flag, word[-2:])) not in self._candidates:
            self._candidates[key] = [
                condition
                for condition in self._conditions.get(flag, {}).values()
                if all(map(re.fullmatch, condition.letters[::-1], word[:-3:-1]))
            ]
        return tuple(
            suffix
            for condition in self._candidates[key]
            if condition.fits(word)
            for suffix in condition.suffixes
            if word.endswith(suffix.strip)
        )

    def endings(self, word: str, flags: str) -> tuple[int, frozenset[str]]:
        """The word and its suffixed forms, as letters to cut and endings to add.

        A form that declines again is a derived word, and is left out.
        """
        fitting = tuple(self.suffixes(word, flag) for flag in flags)
        if (found := self._endings.get(fitting)) is None:
            rules = [Suffix("", "", "")]
            rules += (rule for some in fitting for rule in some if "Y" not in rule.flags)
            tail = max((rule.strip for rule in rules), key=len)
            endings = frozenset(tail.removesuffix(rule.strip) + rule.add for rule in rules)
            found = self._endings[fitting] = len(tail), endings
        return found

    def forms(self, word: str, flags: str) -> Iterator[tuple[str, str]]:
        """What the suffix flags make of the word, each with the flags that it may take."""
        for flag in flags:
            for strip, add, further in self.suffixes(word, flag):
                if len(strip) < len(word):
                    yield word[: len(word) - len(strip)] + add, further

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


def _regex(letter: str) -> str:
    if len(letter) == 1:
        return letter if letter == "." else re.escape(letter)
    return f"[{'^' * (letter[1] == '^')}{re.escape(letter[1:-1].removeprefix('^'))}]"
