"""An article's outline: its headings, and which senses belong to which of them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from scrapers.ssjc.heads import Heading, read_heading
from scrapers.ssjc.spelling import resembles
from scrapers.ssjc.tokens import BOLD, CLASSES, KNOWN_LABELS, Token, at

_LEAD_INS = ("příd", "přivl", "přísl", "podst", "zpodst", "zdrob", "nás")
UNINFLECTED = ("adverb", "preposition", "conjunction", "particle", "interjection")
_PHRASE_LENGTH = 30


@dataclass
class Sense:
    number: str
    labels: set[str] = field(default_factory=set)
    marks: list[str] = field(default_factory=list)  # a word class of its own: `II. předl.`
    brackets: list[tuple[Token, ...]] = field(default_factory=list)
    phrase: list[str] = field(default_factory=list)  # the words before its definition


@dataclass
class Word:
    """A heading with all that is said under it."""

    heading: Heading
    parent: "Word | None" = None
    derivative: bool = False  # as against a sub-entry after a dash
    within: Sense | None = None  # the parent's sense that it stands in
    senses: list[Sense] = field(default_factory=list)
    text: list[Token] = field(default_factory=list)

    @property
    def headword(self) -> str:
        return self.heading.heads[0].words[0]


def outline(tokens: Sequence[Token]) -> list[Word]:
    return _Outliner(list(tokens)).read()


class _Outliner:
    def __init__(self, tokens: list[Token]) -> None:
        self._tokens = tokens
        self._words: list[Word] = []
        self._owner: Word | None = None  # of the next sense
        self._main: Word | None = None  # of the next derivative
        self._part: Sense | None = None  # the last one with a Roman numeral
        self._free = 0  # the first token that may begin a lead-in

    def read(self) -> list[Word]:
        index = 0
        while index < len(self._tokens):
            token = self._tokens[index]
            if self._begins_heading(index):
                index = self._free = self._heading(index)
                continue
            if token.role == "break":
                self._owner = self._main = None
            elif token.role == "sense":
                self._sense(index)
            if self._words:
                self._words[-1].text.append(token)
            index += 1
        return self._words

    def _begins_heading(self, index: int) -> bool:
        token = self._tokens[index]
        if token.role in BOLD:
            return len(token.text) > 1 or self._main is None or token.role == "head"
        # After `přísl.` or `zpodst.` a derivative can be in ordinary type.
        return (
            token.role == "plain"
            and self._main is not None
            and index > self._free
            and at(self._tokens, index - 1).key in _LEAD_INS
            and at(self._tokens, index + 1).role != "plain"
            and (token.text.startswith("-") or resembles(token.text, self._main.headword))
        )

    def _heading(self, index: int) -> int:
        tokens, start = self._tokens, index
        while start > self._free and _leads_in(tokens, start - 1):
            start -= 1
        before = at(tokens, start - 1)
        is_new = tokens[index].role == "head" and before.text not in ("—", "→")
        tokens[index] = tokens[index]._replace(role="bold")
        heading = read_heading(tokens, start, index, nested=self._main is not None and not is_new)
        word = Word(heading)
        if self._main is None or is_new:
            self._owner = self._main = word
            self._part = None
        elif before.text in ("—", "–"):
            word.parent, self._owner, self._main = self._main, word, word
            self._part = None
        else:
            word.parent, word.derivative = self._main, True
            _carry_class(self._words[-1], word)
            if before.role == "sense" and self._main.senses:
                word.within = self._main.senses[-1]
        self._words.append(word)
        return heading.end

    def _sense(self, index: int) -> None:
        sense = _read_sense(self._tokens, index)
        if not self._owner or not self._words:
            return
        if sense.number in ("1", "I") and self._words[-1] is not self._owner:
            self._owner, self._part = self._words[-1], None
        senses = self._owner.senses
        if sense.number == "II" and not self._part:
            # The I. stood right after the headword, so what followed it was of that part alone.
            senses[:] = senses or [Sense("I")]
            for earlier in senses:
                earlier.labels |= self._owner.heading.labels
            self._owner.heading.labels = set()
        if not sense.number.isdigit():
            self._part = sense
        elif self._part:
            if senses and senses[-1] is self._part:
                senses.pop()  # it only heads the senses that follow
            sense.labels |= self._part.labels
            sense.marks = sense.marks or self._part.marks
            sense.brackets += self._part.brackets
        senses.append(sense)


def _carry_class(last: Word, word: Word) -> None:
    """`přísl. šedě: …; šedo: …` names the class once for both."""
    before, grammar = last.heading.heads[-1].grammar, word.heading.heads[0].grammar
    is_bare = not (grammar.marks or grammar.endings or grammar.notes)
    follows_adverb = last.derivative and [mark.key for mark in before.marks] == ["přísl"]
    if is_bare and follows_adverb and word.headword.endswith(("o", "e", "ě", "y")):
        grammar.marks = before.marks


def _leads_in(tokens: Sequence[Token], index: int) -> bool:
    token = tokens[index]
    if token.text == ",":
        return at(tokens, index - 1).role in ("label", "tie")
    return token.role in ("label", "tie", "base") or token.key.islower()


def _read_sense(tokens: Sequence[Token], index: int) -> Sense:
    """What stands between a sense's number and its definition."""
    number = tokens[index]
    sense = Sense(number.text, {sign.text for sign in number.inner})
    for token in tokens[index + 1 : index + 1 + _PHRASE_LENGTH]:
        if token.role in ("definition", "sense", "section", "break") or token.text in (";", ":"):
            break
        if token.role == "label":
            sense.labels.add(token.text)
        elif token.role == "bracket":
            sense.labels |= bracketed_labels(token.inner)
            if not sense.phrase:  # or it is about the word before it
                sense.brackets.append(token.inner)
        elif token.role in (*BOLD, "plain"):
            sense.phrase.append(token.text)
            if token.role in BOLD:
                sense.marks.clear()  # they lead in a nested word
        elif not sense.phrase and _can_be_class_of(sense, token.key):
            sense.marks.append(token.key)
    return sense


def _can_be_class_of(sense: Sense, key: str) -> bool:
    """After an Arabic number, `příd.` or `m.` is a remark on use rather than another word."""
    is_part = not sense.number.isdigit()
    return key in CLASSES and (is_part or CLASSES[key] in (*UNINFLECTED, "verb"))


def bracketed_labels(tokens: Sequence[Token]) -> set[str]:
    """The labels of a bracket that has nothing else for them to cover, such as `(zast.)`."""
    if all(token.role in ("label", "punctuation") or token.key == "a" for token in tokens):
        return {token.text for token in tokens if token.role == "label"} & KNOWN_LABELS
    return set()
