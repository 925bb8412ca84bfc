"""`/api/rulesets`. docs/api.md is its contract."""

from typing import Any

from datasette import Response

from rules.words import DEFAULT, Ruleset
from service.web.access.rate import Rate
from service.web.http.parameters import refuse_unknown
from service.web.http.request import WebRequest, blocking, json_response
from service.web.http.routing import get

PARAMETERS = ("lang",)
_LISTINGS = Rate(120, 60)


async def list_rulesets(request: WebRequest) -> Response:
    refuse_unknown(request, PARAMETERS)
    _LISTINGS.spend(request)

    def answer() -> Response:
        rulesets = [_as_dict(request, *named) for named in request.state.rulesets().items()]
        edition = request.judge.edition.id
        return json_response({"edition": edition, "default": DEFAULT, "rulesets": rulesets})

    return await blocking(answer)


def _as_dict(request: WebRequest, name: str, ruleset: Ruleset) -> dict[str, Any]:
    language = request.language
    return {
        "name": name,
        "id": ruleset.id,
        "title": ruleset.title[language],
        "fingerprint": request.judge.decider(ruleset).fingerprint,
        "tiles": ruleset.tiles,
        "dictionaries": sorted(ruleset.dictionaries),
        "decide": ruleset.decide,
        "advice": ruleset.advice,
        "rules": [
            {
                "id": rule.id,
                "effect": rule.effect,
                "clause": rule.clause,
                "explanation": rule.explanation(language),
            }
            for rule in ruleset.rules
        ],
    }


ROUTES = [get("/api/rulesets", list_rulesets)]
