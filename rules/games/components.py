"""The lines of a component file: a part of a game that its rulebook does not print."""

import re
from collections.abc import Iterator

COMMENT = re.compile(r"#(?![A-Z]+[/!?]).*")  # but not a spreadsheet's #N/A or #REF!
_WORD = re.compile(r"[^\W\d_]+|-?\d+(?:\.\d+)?")


def component_lines(content: str) -> Iterator[tuple[int, list[str]]]:
    """Each line's number and its words and numbers, whatever parts them. # starts a comment."""
    for number, line in enumerate(content.split("\n"), 1):
        words = _WORD.findall(COMMENT.sub("", line).lower())
        if words:
            yield number, [re.sub(r"\.0+$", "", word) for word in words]


def number_in(word: str, allowed: range) -> int | None:
    fits = word.isdecimal() and len(word) < 10 and int(word) in allowed
    return int(word) if fits else None
