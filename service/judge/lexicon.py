"""The words as they stand now: an edition, with the dictionaries' later answers laid over it."""

from collections.abc import Sequence
from pathlib import Path

from lexicon.alphabet import accent_variants, sort_key
from lexicon.edition import Edition, Supplement
from lexicon.edition.volume import Match, Volume
from lexicon.lexemes import Lexeme
from lexicon.sqlite import StorageError
from service.editions import Editions

DICTIONARIES = "dictionaries.db"


class Lexicon:
    def __init__(self, edition: Edition, supplement: Supplement | None = None) -> None:
        self.edition = edition
        self._supplement = supplement
        self._volumes: list[Volume] = [edition, supplement] if supplement else [edition]

    @property
    def stamp(self) -> int:
        """Of the last dictionary answer that counts."""
        return (self._supplement or self.edition).stamp

    def matches(self, forms: Sequence[str]) -> dict[str, tuple[Match, ...]]:
        found = self.edition.matches(forms)
        if not self._supplement:
            return found
        families = {base or lemma for matches in found.values() for lemma, base, _ in matches}
        if replaced := set(self._supplement.families(families)):
            for form, matches in found.items():
                found[form] = tuple(m for m in matches if (m[1] or m[0]) not in replaced)
        for form, matches in self._supplement.matches(forms).items():
            found[form] = found.get(form, ()) + matches
        return found

    def lexemes(self, headword: str) -> list[Lexeme]:
        """Those with this lemma, then those derived from it."""
        lexemes = self.edition.lexemes(headword)
        if not self._supplement:
            return lexemes
        replaced = self._supplement.families(lexeme.family for lexeme in lexemes)
        kept = [lexeme for lexeme in lexemes if lexeme.family not in replaced]
        return sorted(self._supplement.lexemes(headword) + kept, key=lambda x: x.lemma != headword)

    def changed_forms(self) -> set[str]:
        """The forms whose readings may differ from the edition's."""
        if not self._supplement:
            return set()
        return {*self._supplement.forms(), *self.edition.family_forms(self._supplement.families())}

    def respellings(self, form: str) -> list[str]:
        """What the form could be with other diacritics: every such start of a known form."""
        choices = list(map(accent_variants, form))
        starts = {start for volume in self._volumes for start in volume.starts_spelt(choices)}
        return sorted(starts - {form}, key=sort_key)


def open_lexicon(home: Path, edition: Edition) -> Lexicon:
    """Bring the edition's supplement up to date with the stored pages, if there are any."""
    if not (home / DICTIONARIES).exists():
        return Lexicon(edition)
    path = Editions(home).supplement_path(edition.id)
    try:
        return Lexicon(edition, _caught_up(home, edition, path))
    except (StorageError, OSError):
        # The supplement is only a cache: a damaged or read-only one must not stop a check.
        return Lexicon(edition, _caught_up(home, edition, _another_path(path)))


def _caught_up(home: Path, edition: Edition, path: Path) -> Supplement:
    from service.dictionaries.overlay import catch_up

    supplement = Supplement(path, edition.stamp)
    try:
        catch_up(home, edition, supplement)
        supplement.families([])
    finally:
        supplement.close()
    return supplement


def _another_path(path: Path) -> Path:
    import atexit
    import shutil
    import tempfile

    try:
        path.unlink()
    except OSError:
        folder = tempfile.mkdtemp(prefix="slovo-")
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        return Path(folder) / path.name
    return path
