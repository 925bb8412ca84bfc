"""The words of one play as the judge page takes them, and their verdicts as it shows them."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from lexicon.alphabet import normalise
from lexicon.describe import describe
from lexicon.outcomes import Answer
from lexicon.support.errors import SlovoError
from lexicon.support.messages import Language
from rules.words import Verdict
from rules.words.evidence import MISSPELLING
from scrapers.sites import DICTIONARY_SITES
from service.judge import Judge, wording
from service.web.http.fields import asked_word
from service.web.http.request import WebRequest, link

MAX_WORDS = 30


class Play(NamedTuple):
    words: tuple[str, ...]
    rules: str
    tournament: bool

    @classmethod
    def read(cls, request: WebRequest, fields: Mapping[str, str]) -> "Play":
        typed = map(normalise, re.split(r"[\s,;]+", fields.get("word", "")))
        words = tuple(dict.fromkeys(filter(None, typed)))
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

    def verdicts(self, judge: Judge) -> list[Verdict]:
        return [judge.check(word, self.rules) for word in self.words]


def whole_play(verdicts: Sequence[Verdict], *, tournament: bool) -> tuple[Answer, bool]:
    """One bad word fails a play, whatever the rest are. Also whether that is provisional."""
    failed = [verdict for verdict in verdicts if verdict.verdict == "invalid"]
    # In a tournament, a firm refusal would point to the word that a closed list covers.
    firm = not tournament and any(not verdict.provisional for verdict in failed)
    provisional = not firm and any(verdict.provisional for verdict in verdicts)
    if failed:
        return "invalid", provisional
    if any(verdict.verdict == "unknown" for verdict in verdicts):
        return "unknown", False
    return "valid", provisional


def worst_first(verdicts: Sequence[Verdict]) -> list[Verdict]:
    """The words that fail, those that probably do, the other unsure ones, and the rest."""
    return sorted(verdicts, key=lambda v: (v.likely == "valid", v.unsure == (v.likely != "valid")))


def reasons(verdict: Verdict, language: Language) -> dict[str, Any]:
    """The API's object, with the readings gathered by headword and a link for each look-up."""
    gathered: dict[tuple[str, Answer], dict[str, Any]] = {}
    for reading, outcome in [] if verdict.evidence == MISSPELLING else verdict.reasons():
        title = wording.headword(reading, language)
        entry = gathered.setdefault(
            (title, outcome.verdict),
            {
                "lemma": reading.lemma,
                "kind": title.removeprefix(reading.lemma).strip(),
                "verdict": outcome.verdict,
                "explanation": verdict.ruleset.rule(outcome.rule).explanation(language),
                "strength": reading.analysis.strength,
                "inflected": reading.analysis.traits.sources != ("ruling",),
                "forms": {},
            },
        )
        entry["forms"][describe(reading.analysis, language)] = None
    look_up: dict[str, dict[str, str]] = {}
    for site, word, url in wording.look_up_links(verdict):
        look_up.setdefault(word, {})[DICTIONARY_SITES[site].name] = url
    return wording.as_dict(verdict, language) | {
        "headwords": list(gathered.values()),
        "look_up": look_up,
        "ruling": verdict.ruling,
        "has_rule": bool(wording.reason(verdict, language)),
    }
