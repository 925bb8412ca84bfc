"""`inflect`."""

from dataclasses import dataclass, field
from pathlib import Path

from lexicon.features import Features
from lexicon.support.messages import Language
from rules.words import STORED
from slovo._home import open_judge, open_ruleset


@dataclass(frozen=True)
class Form:
    """One form of a headword."""

    form: str
    headword: str
    word_class: str
    gender: str  # of a noun: ma, mi, f or n
    derivation: str  # how its headword was made from another, such as possessive, or ""
    description: str
    features: tuple[Features, ...]  # each place that it has in the paradigm
    verdicts: dict[str, str] = field(hash=False)  # by ruleset: valid, invalid or unknown
    through: dict[str, str] = field(hash=False)  # by ruleset, another headword that makes it valid
    supposed: bool  # no source has the headword, so the verdicts are what would hold if one did


def inflect(
    headword: str,
    rules: str | Path | None = None,
    *,
    pos: str = "",
    gender: str = "",
    derived: bool = False,
    decide: bool = False,
    lang: Language = "en",
) -> list[Form]:
    """The lines of `slovo inflect`: a headword's forms, then the words derived from it.

    With no `rules`, each form has the verdicts of all the games' rulesets.
    """
    from service.judge.inflecting import inflect_headword  # a check does without the inflector

    judge, rulesets = open_judge(lang), []
    for name in [rules] if rules else STORED:
        rulesets.append(open_ruleset(judge, name, decide, lang))
    inflection = inflect_headword(judge, headword, rulesets, pos, gender, derived=derived)
    forms = []
    for each in inflection.forms(lang):
        fields = each.to_dict()
        fields["features"] = each.features  # as objects, which JSON cannot have
        forms.append(Form(**fields))
    return forms
