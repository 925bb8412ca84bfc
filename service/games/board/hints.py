"""The best plays for a rack, and who may ask for them."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import islice

from lexicon.describe import describe_features
from lexicon.support.errors import SlovoError
from lexicon.support.messages import Language
from rules.games.board.bag import Pieces
from rules.games.board.notation import type_play
from rules.games.board.plays import Board
from rules.games.board.racks import board_before, checked_rack, read_rack, turn_at
from rules.games.board.settings import GAMES, BoardSettings
from rules.games.board.state import Phase, State
from rules.games.referee import Json, RefusalError
from rules.games.search.generator import Candidate, Plays, without_words
from rules.games.search.opponent import Position, rejected_words
from rules.words import Decider
from service.games.board.view import play_view
from service.games.board.words import WORDS_REMEMBERED, words_of
from service.games.games import Game
from service.games.kinds import Viewer
from service.games.worker import Search
from service.judge import Judge
from service.judge.wording import WordedVerdict, headword


class ClosedError(SlovoError):
    """This viewer gets no analysis of this game now."""

    status = 403


class NoWordsError(ClosedError):
    status = 400


def check_has_board(game: Game) -> None:
    if game.game not in GAMES:
        raise SlovoError("analysis.no_board", id=game.id)


def check_open(game: Game, viewer: Viewer, *, at_terminal: bool = False) -> None:
    """Raises unless the game is over, or gives hints and the viewer takes part in it."""
    check_has_board(game)
    state: State = game.state
    if not state.settings.ruleset:
        raise NoWordsError("analysis.no_words")
    if state.phase is not Phase.OVER:
        if not (at_terminal if state.settings.hints is None else state.settings.hints):
            raise ClosedError("analysis.no_hints")
        if not viewer.controls:
            raise ClosedError("games.needs_key")


def sees_past_racks(state: State, viewer: Viewer) -> bool:
    """A real table's racks were told to us. Dealt ones are for the players, after the end."""
    return not state.settings.dealt or (viewer.controls and state.phase is Phase.OVER)


def best_plays(
    state: State,
    viewer: Viewer,
    typed: str,
    row: int | None,
    limit: int,
    *,
    distinct: bool = False,
    common: bool = False,
) -> Search[Iterator[Json]]:
    """Most points first; all of them if `limit` is 0. With `row`, as before that line of the sheet.

    Unless a rack is `typed`, it is the one that the game knows. If `distinct`, a word comes only
    at its best place: in Kris Kros one word could fill the list. If `common`, only words
    that a pupil knows are formed.
    """
    settings = state.settings
    board = state.board if row is None else board_before(state.sheet, row)
    past = None if row is None else turn_at(state, row).rack
    pieces = read_rack(settings, typed)
    rack = checked_rack(settings, board, pieces) if pieces else _seen_rack(state, viewer, past)
    rejected = rejected_words(state) if row is None else frozenset()
    position = Position(settings, board, rack, bag=0, may_exchange=False, rejected=rejected)
    return partial(_best, position, limit, distinct, common, viewer.language)


class Hints:
    """Plays as JSON, with what the judge says of their words."""

    def __init__(self, settings: BoardSettings, decider: Decider, language: Language) -> None:
        self._settings, self._decider, self._language = settings, decider, language
        self._about = lru_cache(WORDS_REMEMBERED)(self._about_word)

    def view(self, board: Board, candidate: Candidate) -> Json:
        view = play_view(self._settings, candidate.play)
        for word in view["words"]:
            word |= self._about(word["word"])
        main = view["words"][0]
        return {
            "position": main["position"],
            "word": type_play(candidate.play, board),
            "score": view["score"],
            "headword": main["headword"],
            "kept": list(candidate.kept),
            "provisional": any(word["provisional"] for word in view["words"]),
            **view,
        }

    def meaning(self, word: str) -> Json:
        """Its headword and form in a line, and the gloss of the word or else of its headword."""
        (verdict,) = self._decider.decide([word])
        if not (reasons := verdict.reasons()):
            return {"meaning": "", "gloss": verdict.gloss}
        reading, language = reasons[0][0], self._language
        form = describe_features(reading.analysis.features, language)
        glosses = self._decider.glosses([word, reading.lemma])
        return {
            "meaning": ": ".join(filter(None, (headword(reading, language), form))),
            "gloss": glosses.get(word) or glosses.get(reading.lemma, ""),
        }

    def _about_word(self, word: str) -> Json:
        (verdict,) = self._decider.decide([word])
        reasons = verdict.reasons()
        return {
            "headword": reasons[0][0].lemma if reasons else "",
            "reading": WordedVerdict(verdict, self._language).reading or verdict.gloss,
            "provisional": verdict.provisional,
        }


def _best(
    position: Position, limit: int, distinct: bool, common: bool, language: Language, judge: Judge
) -> Iterator[Json]:
    settings, board = position.settings, position.board
    decider, valid, is_barred, is_uncommon = words_of(settings, judge)
    is_out = is_uncommon if common else is_barred
    every = Plays(settings, board, position.rack, valid)
    plays = without_words(every, lambda word: word in position.rejected or is_out(word))
    chosen = islice(_each_word_once(plays) if distinct else plays, limit or None)
    return map(partial(Hints(settings, decider, language).view, board), chosen)


def _each_word_once(candidates: Iterator[Candidate]) -> Iterator[Candidate]:
    seen = set()
    for candidate in candidates:
        if (word := candidate.play.words[0].text) not in seen:
            seen.add(word)
            yield candidate


def _seen_rack(state: State, viewer: Viewer, past: Pieces | None) -> Pieces:
    settings = state.settings
    if past is not None:
        if not sees_past_racks(state, viewer):
            raise ClosedError("analysis.rack_is_secret")
        rack = past
    elif settings.dealt:
        seat = next(seat for seat in (viewer.own, viewer.seat, state.turn) if seat is not None)
        if not viewer.controls or (seat == settings.computer_seat and not state.winners):
            raise ClosedError("analysis.rack_is_secret")
        rack = state.supply.racks[seat]
    else:
        rack = ()
    if not rack:
        raise RefusalError("analysis.which_rack")
    return rack
