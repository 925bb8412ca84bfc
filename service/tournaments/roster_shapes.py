"""What a roster's cells look like, for a list that has no heading to say what they hold."""

import re
from collections.abc import Sequence

from lexicon.support.headers import plain

USUAL_COLUMNS = ("name", "school", "category", "rating")

_SCHOOL = re.compile(
    r"\b(zs|ms|ss|sos|sou|zus|ddm|svc|tj|sk|gym\w*|skola|klub|lyceum|school|club)\b"
)
_TITLE = re.compile(
    r"\b(\w*turnaj\w*|seznam|soupiska|prihlask\w+|prihlaseni|ucastnici|startovni|prezencni|soutez"
    r"|prebor|trida|(skolni|okresni|krajske) kolo|kris ?kros\w*"
    r"|scrabbl\w+|tournament|roster|entries|20\d\d)\b"
)
_WORD = re.compile(r"[^\W\d_]{2,}(?:[-'’][^\W\d_]+)*|[^\W\d_]['’][^\W\d_]+")


def is_title(text: str, others: Sequence[list[str]]) -> bool:
    """Of a lone cell above the other rows. A pupil who has no school is a lone cell too."""
    if text.endswith(":") or _TITLE.search(plain(text)):
        return True
    names = [cells[0] for cells in others]
    if _SCHOOL.search(plain(text)):
        return not any(_SCHOOL.search(plain(name)) for name in names)
    all_wider = all(sum(map(bool, cells)) > 1 for cells in others)
    return all_wider and not _is_capitalised(text) and _most(list(map(_is_capitalised, names)))


def are_full_names(cells: Sequence[str]) -> bool:
    return all(_name_words(cell) > 1 for cell in cells if cell)


def has_split_names(rows: Sequence[list[str]]) -> bool:
    """Whether the first two columns seem to be the halves of a name, not a name and a school."""
    if not _most([is_split_name(cells) for cells in rows]):
        return False
    seconds = [cells[1].casefold() for cells in rows if cells[1:]]
    school_follows = any(_SCHOOL.search(plain(cells[2])) for cells in rows if cells[2:])
    return school_follows or 3 * len(set(seconds)) > 2 * len(seconds) or len(set(seconds)) > 9


def is_split_name(cells: list[str]) -> bool:
    return [_name_words(cell) for cell in cells[:2]] == [1, 1]


def _name_words(cell: str) -> int:
    """0 if it does not look like a person's name."""
    words = cell.split()
    is_name = len(words) <= 4 and all(map(_WORD.fullmatch, words))
    return len(words) if is_name and not _SCHOOL.search(plain(cell)) else 0


def _is_capitalised(text: str) -> bool:
    return not any(word[0].islower() for word in text.split()[:1] + text.split()[-1:])


def _most(answers: list[bool]) -> bool:
    return 2 * sum(answers) > len(answers)
