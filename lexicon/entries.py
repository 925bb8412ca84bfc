"""What a source says about one headword, before it is inflected."""

from typing import NamedTuple

from lexicon.features import Aspect, Features, Gender, WordClass

NOT_IN_ENTRY = "not-in-entry"  # labels a form of open data in whose place an entry gives another


class GivenForm(NamedTuple):
    """A form that a source prints: whole (`psa`) or as a dictionary's ending (`-mku`)."""

    spelling: str
    features: Features | None = None  # None: the source has the form but does not tag it
    labels: frozenset[str] = frozenset()  # on this form alone
    alternative: bool = False  # given beside the usual form (též, často), not in its place


class Entry(NamedTuple):
    """One headword of one source. A variant or a nested word is an entry of its own."""

    headword: str  # without se or si; a verb may have either infinitive
    word_class: WordClass
    source: str = ""
    gender: Gender = ""
    aspect: Aspect = ""
    plural_only: bool = False
    indeclinable: bool = False
    labels: frozenset[str] = frozenset()  # on the whole word
    senses: tuple[frozenset[str], ...] = ()  # each sense's own labels
    hints: tuple[GivenForm, ...] = ()  # notable forms and endings; other forms may exist
    forms: tuple[GivenForm, ...] = ()  # whole forms; a tagged one outranks what we would generate
    parent: str = ""  # the headword that it is nested under
    origin: str = ""  # the page, line or clause that it comes from

    def sense_labels(self) -> frozenset[frozenset[str]]:
        """The labels of each way to use the word. One unbanned way is enough to play it."""
        return frozenset(self.labels | sense for sense in self.senses or (frozenset(),))
