"""The `.aff` file of a hunspell dictionary: the rules that its one-letter flags stand for."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from scrapers.source_files import Rejected

SOURCE = "hunspell"
_CONDITION = re.compile(r"\[\^?[^\[\]\\^]+\]|[^\[\]]")


class Suffix(NamedTuple):
    strip: str
    add: str
    flags: str  # what the result may take in turn


class Affixes:
    def __init__(self, lines: Iterable[str], rejected: list[Rejected]) -> None:
        self.forbidden = ""  # the flag of a form that the rules make, but is wrong
        self.offensive = ""
        self.prefixes: dict[str, list[str]] = {}
        self._suffixes: dict[str, dict[str, list[Suffix]]] = {}  # by flag and condition
        self._conditions: dict[str, re.Pattern[str]] = {}
        self._reach = 1  # how many last letters a rule can look at
        self._applying: dict[tuple[str, str], tuple[Suffix, ...]] = {}
        self._endings: dict[tuple[str, str], tuple[int, frozenset[str]]] = {}
        self._shared: dict[tuple[int, frozenset[str]], tuple[int, frozenset[str]]] = {}
        for line in lines:
            if not self._read(line.split()):
                rejected.append(Rejected(SOURCE, line.strip(), "unreadable affix rule"))

    def __bool__(self) -> bool:
        return bool(self._suffixes)

    def suffixes(self, word: str, flag: str) -> tuple[Suffix, ...]:
        """The rules of the flag that fit the word."""
        end = word[-self._reach :]
        if (found := self._applying.get((end, flag))) is None:
            found = self._applying[end, flag] = tuple(
                suffix
                for condition, suffixes in self._suffixes.get(flag, {}).items()
                if self._conditions[condition].search(end)
                for suffix in suffixes
                if end.endswith(suffix.strip)
            )
        return found

    def endings(self, word: str, flags: str) -> tuple[int, frozenset[str]]:
        """The word and its suffixed forms, as letters to cut and endings to add.

        A form that declines again is a derived word, and is left out.
        """
        end = word[-self._reach :]
        if (found := self._endings.get((end, flags))) is None:
            rules = [rule for flag in flags for rule in self.suffixes(end, flag)]
            rules = [Suffix("", "", ""), *(rule for rule in rules if "Y" not in rule.flags)]
            tail = max((rule.strip for rule in rules), key=len)
            endings = frozenset(tail.removesuffix(rule.strip) + rule.add for rule in rules)
            found = self._shared.setdefault((len(tail), endings), (len(tail), endings))
            self._endings[end, flags] = found
        return found

    def forms(self, word: str, flags: str) -> Iterator[tuple[str, str]]:
        """What the suffix flags make of the word, each with the flags that it may take."""
        for flag in flags:
            for strip, add, further in self.suffixes(word, flag):
                if len(strip) < len(word):
                    yield word[: len(word) - len(strip)] + add, further

    def expand(self, word: str, flags: str) -> set[str]:
        """Every form of one dictionary line."""
        prefixes = self._prefixes(flags)
        forms = {word}
        for form, further in self.forms(word, flags):
            forms.add(form)
            if further:
                forms.update(second for second, _ in self.forms(form, further))
                forms.update(prefix + form for prefix in self._prefixes(further))
        return forms | {prefix + form for prefix in prefixes for form in forms}

    def _prefixes(self, flags: str) -> list[str]:
        return [prefix for flag in flags for prefix in self.prefixes.get(flag, ())]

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
        self._conditions[condition] = re.compile("".join(map(_regex, letters)) + "$")
        add, _, further = add.partition("/")
        suffix = Suffix("" if strip == "0" else strip, "" if add == "0" else add, further)
        self._suffixes.setdefault(flag, {}).setdefault(condition, []).append(suffix)
        self._reach = max(self._reach, len(letters), len(suffix.strip))
        return True


def _regex(letter: str) -> str:
    if len(letter) == 1:
        return letter if letter == "." else re.escape(letter)
    return f"[{'^' * (letter[1] == '^')}{re.escape(letter.strip('[^]'))}]"
