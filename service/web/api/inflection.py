"""`/api/inflect`. docs/api.md is its contract."""

from datasette import Response

from lexicon.support.errors import SlovoError
from rules.words import STORED, Decider
from service.judge.inflecting import InflectedForm, Inflection, inflect_headword
from service.web.access.rate import Rate
from service.web.access.word_lists import require_word_lists, spend_allowance
from service.web.http.fields import asked_word
from service.web.http.parameters import asked_ruleset, is_on, refuse_unknown
from service.web.http.pools import BATCHES
from service.web.http.request import WebRequest, json_response
from service.web.http.routing import get

PARAMETERS = ("headword", "pos", "gender", "derived", "rules", "decide", "lang")
_HEADWORDS = Rate(120, 60)


async def inflect(request: WebRequest) -> Response:
    require_word_lists(request)
    refuse_unknown(request, PARAMETERS)
    asked, language = request.query, request.language
    if not asked.get("headword", "").strip():
        raise SlovoError("toolkit.no_headword")
    headword = asked_word(asked["headword"])
    derived, decide = is_on(asked, "derived"), is_on(asked, "decide")
    names = [asked["rules"]] if asked.get("rules") else STORED
    _HEADWORDS.spend(request)

    def answer() -> tuple[list[Decider], Inflection, list[InflectedForm]]:
        judge = request.judge
        rulesets = [asked_ruleset(request, name, decide=decide) for name in names]
        pos, gender = asked.get("pos", ""), asked.get("gender", "")
        found = inflect_headword(judge, headword, rulesets, pos, gender, derived=derived)
        return [*map(judge.decider, rulesets)], found, found.forms(language)

    deciders, inflection, forms = await BATCHES.run(answer)
    for decider in () if inflection.supposed else deciders:
        await spend_allowance(request, decider, (each.form.lower() for each in forms))
    return json_response(
        {
            "edition": deciders[0].edition,
            "notes": [note.text(language) for note in inflection.notes],
            "forms": [each.to_dict() for each in forms],
        }
    )


ROUTES = [get("/api/inflect", inflect)]
