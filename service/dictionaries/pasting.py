"""An entry of SSJČ that a member pastes: what we read in it, and storing or removing it."""

from pathlib import Path
from typing import NamedTuple

from lexicon.describe import describe_class, describe_features, term
from lexicon.entries import GivenForm
from lexicon.features import LABELS, Features
from lexicon.sources import SSJC
from lexicon.support.fields import MAX_NAME, checked_text, show_day
from lexicon.support.messages import Language, text
from scrapers.pages import Listing, Page
from scrapers.ssjc.pasted import parse_text, title_of
from service.judge.supplement import keep_up
from service.stores.sources.dictionaries import PASTED, Dictionaries, Fetched


class ReadWord(NamedTuple):
    """One word of an entry, as it is shown before the entry is stored."""

    headword: str
    kind: str  # its class, its labels and its parent
    details: list[str]


class Paste:
    def __init__(self, home: Path, pasted: str) -> None:
        """Raises SlovoError unless the text is an entry that we understand."""
        self._home = home
        self._text = pasted
        self.page: Page = parse_text(pasted)
        self.title = title_of(pasted)
        # The same entry pasted again takes the place of the first, but an unnumbered homonym not.
        first = self.page.listings[0].entry
        self._query = f"{PASTED}{self.title}|{first.word_class}|{first.gender}|{first.aspect}"

    def words(self, language: Language) -> list[ReadWord]:
        read = [_read_word(listing, language) for listing in self.page.listings]
        return [word for index, word in enumerate(read) if word not in read[:index]]

    def remarks(self, language: Language) -> list[str]:
        remarks = []
        listed = {listing.entry.headword for listing in self.page.listings}
        if named := [word for word in self.page.named if word not in listed]:
            remarks.append(text("pasting.named", language, words=", ".join(named)))
        for earlier in Dictionaries(self._home).pasted(self._query):
            who = {"member": earlier.member, "date": show_day(earlier.made_at, language)}
            remarks.append(text("pasting.replaces", language, title=earlier.title, **who))
        return remarks

    def store(self, member: str) -> None:
        """No look-up is marked as answered, so it proves no absence."""
        member = checked_text(member, "member", MAX_NAME)
        fetched = Fetched(SSJC, self._query, self._text.encode(), self.page, pasted_by=member)
        Dictionaries(self._home).add([fetched])
        keep_up(self._home)


def remove(home: Path, page_id: int) -> bool:
    """False if there is no such pasted entry."""
    if is_removed := Dictionaries(home).remove_pasted(page_id):
        keep_up(home)
    return is_removed


def _read_word(listing: Listing, language: Language) -> ReadWord:
    entry = listing.entry
    gender = "" if listing.animacy_guessed else entry.gender
    everywhere = frozenset[str].intersection(*entry.sense_labels())
    kind = [describe_class(Features(entry.word_class, gender), language)]
    kind += _labels(everywhere, language)
    if entry.parent:
        kind.append(text("pasting.under", language, parent=entry.parent))
    details = [listing.definition]
    if forms := dict.fromkeys(_form(hint, language) for hint in entry.hints):
        details.append(text("pasting.forms", language, forms="; ".join(forms)))
    return ReadWord(entry.headword, ", ".join(kind), list(filter(None, details)))


def _form(hint: GivenForm, language: Language) -> str:
    notes = [describe_features(hint.features, language)] if hint.features else []
    notes += _labels(hint.labels, language)
    also = f"{text('pasting.also', language)} " if hint.alternative else ""
    return f"{also}{hint.spelling} ({', '.join(filter(None, notes))})"


def _labels(labels: frozenset[str], language: Language) -> list[str]:
    return [term("label", label, language) for label in LABELS if label in labels]
