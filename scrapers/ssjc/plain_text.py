"""Plain text as runs of type: an entry's order and vocabulary tell which each word had."""

import re
from collections.abc import Iterator, Sequence

from scrapers.ssjc.plain_headings import (
    ROMAN,
    SIGNS,
    SMALL_WORDS,
    Found,
    Item,
    bracketed_headwords,
    class_of,
    is_abbreviation,
    is_word,
    main_heading,
    nested_heading,
    text_at,
)
from scrapers.ssjc.runs import Run, Type
from scrapers.ssjc.tokens import PARTICLES, WORD, with_plain_hyphens

_ITEM = re.compile(rf"\[[^\]]{{0,80}}\]|{WORD}|\d+\.?|\S")
_ROMANS = ("I.", "II.", "III.", "IV.", "V.", "VI.", "VII.", "VIII.", "IX.", "X.")
_COUNTED = re.compile(r"(p|os|st|j|mn|stol|význ)\.|pád\w*|význam\w*|století")
_BEFORE_ORDINAL = ("s", "se", "v", "ve", "k", "ke", "od", "do", "z", "ze", "a", "i", "n.", ",", ":")
_BEFORE_NESTED = (";", "→", "—", "–", "…", "○", ")", ":")
_SHORT_MARKS = ("jmenném", "jmenný", "přísudku")
_LARGEST_GAP = 5  # senses, which the person who pasted may have left out


def typed_runs(entry: str) -> list[Run]:
    return list(_Typist(_items(entry)).runs())


def has_heading(line: str) -> bool:
    return main_heading(_items(line[:1_000])) is not None


def _items(text: str) -> list[Item]:
    """A bracket within a bracket stays flat, and one that is never closed runs to the end."""
    items: list[Item] = []
    inner: list[Item] = []
    depth = 0
    for piece in _ITEM.findall(with_plain_hyphens(text)):
        if piece[0] == "[" and len(piece) > 1:
            continue  # how it sounds
        depth += piece == "("
        (inner if depth else items).append(Item(piece))
        if piece == ")" and depth and not (depth := depth - 1):
            items.append(Item(")", tuple(inner[1:-1])))
            inner = []
    return [*items, Item(")", tuple(inner[1:]))] if inner else items


class _Typist:
    """After a heading or a sense's number come labels, then the definition, then examples."""

    def __init__(self, items: list[Item]) -> None:
        self._items = items
        self._type: Type = "small"  # of the next ordinary word
        self._headword = ""  # of the entry
        self._last = ""  # of the latest heading
        self._in_heading = True
        self._sense = self._part = 0  # the last Arabic and Roman numbers
        self._may_restart = True  # no sense has been numbered since the heading or the part
        self._numbers = {item.text: index for index, item in enumerate(items)}  # where each is last

    def runs(self) -> Iterator[Run]:
        index = 0
        while index < len(self._items):
            if found := self._heading_at(index):
                yield from self._heading(index, found)
                index = found.end
            else:
                yield from self._item(index)
                index += 1

    def _heading_at(self, index: int) -> Found | None:
        if index == 0:
            return main_heading(self._items)
        before = self._items[index - 1].text
        in_heading = before == "," and self._in_heading
        if before == ")" and self._type == "small":
            return None  # its own labels and definition are still to come
        if in_heading or before in _BEFORE_NESTED:
            return nested_heading(self._items, index, self._headword, in_heading=in_heading)
        return None

    def _heading(self, start: int, found: Found) -> Iterator[Run]:
        self._last = self._items[found.bold[0]].text
        self._headword = self._headword or self._last
        if text_at(self._items, start - 1) == "—":
            yield Run("delimiter", "— ")
        for index in range(start, found.end):
            text, inner = self._items[index]
            if inner:
                yield from self._bracket(inner, in_head=index - 1 in found.bold)
            elif index in found.bold or ROMAN.fullmatch(text):
                yield Run("bold", f"{text} ")
            else:
                yield Run(
                    "small" if _is_small(text) and text not in PARTICLES else "plain", f"{text} "
                )
        self._type, self._in_heading, self._may_restart = "small", True, True

    def _item(self, index: int) -> Iterator[Run]:
        text, inner = self._items[index]
        if inner:
            yield from self._bracket(inner, in_head=False)
        elif self._is_sense(index):
            self._type, self._in_heading = "small", False
            yield Run("delimiter", f"{text} ")
        else:
            yield Run(self._type_of(index), f"{text} ")

    def _type_of(self, index: int) -> Type:
        text, before, after = (text_at(self._items, index + step) for step in (0, -1, 1))
        if text in (":", "…", "♦", "○") or (text == ";" and self._type == "small"):
            self._type, self._in_heading = "plain", False
        elif text == ";" and not self._defines_further(index):
            self._type = "plain"
        if (text, after) == ("v.", "t.") or (before, text) == ("v.", "t.") or text in _SHORT_MARKS:
            return "small"
        if not (text[0].isalnum() or is_word(text)):
            return "plain"
        if self._type == "plain":
            return "small" if is_abbreviation(text) and len(text) > 2 else "plain"
        if self._type == "small":
            if before in ("v.", "viz", "srov.", "k") and is_word(text) and text != "též":
                return "plain"
            if text.endswith("-") or (before == "spoj." and text not in ("s", "se")):
                self._type, self._in_heading = "plain", False
            elif _is_small(text) and self._is_remark(index):
                return "small"
            else:
                self._type, self._in_heading = "italic", False
        return self._type

    def _is_remark(self, index: int) -> bool:
        """A word such as `v` or `bez` may as well begin the definition."""
        ahead = (item.text for item in self._items[index : index + 8])
        first = next((text for text in ahead if text not in SMALL_WORDS), "")
        return not is_word(first) or bool(class_of(first)) or first.endswith("-")

    def _defines_further(self, index: int) -> bool:
        """`ženatý muž; choť: …` is one definition, as its colon is still to come."""
        ahead = (item.text for item in self._items[index + 1 : index + 12])
        return next((text for text in ahead if not is_word(text) and text != ","), "") == ":"

    def _is_sense(self, index: int) -> bool:
        text, before, after = (text_at(self._items, index + step) for step in (0, -1, 1))
        if text in _ROMANS[self._part : self._part + 1] or (text, self._part) == ("II.", 0):
            self._part, self._may_restart = _ROMANS.index(text) + 1, True
            return True
        if not (text[:-1].isdecimal() and text.endswith(".") and len(text) < 5):
            return False
        if (before in _BEFORE_ORDINAL and before != ":") or _COUNTED.fullmatch(after):
            return False
        number = int(text[:-1])
        is_next_missing = self._numbers.get(f"{self._sense + 1}.", 0) < index
        gap = _LARGEST_GAP if is_next_missing and before != ":" else 1
        if not ((self._may_restart and number == 1) or 0 < number - self._sense <= gap):
            return False
        self._sense, self._may_restart = number, False
        return True

    def _bracket(self, items: Sequence[Item], *, in_head: bool) -> Iterator[Run]:
        is_leading = in_head or self._type == "small"
        bold = bracketed_headwords(items, self._last, in_head=in_head) if is_leading else []
        yield Run("plain", "(")
        for index, (text, _) in enumerate(items):
            is_author = text[0].isupper() and self._last.islower()
            is_small = (_is_small(text) and text not in PARTICLES) or is_author
            yield Run("bold" if index in bold else "small" if is_small else "plain", f"{text} ")
        yield Run("plain", ") ")


def _is_small(text: str) -> bool:
    is_mark = is_abbreviation(text) or text[0].isdigit() or bool(class_of(text))
    return is_mark or text in SMALL_WORDS or text in SIGNS or text == "viz"
