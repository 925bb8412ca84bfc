"""What the stored entries say that a word means. Only members and the terminal are to be told."""

from collections.abc import Iterable
from pathlib import Path

from lexicon.describe import term
from lexicon.support.fields import show_day
from lexicon.support.messages import Language, text
from rules.words import Verdict
from rules.words.evidence import MISSPELLING
from service.stores.sources.dictionaries_definitions import definitions_of


def definitions_for(home: Path, verdict: Verdict, language: Language) -> list[str]:
    """Of the headwords whose readings speak for the word."""
    readings = [] if verdict.evidence == MISSPELLING else verdict.reasons()
    headwords = (word for reading, _ in readings for word in (reading.lemma, reading.base))
    return worded_definitions(home, filter(None, headwords), language)


def worded_definitions(home: Path, headwords: Iterable[str], language: Language) -> list[str]:
    lines = []
    for source, headword, definition, member, moment in definitions_of(home, headwords):
        name = term("source", source, language)
        line = text("pasting.definition", language, source=name, headword=headword, text=definition)
        if member:
            who = text(
                "pasting.pasted_by", language, member=member, date=show_day(moment, language)
            )
            line += f" ({who})"
        lines.append(line)
    return lines
