"""Rulings in bulk: many words with one decision and one reason."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import chain
from typing import NamedTuple

from lexicon.alphabet import normalise
from lexicon.support.errors import SlovoError
from lexicon.support.fields import MAX_WORD, checked_word
from lexicon.support.messages import Message
from lexicon.support.tables import table_text
from lexicon.support.textfile import MEGABYTE, Decoder
from rules.words import Ruleset
from rules.words.rulings import Ruling
from scrapers.wordfile.layout import Layout, is_heading
from scrapers.wordfile.reader import WordReader
from scrapers.wordfile.tokens import Note
from service.committee.effects import Effect, effect_of
from service.committee.headwords import check_headword, check_spelling
from service.committee.ruling_table import find_header
from service.judge import Judge
from service.stores.committee.rulings import Rulings

MAX_FILE = 5 * MEGABYTE
MOST_WORDS = {"form": 10_000, "headword": 1_000}
_HEADER_LINES = 10


class Plan(NamedTuple):
    """What a bulk ruling would do. Nothing is stored until `save`."""

    drafts: list[Ruling]
    refused: list[Message]  # why each of the other words cannot be ruled on
    effect: Effect

    def overturned(self) -> list[Ruling]:
        """The earlier rulings that stop deciding a word, as it gets the opposite verdict."""
        changed = (old for old, new in self.effect.forms if old.verdict != new.verdict)
        return list(dict.fromkeys(old.ruling for old in changed if old.ruling))

    def save(self, rulings: Rulings) -> list[Ruling]:
        settled = set(self.effect.settled_by(self.drafts[0]))
        forms = defaultdict(list)
        for _, after in self.effect.forms:
            for ruling in after.rulings if after.form in settled else ():
                forms[ruling].append(after.form)
        return rulings.add_together(self.drafts, forms)


def plan(judge: Judge, ruleset: Ruleset, terms: Ruling, words: Iterable[str]) -> Plan:
    """`terms` is a draft with no word. A word that is given twice counts once."""
    typed = {normalise(word): word for word in words}.values()
    if not typed:
        raise SlovoError("bulk.no_words")
    if len(typed) > (limit := MOST_WORDS[terms.scope]):
        raise SlovoError(f"bulk.too_many_{terms.scope}", given=len(typed), limit=limit)
    drafts, refused = [], []
    for word in typed:
        try:
            ruling = terms._replace(word=checked_word(word))
            check_spelling(ruleset, ruling)
            check_headword(judge, ruling, ruleset)
            drafts.append(ruling)
        except SlovoError as error:
            if not error.key.startswith(("rulings.", "committee.")):  # the home's fault
                raise
            refused.append(_in_bulk(error))
    return Plan(drafts, refused, effect_of(judge.decider(ruleset), drafts))


def _in_bulk(error: SlovoError) -> Message:
    """A homonym is admitted only on its own."""
    if error.key == "rulings.other_kind_admit":
        return Message("bulk.other_kind", **error.message.params)
    return error.message


def typed_words(typed: str, tell: Callable[[Note], None]) -> list[str]:
    """A column that is pasted may bring its heading. In small letters, "slovo" is a word."""
    top, _, rest = typed.strip().partition("\n")
    if rest and is_heading(heading := top.strip().removesuffix(":")) and not heading.islower():
        tell(Note("header", 0, heading))
        typed = rest
    return re.findall(r"[^\s,;]+", typed)


def words_in_file(
    content: bytes,
    name: str,
    decoder: Decoder,
    tell: Callable[[Note], None],
    layout: Layout | None = None,
    sheet: str | None = None,
) -> list[str]:
    """Read as strictly as a closed list is, so that no gloss gets a ruling."""
    text = table_text(content, name, limit=MAX_FILE, decoder=decoder, sheet=sheet)
    top = text.replace('"', "").split("\n", _HEADER_LINES)[:_HEADER_LINES]
    if any(find_header([(0, re.split("[;,\t]", line))]) for line in top):
        raise SlovoError("bulk.has_decisions", path=name)
    notes: list[Note] = []
    reader = WordReader(name, notes.append, layout, range(1, MAX_WORD + 1))
    words = list(chain.from_iterable(entry.words for entry in reader.entries([text])))
    # A closed list may well begin with the word "slovo". A column to be ruled on hardly does.
    if words[1:] and is_heading(words[0]) and all(note.kind != "header" for note in notes):
        heading = words.pop(0)
        doubts = [note for note in notes if (note.kind, note.text) == ("doubt", heading)]
        notes = [Note("header", 0, heading), *(note for note in notes if note not in doubts)]
    for note in notes:
        tell(note)
    return words
