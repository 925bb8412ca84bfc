"""The bracket of notable forms: `(6. j. -ku, mn. 1. -ové)`, `(1. j. -u, rozk. nes)`.

It can hold prose too, and prose can say the opposite of what its cases suggest (`bez 1. p.`). So
forms are taken only where every word around them is one that we know.
"""

import re
from collections.abc import Iterator, Sequence

from lexicon.entries import GivenForm
from lexicon.features import Gender, WordClass
from scrapers.ssjc.cells import Cell, by_ending, names_cell
from scrapers.ssjc.spelling import with_and_without
from scrapers.ssjc.tokens import GENDERS, PARTICLES, WORDS, Token, at, vocabulary

_FILLERS = vocabulary("fillers")
_ALTERNATIVES = vocabulary("alternatives")
_PREPOSITIONS = vocabulary("prepositions")
_STYLES = vocabulary("styles")
_OTHER_WORDS = ("podst", "příd", "přísl", "přivl", "zápor", "záp", "podmiň")
_OBJECT = re.compile("koho|co|komu|čemu|kým|čím|čeho|kom|čem|kam|kde|kudy|jak")


def opens_hints(tokens: Sequence[Token]) -> bool:
    """Whether a case, a number or a verb form is named before any word is."""
    for token in tokens:
        if names_cell(token):
            return True
        if token.role in WORDS and not _is_filler(token):
            return token.role == "plain" and tokens[0].key in GENDERS  # ž. a s. dvě
    return False


def read_hints(
    tokens: Sequence[Token], word_class: WordClass, gender: Gender, plural_only: bool
) -> Iterator[GivenForm]:
    cell = Cell(word_class, gender, "pl" if plural_only else "sg")
    is_lost = False  # in a note that we do not understand
    has_ended = True  # the last clause had a form, so the next may begin afresh
    follows_gender = False
    for clause in _clauses(tokens):
        if clause[0].text == ";":
            cell.close()
            is_lost, has_ended = False, True
            continue
        if clause[0].key in _OTHER_WORDS and not is_lost:
            cell.close()
            continue
        if follows_gender and all(token.key in GENDERS or _is_filler(token) for token in clause):
            continue  # `4. ty m., ž.`
        lead, words, rest = _parts(clause)
        follows_gender = any(token.key in GENDERS for token in rest)
        if is_lost and has_ended and any(map(names_cell, lead)):
            is_lost = False
        if not is_lost and not (all(map(_is_known, lead)) and all(map(_can_follow, rest))):
            is_lost = True
        is_lost |= len(words) > 1 and not _is_example(words)
        has_ended = bool(words) and not any(map(names_cell, rest))
        if is_lost:
            cell.close(forget_number=any(token.key in ("j", "mn") for token in clause))
            continue
        for token in lead:
            if token.text.rstrip(".") in _OTHER_WORDS:
                cell.close()
            else:
                cell.read(token)
        if words:
            yield from _forms(cell, words, rest)


def _forms(cell: Cell, words: list[Token], rest: list[Token]) -> Iterator[GivenForm]:
    labels = cell.take_labels() | {token.text for token in rest if token.role == "label"}
    printed = words[0].text
    is_object = cell.word_class != "pronoun" and _OBJECT.fullmatch(printed)
    if len(words) > 1 or is_object or (printed.endswith(".") and not printed.startswith("-")):
        return
    if cell.verb_form == "imperative" and labels and printed.endswith("iž"):
        return  # budiž is for any person, and has no plural to be made from it
    for spelling in with_and_without(printed.rstrip(".")):
        for features in cell.features():
            yield GivenForm(spelling, by_ending(features, spelling), labels, cell.is_alternative)


def _clauses(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """Each has at most one form, with what names it. A semicolon is a clause of its own."""
    clause: list[Token] = []
    for index, token in enumerate(tokens):
        after_word = _is_word(at(tokens, index - 1))
        joins_forms = after_word and token.text in ("i", "n.", "nebo", "a")
        # The printer may leave out the comma after an ending.
        after_ending = after_word and tokens[index - 1].text.startswith("-") and names_cell(token)
        if clause and (token.text in (",", ";") or joins_forms or after_ending):
            yield clause
            clause = []
        if token.text == ";":
            yield [token]
        elif token.text != "," and not joins_forms:
            clause.append(token)
    if clause:
        yield clause


def _parts(clause: list[Token]) -> tuple[list[Token], list[Token], list[Token]]:
    """What comes before its words, the words, and what comes after them."""
    start = end = next((i for i, token in enumerate(clause) if _is_word(token)), len(clause))
    while _is_word(at(clause, end)):
        end += 1
    return clause[:start], clause[start:end], clause[end:]


def _is_word(token: Token) -> bool:
    return token.role in WORDS and not names_cell(token) and not _is_filler(token)


def _is_filler(token: Token) -> bool:
    text = token.text.rstrip(".")
    return text in _FILLERS or text in _ALTERNATIVES or text in PARTICLES


def _is_example(words: list[Token]) -> bool:
    """`6. o mně`, `budu táhnout`: no form of its own, but no note either."""
    return len(words) == 2 and words[0].text in (*_PREPOSITIONS, "budu")


def _is_known(token: Token) -> bool:
    """Whether it can stand before a form."""
    text = token.text.rstrip(".")
    return names_cell(token) or token.role == "tie" or text in _OTHER_WORDS or _can_follow(token)


def _can_follow(token: Token) -> bool:
    """Whether it leaves the form before it as it is: a label, a gender, an author."""
    if token.role == "label":
        return not token.text.endswith(".") or token.text.rstrip(".") in _STYLES
    is_author = token.key[:1].isupper()
    return is_author or token.role == "elsewhere" or token.key in GENDERS or _is_filler(token)
