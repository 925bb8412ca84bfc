"""The two ways in which stored answers reach verdicts: at once, and at the next build.

Every check calls `catch_up`, so the parsers and the inflector load only when there is news.
"""

from collections.abc import Iterable, Mapping
from pathlib import Path

from lexicon.edition import Edition, Supplement
from lexicon.lexemes import Lexeme
from lexicon.sqlite import StorageError
from service.dictionaries.schema import open_store


def catch_up(home: Path, edition: Edition, supplement: Supplement) -> None:
    """Revise the families that the dictionaries have spoken of since the supplement's stamp."""
    store = open_store(home)
    seen = supplement.stamp  # first, as another process may add to both meanwhile
    with store.reading() as connection:
        latest = connection.execute("SELECT max(stamp) FROM changes").fetchone()[0] or 0
    if seen > max(latest, edition.stamp):
        # An older store was restored. The judge makes a damaged supplement anew.
        raise StorageError("files.database_damaged", path=supplement.path, cause="stamp")
    if latest > seen:
        from service.dictionaries.supplementing import supplement_edition

        supplement_edition(store, edition, supplement)


def fold(
    home: Path, lexemes: Iterable[Lexeme], assets: Mapping[str, bytes]
) -> tuple[Iterable[Lexeme], int]:
    """The open data's lexemes with all stored answers in them, and the stamp of the last."""
    from service.dictionaries.folding import fold_answers

    return fold_answers(home, lexemes, assets)
