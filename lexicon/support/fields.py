"""Checks of what people type: words, names, numbers and lengths."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from itertools import groupby
from typing import TypeVar

from lexicon.alphabet import normalise
from lexicon.support.errors import SlovoError
from lexicon.support.messages import Language, Message

MAX_WORD = 50
MAX_NAME = 100
MAX_REASON = 1000
_QUOTED = 60

_Choice = TypeVar("_Choice", bound=str)


def timestamp(moment: datetime | None = None) -> str:
    """UTC in a form that sorts as text, and that a spreadsheet leaves alone."""
    return (moment or datetime.now(UTC)).astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def show_day(stored: str, language: Language) -> str:
    """By this computer's clock."""
    day = datetime.fromisoformat(stored).astimezone().date()
    return f"{day.day}.\xa0{day.month}.\xa0{day.year}" if language == "cs" else day.isoformat()


def quoted(typed: str) -> str:
    """A user's text, fit to stand in a message."""
    shown = "".join(char if char.isprintable() else "?" for char in typed[:_QUOTED])
    return shown + "…" * (len(typed) > _QUOTED)


def first_few(items: Sequence[str], most: int) -> str:
    """`a, b, c, …`"""
    return ", ".join([*items[:most], "…"] if len(items) > most else items)


def checked_word(typed: str) -> str:
    word = normalise(typed)
    if not word.isalpha() or len(word) > MAX_WORD:
        raise SlovoError("committee.bad_word", word=quoted(typed), limit=MAX_WORD)
    return word


def checked_text(typed: str, field: str, limit: int, *, required: bool = True) -> str:
    """One printable line, so that it can forge nothing in a terminal or a table."""
    visible = "".join(char for char in typed if char.isprintable() or char.isspace())
    line = unicodedata.normalize("NFC", " ".join(visible.split()))
    if required and not line:
        raise SlovoError("committee.empty_field", field=Message(f"committee.{field}"))
    if len(line) > limit:
        raise SlovoError("committee.long_field", field=Message(f"committee.{field}"), limit=limit)
    return line


def checked_choice(typed: str, field: str, choices: Sequence[_Choice]) -> _Choice:
    for choice in choices:
        if choice == typed:
            return choice
    raise SlovoError(
        "committee.bad_choice",
        field=Message(f"committee.{field}"),
        value=quoted(typed),
        choices=", ".join(filter(None, choices)),
    )


def whole_number(typed: str) -> int | None:
    """An id or a count in plain digits, few enough for SQLite. None for anything else."""
    return int(typed) if typed.isascii() and typed.isdecimal() and len(typed) < 10 else None


def parse_lengths(typed: str) -> range:
    """`5`, or `2-5` with any dash."""
    if match := re.fullmatch(r"\s*(\d\d?)\s*(?:(?:[-–—]|\.\.)\s*(\d\d?)\s*)?", typed):
        shortest, longest = int(match[1]), int(match[2] or match[1])
        if 1 <= shortest <= longest <= MAX_WORD:
            return range(shortest, longest + 1)
    raise SlovoError("committee.bad_lengths", value=quoted(typed), limit=MAX_WORD)


def show_lengths(lengths: Iterable[int]) -> str:
    """`2–3, 5`, from ascending lengths."""
    runs = groupby(enumerate(lengths), lambda pair: pair[1] - pair[0])
    spans = ([length for _, length in run] for _, run in runs)
    return ", ".join(f"{span[0]}–{span[-1]}" if span[1:] else str(span[0]) for span in spans)
