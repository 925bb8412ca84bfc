"""A word on the table: the cards and dice that spell it, and whether it stands."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from lexicon.alphabet import LETTERS, normalise, split_ch
from rules.games import fields
from rules.games.referee import Json, MalformedError, RefusalError
from rules.games.scracker.box import CARKA, HACEK, VOWELS, Box, Cards, lacking
from rules.games.seating import refusal

SCORING = "Konec hry a přepočet bodů"
VOTING = "Pokračování a celková výhra"
MOST_WORDS = 6
_MARKS = {"\u0301": CARKA, "\u030a": CARKA, "\u030c": HACEK}  # čárka also makes ů


def _pieces_of(letter: str) -> tuple[str, ...]:
    return tuple(_MARKS.get(part, part.upper()) for part in unicodedata.normalize("NFD", letter))


# What each letter is laid with. Q and W are here too, though no box has a card for them.
LETTER_PIECES = {letter: _pieces_of(letter) for letter in LETTERS} | {"ch": ("CH",)}


class Word(NamedTuple):
    spelling: str
    pieces: tuple[str, ...]
    advice: Json  # our verdict, as it was given
    vote: tuple[int, int] | None = None  # for, against

    @property
    def cards(self) -> Cards:
        return tuple(piece for piece in self.pieces if piece not in VOWELS)

    @property
    def dice(self) -> tuple[str, ...]:
        return tuple(piece for piece in self.pieces if piece in VOWELS)

    @property
    def stands(self) -> bool | None:
        """None while it needs a vote. A tie is in its favour."""
        if self.vote:
            return self.vote[0] >= self.vote[1]
        return True if self.advice.get("verdict") == "valid" else None


def spell(spelling: str, advice: Json | None = None) -> Word:
    letters = split_ch(spelling)
    if foreign := [letter for letter in letters if letter not in LETTER_PIECES]:
        raise refusal("scracker.no_such_letter", SCORING, word=spelling, letter=foreign[0])
    pieces = tuple(piece for letter in letters for piece in LETTER_PIECES[letter])
    return Word(spelling, pieces, advice or {})


def words_in(event: Json) -> list[Word]:
    """The words of an event, each with the verdict that was stored beside it."""
    spellings = [normalise(word) for word in fields.strings(event, "words", MOST_WORDS, [])]
    if "" in spellings:
        raise MalformedError("scracker.empty_word")
    return [advised(word, event) for word in spellings]


def advised(spelling: str, event: Json) -> Word:
    return spell(spelling, _copy(event.get("advice", {}).get(spelling, {})))


def _copy(advice: Json) -> Json:
    """Field by field, as only what a referee reads is stored."""
    values = {name: advice[name] for name in advice}
    return {name: _copy(one) if isinstance(one, dict) else one for name, one in values.items()}


def check_spelled(words: Sequence[Word], hand: Sequence[str], dice: Sequence[str]) -> None:
    """Each card and each die is used at most once, and a die only as it was thrown."""
    names = " ".join(word.spelling for word in words)
    missing = lacking([card for word in words for card in word.cards], hand)
    if "CH" in missing.split() and "C" in hand and "H" in hand:
        raise refusal("scracker.c_and_h", SCORING, word=names)
    if missing:
        raise refusal("scracker.cards_lacking", SCORING, word=names, cards=missing)
    if missing := lacking([die for word in words for die in word.dice], dice):
        raise refusal("scracker.dice_lacking", SCORING, word=names, dice=missing)


def net_points(word: Word | None, hand: Sequence[str], box: Box) -> int:
    """A word's cards and dice, less the cards left in the hand."""
    if word is None:
        return -box.worth(hand)
    return box.worth(word.pieces) - (box.worth(hand) - box.worth(word.cards))


def voted_spelling(laid: Sequence[Word], event: Json) -> str:
    """The word that a vote names. Unnamed, it is the first in doubt."""
    doubted = [word.spelling for word in laid if word.stands is None]
    return normalise(fields.string(event, "word", doubted[0] if doubted else ""))


def voted(laid: Sequence[Word], event: Json, voters: int) -> Word:
    """The word that the event names, with its vote."""
    spelling = voted_spelling(laid, event)
    word = next((word for word in laid if word.spelling == spelling), None)
    if word is None:
        raise RefusalError("scracker.not_laid")
    ayes, noes = (fields.integer(event, side, 0, voters) for side in ("for", "against"))
    if not 0 < ayes + noes <= voters:
        raise refusal("scracker.vote_count", VOTING, given=ayes + noes, voters=voters)
    return word._replace(vote=(ayes, noes))


def check_decided(words: Sequence[Word]) -> None:
    if doubted := [word.spelling for word in words if word.stands is None]:
        raise refusal("scracker.vote_first", VOTING, word=doubted[0])


def check_not_rejected(words: Sequence[Word], rejected: Sequence[Word]) -> None:
    for word in words:
        if any(word.spelling == other.spelling for other in rejected):
            raise refusal("scracker.voted_down", VOTING, word=word.spelling)
