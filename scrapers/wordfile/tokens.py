"""Which tokens of a word file are taken, and what the user is told of the rest."""

import re
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from lexicon.support import letters
from lexicon.support.fields import quoted
from lexicon.support.messages import Message
from scrapers.wordfile.lines import is_word

Kind = Literal[
    "skipped",
    "colon",
    "gloss",
    "doubt",
    "foreign",
    "expression",
    "several",
    "joined",
    "header",
    "phrase",
    "apostrophe",
]
_APOSTROPHE = re.compile(r"[dtnDTN]['’´`ˇ]")


class Note(NamedTuple):
    kind: Kind
    line: int  # 0 on a page or in JSON
    text: str

    @property
    def message(self) -> Message:
        place = Message("lists.at_line", line=self.line) if self.line else ""
        return Message(f"lists.note_{self.kind}", place=place, text=self.text)


class TokenCheck(NamedTuple):
    tell: Callable[[Note], None]
    stored: bool  # whether the words are for a closed list, and not only to be checked

    def words(self, typed: Iterable[str], line: int) -> list[str]:
        """Those of the tokens that are taken."""
        words = []
        for word in typed:
            if _APOSTROPHE.search(word) and " " not in word:
                self.note("apostrophe", line, word)
                words += [] if self.stored else [word]
                continue
            if letters.is_foreign(word):
                self.note("foreign", line, word)
            if is_word(word):
                words.append(word)
            elif word.endswith(":") and is_word(word[:-1]):
                self.note("colon", line, word)
            elif self.stored and is_word(bare := word.strip("*+")):
                self.note("doubt", line, word)
                words.append(bare)
            elif self.stored:
                self.note("skipped", line, word)
            else:
                if " " in word:
                    self.note("expression", line, quoted(word))
                words.append(word)
        return words

    def note(self, kind: Kind, line: int, text: str) -> None:
        shown = "".join(char if char.isprintable() else "?" for char in " ".join(text.split()))
        self.tell(Note(kind, line, shown))
