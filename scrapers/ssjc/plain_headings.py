"""Finding the headwords in plain text, where no bold type shows them."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from lexicon.alphabet import strip_accents
from scrapers.ssjc.spelling import ends_alike, resembles
from scrapers.ssjc.tokens import CLASSES, GENDERS, PARTICLES, vocabulary

ROMAN = re.compile(r"[IVX]{1,4}")
SIGNS = ("†", "*")
SMALL_WORDS = (
    vocabulary("prose")
    | vocabulary("prepositions")
    | vocabulary("alternatives")
    | {"a", "nebo", "jen", "pouze", "pád", "tvar", "zřídka", "poněkud"}
)
_WHOLE_CLASSES = ("částice", "spojka", "zkratka", "značka", "předpona", "přípona")
_JOINERS = (",", "a", "i", "též", "také", "nebo", "v", "platnosti", "číselné", *SIGNS)
_ENDINGS = {
    "verb": ("ti", "ci", "t"),
    "adjective": ("ý", "í", "ův", "in"),
    "adverb": ("e", "ě", "o", "y", "u"),
}
_LEAD_INS = {"zdrob.": "", "zpodst.": "", "přivl.": "adjective", "přechýl.": "noun"}
# A bracket that begins so holds forms or a remark, and no variant.
_OF_FORMS = (
    *("j.", "mn.", "rozk.", "min.", "trp.", "přech.", "bud.", "inf.", "podst.", "záp.", "přít."),
    *("op.", "srov.", "v.", "zkr.", "zn.", "např.", "jm.", "vysl.", "příd.", "ž.", "m.", "s."),
)
_INFLECTED = ("verb", "adjective")
_LONGEST = 60  # items of a heading, outside its brackets


class Item(NamedTuple):
    """A word, number or sign of the text, or a whole bracket."""

    text: str
    inner: tuple["Item", ...] = ()


class Found(NamedTuple):
    bold: list[int]
    end: int  # the first item after its words and endings


def text_at(items: Sequence[Item], index: int) -> str:
    return items[index].text if 0 <= index < len(items) else ""


def class_of(text: str) -> str:
    is_mark = text.endswith(".") or text in _WHOLE_CLASSES
    return CLASSES.get(text.rstrip("."), "") if is_mark else ""


def is_abbreviation(text: str) -> bool:
    return text.endswith(".") and text[:-1].isalpha() and text.islower()


def is_word(text: str) -> bool:
    return text.strip("-")[:1].isalpha() and not text.endswith(".")


def main_heading(items: Sequence[Item]) -> Found | None:
    """At the start of an entry. It must lead to a class, a pointer or a numbered sense."""
    start = next((i for i, item in enumerate(items) if item.text not in SIGNS), 0)
    first = text_at(items, start)
    if not first.strip("-")[:1].isalpha():
        return None
    if first.endswith("-") and text_at(items, start + 1) != ",":
        return Found([start], start + 1 + bool(ROMAN.fullmatch(text_at(items, start + 1))))
    words, end = _run(items, start, may_be_phrase=True)
    following = text_at(items, end)
    if not (class_of(following) or following in ("v.", "viz", "I.", "pomn.", "neskl.")):
        return None
    if following[:-1] in GENDERS and not _shows_declension(items, end):
        return None  # an example with its shortened headword: `dobrý m.`
    return Found(_headwords(items, words, end), end)


def _shows_declension(items: Sequence[Item], gender: int) -> bool:
    """A noun's heading has its genitive after a comma, or says that it needs none."""
    ahead = [item.text for item in items[gender + 1 : gender + 4]]
    is_explained = ahead[:1] == [")"] or not {"neskl.", "pomn.", "zájm.", "čísl."}.isdisjoint(ahead)
    has_comma = any(item.text == "," for item in items[: gender + 2])
    return is_explained or has_comma or items[gender - 1].text.endswith(("ní", "tí", "ví"))


def nested_heading(
    items: Sequence[Item], start: int, parent: str, *, in_heading: bool
) -> Found | None:
    """A derivative or a sub-entry, if one begins here. Its lead-in is included."""
    index, announced = start, set[str]()
    while is_abbreviation(text := text_at(items, index)) or _leads_in(items, index):
        if len(text) > 2 and (class_of(text) or text in _LEAD_INS):
            announced.add(_LEAD_INS.get(text, class_of(text)))
        elif len(text) == 2 and text.endswith(".") and text != "n.":
            return None  # the shortened headword of an example
        index += 1
    first = text_at(items, index)
    if not is_word(first) or first.endswith("-") or first in SMALL_WORDS or "-" in first[1:]:
        return None
    words, end = _run(items, index, may_be_phrase=False)
    is_marked = text_at(items, start - 1) in ("→", "—")
    is_expected = in_heading or is_marked or bool(announced)
    if _ends_in_class(items, words, end, parent, is_expected=is_expected):
        return Found(_headwords(items, words, end), end)
    is_reflexive = is_marked and first == parent and text_at(items, index + 1) in PARTICLES
    if is_reflexive or _fits_lead_in(items, index, parent, announced):
        own = [i for i in words if i == index or _continues(items, i, first, parent)]
        return Found(own, own[-1] + 1)
    return None


def _ends_in_class(
    items: Sequence[Item], words: list[int], end: int, parent: str, *, is_expected: bool
) -> bool:
    """A definition can name a class too (`zesiluje příd.`), so a strange word is not enough."""
    first, following = items[words[0]].text, text_at(items, end)
    marks = list(takewhile(is_abbreviation, (item.text for item in items[end : end + 5])))
    if marks[-2:] == ["v.", "t."]:
        return True
    if not (class_of(following) or following in ("pomn.", "neskl.")):
        return False
    if is_expected or any(items[index].text.startswith("-") for index in words):
        return True
    is_initial = following == f"{parent[:1].lower()}." and len(words) == 1  # `mužný m.`
    ending = _ENDINGS.get(class_of(following), "")
    return not is_initial and _is_kin(first, parent) and first.endswith(ending)


def _fits_lead_in(items: Sequence[Item], index: int, parent: str, announced: set[str]) -> bool:
    """With no class after it: `přísl. šedě`, `ned. pozývati`, `*šedo:`."""
    word, after = items[index].text, text_at(items, index + 1)
    is_alone = not is_word(after) or after in PARTICLES
    if "verb" in announced and is_alone and word.endswith(("ti", "ci")):
        return True  # the other aspect may have another root
    fits = any(word.endswith(_ENDINGS.get(word_class, "")) for word_class in announced)
    fits |= text_at(items, index - 1) in SIGNS and after == ":"
    return fits and (word.startswith("-") or _is_kin(word, parent))


def bracketed_headwords(items: Sequence[Item], headword: str, *, in_head: bool) -> list[int]:
    """The variants in `(†rost Havl.)` or `(též takéž)`, and counterparts: `(lampářka, -y ž.)`."""
    texts = [item.text for item in items]
    words = [i for i, text in enumerate(texts) if is_word(text) and text not in _JOINERS]
    words = [i for i in words if texts[i] not in PARTICLES and not texts[i].startswith("-")]
    words = [i for i in words if texts[i].islower() or not headword.islower()]
    if not words or any(texts[i] in SMALL_WORDS or i + 1 in words for i in words):
        return []
    lead = texts[: words[0]]
    if any(text[:1].isdigit() or text in _OF_FORMS for text in lead):
        return []
    run, end = _run(items, words[0], may_be_phrase=False)
    if class_of(text_at(items, end)) and not any(text[:1].isdigit() for text in texts):
        return _headwords(items, run, end) if _is_kin(texts[words[0]], headword) else []
    if (not in_head and not lead) or any(text[:1].isdigit() for text in texts):
        return []
    return [i for i in words if _is_variant(texts[i], headword, in_head=in_head)]


def _is_variant(word: str, headword: str, *, in_head: bool) -> bool:
    if in_head:
        return word[0] == headword[0] or resembles(word, headword)
    is_extended = word.startswith(headword) and word[len(headword) :] in ("ť", "ž", "že", "pak")
    return is_extended or (ends_alike(word, headword) and resembles(word, headword))


def _leads_in(items: Sequence[Item], index: int) -> bool:
    """Besides abbreviations: `†`, `zast. a nář.`, `k 1`."""
    text, before, after = (text_at(items, index + step) for step in (0, -1, 1))
    is_tie = (text == "k" and after[:1].isdigit()) or (before == "k" and text[:1].isdigit())
    joins = text in ("a", "i", ",") and is_abbreviation(before) and is_abbreviation(after)
    return text in SIGNS or is_tie or joins


def _run(items: Sequence[Item], start: int, *, may_be_phrase: bool) -> tuple[list[int], int]:
    """The words and endings from here to a class, or to whatever cannot be in a heading."""
    words, index = [start], start + 1
    while index < min(len(items), start + _LONGEST):
        text, before = items[index].text, items[index - 1].text
        is_class = class_of(text) and not _is_of_a_form(items, index)
        if is_class or text in ("v.", "viz", "pomn.", "neskl."):
            break
        is_first_phrase = may_be_phrase and words[-1] == index - 1 == start + len(words) - 1
        if ROMAN.fullmatch(text) or (text in PARTICLES and before != ","):
            pass
        elif is_first_phrase and is_word(text) and text not in _JOINERS and len(words) < 3:
            words.append(index)
        elif is_word(text) and text not in _JOINERS:
            if is_word(before) and before not in _JOINERS:
                break
            words.append(index)
        elif not (text in _JOINERS or is_abbreviation(text) or items[index].inner):
            break
        index += 1
    return words, index


def _is_of_a_form(items: Sequence[Item], index: int) -> bool:
    """The genders in `oba, ž. a s. obě čísl.`"""
    ahead = [item.text for item in items[index : index + 10]]
    end = next((i for i, text in enumerate(ahead) if text in ("čísl.", "zájm.")), 0)
    others = [text for text in ahead[:end] if text[:-1] not in GENDERS and text not in _JOINERS]
    is_leading = ahead[0][:-1] in GENDERS and items[index - 1].text in _JOINERS
    return is_leading and 0 < len(others) < 3 and all(map(is_word, others))


def _headwords(items: Sequence[Item], words: list[int], end: int) -> list[int]:
    """Of the words before a class, those that are no forms of the one before: `dům, domu m.`"""
    word_class = class_of(text_at(items, end))
    heads = words[:1]
    for place, index in enumerate(words[1:], 1):
        text, last = items[index].text, items[heads[-1]].text
        has_more = place + 1 < len(words)
        if index == heads[-1] + 1 or text.endswith("-"):
            is_head = not text.startswith("-")
        elif text.startswith("-"):
            is_head = (
                len(text) > 3 and text[-2:] == last[-2:] and (has_more or word_class != "noun")
            )
        elif word_class == "noun":
            has_genitive = words[place - 1] != heads[-1]
            is_head = has_more and (has_genitive or _is_nominative(items, words[place:], last))
        else:
            is_head = text.endswith(_ENDINGS[word_class]) if word_class in _INFLECTED else True
        if is_head:
            heads.append(index)
    return heads


def _is_nominative(items: Sequence[Item], words: list[int], last: str) -> bool:
    """`lampa, lampice, -e`, but not `den, dne, dnu`."""
    text = items[words[0]].text
    return ends_alike(text, last) or (text[-1] in "aeěo" and last[-1] in "aeě")


def _continues(items: Sequence[Item], index: int, first: str, parent: str) -> bool:
    """Another word of the same run, with no class after it: `nás. dělávati, dělávávati`."""
    text = items[index].text
    is_alone = not is_word(text_at(items, index + 1))
    return is_alone and ends_alike(text, first) and _is_kin(text, parent)


def _is_kin(word: str, parent: str) -> bool:
    start = strip_accents(parent.strip("-").lower())[:3]
    return strip_accents(word.lower()).startswith(start) or resembles(word, parent)
