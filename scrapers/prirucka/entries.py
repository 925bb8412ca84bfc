"""Příručka's own entry: a heading, and the run of fields and tables after it."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from lxml.html import HtmlElement

from lexicon.entries import Entry, GivenForm
from lexicon.features import Features, Gender, WordClass
from lexicon.sources import PRIRUCKA
from scrapers.pages import select, spaced_text, text_of, unrecognised
from scrapers.prague_tags import WORD_CLASSES
from scrapers.prirucka.tables import is_conjugation, read_settings, spellings
from scrapers.ssjc.spelling import resembles

_GENDER = re.compile(r"\bm\.(?: ?živ\.| ?neživ\.)?|\bneživ\.|\bživ\.|\bž\.|\bs\.")
_DEGREE = re.compile(r"([23])\. ?st")
_REFLEXIVE = re.compile(r" \(?s[ei]([,/] ?s[ei])?\)?(?=,|$)")
_DECLINED = ("noun", "adjective", "pronoun", "numeral")


class Fields:
    """One heading's part of the page. Fields are found by label, never by position."""

    def __init__(self, heading: HtmlElement, name: str) -> None:
        titles = select(heading, ".//h2")
        strong = " ".join(text_of(node) for title in titles for node in title.iter("strong"))
        self.heading = strong.strip() or " ".join(map(text_of, titles))
        if not re.search(r"\w", self.heading):
            raise unrecognised(name, "entry")
        following = takewhile(lambda node: "hlavicka" not in node.classes, heading.itersiblings())
        parts = [heading, *following]
        self.tables = _among(parts, "table[.para]")
        self._fields: dict[str, HtmlElement] = {}
        for field in _among(parts, "p[.polozky]"):
            label, colon, _ = text_of(field).partition(":")
            if colon:
                self._fields.setdefault(label.strip(), field)
        corpus = " ".join(link.get("href", "") for link in _among(parts, "a"))
        letter = re.search(r"korpus\.cz\S*[?&]pos=(\w)", corpus)
        self.corpus_class = WORD_CLASSES.get(letter[1]) if letter else None
        unread = " ".join(spaced_text(part) for part in parts if not _is_read(part))
        if re.search(r"\b1\. ?(pád|osoba)|\b2\. ?stupeň|\b(rod|dělení):", unread):
            raise unrecognised(name, "entry")

    def labels(self) -> list[str]:
        return list(self._fields)

    def text(self, label: str) -> str:
        field = self._fields.get(label)
        return "" if field is None else text_of(field).partition(":")[2].strip()

    def words(self, label: str) -> list[str]:
        return spellings(_GENDER.sub(",", re.sub(r"\([^)]*\)", "", self.text(label))))

    def links(self, label: str) -> list[HtmlElement]:
        return select(self._fields[label], ".//a") if label in self._fields else []


def read_entries(fields: Fields, embedded: Sequence[Entry], name: str) -> Iterator[Entry]:
    """`embedded` are the other dictionaries' entries on the page, which may tell the class."""
    for headword in re.split(r", ?", _REFLEXIVE.sub("", fields.heading)):
        if " " in headword:
            for part in headword.split():
                entry = _entry(part, "unclassified")
                yield entry._replace(labels=entry.labels | {"phrase-only"})
        elif headword.strip("-."):
            yield from _with_variants(headword, fields, embedded, name)


def _with_variants(
    headword: str, fields: Fields, embedded: Sequence[Entry], name: str
) -> Iterator[Entry]:
    word_class = _word_class(headword, fields, embedded)
    genders = _genders(fields.text("rod")) if word_class in _DECLINED else []
    variants = list(_variants(fields.text("lze i")))
    infinitives = [
        word for word, _ in variants if word_class == "verb" and word[:-1] == headword[:-1]
    ]
    for gender in genders or [""]:
        forms = [
            f for table in fields.tables for f in read_settings(table, word_class, gender, name)
        ]
        forms += _degrees(fields, word_class)
        forms += (GivenForm(word, Features("verb", verb_form="infinitive")) for word in infinitives)
        cells = [form.features for form in forms if form.features and form.features.case]
        is_noun = word_class == "noun" and bool(cells)
        yield _entry(headword, word_class)._replace(
            gender=gender,
            forms=tuple(forms),
            plural_only=is_noun and all(cell.number == "pl" for cell in cells),
            indeclinable=is_noun and {form.spelling for form in forms} == {headword},
        )
    for word, own_genders in variants:
        if word in infinitives or (word == headword and not own_genders):
            continue
        # It may be only a near-synonym, of which we then know no more than that it exists.
        is_alike = resembles(word, headword) and word[-1] == headword[-1]
        its_class = "noun" if own_genders else word_class if is_alike else "unclassified"
        for gender in own_genders or (genders if is_alike else []) or [""]:
            yield _entry(word, its_class)._replace(
                gender=gender, plural_only=is_alike and _is_plural(fields), parent=headword
            )


def _entry(printed: str, word_class: WordClass) -> Entry:
    labels = frozenset({"capital"} if printed != printed.lower() else ())
    return Entry(printed.strip("-."), word_class, PRIRUCKA, labels=labels)


def _word_class(headword: str, fields: Fields, embedded: Sequence[Entry]) -> WordClass:
    """The page has no field for it."""
    if "-" in (headword[0], headword[-1]) or headword.endswith("."):
        return "abbreviation" if headword.endswith(".") else "affix"
    if any(map(is_conjugation, fields.tables)):
        return "verb"
    is_declined = bool(fields.tables or fields.text("rod"))
    hints = [entry.word_class for entry in embedded if entry.headword == headword]
    if fields.corpus_class and (fields.corpus_class in _DECLINED or not is_declined):
        # The corpus files abbreviations under the class of the full word.
        is_short = hints and set(hints) <= {"abbreviation", "symbol"}
        return hints[0] if is_short else fields.corpus_class
    if is_declined:
        hints = [hint for hint in hints if hint in _DECLINED]
        is_noun = fields.text("rod") and ("noun" in hints or not hints or hints[0] == "adjective")
        return "noun" if is_noun else hints[0] if hints else "unclassified"
    if comparative := next(_degrees(fields, "adjective"), None):
        return "adjective" if comparative.spelling.endswith("í") else "adverb"
    hints = [hint for hint in hints if hint not in ("noun", "verb")] or hints
    return hints[0] if hints else "adjective" if headword.endswith("ý") else "unclassified"


def _genders(text: str) -> list[Gender]:
    genders: list[Gender] = []
    for mark in _GENDER.findall(text):
        if "živ" in mark:
            genders.append("mi" if "neživ" in mark else "ma")
        else:
            genders.append("f" if mark == "ž." else "n" if mark == "s." else "mi")
    return list(dict.fromkeys(genders))


def _variants(text: str) -> Iterator[tuple[str, list[Gender]]]:
    """`lze i: lampa, ž., lámpa`"""
    text = re.sub(r"\((?![mžs]\.)[^)]*\)", "", text)
    for part in re.split(r"[,;] ?(?![ (]*[mžs]\.)", text):
        for word in spellings(_GENDER.sub(",", part))[:1]:
            yield word, _genders(part)


def _degrees(fields: Fields, word_class: WordClass) -> Iterator[GivenForm]:
    for label in fields.labels():
        if degree := _DEGREE.match(label):
            features = Features(word_class, degree=int(degree[1]))
            yield from (GivenForm(word, features) for word in spellings(fields.text(label)))


def _is_plural(fields: Fields) -> bool:
    cells = [cell for table in fields.tables for cell in select(table, ".//tr[2]/td[2]")]
    return bool(cells) and not spellings(text_of(cells[0]))


def _is_read(part: HtmlElement) -> bool:
    """Or is the title of a grammar article, which may well speak of cases."""
    return part.tag == "a" or bool(_among([part], "p[.polozky]") or _among([part], "table[.para]"))


def _among(parts: Sequence[HtmlElement], path: str) -> list[HtmlElement]:
    return [node for part in parts for node in select(part, f"descendant-or-self::{path}")]
