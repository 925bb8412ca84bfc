"""What stands before a definition: the variants of a headword, endings, class and labels."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lexicon.entries import GivenForm
from scrapers.ssjc.tokens import BOLD, CLASSES, END, GENDERS, PARTICLES, Token, at

_JOINERS = ("i", "a", "n", "též", "také", "nebo")
_HEDGES = ("též", "zprav", "často", "někdy", "kromě", "mimo")
AGREEING = ("zájm", "čísl")
_STOPS = ("definition", "sense", "section", "break", "prefix")


class Mark(NamedTuple):
    """An abbreviation that gives a word class, with any label on it alone: `ž., zast. m.`"""

    key: str
    labels: frozenset[str] = frozenset()


@dataclass
class Grammar:
    """Shared by the variants that stand in a row before it."""

    marks: list[Mark] = field(default_factory=list)
    endings: list[GivenForm] = field(default_factory=list)
    brackets: list[tuple[Token, ...]] = field(default_factory=list)
    notes: set[str] = field(default_factory=set)  # pomn, neskl, zdrob…


@dataclass
class Head:
    words: list[str]
    labels: set[str]
    grammar: Grammar
    numbered: bool = False
    elsewhere: bool = False  # v. t.

    @property
    def parts(self) -> list[str]:
        """Its words, without a reflexive particle."""
        return self.words[:1] + [word for word in self.words[1:] if word not in PARTICLES]


@dataclass
class Heading:
    heads: list[Head] = field(default_factory=list)
    labels: set[str] = field(default_factory=set)  # on the whole word
    see: str = ""
    further: str = ""  # the entry in which it is treated
    base: str = ""
    tie: str = ""  # the parent's sense that it belongs to
    end: int = 0


def read_heading(tokens: Sequence[Token], start: int, first: int, *, nested: bool) -> Heading:
    """From any lead-in at `start` (`expr. zdrob. k 1`) and the `first` word, to the definition."""
    reader = _Reader(nested)
    for index in range(start, first + 1):
        reader.read(tokens[index], at(tokens, index - 1) if index > start else END)
    index = first + 1
    while index < len(tokens) and reader.read(tokens[index], tokens[index - 1]):
        index += 1
    return reader.finish(index)


class _Reader:
    def __init__(self, nested: bool) -> None:
        self._nested = nested  # its words are a run of derivatives, not variants of a headword
        self._heading = Heading()
        self._lead_in = Grammar()
        self._grammar = self._lead_in
        self._waiting: set[str] = set()  # labels whose owner is not yet known
        self._trailing: set[str] = set()  # those of them that a comma has followed
        self._signs: set[str] = set()  # those printed as † or *, which mark one word only
        self._of_run: set[str] = set()  # `expr. noženka, nožinka`
        self._of_all: set[str] = set()  # `expr. zdrob. lampička, -y ž., lampinka, -y ž.`
        self._is_hedged = False
        self._agreeing = ""  # the class, if it is one whose words have all three genders

    def read(self, token: Token, before: Token) -> bool:
        """Take one token in, unless the heading has ended."""
        heads = self._heading.heads
        if token.role in _STOPS or token.text in (";", ":") or self._heading.see:
            return False
        if token.role in BOLD:
            self._bold(token, before)
        elif token.role == "plain" and token.text not in _JOINERS:
            return self._plain(token, before)
        elif token.role == "label":
            self._waiting.add(token.text)
            self._signs |= {token.text} if token.inner else set()
        elif token.role == "small":
            self._small(token, before)
        elif token.role == "bracket":
            self._grammar.brackets.append(token.inner)
        elif token.role in ("see", "further", "base", "tie"):
            setattr(self._heading, token.role, token.text)
        elif heads:
            heads[-1].numbered |= token.role == "homonym"
            if token.role == "elsewhere":
                for head in heads if self._nested else heads[-1:]:
                    head.elsewhere |= head.grammar is self._grammar
            if token.text == ",":
                self._trailing = set(self._waiting)
        return True

    def finish(self, end: int) -> Heading:
        heading = self._heading
        heading.end = end
        heading.labels |= self._waiting
        marks: list[Mark] = []
        for head in reversed(heading.heads):
            # `hřích, -u, zast. hřéch, -a m.`: a class covers the variants before it.
            marks = head.grammar.marks = head.grammar.marks or marks
            head.grammar.notes |= self._lead_in.notes
        for head in heading.heads:
            marks = head.grammar.marks = head.grammar.marks or marks or self._lead_in.marks
        genders = {mark.key for head in heading.heads for mark in head.grammar.marks}
        if self._agreeing and len(genders.intersection(GENDERS)) > 1:
            # `ten m., ta ž., to s. zájm.` names no nouns.
            for head in heading.heads:
                head.grammar.marks = [Mark(self._agreeing)]
        return heading

    def _bold(self, token: Token, before: Token) -> None:
        heads = self._heading.heads
        if heads and before.role in (*BOLD, "homonym"):
            heads[-1].words.append(token.text)
            return
        grammar = self._grammar
        if not heads or grammar.marks or grammar.endings or heads[-1].elsewhere:
            for head in heads:
                if head.grammar is grammar:
                    head.labels |= self._trailing
            self._waiting -= self._trailing
            self._grammar, self._of_run = Grammar(), set()
        self._is_hedged = False
        in_words = self._waiting - self._signs
        if not heads and "zdrob" in self._lead_in.notes:
            self._of_all = in_words
        if self._nested and in_words:
            self._of_run = in_words
        labels = self._of_all | self._of_run | self._take_labels()
        heads.append(Head([token.text], labels, self._grammar))

    def _plain(self, token: Token, before: Token) -> bool:
        heads = self._heading.heads
        if token.text in PARTICLES and (before.role in BOLD or not self._grammar.marks):
            return True
        if "old-spelling" in self._waiting and before.role == "label":
            self._bold(token, before)
        elif token.text.startswith("-") or (not self._grammar.marks and before.role != "plain"):
            if "unused-form" in self._waiting:
                return False
            ending = GivenForm(token.text, None, self._take_labels(), self._is_hedged)
            self._grammar.endings.append(ending)
        else:
            return False
        return bool(heads)

    def _small(self, token: Token, before: Token) -> None:
        key, marks = token.key, self._grammar.marks
        is_joined = before.key in _JOINERS or before.text in (*_JOINERS, ",")
        is_labelled_gender = before.role == "label" and key in GENDERS
        if key in AGREEING:
            self._agreeing = key
        self._is_hedged &= key not in CLASSES
        if key in _HEDGES and self._heading.heads:
            self._is_hedged = True
        elif key not in CLASSES and (self._is_hedged or before.key in _JOINERS):
            return  # `též neskl.`, `zprav. mn.`: the usual forms exist too
        elif key not in CLASSES:
            self._grammar.notes.add("pomn" if key == "mn" and before.key in CLASSES else key)
        elif not self._heading.heads:
            marks.append(Mark(key))
        elif key in GENDERS and marks and marks[0].key in AGREEING:
            return  # `zájm. ž. a s.`
        elif not marks or is_joined or is_labelled_gender:
            marks.append(Mark(key, self._take_labels()))

    def _take_labels(self) -> frozenset[str]:
        labels = frozenset(self._waiting)
        self._waiting, self._trailing, self._signs = set(), set(), set()
        return labels
