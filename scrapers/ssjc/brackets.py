"""What the brackets after a headword hold: forms, short forms, variants, or nothing for us."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from scrapers.ssjc.cells import names_cell
from scrapers.ssjc.heads import Heading, read_heading
from scrapers.ssjc.hints import opens_hints
from scrapers.ssjc.outline import bracketed_labels
from scrapers.ssjc.spelling import ends_alike, resembles, uncut
from scrapers.ssjc.tokens import BOLD, CLASSES, KNOWN_LABELS, WORDS, Token, at

SHORT_MARKS = ("jm", "jmen", "jmenný", "jmenném", "přísudku", "přís")
_PROSE = frozenset(
    ("v", "ve", "též", "také", "i", "a", "jen", "tvar", "tvaru", "psáno", *SHORT_MARKS)
)
_ADJECTIVE = ("příd", "přivl")
_NO_VARIANT = ("z", "ze", "podle", "jako", "ne", "nikoli", "kromě", "bez", "např.")
_ALSO = ("též", "také", "i", "psáno")


class ShortForm(NamedTuple):
    masculine: str
    feminine: str
    labels: frozenset[str]


@dataclass
class Brackets:
    hints: list[Token] = field(default_factory=list)
    labels: set[str] = field(default_factory=set)
    animacy: set[str] = field(default_factory=set)  # živ, neživ
    notes: set[str] = field(default_factory=set)  # pomn, neskl
    short: list[ShortForm] = field(default_factory=list)
    headings: list[Heading] = field(default_factory=list)


def read_brackets(
    brackets: Iterable[Sequence[Token]], headword: str, *, inflects: bool = True
) -> Brackets:
    found = Brackets()
    for tokens in brackets:
        found.labels |= bracketed_labels(tokens)
        for part in _parts(tokens):
            _read_part(part, headword, inflects, found)
    return found


def _parts(tokens: Sequence[Token]) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for index, token in enumerate(tokens):
        begins_adjective = token.key in _ADJECTIVE and at(tokens, index - 1).text == ","
        if token.text == ";" or begins_adjective:
            parts.append([])
        if token.text != ";":
            parts[-1].append(token)
    return parts


def _read_part(tokens: list[Token], headword: str, inflects: bool, found: Brackets) -> None:
    texts = [token.text.rstrip(".") for token in tokens]
    short = next((index for index, text in enumerate(texts) if text in SHORT_MARKS), None)
    if short is not None:
        found.short += _short_forms(tokens, short, headword)
        tokens = tokens[:short]
    if opens_hints(tokens):
        found.hints += [*tokens, Token("punctuation", ";")]
    elif short is None and (heading := _heading(tokens, headword, inflects)):
        found.headings.append(heading)
    elif not any(token.role in WORDS for token in tokens):
        found.animacy |= {"živ", "neživ"}.intersection(texts)
        found.notes |= {"pomn", "neskl"}.intersection(texts if len(texts) == 1 else ())


def _short_forms(tokens: list[Token], start: int, headword: str) -> Iterator[ShortForm]:
    words = [
        (index, token.text)
        for index, token in enumerate(tokens)
        if index > start and token.role in WORDS and token.text.rstrip(".") not in _PROSE
    ]
    if not words:
        return
    place, first = words[0]
    masculine = uncut(first, headword)
    if masculine.isalpha() and resembles(masculine, headword):
        labels = frozenset(token.text for token in tokens[:place] if token.role == "label")
        yield ShortForm(masculine, words[1][1] if len(words) > 1 else "", labels)


def _heading(tokens: list[Token], headword: str, inflects: bool) -> Heading | None:
    """A variant, `(zast. lámpa)`, or a counterpart, `(lampářka v. t.)`."""
    words = (
        i for i, token in enumerate(tokens) if token.role in WORDS and token.text not in _PROSE
    )
    first = next(words, None)
    if first is None or any(token.text in _NO_VARIANT for token in tokens[:first]):
        return None
    word, after = tokens[first], tokens[first + 1 :]
    is_announced = any(
        token.text in _ALSO or token.text in KNOWN_LABELS or token.key in _ADJECTIVE
        for token in tokens[:first]
    )
    own = takewhile(lambda token: not names_cell(token), after)
    has_grammar = any(token.role == "elsewhere" or token.key in CLASSES for token in own)
    is_possessive = word.text.endswith(("ův", "in")) and any(t.key in _ADJECTIVE for t in tokens)
    if word.role not in BOLD:
        if not (is_announced or has_grammar) or (after and after[0].role == "plain"):
            return None
        if word.text.startswith("-") and len(word.text) < 4 and not (has_grammar or is_possessive):
            return None  # another ending, not another word
    is_sure = word.role in BOLD or any(token.text == "old-spelling" for token in tokens[:first])
    is_variant = not inflects or ends_alike(word.text, headword) or word.text[:-2] == headword
    if not (is_sure or has_grammar or is_possessive or is_variant):
        return None  # one of its forms: `rok, -u (zast. roka)`
    if not is_sure and not is_possessive and not resembles(uncut(word.text, headword), headword):
        return None
    lead_in = [token for token in tokens[:first] if token.role in ("label", "small")]
    return read_heading(
        [*lead_in, word._replace(role="bold"), *after], 0, len(lead_in), nested=True
    )
