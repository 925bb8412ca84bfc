"""`check` and `check_many`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from lexicon.describe import describe
from lexicon.support.batches import batches
from lexicon.support.errors import SlovoError
from lexicon.support.messages import Language
from rules.words import DEFAULT
from rules.words import Verdict as InnerVerdict
from service.judge.wording import WordedVerdict
from slovo._home import open_judge, open_ruleset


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


def check(
    word: str, rules: str | Path = DEFAULT, *, decide: bool = False, lang: Language = "en"
) -> Verdict:
    """Judge one word. The first call ever builds the edition, which takes minutes."""
    return next(check_many([word], rules, decide=decide, lang=lang))


def check_many(
    words: Iterable[str],
    rules: str | Path = DEFAULT,
    *,
    decide: bool = False,
    lang: Language = "en",
) -> Iterator[Verdict]:
    """Judge many words, in order and in flat memory."""
    if isinstance(words, str):  # or each letter would be judged
        raise SlovoError("toolkit.one_string")
    judge = open_judge(lang)
    return _with_glosses(judge.check_many(words, open_ruleset(judge, rules, decide, lang)), lang)


def _with_glosses(verdicts: Iterable[InnerVerdict], language: Language) -> Iterator[Verdict]:
    for batch in batches(verdicts, 1_000):
        glosses = batch[0].origin.glosses([verdict.form for verdict in batch])
        yield from (_public(each, glosses.get(each.form, ""), language) for each in batch)


def _public(verdict: InnerVerdict, gloss: str, language: Language) -> Verdict:
    readings = tuple(
        Reading(
            lemma, analysis.features.word_class, describe(analysis, language), analysis.strength
        )
        for _, lemma, _, analysis in verdict.readings
    )
    worded = WordedVerdict(verdict, language)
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
