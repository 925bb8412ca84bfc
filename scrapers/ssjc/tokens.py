"""Runs as tokens. Runs follow the type, not the sense, so brackets and phrases span them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, takewhile
from typing import Literal, NamedTuple

from lexicon.features import WordClass
from lexicon.support.resources import table
from scrapers.ssjc.runs import Run, Type

Role = Literal[
    "head",  # bold, and marked as the headword of an article
    "bold",
    "plain",
    "small",  # small print that is not a label
    "prose",  # small print that only looks like a class: s příd.
    "label",
    "prefix",  # of a further verb
    "definition",
    "gloss",
    "sense",
    "homonym",
    "section",  # → ♦ ○ —
    "break",
    "punctuation",
    "bracket",
    "elsewhere",  # v. t.
    "see",  # v. WORD
    "further",  # v. WORD dále
    "compare",  # srov. WORD
    "base",  # k WORD
    "tie",  # k 1; v 1. význ.
]

_VOCABULARY = table("dictionary-labels")
CLASSES: dict[str, WordClass] = _VOCABULARY["classes"]
KNOWN_LABELS = frozenset(_VOCABULARY["labels"].values())
GENDERS = ("m", "ž", "s")
PARTICLES = ("se", "si")
BOLD = ("head", "bold")
WORDS = (*BOLD, "plain")

_LABELS: dict[str, str] = _VOCABULARY["labels"]
_PHRASES = [phrase.split() for phrase in _LABELS if " " in phrase]
_GRAMMAR = frozenset(_VOCABULARY["grammar"].split()) | frozenset(CLASSES)
_FURTHER = ("dále", "níže", "výše")
_POINTERS: dict[str, Role] = {
    **dict.fromkeys(("v.", "viz"), "see"),
    **dict.fromkeys(("srov.", "op."), "compare"),
    **dict.fromkeys(("k", "ke", "ku"), "base"),
}
_OPENERS = frozenset(pointer.rstrip(".") for pointer in _POINTERS) | {p[0] for p in _PHRASES}
_LETTERS = r"[^\W\d_]+"
WORD = rf"-?{_LETTERS}(?:[-'’]{_LETTERS}|\([^\W\d_]{{1,3}}\)[^\W\d_]*)*-?\.?"
_TOKEN = re.compile(rf"({WORD})|(\d+\.?)|(\S)")
_ROMAN = re.compile(r"[IVX]{1,4}\.?")
# `v 1. a 2. význ.`, `ve význ. 1, 2`. After `význ.` a further number with a dot is a case.
_AND = r"(?:,|a|i|n\.|až|-|–)"
_SENSES = re.compile(
    rf"(?:ve? (?:\d+\.? {_AND} )*)?\d+\.? význ\S* |ve význ\S* \d+\.? (?:{_AND} \d+ )*"
    r"|v tomto význ\S* "
)
_HYPHENS = re.compile(r"[\u2010\u2011]|(?<![^\s(])–(?=\w)")
_ROLES: dict[Type, Role] = {
    "head": "head",
    "bold": "bold",
    "small": "small",
    "italic": "definition",
    "gloss": "gloss",
}


class Token(NamedTuple):
    role: Role
    text: str = ""
    inner: tuple["Token", ...] = ()  # of a bracket; the † or * of a sense or a label

    @property
    def key(self) -> str:
        """Small print without its dot. In any other type, `m.` is a shortened headword."""
        return self.text.rstrip(".") if self.role == "small" else ""


END = Token("break")


def at(tokens: Sequence[Token], index: int) -> Token:
    return tokens[index] if 0 <= index < len(tokens) else END


def vocabulary(name: str) -> frozenset[str]:
    """A list of words in data/dictionary-labels.toml, or the keys of a table there."""
    words = _VOCABULARY[name]
    return frozenset(words.split() if isinstance(words, str) else words)


def grouped(tokens: list[Token]) -> list[Token]:
    """With each pointer, label and bracket as one token."""
    return _bracketed(_phrases(tokens))


def with_plain_hyphens(text: str) -> str:
    return _HYPHENS.sub("-", text.replace("\xad", ""))


def split(runs: Iterable[Run]) -> Iterator[Token]:
    last = END
    signs: list[Token] = []
    for kind, same in groupby(runs, lambda run: run.type):
        if kind == "break":
            yield (last := END)
        text = with_plain_hyphens("".join(run.text for run in same))
        for word, number, sign in _TOKEN.findall(text):
            last = _sign(sign, kind) if sign else _word(word or number, kind, last)
            if sign and last.role == "label":
                signs.append(last)
                continue
            # `†1.` marks the sense, where a label before the number would mark the word.
            yield from (
                [last._replace(inner=tuple(signs))] if last.role == "sense" else [*signs, last]
            )
            signs = []


def _word(text: str, kind: Type, last: Token) -> Token:
    numeral = text[0].isdigit() or _ROMAN.fullmatch(text) is not None
    if numeral and last.role in BOLD and not (text[0].isdigit() and text.endswith(".")):
        return Token("homonym", text)
    if numeral and (kind == "delimiter" or (kind == "bold" and text.endswith("."))):
        return Token("sense", text.rstrip("."))
    if text[0].isdigit() and kind in BOLD:
        return Token("homonym", text)
    return Token(_ROLES.get(kind, "plain"), text)


def _sign(sign: str, kind: Type) -> Token:
    if sign in "†*":
        return Token("label", _LABELS[sign], (Token("punctuation", sign),))
    if sign in "→♦◆○" or (sign in "—–" and kind == "delimiter"):
        return Token("section", {"◆": "♦", "–": "—"}.get(sign, sign))
    return Token("punctuation", sign)


def _phrases(tokens: list[Token]) -> Iterator[Token]:
    index = 0
    while index < len(tokens):
        token, length = tokens[index], 1
        if senses := _senses_meant(tokens, index):
            token, length = senses
        elif token.text.rstrip(".") in _OPENERS:
            token, length = _pointer(tokens, index) or _label_phrase(tokens, index) or (token, 1)
        yield _label(token) if token.role == "small" else token
        index += length


def _senses_meant(tokens: list[Token], index: int) -> tuple[Token, int] | None:
    """A mention of senses by their numbers, which would otherwise be read as cases or persons."""
    first = tokens[index]
    if first.role not in ("small", "plain") or not (
        first.text in ("v", "ve") or first.text[0].isdigit()
    ):
        return None
    ahead = takewhile(lambda token: token.role != "sense", tokens[index : index + 12])
    found = _SENSES.match("".join(f"{token.text} " for token in ahead))
    if not found:
        return None
    return Token("tie", ",".join(re.findall(r"\d+", found[0]))), found[0].count(" ")


def _pointer(tokens: list[Token], index: int) -> tuple[Token, int] | None:
    first, before = tokens[index], at(tokens, index - 1)
    if (first.text, at(tokens, index + 1).text) == ("v.", "t."):
        return Token("elsewhere"), 2
    if first.text == "v." and at(tokens, index + 1).text in _FURTHER:
        return Token("elsewhere"), 2
    role = _POINTERS.get(first.text)
    after_head = role == "see" and first.role not in BOLD and before.role in (*BOLD, "homonym")
    if role is None or not (first.role == "small" or after_head):
        return None
    end = index + 1
    while at(tokens, end).text in ("též", "obsolete", "rare"):
        end += 1
    target = at(tokens, end)
    if role == "base" and target.text[:1].isdigit() and target.role != "sense":
        return Token("tie", target.text.rstrip(".")), end + 1 - index
    if target.role not in (*WORDS, "definition") and not target.key.isalpha():
        return None
    if role == "see" and at(tokens, index + 1).text == "též":
        role = "compare"
    while at(tokens, end + 1).role == "homonym" or at(tokens, end + 1).text in PARTICLES:
        end += 1
    if role in ("see", "compare") and at(tokens, end + 1).text in _FURTHER:
        role, end = "further", end + 1
    return Token(role, target.text.rstrip(".")), end + 1 - index


def _label_phrase(tokens: list[Token], index: int) -> tuple[Token, int] | None:
    for phrase in _PHRASES:
        if [token.key for token in tokens[index : index + len(phrase)]] == phrase:
            return Token("label", _LABELS[" ".join(phrase)]), len(phrase)
    return None


def _label(token: Token) -> Token:
    key = token.key
    if key in _LABELS:
        return Token("label", _LABELS[key])
    # A capital marks an author.
    if token.text.endswith(".") and key.isalpha() and key.islower() and key not in _GRAMMAR:
        return Token("label", token.text)
    return token


def _bracketed(tokens: Iterable[Token]) -> list[Token]:
    """Each round bracket as one token, without the brackets within it. Square ones are sounds."""
    outer: list[Token] = []
    inner: list[Token] = []
    opened: list[str] = []
    for token in [*tokens, END]:
        sign = token.text if token.role == "punctuation" else ""
        if sign in ("(", "["):
            opened.append(sign)
        elif sign in (")", "]"):
            del opened[-1:]
        elif token.role in ("sense", "section", "break"):
            opened.clear()  # a bracket that the printer left open
        elif opened == ["("]:
            inner.append(token)
        if not opened:
            if inner:
                outer.append(Token("bracket", inner=tuple(inner)))
                inner = []
            if sign not in (")", "]"):
                outer.append(token)
    return outer
