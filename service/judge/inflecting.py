"""What `inflect` answers, at the terminal, in Python and in the API."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, get_args

from lexicon.describe import describe_class, describe_features, term
from lexicon.features import Features, Gender, WordClass
from lexicon.lexemes import Lexeme, Tag
from lexicon.support.fields import checked_choice
from lexicon.support.messages import Language, Message, text
from rules.words import Ruleset
from service.judge import Judge
from service.judge.as_json import features_as_dict
from service.judge.paradigms import JudgedParadigm, Line, Standing, find_headword, judged_paradigms

CLASSES: tuple[WordClass, ...] = get_args(WordClass)[:10]  # the ten of school grammar
GENDERS: tuple[Gender, ...] = get_args(Gender)[1:]


class InflectedForm(NamedTuple):
    form: str
    lexeme: Lexeme
    description: str
    features: tuple[Features, ...]  # each place that it has in the paradigm
    standings: tuple[Standing, ...]
    supposed: bool  # no source has the headword, so the standings are what would hold if one did

    def to_dict(self) -> dict[str, Any]:
        return {
            "form": self.form,
            "headword": self.lexeme.lemma,
            "word_class": self.lexeme.word_class,
            "gender": self.lexeme.gender,
            "derivation": self.lexeme.traits.derivation,
            "description": self.description,
            "features": [features_as_dict(each) for each in self.features],
            "verdicts": {each.ruleset: each.verdict for each in self.standings},
            "through": {each.ruleset: each.through for each in self.standings if each.through},
            "supposed": self.supposed,
        }


class Inflection(NamedTuple):
    paradigms: list[JudgedParadigm]
    only_named: list[JudgedParadigm]  # derived words, of which just the headword is shown
    notes: list[Message]
    supposed: bool

    def forms(self, language: Language) -> list[InflectedForm]:
        own = (form for each in self.paradigms for form in self.forms_of(each, language))
        return [*own, *self.named_forms(language)]

    def forms_of(self, paradigm: JudgedParadigm, language: Language) -> list[InflectedForm]:
        return [
            self._form(paradigm.lexeme, line, _description(line, language))
            for line in paradigm.lines
        ]

    def named_forms(self, language: Language) -> list[InflectedForm]:
        return [
            self._form(lexeme, lines[0], term("derivation", lexeme.traits.derivation, language))
            for lexeme, _, lines in self.only_named
            if lines
        ]

    def _form(self, lexeme: Lexeme, line: Line, description: str) -> InflectedForm:
        features = tuple(dict.fromkeys(tag.features for tag in line.tags))
        return InflectedForm(
            line.form, lexeme, description, features, line.standings, self.supposed
        )


def inflect_headword(
    judge: Judge,
    headword: str,
    rulesets: Sequence[Ruleset],
    pos: str = "",
    gender: str = "",
    *,
    derived: bool = False,
) -> Inflection:
    word_class = checked_choice(pos, "word_class", CLASSES) if pos else None
    noun_gender: Gender = checked_choice(gender, "gender", GENDERS) if gender else ""
    found = find_headword(judge, headword, rulesets, word_class, noun_gender)
    whole = found.lexemes + found.derived if derived else found.lexemes
    paradigms, only_named = (
        judged_paradigms(judge, lexemes, rulesets, found.supposed)
        for lexemes in (whole, [] if derived else found.derived)
    )
    return Inflection(paradigms, only_named, found.notes, found.supposed)


def _description(line: Line, language: Language) -> str:
    notes = sorted({term("label", label, language) for tag in line.tags for label in tag.labels})
    if all(tag.strength == "doubtful" for tag in line.tags):
        notes.append(term("strength", "doubtful", language))
    return "; ".join(_places(line.tags, language)) + (f" ({', '.join(notes)})" if notes else "")


def _places(tags: Iterable[Tag], language: Language) -> list[str]:
    """Where a form stands in its paradigm. Places that differ only in gender are told as one."""
    genders: dict[Features, dict[Gender, None]] = {}
    for features, _, _ in tags:
        named = "" if features.word_class == "noun" else features.gender
        genders.setdefault(features._replace(gender=""), {})[named] = None
    places = []
    for features, its_own in genders.items():
        place = describe_features(features, language) or describe_class(features, language)
        names = [text(f"inflect.{gender}", language) for gender in GENDERS if gender in its_own]
        places.append(f"{place} ({', '.join(names)})" if 0 < len(names) < len(GENDERS) else place)
    return places
