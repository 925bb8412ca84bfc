"""What the text under a heading holds: a definition, short forms, and words that are only named."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from scrapers.ssjc.brackets import SHORT_MARKS, ShortForm
from scrapers.ssjc.outline import Sense, Word
from scrapers.ssjc.spelling import resembles, short_feminine
from scrapers.ssjc.tokens import BOLD, KNOWN_LABELS, Token, at

MAX_DEFINITION = 400  # characters
_CLAUSE = 40  # tokens


def definition(word: Word) -> str:
    """The first definition of each sense, without the examples."""
    parts: list[str] = []
    number, is_open = "", True
    for index, token in enumerate(word.text):
        if token.role == "sense":
            number, is_open = f"{token.text}.", True
        elif is_open and token.role == "definition":
            parts += (number, token.text)
            number = ""
        elif at(word.text, index - 1).role == "definition" and is_open:
            if token.text in (",", ";") and at(word.text, index + 1).role == "definition":
                parts[-1] += token.text
            elif token.role != "bracket":
                is_open = False
    text = " ".join(filter(None, parts))
    return text if len(text) <= MAX_DEFINITION else text[:MAX_DEFINITION].rpartition(" ")[0] + " …"


def short_forms_in(word: Word, adjective: str) -> Iterator[ShortForm]:
    """`ve jmenném tvaru: být dalek`. Without such a mark the spelling could be another word's."""
    sense = Sense("")
    labels: set[str] = set()  # of this clause
    for index, token in enumerate(word.text):
        if token.role == "sense" or token.text == ";":
            labels = set()
        if token.role == "sense":
            sense = next((one for one in word.senses if one.number == token.text), sense)
        elif token.role == "label":
            labels.add(token.text)
        elif token.text.rstrip(".") in SHORT_MARKS:
            ahead = word.text[index : index + _CLAUSE]
            for other in takewhile(lambda one: one.role != "sense", ahead):
                if other.role == "plain" and (feminine := short_feminine(other.text, adjective)):
                    shared = (labels | sense.labels) & KNOWN_LABELS
                    yield ShortForm(other.text, feminine, frozenset(shared))
                    break


def named_in(word: Word) -> Iterator[str]:
    """Prefixed verbs after `○ předp.`, compounds under `elektro-`, and words in brackets."""
    stem = word.headword.strip("-")
    in_head = (token for head in word.heading.heads for b in head.grammar.brackets for token in b)
    yield from (token.text + stem for token in in_head if token.role == "prefix")
    for index, token in enumerate(word.text):
        before = at(word.text, index - 1)
        if token.role == "elsewhere" and before.role == "plain":
            yield before.text
        elif token.role == "plain" and word.headword != stem and stem in token.text:
            yield token.text
        yield from (one.text + stem for one in (token, *token.inner) if one.role == "prefix")
        yield from _in_bracket(token.inner, stem)


def _in_bracket(tokens: Sequence[Token], headword: str) -> Iterator[str]:
    for index, token in enumerate(tokens):
        is_variant = token.role == "plain" and at(tokens, index - 1).text == "též"
        if token.role in BOLD or (is_variant and resembles(token.text, headword)):
            yield token.text
