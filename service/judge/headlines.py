"""What a verdict leads with, for a word or a whole play, fresh or as a game stored it."""

from collections.abc import Collection
from typing import NamedTuple

from lexicon.support.messages import Language, text
from rules.words import Ruleset, Verdict


class Headline(NamedTuple):
    verdict: str
    likely: str  # empty in older games
    provisional: bool = False
    unsure: bool = False

    @classmethod
    def of(cls, verdict: Verdict) -> "Headline":
        return cls(verdict.verdict, verdict.likely, verdict.provisional, verdict.unsure)

    @property
    def answer(self) -> str:
        """The end of a message's key: the verdict, or for an `unknown` the recommendation."""
        is_open = self.verdict == "unknown" and self.likely
        return f"likely_{self.likely}" if is_open else self.verdict

    def label(self, language: Language) -> str:
        """For a page's badge."""
        key = self.answer if self.answer != self.verdict else f"verdict_{self.verdict}"
        return text(f"web.{key}", language)

    @property
    def marked(self) -> bool:
        """Whether to call it provisional. An `unknown` needs no such mark."""
        return self.provisional and self.verdict != "unknown"

    @property
    def place(self) -> int:
        """Worst first: the words that fail, those that probably do, the other unsure ones."""
        return {"invalid": int(self.unsure), "valid": 4 - self.unsure}.get(self.likely, 2)


def whole_play(words: Collection[Headline], *, tournament: bool = False) -> Headline:
    """One bad word fails a play, whatever the rest are."""
    failed = [word for word in words if word.verdict == "invalid"]
    is_open = any(word.verdict == "unknown" for word in words)
    # In a tournament, a firm refusal would point to the word that a closed list covers.
    firm = not tournament and any(not word.provisional for word in failed)
    return Headline(
        "invalid" if failed else "unknown" if is_open else "valid",
        "valid" if all(word.likely == "valid" for word in words) else "invalid",
        not firm and any(word.provisional for word in words),
    )


class WordedPlay(NamedTuple):
    verdict: str
    likely: str
    title: str
    grounds: str  # only in a tournament, where no word's own may be shown
    remarks: str


def worded_play(
    words: Collection[Headline], ruleset: Ruleset, language: Language, scope: str
) -> WordedPlay:
    """`scope` is "word" for one that was asked alone, "play" or "tournament"."""
    play = whole_play(words, tournament=scope == "tournament")
    is_open = play.verdict == "unknown"
    remarks = {"recommendation": is_open, "provisional": play.marked, "advice": ruleset.advice}
    said = [text(f"judge.{remark}", language) for remark, holds in remarks.items() if holds]
    has_grounds = is_open and scope == "tournament"
    return WordedPlay(
        play.verdict,
        play.likely,
        text(f"judge.{'word' if scope == 'word' else 'play'}_{play.answer}", language),
        text(f"judge.play_grounds_{play.likely}", language) if has_grounds else "",
        " · ".join([ruleset.title[language], *said]),
    )
