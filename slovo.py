"""Check Czech words from Python. This is the only public module; see docs/python.md.

import slovo

verdict = slovo.check("nesu")
print(verdict.verdict, verdict.rule, verdict.readings[0].lemma)
"""

import functools as _functools
import logging as _logging
import subprocess as _subprocess
import sys as _sys
import warnings as _warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from lexicon.describe import describe as _describe
from lexicon.support.batches import batches as _batches
from lexicon.support.errors import SlovoError
from lexicon.support.messages import Language as _Language
from lexicon.support.messages import Message as _Message
from rules.words import Verdict as _Verdict
from service import judge as _judge
from service.judge.wording import WordedVerdict as _WordedVerdict
from service.stores.committee.rulesets import first_warning as _first_warning
from service.stores.committee.rulesets import ruleset_or_path as _ruleset_or_path
from service.stores.home import default_home as _default_home
from service.stores.sources.editions import Editions as _Editions
from service.upgrade import is_due as _is_due

__all__ = ["Reading", "SlovoError", "Verdict", "check", "check_many"]


@dataclass(frozen=True)
class Reading:
    """One way to read the word."""

    lemma: str
    word_class: str
    description: str
    strength: str  # attested, derived or doubtful


@dataclass(frozen=True)
class Verdict:
    """True in a condition only if the word is valid."""

    word: str
    verdict: str  # valid, invalid or unknown
    rule: str
    basis: str
    edition: str
    provisional: bool
    explanation: str
    authority: str
    readings: tuple[Reading, ...]  # the one that decided comes first
    likely: str  # valid or invalid: the verdict, or for unknown our recommendation
    evidence: str
    fingerprint: str
    gloss: str  # what it means, or ""

    def __bool__(self) -> bool:
        return self.verdict == "valid"


def check(word: str, rules: str | Path = "kriskros", *, lang: _Language = "en") -> Verdict:
    """Judge one word. The first call ever builds the edition, which takes about two minutes."""
    return next(check_many([word], rules, lang=lang))


def check_many(
    words: Iterable[str], rules: str | Path = "kriskros", *, lang: _Language = "en"
) -> Iterator[Verdict]:
    """Judge many words, in order and in flat memory."""
    if lang not in ("cs", "en"):
        raise SlovoError("cli.bad_language", language=lang)
    judge = _open(_default_home())
    ruleset = judge.ruleset(_ruleset_or_path(rules))
    if warning := _first_warning(judge.home, ruleset):
        _warnings.warn(warning.text(lang, "terminal"), stacklevel=2)
    return _with_glosses(judge.check_many(words, ruleset), lang)


def _with_glosses(verdicts: Iterable[_Verdict], language: _Language) -> Iterator[Verdict]:
    for batch in _batches(verdicts, 1_000):
        glosses = batch[0].origin.glosses([verdict.form for verdict in batch])
        yield from (_public(each, glosses.get(each.form, ""), language) for each in batch)


@_functools.lru_cache(maxsize=1)
def _open(home: Path) -> _judge.Judge:
    def tell(reason: _Message) -> None:
        _logging.getLogger("slovo").warning("%s", reason.text("en", "terminal"))

    if not _Editions(home).current_id() or _is_due(home, tell):
        # A process of its own, since the build's workers would import the caller's script again.
        command = [_sys.executable, "-P", "-m", "service", "info"]
        _subprocess.run(command, stdout=_subprocess.DEVNULL, check=False)
    return _judge.Judge(home)


def _public(verdict: _Verdict, gloss: str, language: _Language) -> Verdict:
    readings = tuple(
        Reading(
            lemma, analysis.features.word_class, _describe(analysis, language), analysis.strength
        )
        for _, lemma, _, analysis in verdict.readings
    )
    worded = _WordedVerdict(verdict, language)
    return Verdict(
        verdict.word,
        verdict.verdict,
        verdict.rule,
        verdict.basis,
        verdict.edition,
        verdict.provisional,
        worded.explanation,
        worded.authority,
        readings,
        verdict.likely,
        verdict.evidence,
        verdict.fingerprint,
        gloss,
    )
