"""The judge's verdicts, in the form that a challenge stores."""

import logging
from collections.abc import Sequence
from pathlib import Path

from lexicon.support.errors import SlovoError
from lexicon.support.messages import LANGUAGES, Language, text
from rules.games.board.challenges import LONGEST_REASON, LOOK_UP, MOST_LINKS
from rules.games.board.settings import BoardSettings
from rules.games.referee import Json
from rules.words import Verdict
from service.games.kinds import Context
from service.judge import wording
from service.stores.committee.challenges import ChallengeLog


def rules_of(settings: BoardSettings) -> str | Path:
    """What the judge takes for the game's ruleset; empty if it has none."""
    return Path(settings.ruleset_file) if settings.ruleset_file else settings.ruleset


def judged(words: Sequence[str], rules: str | Path, context: Context) -> list[Json]:
    if not rules:
        reason = {language: text("board.no_ruleset", language) for language in LANGUAGES}
        return [{"word": word, "verdict": "unknown", "reason": reason} for word in words]
    return [_stored(context.judge().check(word, rules)) for word in words]


def log_challenge(words: Sequence[str], rules: str | Path, context: Context) -> None:
    """Tell the committee. The move is stored already, so a failure here must not refuse it."""
    try:
        ChallengeLog(context.home).record(list(context.judge().check_many(words, rules)), "game")
    except SlovoError as error:
        logging.getLogger("slovo").warning("The challenge was not logged: %s", error)


def _stored(verdict: Verdict) -> Json:
    return {
        "word": verdict.word,
        "verdict": verdict.verdict,
        "provisional": verdict.provisional,
        "rule": verdict.rule,
        "basis": verdict.basis,
        "edition": verdict.edition,
        "reason": {language: _reason(verdict, language) for language in LANGUAGES},
        "likely": verdict.likely,
        "evidence": verdict.evidence,
        "grounds": {language: _line(wording.grounds(verdict, language)) for language in LANGUAGES},
        "links": wording.links(verdict),
        "look_ups": [
            dict(zip(LOOK_UP, link, strict=True))
            for link in wording.look_up_links(verdict)[:MOST_LINKS]
        ],
    }


def _reason(verdict: Verdict, language: Language) -> str:
    """Which headword and form, which rule, and on whose authority, as one line."""
    reading = wording.reading(verdict, language)
    parts = [reading and f"{reading}.", wording.reason(verdict, language)]
    parts += [f"{line.removesuffix('.')}." for line in wording.advice(verdict, language)]
    return _line(" ".join(filter(None, parts)))


def _line(prose: str) -> str:
    return "".join(char if char.isprintable() else " " for char in prose)[:LONGEST_REASON]
