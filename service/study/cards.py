"""One card: what it asks, what answers it, and the marking of a learner's answer."""

import re
from typing import Literal, NamedTuple

from lexicon.alphabet import LETTERS, normalise, sort_key
from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted
from rules.words import Decider, Verdict, is_common, is_vulgar
from service.finder import Finder, Query
from service.study.decks import Deck, Kind
from service.study.listing import is_fit, sorted_tiles

LONGEST_ANSWER = 300  # characters
_GAPS = re.compile(r"[\s,;]+")

# `extra` is valid but was not asked for, and `unsure` is a word that we could not vouch for.
Mark = Literal["found", "missed", "wrong", "extra", "unsure"]


class SlipError(SlovoError):
    """What was typed is no answer, so nothing is marked and the learner tries again."""


class Reply(NamedTuple):
    """What a learner answered. Each kind of card reads its own fields."""

    words: str = ""
    front: str = ""
    back: str = ""
    counts: bool | None = None
    gave_up: bool = False


class Marked(NamedTuple):
    verdict: Verdict
    mark: Mark


class Result(NamedTuple):
    words: list[Marked]
    is_right: bool
    # Nothing is wrong, and words were given that were not asked for: the learner may go on.
    is_open: bool = False
    given: str = ""  # as it is kept


class Card(NamedTuple):
    kind: Kind
    question: str
    word: str  # the one that it was made of
    answers: list[Verdict]  # all the words that are asked for
    decider: Decider

    @property
    def tiles(self) -> list[str]:
        if self.kind != "anagrams":
            return self._split(self.word)
        tiles = self.question.split()
        words = {verdict.form for verdict in self.answers}
        orders = (tiles[start:] + tiles[:start] for start in range(len(tiles)))
        return next((order for order in orders if "".join(order) not in words), tiles)

    def hooks(self, side: Literal["front", "back"]) -> list[str]:
        rest, added = (slice(1, None), 0) if side == "front" else (slice(-1), -1)
        longer = (self._split(verdict.form) for verdict in self.answers)
        return [tiles[added] for tiles in longer if tiles[rest] == self.tiles]

    def mark(self, reply: Reply) -> Result:
        """A slip that no tiles could make, such as a lost accent, raises SlipError."""
        if self.kind == "verdict":
            return self._mark_verdict(reply)
        if len(reply.words + reply.front + reply.back) > LONGEST_ANSWER:
            raise SlipError("study.long_answer", limit=LONGEST_ANSWER)
        words = self._anagrams_in(reply) if self.kind == "anagrams" else self._hooked_in(reply)
        asked = {verdict.form for verdict in self.answers}
        others = self.decider.decide([word for word in dict.fromkeys(words) if word not in asked])
        marked = [Marked(one, "found" if one.form in words else "missed") for one in self.answers]
        marked += [Marked(one, _mark_of_other(one)) for one in others if not is_vulgar(one)]
        marks = {mark for _, mark in marked}
        may_be_right = not reply.gave_up and "wrong" not in marks
        is_open = may_be_right and "missed" in marks and bool(others)
        return Result(marked, may_be_right and "missed" not in marks, is_open, " ".join(words))

    def _mark_verdict(self, reply: Reply) -> Result:
        if reply.counts is None and not reply.gave_up:
            raise SlipError("study.say_yes_or_no")
        [verdict] = self.answers
        given = "" if reply.gave_up else "valid" if reply.counts else "invalid"
        is_right = given == verdict.verdict
        return Result([Marked(verdict, "found" if is_right else "missed")], is_right, given=given)

    def _anagrams_in(self, reply: Reply) -> list[str]:
        tile_set = self.decider.ruleset.tile_set
        typed = _groups(reply.words)
        words = [word for word in typed if sorted_tiles(word, tile_set) == self.question]
        if not reply.gave_up:
            if slips := [word for word in typed if word not in words]:
                raise SlipError("study.other_tiles", word=quoted(slips[0].upper()))
            if not words:
                raise SlipError("study.no_answer")
        return words

    def _hooked_in(self, reply: Reply) -> list[str]:
        front, back = (
            [tile for group in _groups(side) for tile in self._split(group) if tile != "-"]
            for side in (reply.front, reply.back)
        )
        if (slips := [tile for tile in front + back if not tile.isalpha()]) and not reply.gave_up:
            raise SlipError("study.not_letter", typed=quoted(slips[0]))
        words = [tile + self.word for tile in front] + [self.word + tile for tile in back]
        return [word for word in words if word.isalpha()]

    def _split(self, word: str) -> list[str]:
        return self.decider.ruleset.tile_set.split(word)


def make_card(deck: Deck, question: str, word: str, decider: Decider, finder: Finder) -> Card:
    """Its answers are what the decider says now. Nothing of them is stored."""
    if deck.kind == "verdict":
        return Card(deck.kind, question, word, decider.decide([word]), decider)
    if deck.kind == "anagrams":
        words = [hit.word for hit in finder.find(Query(anagram=question), decider.ruleset)]
    else:
        words = _with_each_hook(word, decider)
    answers = [
        verdict
        for verdict in decider.decide(words)
        if verdict.verdict == "valid" and is_fit(verdict)
        if not deck.common or verdict.form == word or is_common(verdict)
    ]
    return Card(deck.kind, question, word, answers, decider)


def _with_each_hook(word: str, decider: Decider) -> list[str]:
    tile_set = decider.ruleset.tile_set
    tiles = sorted({*LETTERS, *tile_set.points}, key=sort_key)
    longer = [tile + word for tile in tiles] + [word + tile for tile in tiles]
    length = len(tile_set.split(word)) + 1  # C before HRA would make another tile, and no hook
    return [each for each in dict.fromkeys(longer) if len(tile_set.split(each)) == length]


def _groups(typed: str) -> list[str]:
    return [group for group in _GAPS.split(normalise(typed)) if group]


def _mark_of_other(verdict: Verdict) -> Mark:
    if verdict.unsure or verdict.verdict == "unknown":
        return "unsure"
    return "extra" if verdict.verdict == "valid" else "wrong"
