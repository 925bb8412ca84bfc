"""The words of one play as the judge page takes them, and their verdicts as it shows them."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from lexicon.alphabet import normalise
from lexicon.support.errors import SlovoError
from lexicon.support.messages import Language
from rules.words import Decider, Verdict
from rules.words.abbreviations import is_abbreviation
from scrapers.sites import DICTIONARY_SITES
from service.judge import Judge
from service.judge.as_json import as_dict
from service.judge.wording import WordedVerdict, look_up_links
from service.web.http.fields import asked_word
from service.web.http.request import WebRequest, link

MAX_WORDS = 30
PUNCTUATION = '"„“”!…'  # a question mark may mean a blank, and an apostrophe a háček


class Play(NamedTuple):
    words: tuple[str, ...]
    rules: str
    tournament: bool

    @classmethod
    def read(cls, request: WebRequest, fields: Mapping[str, str]) -> "Play":
        parts = re.split(r"[\s,;]+", fields.get("word", ""))
        typed = (normalise(part).strip(PUNCTUATION) for part in parts)
        words = tuple(dict.fromkeys(word for word in typed if word.strip(".")))
        if not words:
            raise SlovoError("judge.no_word")
        if len(words) > MAX_WORDS:
            raise SlovoError("web.many_words", limit=MAX_WORDS)
        rules = request.state.rules(fields.get("rules") or request.remembered_rules)
        return cls(tuple(map(asked_word, words)), rules, fields.get("tournament") == "1")

    @property
    def path(self) -> str:
        words = " ".join(self.words)
        return link("/", word=words, rules=self.rules, tournament=int(self.tournament))

    @property
    def scope(self) -> str:
        return "tournament" if self.tournament else "play" if len(self.words) > 1 else "word"

    def judged(self, judge: Judge) -> tuple["Play", list[Verdict]]:
        """The play without a keyboard's full stops, and the verdicts on its words."""
        decider = judge.decider(self.rules)
        words = tuple(dict.fromkeys(_without_stop(word, decider) for word in self.words))
        return self._replace(words=words), list(map(decider.check, words))


def _without_stop(word: str, decider: Decider) -> str:
    """A phone's keyboard adds one after two spaces. That of an abbreviation is meant."""
    bare = word.rstrip(".")
    if bare == word or any(is_abbreviation(each) for _, _, each in decider.check(bare).matches):
        return word
    return bare


def reasons(verdict: Verdict, language: Language) -> dict[str, Any]:
    """The API's object, with the readings gathered by headword and a link for each look-up."""
    worded = WordedVerdict(verdict, language)
    look_up: dict[str, dict[str, str]] = {}
    for site, word, url in look_up_links(verdict):
        look_up.setdefault(word, {})[DICTIONARY_SITES[site].name] = url
    return as_dict(verdict, language) | {
        "headline": worded.headline,
        "headwords": worded.headwords,
        "look_up": look_up,
        "ruling": verdict.ruling,
        "has_rule": worded.has_rule,
        "lead": worded.lead,
        "leads_with_rule": worded.leads_with_rule,
        "needs_dictionary": worded.needs_dictionary,
    }
