"""`/api/openapi.json`. Each route's own list of parameters says which it is described with."""

from collections.abc import Iterable
from functools import cache
from importlib.metadata import version
from typing import get_args

from datasette import Response

from lexicon.features import WordClass
from lexicon.support.messages import LANGUAGES
from service.finder.query import Order
from service.judge.inflecting import GENDERS
from service.web.api import inflection, rulesets
from service.web.api.schemas import (
    FLAG,
    SCHEMAS,
    TEXT,
    WHOLE,
    Schema,
    list_of,
    named,
    one_of,
    record,
)
from service.web.finder import page as finding
from service.web.http.fields import MAX_WORD
from service.web.http.request import WebRequest, json_response
from service.web.http.routing import get
from service.web.judge import api as checking

_WORD = TEXT | {"minLength": 1, "maxLength": MAX_WORD}
_REQUIRED = ("word", "headword")
_PARAMETERS: dict[str, tuple[Schema, str]] = {
    "word": (_WORD, "Case does not matter; diacritics do."),
    "headword": (_WORD, "One that no source has is inflected like words that end alike."),
    "rules": (TEXT, "A name from /api/rulesets. By default kriskros, or to inflect, each game's."),
    "decide": (FLAG, "Never answer unknown: take the recommendation as the verdict."),
    "lang": (one_of(LANGUAGES), "The language of the texts. By default, Accept-Language."),
    "pos": (one_of(get_args(WordClass)), "The word class."),
    "gender": (one_of(GENDERS), "A noun's gender."),
    "derived": (FLAG, "Inflect the derived words too, instead of only naming them."),
    "anagram": (TEXT, "Words of all these tiles. ? is a blank; with *, of other tiles too."),
    "from": (TEXT, "Words of some of these tiles. ? is a blank."),
    "pattern": (TEXT, "Words of this shape. ? is any one tile, and * any run of tiles."),
    "length": (TEXT, "Words of so many tiles, such as 5 or 2-5."),
    "front_hook": (TEXT, "Words that take one of these tiles in front."),
    "back_hook": (TEXT, "Words that take one of these tiles at the end."),
    "common": (FLAG, "Only words in common use."),
    "sort": (one_of(get_args(Order)), "Czech order, or the greatest first."),
    "hooks": (FLAG, "Add each word's hooks."),
    "limit": (
        WHOLE | {"minimum": 1, "maximum": finding.MOST_WORDS, "default": finding.PAGE},
        "At most so many words.",
    ),
    "offset": (WHOLE | {"minimum": 0, "maximum": finding.MOST_PAGED - 1}, "Skip so many words."),
}


async def describe(request: WebRequest) -> Response:
    return json_response(_document())


@cache
def _document() -> Schema:
    words = list_of(_WORD) | {"maxItems": checking.MAX_BATCH}
    body = record({"words": words}, rules=TEXT, decide=FLAG) | {"additionalProperties": False}
    one = _operation("check", "Judge a word", checking.PARAMETERS, "Verdict")
    batch = _operation("checkMany", "Judge words, in order", checking.BATCH_PARAMETERS, "Verdicts")
    batch["requestBody"] = {"required": True, "content": _as_json(body)}
    find = _operation("find", "Find valid words", finding.PARAMETERS, "Search")
    inflect = _operation("inflect", "Inflect a headword", inflection.PARAMETERS, "Inflection")
    listing = _operation("rulesets", "List the rulesets", rulesets.PARAMETERS, "Rulesets")
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "slovo",
            "version": version("slovo"),
            "description": "Czech words for games. Fields may be added. Rely on ids, not texts.",
        },
        "paths": {
            "/api/check": {"get": one, "post": batch},
            "/api/find": {"get": find},
            "/api/inflect": {"get": inflect},
            "/api/rulesets": {"get": listing},
        },
        "components": {"schemas": SCHEMAS},
    }


def _operation(name: str, summary: str, parameters: Iterable[str], answer: str) -> Schema:
    refusal = "400: a bad or unknown parameter. 403: closed to visitors. 413, 429: over a limit."
    return {
        "operationId": name,
        "summary": summary,
        "parameters": [_parameter(each) for each in parameters],
        "responses": {
            "200": {"description": "The answer.", "content": _as_json(named(answer))},
            "default": {"description": refusal, "content": _as_json(named("Error"))},
        },
    }


def _parameter(name: str) -> Schema:
    schema, about = _PARAMETERS[name]
    required = name in _REQUIRED
    return {
        "name": name,
        "in": "query",
        "required": required,
        "description": about,
        "schema": schema,
    }


def _as_json(schema: Schema) -> Schema:
    return {"application/json": {"schema": schema}}


ROUTES = [get("/api/openapi.json", describe)]
