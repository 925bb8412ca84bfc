"""An article as entries: one for each variant, class and nested word, with labels in scope."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from lexicon.entries import Entry
from lexicon.sources import SSJC
from scrapers.pages import MAX_WORD, Listing
from scrapers.ssjc.body import definition, named_in, short_forms_in
from scrapers.ssjc.brackets import Brackets, read_brackets
from scrapers.ssjc.classes import Kind, animacy, implied_kind, kinds_of
from scrapers.ssjc.forms import with_forms
from scrapers.ssjc.heads import AGREEING, Head, Heading, Mark
from scrapers.ssjc.outline import UNINFLECTED, Sense, Word, outline
from scrapers.ssjc.phrases import PREFIXED_ONLY, tokenise
from scrapers.ssjc.runs import Run
from scrapers.ssjc.spelling import short_forms, suffixed, uncut, with_and_without
from scrapers.ssjc.tokens import BOLD, CLASSES, GENDERS, KNOWN_LABELS, Token

_INHERITED = KNOWN_LABELS - {"old-spelling", "unused-form"}
_COMBINING = ("první část", "druhá část")


@dataclass
class Article:
    listings: list[Listing] = field(default_factory=list)
    named: list[str] = field(default_factory=list)
    targets: list[str] = field(default_factory=list)  # of bare cross-references
    explained: bool = False  # has a class, a definition or a pointer, as every real one does
    misprinted: bool = False  # has a headword or a class in the wrong type

    @property
    def is_understood(self) -> bool:
        return self.explained and not self.misprinted and bool(self.listings or self.named)


class _Place(NamedTuple):
    """What a heading takes from where it stands."""

    word: Word
    parent: Entry | None
    labels: frozenset[str]
    senses: Sequence[Sense]
    variant_of: Sequence[Mark] = ()


def read_article(runs: Iterable[Run], source: str) -> Article:
    """One article, or several in a row."""
    tokens = tokenise(runs, has_dotless_genders=source != SSJC)
    words = outline(tokens)
    article = _Builder(source).build(words)
    article.misprinted = _lacks_head(tokens) or any(map(_lacks_small_print, words))
    return article


def _lacks_head(tokens: Sequence[Token]) -> bool:
    """Or a nested word would be taken for the headword."""
    lead: list[Token] = []
    for token in takewhile(lambda token: token.role not in BOLD, tokens):
        lead = [] if token.role == "break" else [*lead[-20:], token]
    return any(token.role in ("plain", "definition") for token in lead)


def _lacks_small_print(word: Word) -> bool:
    """A class in ordinary type means that we would miss the labels too."""
    grammar = word.heading.heads[0].grammar
    following = [ending.spelling for ending in grammar.endings]
    following += (token.text for token in word.text[:2] if token.role == "plain")
    is_classless = not grammar.marks and not word.parent
    return is_classless and any(text[-1] == "." and text[:-1] in CLASSES for text in following)


class _Builder:
    def __init__(self, source: str) -> None:
        self._source = source
        self._article = Article()

    def build(self, words: list[Word]) -> Article:
        first: dict[int, Entry | None] = {}
        for word in words:
            parent = first.get(id(word.parent))
            start = len(self._article.listings)
            self._heading(word.heading, _Place(word, parent, _inherited(word), word.senses))
            made = self._article.listings[start:]
            first[id(word)] = made[0].entry if made else None
            self._article.named += named_in(word)
            self._article.explained |= any(token.role == "definition" for token in word.text)
        return self._article

    def _heading(self, heading: Heading, place: _Place) -> None:
        labels = place.labels | heading.labels
        model = place.parent.headword if place.parent else ""
        is_bare = not (place.senses or _defined(place.word))
        if is_bare and heading.further:
            self._article.explained = True
            self._article.named += (head.words[0] for head in heading.heads)
            self._article.targets += () if place.parent else (heading.further,)
            return
        if is_bare and heading.see:
            self._article.explained = True
            if place.parent:
                self._article.named += (head.words[0] for head in heading.heads)
                return
            labels |= {"cross-reference"}
            self._article.targets.append(heading.see)
        for head in heading.heads:
            printed = head.words[0]
            is_affix = "-" in (printed[0], printed[-1]) and (not model or _combines(place.word))
            restored = suffixed if place.word.derivative and head is heading.heads[0] else uncut
            whole = printed.strip("-") if is_affix else restored(printed, model)
            for spelling in with_and_without(whole.rstrip(".")):
                if head.elsewhere:
                    self._article.named.append(spelling)
                elif 0 < len(spelling) <= MAX_WORD:
                    self._head(head, spelling, place._replace(labels=labels), is_affix)
            if head is heading.heads[0] and not is_affix:
                model = whole

    def _head(self, head: Head, spelling: str, place: _Place, is_affix: bool) -> None:
        labels = place.labels | head.labels
        if len(head.parts) > 1:
            self._article.explained |= bool(head.grammar.marks)
            for part in () if place.parent else head.parts:
                entry = Entry(part.strip("."), "unclassified", self._source)
                self._add(Listing(entry._replace(labels=labels | {"phrase-only"}), partial=True))
            return
        brackets = read_brackets(head.grammar.brackets, spelling, inflects=_inflects(head))
        place = place._replace(labels=labels | brackets.labels)
        uses = list(_uses(head, spelling, place, brackets))
        if is_affix or (_combines(place.word) and not head.grammar.marks):
            uses = [(Kind("affix"), place.senses)]
        self._article.explained |= bool(uses)
        if uses and all(PREFIXED_ONLY in place.labels | one for one in _sense_labels(place)):
            uses = [(Kind("affix"), ())]
        if not uses and place.parent:
            self._article.named.append(spelling)
            return
        fallback = Kind("abbreviation" if head.words[0].endswith(".") else "unclassified")
        made = [
            listing
            for kind, senses in uses or [(fallback, place.senses)]
            for listing in self._listings(
                head, spelling, kind, place._replace(senses=senses), brackets
            )
        ]
        for listing in made:
            self._add(listing)
        self._beside(head, made[0].entry, place, brackets)

    def _listings(
        self, head: Head, spelling: str, kind: Kind, place: _Place, brackets: Brackets
    ) -> Iterator[Listing]:
        notes = head.grammar.notes | brackets.notes
        labels = place.labels | kind.labels
        if _is_of_a_place(spelling, kind, place):
            labels |= {"place-adjective"}
        phrase = [token.text for token in place.word.text if token.role == "plain"]
        entry = Entry(
            spelling,
            kind.word_class,
            self._source,
            kind.gender,
            kind.aspect,
            plural_only=kind.word_class == "noun" and "pomn" in notes,
            indeclinable="neskl" in notes,
            labels=_used(labels, spelling, phrase),
            senses=tuple(_used(sense.labels, spelling, sense.phrase) for sense in place.senses),
            parent=place.parent.headword if place.parent else "",
        )
        genders, guessed = [kind.gender], False
        if kind.gender == "ma":
            is_person = _is_person(place.word, brackets)
            stated = brackets.animacy | (notes & {"živ", "neživ"})
            genders, guessed = animacy(stated, with_forms(entry, head, brackets).hints, is_person)
        for gender in genders:
            inflected = with_forms(entry._replace(gender=gender), head, brackets, place.senses)
            partial = head.numbered or place.parent is not None or "cross-reference" in labels
            yield Listing(inflected, partial, guessed, definition(place.word))

    def _beside(self, head: Head, entry: Entry, place: _Place, brackets: Brackets) -> None:
        """The words in a headword's brackets, and in those of its senses."""
        shared = place.labels & _INHERITED
        is_first = head is place.word.heading.heads[0]
        of_senses = [
            (sense, read_brackets(sense.brackets, entry.headword, inflects=_inflects(head)))
            for sense in (place.senses if is_first else ())
        ]
        shorts = list(brackets.short)
        if entry.word_class == "adjective":
            shorts += short_forms_in(place.word, entry.headword)
            for sense, found in of_senses:
                shorts += (one._replace(labels=one.labels | sense.labels) for one in found.short)
        for masculine, feminine, labels in shorts:
            short = Entry(masculine, "adjective", self._source, labels=shared | labels)
            short = short._replace(forms=short_forms(masculine, feminine), parent=entry.headword)
            self._add(Listing(short._replace(senses=entry.senses), partial=True))
        inner = _Place(place.word, entry, shared, place.senses, head.grammar.marks)
        for heading in brackets.headings:
            self._heading(heading, inner)
        for sense, found in of_senses:
            marks = [Mark(key) for key in sense.marks] or head.grammar.marks
            for heading in found.headings:
                self._heading(heading, inner._replace(senses=[sense], variant_of=marks))

    def _add(self, listing: Listing) -> None:
        entry = listing.entry
        if entry.headword != entry.headword.lower():
            listing = listing._replace(entry=entry._replace(labels=entry.labels | {"capital"}))
        self._article.listings.append(listing)


def _uses(
    head: Head, spelling: str, place: _Place, brackets: Brackets
) -> Iterator[tuple[Kind, Sequence[Sense]]]:
    """Each class of the word, with the senses that it has in it."""
    notes = head.grammar.notes | brackets.notes
    marks: Sequence[Mark] = head.grammar.marks
    agrees = any(mark.key in AGREEING for mark in place.variant_of)
    if not marks or (agrees and all(mark.key in GENDERS for mark in marks)):
        marks = place.variant_of  # `oba čísl. (ž. a s. obě)` names no noun
    own = list(kinds_of(marks, spelling))
    if not own and (implied := implied_kind(spelling, notes, place.parent)):
        own = [implied]
    senses: dict[Kind, list[Sense]] = {} if place.senses else {kind: [] for kind in own}
    for sense in place.senses:
        for kind in list(kinds_of([Mark(key) for key in sense.marks], spelling)) or own:
            senses.setdefault(kind, []).append(sense)
    # `ž.` at the head still holds if its only numbered senses name other classes.
    yield from ({kind: [] for kind in own} | senses).items()


def _inflects(head: Head) -> bool:
    return any(CLASSES[mark.key] not in UNINFLECTED for mark in head.grammar.marks)


def _sense_labels(place: _Place) -> list[set[str]]:
    return [sense.labels for sense in place.senses] or [set()]


def _inherited(word: Word) -> frozenset[str]:
    """A derivative is as obsolete as the word, or the one sense, that it comes from."""
    if not word.parent or not word.derivative:
        return frozenset()
    if word.headword == word.parent.headword and not word.within:
        return frozenset()  # a homonym
    labels = word.parent.heading.labels | word.parent.heading.heads[0].labels
    for sense in word.parent.senses:
        if sense is word.within or sense.number == word.heading.tie:
            labels |= sense.labels
    return frozenset(labels & _INHERITED)


def _used(labels: Iterable[str], headword: str, phrase: Sequence[str]) -> frozenset[str]:
    """`jen ve spoj.` bars the headword only if the phrase has it in another form."""
    stands = headword in phrase or f"{headword[0]}." in phrase
    return frozenset(labels) - ({"unused-form"} if stands or not phrase else set())


def _defined(word: Word) -> bool:
    return any(token.role == "definition" for token in word.text)


def _definition(word: Word) -> str:
    return " ".join(token.text for token in word.text[:12] if token.role in ("definition", "small"))


def _combines(word: Word) -> bool:
    return _definition(word).startswith(_COMBINING) or "část" in word.heading.heads[0].grammar.notes


def _is_person(word: Word, brackets: Brackets) -> bool:
    counterparts = (head.words[0] for heading in brackets.headings for head in heading.heads)
    return _definition(word).startswith("kdo ") or any(
        other.endswith(("ka", "ice", "yně")) and len(other) > len(word.headword)
        for other in counterparts
    )


def _is_of_a_place(spelling: str, kind: Kind, place: _Place) -> bool:
    """An adjective of a name. Those of people end in -ovský."""
    base = place.word.heading.base or (place.parent.headword if place.parent else "")
    return (
        kind.word_class == "adjective"
        and base[:1].isupper()
        and spelling.endswith(("ský", "cký"))
        and (base.rstrip("aoy").endswith("ov") or not spelling.endswith("ovský"))
    )
