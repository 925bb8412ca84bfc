"""Importing a record for a server, in a worker: refereeing a long one takes seconds."""

from lexicon.support.errors import SlovoError
from lexicon.support.messages import Language
from rules.games.referee import Json
from service.games.board.records import Source, import_game
from service.games.games import Games
from service.games.links import with_links
from service.games.size import is_too_large
from service.judge import Judge


def import_upload(source: Source, language: Language, judge: Judge, *, by_visitor: bool) -> Json:
    """The whole answer, so that the server need not replay the game to give it."""
    games = Games(judge.home, lambda: judge)
    game, remarks = import_game(games, source)
    if by_visitor and is_too_large(game):
        games.delete([game.id])
        raise SlovoError("games.visitor_record", name=source.name)
    return with_links(game, language) | {"remarks": [each.to_dict(language) for each in remarks]}
