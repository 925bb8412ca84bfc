"""A closed list as evidence beyond its lengths: it speaks for headwords, and against them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

from lexicon.alphabet import accent_variants
from lexicon.edition import Lexicon
from lexicon.edition.findings import Finding, Findings, class_of
from lexicon.edition.lexeme_file import Match, Profile, Stem
from lexicon.lexemes import Lexeme, Listed
from rules.words.lists import ClosedList, Testimony
from rules.words.ruleset import Ruleset

_Found = dict[str, tuple[Match, ...]]
_Headword = tuple[str, str, str]  # lemma, base and class
_Moves = tuple[tuple[str, str, Profile, Profile], ...]  # prefix, ending, before and after
_MANY = 500  # forms, from which it pays to load the lemmas that the lists speak of


class Study(NamedTuple):
    """Of the lists of one ruleset, at the lengths where they count."""

    covering: Mapping[int, ClosedList]
    key: str  # differs whenever the findings could
    findings: Callable[[], Findings]  # slow only if they were never worked out
    is_other_game: bool = False


class Moved(NamedTuple):
    """The forms of one lexeme that a list moves."""

    lemma: str
    base: str
    stem: str
    testimony: Testimony
    affixes: _Moves  # like lexemes share them


@lru_cache(maxsize=30_000)
def marked(profile: Profile, listed: Listed) -> Profile:
    """The same readings, of a headword that a list holds or lacks."""
    return Profile(profile.analyses[0].traits, (each.tag for each in profile.analyses), listed)


class ListEvidence:
    """Where two studies speak of a headword, the first counts."""

    def __init__(self, ruleset: Ruleset, lexicon: Lexicon, studies: Sequence[Study]) -> None:
        self._ruleset, self._lexicon = ruleset, lexicon
        self.studies = studies
        self._weighed = cache(self._weigh)

    def digests(self) -> list[str]:
        return [findings.digest for findings in self._findings]

    def laid_over(self, forms: Sequence[str], found: _Found) -> _Found:
        """The same matches with the recovered headwords' too, each marked if a list moves it."""
        if not self.studies:
            return found
        for findings in self._findings:
            for form, matches in findings.matches(forms).items():
                found[form] = found.get(form, ()) + matches
        if len(forms) < _MANY:
            said = self._about({match[0] for matches in found.values() for match in matches})
            lemmas = frozenset(lemma for lemma, _, _ in said)
        else:
            said, lemmas = self._testimonies, self._news
        for form, matches in found.items():
            for match in matches:
                if match[0] in lemmas:
                    found[form] = tuple(self._marked(matches, said))
                    break
        return found

    def testimony(self, match: Match) -> Testimony | None:
        lemma, base, profile = match
        return self._about([lemma]).get((lemma, base, class_of(profile)))

    def respellings(self, form: str) -> list[str]:
        """What the form could be with other diacritics, among the recovered headwords."""
        choices = list(map(accent_variants, form))
        return [s for each in self._findings for s in each.starts_spelt(choices) if s != form]

    def recovered_lexemes(self, headword: str) -> list[Lexeme]:
        return [lexeme for findings in self._findings for lexeme in findings.lexemes(headword)]

    def recovered_stems(self) -> Iterator[Stem]:
        return chain.from_iterable(findings.stems() for findings in self._findings)

    def forms_spoken_of(self) -> set[str]:
        """All that the lists could add or move, under this ruleset or one that inherits from it."""
        return {pre + stem + end for _, _, stem, its in self._stems() for pre, end, _ in its}

    def moved(self) -> Iterator[Moved]:
        said: dict[tuple[str, str], list[tuple[str, Testimony]]] = defaultdict(list)
        for (lemma, base, word_class), testimony in self._testimonies.items():
            said[lemma, base].append((word_class, testimony))
        # By the identity of the affixes, which lexemes share. They are held, so none is reused.
        moves: dict[object, tuple[_Moves, object]] = {}
        for lemma, base, stem, affixes in self._stems():
            for word_class, testimony in said.get((lemma, base), ()):
                how = testimony.listed, testimony.is_other_game
                if (key := (id(affixes), word_class, how)) not in moves:
                    own = (each for each in affixes if class_of(each[2]) == word_class)
                    weighed = ((*each, self._weighed(each[2], *how)) for each in own)
                    moves[key] = tuple(each for each in weighed if each[2] is not each[3]), affixes
                if moves[key][0]:
                    yield Moved(lemma, base, stem, testimony, moves[key][0])

    @cached_property
    def marks(self) -> dict[str, tuple[Profile, ...]]:
        """Each form that has readings which the lists add or move, with those readings."""
        marks: dict[str, tuple[Profile, ...]] = {}
        added = (
            (prefix + stem + ending, profile)
            for _, _, stem, affixes in self.recovered_stems()
            for prefix, ending, profile in affixes
        )
        moved = (
            (prefix + each.stem + ending, profile)
            for each in self.moved()
            for prefix, ending, _, profile in each.affixes
        )
        for form, profile in chain(added, moved):
            marks[form] = (*marks.get(form, ()), profile)
        return marks

    @cached_property
    def _testimonies(self) -> dict[_Headword, Testimony]:
        """All that could change a verdict."""
        return self._about(self._news)

    @cached_property
    def _findings(self) -> list[Findings]:
        return [study.findings() for study in self.studies]

    @cached_property
    def _news(self) -> frozenset[str]:
        return frozenset(chain.from_iterable(findings.news for findings in self._findings))

    def _stems(self) -> Iterator[Stem]:
        return chain(self._lexicon.stems(self._news) if self._news else (), self.recovered_stems())

    def _about(self, lemmas: Iterable[str]) -> dict[_Headword, Testimony]:
        said: dict[_Headword, Testimony | None] = {}
        for study, findings in zip(self.studies, self._findings, strict=True):
            for finding in findings.about(lemmas):
                if finding[:3] not in said:
                    said[finding[:3]] = _testimony(finding, study) if finding.is_news else None
        return {headword: testimony for headword, testimony in said.items() if testimony}

    def _marked(
        self, matches: Iterable[Match], said: Mapping[_Headword, Testimony]
    ) -> Iterator[Match]:
        for lemma, base, profile in matches:
            if testimony := said.get((lemma, base, class_of(profile))):
                profile = self._weighed(profile, testimony.listed, testimony.is_other_game)
            yield lemma, base, profile

    def _weigh(self, profile: Profile, listed: Listed, is_other_game: bool) -> Profile:
        """Marked, if that changes its outcome. Another game's list leaves a decided one alone."""
        judge, changed = self._ruleset.judge_profile, marked(profile, listed)
        stays = judge(changed) == judge(profile) or (is_other_game and not judge(profile).unsure)
        return profile if stays else changed


def _testimony(finding: Finding, study: Study) -> Testimony:
    forms = tuple(finding.forms.split())
    name = ", ".join(dict.fromkeys(study.covering[len(form)].name for form in forms))
    return Testimony("held" if finding.held else "lacked", name, forms, study.is_other_game)
