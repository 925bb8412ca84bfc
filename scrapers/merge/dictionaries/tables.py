"""What Příručka's tables admit, and so what they rule out."""

from collections.abc import Callable, Iterator, Sequence

from lexicon.entries import Entry
from lexicon.features import Features
from lexicon.inflection.analogies import Analogies
from lexicon.inflection.evidence import place
from lexicon.inflection.inflector import inflect
from lexicon.lexemes import Lexeme, Tag
from lexicon.sources import PRIRUCKA
from scrapers.merge.dictionaries.answers import Answers
from scrapers.merge.dictionaries.matching import is_same

NOT_IN_TABLE = "not-in-table"

_GRADED = ("adjective", "adverb")
_THIRD_PERSON = place(Features("verb", number="sg", person=3, verb_form="present"))


class FormTable:
    """All of Příručka's entries for one word: it has one for each homonym."""

    def __init__(self, entries: Sequence[Entry], is_whole: bool, analogies: Analogies) -> None:
        self._is_whole = is_whole
        word_class = entries[0].word_class
        self.verbal_nouns = [
            form.spelling
            for entry in entries
            for form in entry.forms
            if form.features and form.features.word_class != word_class
        ]
        # The inflector adds what no table prints: nesem, nesla, nesme, negation.
        self.forms = [form for entry in entries for form in _implied(entry, analogies)]
        self._admitted = {(form, cell_of(tag.features)) for form, tag in self.forms}
        self._cells = {cell_of(f.features) for entry in entries for f in entry.forms if f.features}
        self._plural_only = all(entry.plural_only for entry in entries)
        self._word_class = word_class

    def rules_out(self, forms: Sequence[tuple[str, Tag]]) -> Callable[[str, Tag], bool]:
        """A test for the forms of one lexeme."""
        # One lemma can hide two verbs (žije, žne), and the table may be of only one of them.
        hides_another = any(
            tag.strength == "attested"
            and place(tag.features) == _THIRD_PERSON
            and (form, _THIRD_PERSON) not in self._admitted
            for form, tag in forms
        )

        def is_ruled_out(form: str, tag: Tag) -> bool:
            features = tag.features
            if not self._is_whole or hides_another or not self._covers(features):
                return False
            spellings = {form, affirmative(form)} if features.negated else {form}
            if tag.strength == "attested" and has_free_variants(features):
                return False
            return not any((one, cell_of(features)) in self._admitted for one in spellings)

        return is_ruled_out

    def lacks_verbal_noun(self, noun: str) -> bool:
        return self._is_whole and noun not in self.verbal_nouns

    def _covers(self, features: Features) -> bool:
        if features.clipping:
            return False
        if self._word_class in _GRADED:
            return features.degree > 1
        if self._word_class == "noun":
            is_singular = self._plural_only and features.number == "sg"
            return is_singular or cell_of(features) in self._cells
        if self._word_class != "verb" or features.verb_form == "infinitive":
            return False
        if features.verb_form in ("past", "passive"):
            return True
        return cell_of(features) in self._cells


def table_of(lexeme: Lexeme, answers: Answers, analogies: Analogies) -> FormTable | None:
    listings = [
        listing
        for listing in answers.of(PRIRUCKA)
        if is_same(listing, lexeme)
        and not listing.entry.parent
        and (listing.entry.forms or listing.entry.word_class in _GRADED)
    ]
    if not listings:
        return None
    entries = [listing.entry for listing in listings]
    return FormTable(entries, all(map(answers.is_whole, listings)), analogies)


def _implied(entry: Entry, analogies: Analogies) -> Iterator[tuple[str, Tag]]:
    """The printed forms and those that follow from them, but no passive or degree of our own."""
    printed = [f for f in entry.forms if f.features and f.features.word_class == entry.word_class]
    rows = {_optional_row(form.features) for form in printed if form.features}
    for form, tag in inflect(entry._replace(forms=tuple(printed)), analogies).paradigm.forms():
        if _optional_row(tag.features) in rows:
            yield form, tag


def _optional_row(features: Features) -> str:
    return "degree" if features.degree > 1 else "passive" * (features.verb_form == "passive")


def cell_of(features: Features) -> Features:
    """Sources differ on the genders of participles and comparatives, so those go by the row."""
    if features.degree > 1 or features.verb_form in ("past", "passive"):
        return Features(features.word_class, degree=features.degree, verb_form=features.verb_form)
    return place(features._replace(negated=False))


def affirmative(form: str) -> str:
    return "nej" + form[5:] if form.startswith("nejne") else form.removeprefix("ne")


def has_free_variants(features: Features) -> bool:
    """Kris Kros admits the bookish and colloquial endings of a verb's whole class: píši, píšou."""
    return features.verb_form == "present" and (
        features.person == 1 or (features.person, features.number) == (3, "pl")
    )
