"""A headword's paradigm, laid out as in a grammar, with each form's verdict."""

from typing import NamedTuple, get_args

from datasette import Response

from lexicon.alphabet import normalise
from lexicon.describe import describe_features, term
from lexicon.features import Features, Gender, VerbForm
from lexicon.lexemes import Lexeme, Reading
from lexicon.support.fields import quoted
from lexicon.support.messages import Language
from service.judge import wording
from service.judge.definitions import worded_definitions
from service.web.http.errors import NotFoundError
from service.web.http.fields import asked_word
from service.web.http.request import WebRequest, blocking
from service.web.http.routing import get

Cells = dict[str, dict[str, None]]  # by number, the forms in their order


class Section(NamedTuple):
    """One degree or polarity of a paradigm: small tables by title, each of rows by title."""

    title: str
    tables: dict[str, dict[str, Cells]]
    forms: set[str]


def sections(lexeme: Lexeme, language: Language) -> list[Section]:
    laid: dict[str, Section] = {}
    for reading in sorted(lexeme.readings(), key=_school_order):
        titles = _place(reading.analysis.features)
        part, table, row = (describe_features(title, language) for title in titles)
        section = laid.setdefault(part, Section(part, {}, set()))
        cells = section.tables.setdefault(table, {}).setdefault(row, {})
        number = reading.analysis.features.number
        cells.setdefault("pl" if number == "du" else number, {})[reading.form] = None
        section.forms.add(reading.form)
    return list(laid.values())


def _place(features: Features) -> tuple[Features, Features, Features]:
    """The features that name a form's section, table and row. Its column is its number."""
    blank = Features(features.word_class)
    in_rows = "" if features.case else features.gender
    return (
        blank._replace(degree=features.degree, negated=features.negated),
        blank._replace(
            verb_form=features.verb_form,
            clipping=features.clipping,
            gender="" if in_rows else features.gender,
        ),
        blank._replace(case=features.case, person=features.person, gender=in_rows),
    )


def _school_order(reading: Reading) -> tuple[int, ...]:
    features = reading.analysis.features
    return (
        max(features.degree, 1),
        features.negated,
        bool(features.clipping),
        get_args(VerbForm).index(features.verb_form),
        get_args(Gender).index(features.gender),
        features.case,
        features.person,
    )


def _paradigms(request: WebRequest, headword: str, rules: str) -> dict[str, object]:
    plain, language = normalise(headword), request.language
    spellings = headword, plain, plain.title(), plain.upper()
    candidates = (request.judge.lexemes(spelling, [rules]) for spelling in spellings)
    lexemes = next(filter(None, candidates), None)
    if lexemes is None:
        raise NotFoundError("judge.no_headword", word=quoted(headword))
    own = [lexeme for lexeme in lexemes if lexeme.lemma == lexemes[0].lemma]
    forms = {reading.form for lexeme in own for reading in lexeme.readings()}
    shown = [own[0].lemma] if request.member else []
    return {
        "headword": own[0].lemma,
        "definitions": worded_definitions(request.home, shown, language),
        "paradigms": [
            {
                "lexeme": lexeme,
                "title": wording.headword(next(lexeme.readings()), language),
                "labels": [term("label", name, language) for name in sorted(lexeme.traits.labels)],
                "sections": sections(lexeme, language),
            }
            for lexeme in own
        ],
        "derived": list(dict.fromkeys(lexeme.lemma for lexeme in lexemes if lexeme not in own)),
        "answers": {each.form: each.verdict for each in request.judge.check_many(forms, rules)},
        "ruleset": request.judge.ruleset(rules),
    }


async def show(request: WebRequest) -> Response:
    headword = asked_word(request.query.get("word")).strip()
    rules = request.state.rules(request.query.get("rules") or request.remembered_rules)
    context = await blocking(_paradigms, request, headword, rules)
    return await request.render(
        "headword.html", 200, rules=rules, asked=request.query.get("form"), **context
    )


ROUTES = [get("/headword", show)]
