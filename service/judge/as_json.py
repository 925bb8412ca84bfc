"""A verdict as the JSON object that scripts rely on."""

from typing import Any

from lexicon.describe import describe
from lexicon.features import Features
from lexicon.lexemes import Reading
from lexicon.outcomes import Outcome
from lexicon.support.messages import Language
from rules.words import Verdict
from service.judge.wording import WordedVerdict, links, look_up_links


def as_dict(verdict: Verdict, language: Language) -> dict[str, Any]:
    """The object of `check --json` and of the API."""
    readings = [reading_as_dict(*judged, language) for judged in verdict.judged()]
    decision, advice = decision_as_dict(verdict, language), advice_as_dict(verdict, language)
    return {**decision, "readings": readings, **advice}


def decision_as_dict(verdict: Verdict, language: Language) -> dict[str, Any]:
    worded = WordedVerdict(verdict, language)
    return {
        "word": verdict.word,
        "verdict": verdict.verdict,
        "likely": verdict.likely,
        "evidence": verdict.evidence,
        "rule": verdict.rule,
        "basis": verdict.basis,
        "edition": verdict.edition,
        "fingerprint": verdict.fingerprint,
        "ruleset": verdict.ruleset.id,
        "provisional": verdict.provisional,
        "advice": verdict.ruleset.advice,
        "clause": worded.clause,
        "explanation": worded.explanation,
        "grounds": worded.grounds,
        "authority": worded.authority,
    }


def advice_as_dict(verdict: Verdict, language: Language) -> dict[str, Any]:
    return {
        "guesses": [guess._asdict() for guess in verdict.guesses],
        "spellings": list(verdict.spellings),
        "corrections": list(verdict.corrections),
        "gloss": verdict.gloss,
        "look_up": verdict.look_up,
        "links": links(verdict),
        "look_up_links": [
            {"site": site, "word": word, "url": url} for site, word, url in look_up_links(verdict)
        ],
        "notes": WordedVerdict(verdict, language).notes,
    }


def reading_as_dict(reading: Reading, outcome: Outcome, language: Language) -> dict[str, Any]:
    analysis = reading.analysis
    return {
        "lemma": reading.lemma,
        "word_class": analysis.features.word_class,
        "features": features_as_dict(analysis.features),
        "description": describe(analysis, language),
        "strength": analysis.strength,
        "derivation": analysis.traits.derivation,
        "base": reading.base,
        "labels": sorted(analysis.labels - {"usual"}),
        "sources": list(analysis.traits.sources),
        "verdict": outcome.verdict,
        "rule": outcome.rule,
    }


def features_as_dict(features: Features) -> dict[str, Any]:
    """Only those that apply."""
    return {k: v for k, v in features._asdict().items() if v and k != "word_class"}
