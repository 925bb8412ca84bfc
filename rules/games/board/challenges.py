"""Challenges. The verdicts arrive inside the event, and are kept as they were given."""

from dataclasses import replace

from lexicon.support.messages import LANGUAGES
from rules.games import fields
from rules.games.board.clock import fresh_clock
from rules.games.board.layout import LARGEST
from rules.games.board.plays import capitals
from rules.games.board.state import Finding, LastPlay, Phase, Row, State
from rules.games.referee import Json, RefusalError
from rules.games.seats import put

LONGEST_REASON = 2000


def challengeable_words(state: State) -> list[str]:
    """Every word that the last play formed. Raises RefusalError if it cannot be challenged."""
    play = state.sheet[_unchallenged(state).row].play
    return list(dict.fromkeys(word.text for word in play.words)) if play else []


def challenge(state: State, event: Json, now: float) -> State:
    words = challengeable_words(state)
    findings = tuple(map(_finding, fields.items(event, "verdicts", LARGEST)))
    if [finding.word for finding in findings] != words:
        raise fields.bad("verdicts", [finding.word for finding in findings], ", ".join(words))
    found = replace(state, clock=state.clock.held(now))
    return _resolved(found, findings, now, paused=state.clock.paused)


def decide(state: State, event: Json, now: float) -> State:
    """The referee rules on an unknown word, or overrules a provisional verdict."""
    if state.last is None or state.last.challenged is None:
        raise RefusalError("board.nothing_to_decide")
    findings = state.sheet[state.last.row].findings
    by_word = {finding.word: finding for finding in findings}
    word = fields.string(event, "word").lower()
    if word not in by_word:
        words = capitals(", ".join(by_word))
        raise RefusalError("board.not_challenged", word=capitals(word), words=words)
    if not by_word[word].is_open:
        raise RefusalError("board.verdict_is_firm", word=capitals(word))
    decision = "valid" if fields.flag(event, "valid", None) else "invalid"
    by_word[word] = by_word[word]._replace(decision=decision)
    return _resolved(state.last.challenged, tuple(by_word.values()), now, paused=state.clock.paused)


def withdraw(state: State, event: Json, now: float) -> State:
    """An upheld challenge from an imported record, which does not say which word fell."""
    return replace(_withdrawn(state, _unchallenged(state), now, paused=False), last=None)


def _unchallenged(state: State) -> LastPlay:
    if state.last is None:
        raise state.settings.refusal("nothing_to_challenge", "challenge")
    if state.last.challenged:
        raise state.settings.refusal("challenged_already", "challenge")
    return state.last


def _resolved(found: State, findings: tuple[Finding, ...], now: float, *, paused: bool) -> State:
    """What follows from these findings. A later decision starts again from `found`."""
    last = _unchallenged(found)._replace(challenged=found)
    sheet = put(found.sheet, last.row, found.sheet[last.row]._replace(findings=findings))
    clock = found.clock._replace(paused=paused)
    state = replace(found, sheet=sheet, last=last, clock=clock)
    outcomes = {finding.outcome for finding in findings}
    if "invalid" in outcomes:
        return _withdrawn(state, last, now, paused=paused)
    if "unknown" in outcomes:
        return replace(state, phase=Phase.DECISION)
    return replace(state, clock=clock.released(now)) if state.in_play else state


def _withdrawn(state: State, last: LastPlay, now: float, *, paused: bool) -> State:
    settings, row = state.settings, state.sheet[last.row]
    laid = row.play.tiles if row.play else {}
    state = replace(
        state.written(Row(row.seat, "withdrawn", -row.points, play=row.play, rack=row.rack)),
        board={square: tile for square, tile in state.board.items() if square not in laid},
        # The tiles drawn after the play go back, and the player may have seen them.
        supply=last.supply.shaken(settings),
        turn=row.seat,
        ending=None,
        leftovers=(),
    )
    if row.correction or not settings.rules.correction_seconds:
        return state.next_turn(now, paused=paused)
    seconds = settings.rules.correction_seconds if settings.turn_seconds else 0
    return replace(state, phase=Phase.CORRECTION, clock=fresh_clock(seconds, now, paused=paused))


def _finding(item: object) -> Finding:
    given = fields.mapping({"verdicts": item}, "verdicts")
    reason, links = fields.mapping(given, "reason", {}), fields.mapping(given, "links", {})
    return Finding(
        word=fields.string(given, "word"),
        verdict=fields.choice(given, "verdict", ("valid", "invalid", "unknown")),
        provisional=fields.flag(given, "provisional"),
        rule=fields.string(given, "rule", ""),
        basis=fields.string(given, "basis", ""),
        edition=fields.string(given, "edition", ""),
        reason={code: fields.string(reason, code, "", LONGEST_REASON) for code in LANGUAGES},
        links={site: fields.string(links, site, None, LONGEST_REASON) for site in links},
    )
