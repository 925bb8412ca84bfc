"""What the second process does with Majka, while the first reads and merges the rest."""

from pathlib import Path
from typing import NamedTuple

from lexicon.inflection.analogies import Analogies
from lexicon.inflection.inflector import complete
from lexicon.lexemes import Lexeme
from scrapers.majka import read_majka
from scrapers.source_files import Rejected


class Learnt(NamedTuple):
    tagged: list[Lexeme]
    analogies: bytes
    rejected: list[Rejected]


def learn_from_majka(paths: list[Path]) -> Learnt:
    rejected: list[Rejected] = []
    tagged = [lexeme for path in paths for lexeme in read_majka(path, rejected)]
    return Learnt(tagged, Analogies.learn(tagged).dump(), rejected)


def complete_all(lexemes: list[Lexeme], analogies: bytes) -> list[Lexeme]:
    learnt = Analogies.load(analogies)
    return [complete(x, learnt) if x.lemma.islower() else x for x in lexemes]
