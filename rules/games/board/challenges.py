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
MOST_LINKS = 12
LOOK_UP = ("site", "word", "url")
_DECIDED = ("valid", "invalid")


def challengeable_words(state: State) -> list[str]:
    """Every word that the last play formed. Raises RefusalError if it cannot be challenged."""
    play = state.sheet[_unchallenged(state).row].play
    return list(dict.fromkeys(word.text for word in play.words)) if play else []


def challenge(state: State, event: Json, now: float) -> State:
    words = challengeable_words(state)
    findings = tuple(map(_finding, fields.items(event, "verdicts", LARGEST)))
    if [finding.word for finding in findings] != words:
        raise fields.bad("verdicts", [finding.word for finding in findings], ", ".join(words))
    last = _unchallenged(state)._replace(challenger=_challenger(state, event))
    found = replace(state, clock=state.clock.held(now), last=last)
    return _resolved(found, findings, now, paused=state.clock.paused)


def check_same_words(state: State, event: Json) -> None:
    """After a correction, verdicts stay only if the play still forms the words that they judged."""
    judged, formed = [each["word"] for each in event["verdicts"]], challengeable_words(state)
    if judged != formed:
        judged_words, words = (capitals(", ".join(each)) for each in (judged, formed))
        raise RefusalError("board.other_words", judged=judged_words, words=words)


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
    by_word[word] = by_word[word]._replace(decision=decision, remembered=False)
    return _resolved(state.last.challenged, tuple(by_word.values()), now, paused=state.clock.paused)


def recommendation(state: State) -> str | None:
    """What becomes of the play if the referee accepts what we would rule."""
    likely = {finding.likely for finding in state.findings if finding.outcome == "unknown"}
    if state.phase is not Phase.DECISION or "" in likely:
        return None
    return "invalid" if "invalid" in likely else "valid"


def accept(state: State, event: Json, now: float) -> State:
    """The referee rules on every unknown word as recommended."""
    if not (recommendation(state) and state.last and state.last.challenged):
        raise RefusalError("board.nothing_to_accept")
    findings = tuple(
        finding._replace(decision=finding.likely) if finding.outcome == "unknown" else finding
        for finding in state.findings
    )
    return _resolved(state.last.challenged, findings, now, paused=state.clock.paused)


def agree(state: State, event: Json, now: float) -> State:
    """A player accepts the recommendation. Once all have, it counts as the referee's ruling."""
    if not recommendation(state):
        raise RefusalError("board.nothing_to_accept")
    seats = len(state.settings.players)
    agreed = state.agreed | {fields.integer(event, "seat", 0, seats - 1)}
    return accept(state, event, now) if len(agreed) == seats else replace(state, agreed=agreed)


def miscount(state: State, event: Json, now: float) -> State:
    """A cross for a wrong count of points; by default, for whoever played last."""
    if not state.settings.crosses:
        raise RefusalError("board.no_crosses")
    return state.noted(Row(miscounter(state, event), "miscount")).after_skips(now)


def miscounter(state: State, event: Json) -> int:
    latest = next((row.seat for row in reversed(state.sheet) if row.kind == "play"), None)
    if latest is None:
        raise RefusalError("board.nothing_counted")
    return fields.integer(event, "seat", 0, len(state.settings.players) - 1, latest)


def withdraw(state: State, event: Json, now: float) -> State:
    """An upheld challenge from an imported record, which does not say which word fell."""
    return replace(_withdrawn(state, _unchallenged(state), now, paused=False), last=None)


def _unchallenged(state: State) -> LastPlay:
    if state.last is None:
        raise state.settings.refusal("nothing_to_challenge", "challenge")
    if state.last.challenged:
        raise state.settings.refusal("challenged_already", "challenge")
    return state.last


def _challenger(state: State, event: Json) -> int | None:
    """It matters only for crosses. Unless the event says, it is the next player at the table."""
    if not state.settings.crosses or event.get("automatic") is True:
        return None
    seats, player = len(state.settings.players), state.sheet[_unchallenged(state).row].seat
    challenger = fields.integer(event, "by", 0, seats - 1, (player + 1) % seats)
    if challenger == player:
        raise RefusalError("board.own_play")
    return challenger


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
    if last.challenger is not None:
        state = state.written(Row(last.challenger, "cross"))
    return replace(state, clock=clock.released(now)).after_skips(now) if state.in_play else state


def _withdrawn(state: State, last: LastPlay, now: float, *, paused: bool) -> State:
    settings, row = state.settings, state.sheet[last.row]
    laid = row.play.tiles if row.play else {}
    # A turn skipped since the play is skipped again below, after the withdrawal.
    since = (each for each in state.sheet[last.row :] if each.kind != "skipped")
    state = replace(state, sheet=(*state.sheet[: last.row], *since))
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
    links = fields.mapping(given, "links", {})
    fields.strings({"links": list(links)}, "links", MOST_LINKS)
    remembered = _optional(given, "remembered")
    return Finding(
        word=fields.string(given, "word"),
        verdict=fields.choice(given, "verdict", ("valid", "invalid", "unknown")),
        provisional=fields.flag(given, "provisional"),
        rule=fields.string(given, "rule", ""),
        basis=fields.string(given, "basis", ""),
        edition=fields.string(given, "edition", ""),
        reason=_translated(given, "reason"),
        links={site: fields.string(links, site, None, LONGEST_REASON) for site in links},
        decision=remembered or None,
        likely=_optional(given, "likely"),
        evidence=fields.string(given, "evidence", ""),
        grounds=_translated(given, "grounds"),
        look_ups=tuple(map(_look_up, fields.items(given, "look_ups", MOST_LINKS, []))),
        remembered=bool(remembered),
    )


def _look_up(item: object) -> dict[str, str]:
    given = fields.mapping({"look_ups": item}, "look_ups")
    return {name: fields.string(given, name, None, LONGEST_REASON) for name in LOOK_UP}


def _translated(given: Json, name: str) -> dict[str, str]:
    texts = fields.mapping(given, name, {})
    return {code: fields.string(texts, code, "", LONGEST_REASON) for code in LANGUAGES}


def _optional(given: Json, name: str) -> str:
    return fields.choice(given, name, _DECIDED) if given.get(name) is not None else ""
