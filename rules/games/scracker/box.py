"""What is in the box: the cards and the dice, and how people write them."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from lexicon.support.errors import SlovoError
from rules.games import fields
from rules.games.chance import pick
from rules.games.components import component_lines, number_in
from rules.games.referee import Json, MalformedError
from rules.games.seating import PIPS, refusal

CARKA, HACEK = "´", "ˇ"
VOWELS = tuple("AEIOUY")
DICE = 5
CONTENTS = "Obsah balení"
Cards = tuple[str, ...]

_FACE_POINTS = range(100)
_SPELLED_OUT = {"[ČC][ÁA]RKA|['’`]": CARKA, r"H[ÁA][ČC]EK|\^": HACEK}


class Box(NamedTuple):
    points: Mapping[str, int]  # of each card and each vowel
    deck: Cards
    dice: tuple[tuple[str, ...], ...]  # each die's faces
    stand_in: bool

    @classmethod
    def of(cls, setup: Json) -> "Box":
        points = {card: value for card, (value, _) in setup["cards"].items()}
        points.update((vowel, value) for die in setup["dice"] for vowel, value in die)
        deck = tuple(card for card, (_, count) in setup["cards"].items() for _ in range(count))
        faces = tuple(tuple(vowel for vowel, _ in die) for die in setup["dice"])
        return cls(points, deck, faces, setup["stand_in"])

    @property
    def faces(self) -> list[str]:
        return [vowel for vowel in VOWELS if vowel in self.points]

    def worth(self, pieces: Iterable[str]) -> int:
        return sum(self.points[piece] for piece in pieces)

    def throw(self, die: int, seed: int, *occasion: int) -> str:
        return self.dice[die][pick(PIPS, seed, "die", *occasion, die)]

    def cards_in(self, event: Json, name: str = "cards") -> Cards:
        """An event's list of cards, which may be left out."""
        cards = tuple(fields.strings(event, name, len(self.deck), []))
        if unknown := [card for card in cards if card not in self.deck]:
            known = " ".join(dict.fromkeys(self.deck))
            raise MalformedError("scracker.no_such_card", card=unknown[0], known=known)
        return cards

    def dice_in(self, event: Json) -> tuple[str, ...]:
        dice = tuple(fields.strings(event, "dice", DICE))
        if unknown := [face for face in dice if face not in self.faces]:
            known = " ".join(self.faces)
            raise MalformedError("scracker.no_such_face", face=unknown[0], known=known)
        return dice

    def check_supply(self, seen: Iterable[str]) -> None:
        """At a real table we know no hands, but can still catch a second X."""
        for card in Counter(seen) - Counter(self.deck):
            raise refusal("scracker.too_many", CONTENTS, card=card, count=self.deck.count(card))


def split_pieces(typed: str) -> list[str]:
    """Cards or dice as typed: `n t ch '` or `ntch'`. A C and an H need a space between them."""
    typed = typed.upper()
    for spelling, card in _SPELLED_OUT.items():
        typed = re.sub(spelling, card, typed)
    return re.findall(r"CH|[^\s,]", typed)


def without(pieces: Sequence[str], taken: Iterable[str]) -> Cards:
    """The pieces that are left, in their order. Those taken must be there."""
    left = list(pieces)
    for piece in taken:
        left.remove(piece)
    return tuple(left)


def lacking(wanted: Iterable[str], held: Iterable[str]) -> str:
    return " ".join((Counter(wanted) - Counter(held)).elements())


def parse_dice(content: str, name: str) -> list[list[tuple[str, int]]]:
    """Five dice, from a line for each or one for all: `A1 E1 I1 O1 U1 Y1`."""
    dice: list[list[tuple[str, int]]] = []
    points: dict[str, int] = {}
    for line, words in component_lines(content):
        vowels = [word.upper() for word in words[::2]]
        if not dice and sum(word.upper() in VOWELS for word in words) < PIPS // 2:
            continue  # a title, or the names of the columns
        values = [number_in(word, _FACE_POINTS) for word in words[1::2]]
        die = [
            (v, n) for v, n in zip(vowels, values, strict=False) if v in VOWELS and n is not None
        ]
        if not len(die) == PIPS == len(vowels):
            found = repr(" ".join(words)[:60])
            raise SlovoError("scracker.bad_die", path=name, line=line, found=found)
        for vowel, value in die:
            if points.setdefault(vowel, value) != value:
                raise SlovoError("scracker.two_values", path=name, line=line, vowel=vowel)
        dice.append(die)
    if len(dice) not in (1, DICE):
        raise SlovoError("scracker.dice_lines", path=name, count=len(dice))
    return dice * (DICE // len(dice))
