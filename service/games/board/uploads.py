"""Importing a record for a server, in a worker: refereeing a long one takes seconds."""

from lexicon.support.messages import Language
from rules.games.referee import Json
from service.games.board.records import Source, import_game
from service.games.games import Games
from service.games.links import with_links
from service.judge import Judge


def import_upload(source: Source, language: Language, judge: Judge) -> Json:
    """The whole answer, so that the server need not replay the game to give it."""
    game, remarks = import_game(Games(judge.home, lambda: judge), source)
    return with_links(game, language) | {"remarks": [each.to_dict(language) for each in remarks]}
