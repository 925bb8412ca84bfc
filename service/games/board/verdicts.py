"""The judge's verdicts, in the form that a challenge stores."""

import logging
from collections.abc import Sequence
from pathlib import Path

from lexicon.support.errors import SlovoError
from lexicon.support.messages import LANGUAGES, text
from rules.games.board.challenges import LONGEST_REASON, LOOK_UP, MOST_LINKS
from rules.games.board.settings import BoardSettings
from rules.games.board.state import Finding
from rules.games.referee import Json
from rules.words import Verdict
from service.games.kinds import Context
from service.judge.headlines import Headline
from service.judge.wording import WordedVerdict, links
from service.stores.games.challenges import ChallengeLog
from service.stores.games.tournaments import TournamentLog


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
        verdicts = list(context.judge().check_many(words, rules))
        ChallengeLog(context.home).record(verdicts, "game", TournamentLog(context.home).periods)
    except SlovoError as error:
        logging.getLogger("slovo").warning("The challenge was not logged: %s", error)


def headline_of(finding: Finding) -> Headline:
    """A stored verdict's, with the referee's decision in its place if there is one."""
    is_open = finding.outcome == "unknown"
    likely = finding.likely if is_open else finding.outcome
    return Headline(finding.outcome, likely, finding.provisional, is_open)


def remark_on(finding: Finding) -> str:
    """The end of a message's key, or empty."""
    if finding.decision:
        return "remembered" if finding.remembered else "decided"
    return "provisional" if headline_of(finding).marked else ""


def _stored(verdict: Verdict) -> Json:
    worded = [WordedVerdict(verdict, language) for language in LANGUAGES]
    addresses = worded[0].addresses[:MOST_LINKS]
    return {
        "word": verdict.word,
        "verdict": verdict.verdict,
        "provisional": verdict.provisional,
        "rule": verdict.rule,
        "basis": verdict.basis,
        "edition": verdict.edition,
        "reason": {each.language: _reason(each) for each in worded},
        "likely": verdict.likely,
        "evidence": verdict.evidence,
        "grounds": {each.language: _line(each.grounds) for each in worded},
        "links": links(verdict),
        "look_ups": [dict(zip(LOOK_UP, link, strict=True)) for link in addresses],
    }


def _reason(worded: WordedVerdict) -> str:
    """All that follows the grounds, as one line."""
    said = " ".join(
        f"{line.removesuffix('.')}." if line[-1] != "]" else line for line in worded.lines
    )
    return _line(said.removeprefix(worded.grounds).strip())


def _line(prose: str) -> str:
    return "".join(char if char.isprintable() else " " for char in prose)[:LONGEST_REASON]
