"""The open sources, merged into one list of lexemes."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from lexicon.lexemes import Lexeme
from lexicon.messages import Message
from scrapers.majka import read_majka
from scrapers.source_files import Rejected


class OpenData(NamedTuple):
    lexemes: Iterable[Lexeme]  # in a fixed order, each family together; read once
    assets: dict[str, bytes]
    rejected: list[Rejected]  # complete once the lexemes have been read


def compile_open_data(
    files: Mapping[str, Mapping[str, Path]], progress: Callable[[Message], None]
) -> OpenData:
    """Read whichever of majka, hunspell and morfflex `files` has, each by its files' names."""
    rejected: list[Rejected] = []
    lexemes: list[Lexeme] = []
    if "majka" in files:
        progress(Message("opendata.reading", source="Majka"))
        lexemes += read_majka(files["majka"]["majka.w-lt"], rejected)
    return OpenData(lexemes, {}, rejected)
