"""The words as they stand now: an edition, with the dictionaries' later answers laid over it."""

from collections.abc import Collection, Iterator, Sequence

from lexicon.alphabet import accent_variants, sort_key
from lexicon.edition.lexeme_file import LexemeFile, Match, Stem
from lexicon.edition.reader import Edition
from lexicon.edition.supplement import Supplement
from lexicon.inflection.guess import Guess, guess_headwords
from lexicon.lexemes import Lexeme

_Found = dict[str, tuple[Match, ...]]


class Lexicon:
    def __init__(self, edition: Edition, supplement: Supplement | None = None) -> None:
        self.edition = edition
        self._supplement = supplement
        self._files: list[LexemeFile] = [edition, supplement] if supplement else [edition]

    @property
    def stamp(self) -> int:
        """Of the last dictionary answer that counts."""
        return (self._supplement or self.edition).stamp

    def content(self) -> tuple[str, str]:
        """Equal wherever the words are, whenever and in whatever order pages were fetched."""
        return self.edition.id, self._supplement.digest() if self._supplement else ""

    def matches(self, forms: Sequence[str]) -> _Found:
        return self._overlaid(forms, self.edition.matches(forms))

    def spelled_matches(self, forms: Sequence[str]) -> _Found:
        """Quicker, but it may leave out a form that has only doubtful readings."""
        return self._overlaid(forms, self.edition.spelled_matches(forms))

    def _overlaid(self, forms: Sequence[str], found: _Found) -> _Found:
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

    def stems(self, lemmas: Collection[str] | None = None) -> Iterator[Stem]:
        """Every lexeme that counts, or those with these lemmas, in the order of `matches`."""
        replaced = set(self._supplement.families() if self._supplement else ())
        stems = self.edition.stems(lemmas)
        yield from (each for each in stems if (each[1] or each[0]) not in replaced)
        if self._supplement:
            yield from self._supplement.stems(lemmas)

    def changed_forms(self) -> set[str]:
        """The forms whose readings may differ from the edition's."""
        if not self._supplement:
            return set()
        return {*self._supplement.forms(), *self.edition.family_forms(self._supplement.families())}

    def respellings(self, form: str) -> list[str]:
        """What the form could be with other diacritics: every such start of a known form."""
        choices = list(map(accent_variants, form))
        starts = {start for file in self._files for start in file.starts_spelt(choices)}
        return sorted(starts - {form}, key=sort_key)

    def guesses(self, form: str, limit: int = 3) -> list[Guess]:
        """The headwords that a form could be from, by its ending alone."""
        return guess_headwords(form, self.edition.asset("guesses"), limit)
