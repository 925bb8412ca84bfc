"""The API's routes about words, and their description."""

import json
from dataclasses import asdict

import slovo as public
from service.stores.sources.lists import ClosedLists
from service.web.access import allowance
from service.web.http.state import ServerState
from tests.support.clubs import club, rule

TYPES = {"string": str, "integer": int, "number": float, "boolean": bool, "array": list}
ASKED = {
    "/api/check": [
        *(f"word={word}" for word in ("nesu", "hradem", "blemcavost", "zena", "a-b", "blemc")),
        "word=nenesl&rules=cas&decide=true&lang=cs",
        "word=",
    ],
    "/api/find": ["from=hrade?&hooks=true", "length=4&sort=probability&decide=1&common=0", ""],
    "/api/inflect": ["headword=dělat&derived=true", "headword=blemcák", "headword=žena", "pos=x"],
    "/api/rulesets": ["", "lang=cs"],
}


def assert_fits(value, schema, schemas):
    """The part of JSON Schema that the description uses. A field that it lacks fails too."""
    if "$ref" in schema:
        schema = schemas[schema["$ref"].rpartition("/")[2]]
    assert type(value) is TYPES.get(schema["type"], dict), (value, schema)
    assert value in schema.get("enum", [value])
    if isinstance(value, list):
        for item in value:
            assert_fits(item, schema["items"], schemas)
    if isinstance(value, dict):
        assert set(schema.get("required", ())) <= set(value)
        for name, field in value.items():
            its_own = schema.get("additionalProperties") or schema["properties"][name]
            assert_fits(field, its_own, schemas)


def error_of(response):
    return response.status_code, response.json()["error"]["code"]


def test_real_answers_fit_the_description(visitor, home):
    rule(home, "kriskros", "blemc", "admit")
    document = visitor.get("/api/openapi.json").json()
    assert document["paths"].keys() == ASKED.keys()
    answers = [visitor.get(f"{path}?{query}") for path in ASKED for query in ASKED[path]]
    answers.append(visitor.post("/api/check", json={"words": ["nesu", "x"], "decide": True}))
    assert [answer.status_code for answer in answers].count(400) == 3
    for answer in answers:
        responses = document["paths"][answer.url.path][answer.request.method.lower()]["responses"]
        content = responses["200" if answer.is_success else "default"]["content"]
        schemas = document["components"]["schemas"]
        assert_fits(answer.json(), content["application/json"]["schema"], schemas)


def test_decide_is_honoured(visitor, slovo):
    printed = json.loads(slovo("check", "blemc", "--decide", "--json").out)
    assert printed["verdict"] == "invalid"
    for value in ("1", "true", "True"):
        assert visitor.get(f"/api/check?word=blemc&decide={value}").json() == printed
    assert visitor.get("/api/check?word=blemc&decide=false").json()["verdict"] == "unknown"
    for query, more in (("", {"decide": True}), ("?decide=1", {})):
        answer = visitor.post(f"/api/check{query}", json={"words": ["blemc"], **more})
        assert answer.json() == {"results": [printed]}
    unclear = visitor.post("/api/check", json={"words": [], "decide": "no"})
    assert error_of(unclear) == (400, "toolkit.bad_flag")
    for path in ("check?word=a", "find?length=2", "inflect?headword=hrad"):
        assert error_of(visitor.get(f"/api/{path}&decide=maybe")) == (400, "toolkit.bad_switch")


def test_an_unknown_parameter_is_refused_by_name(visitor):
    answers = [visitor.get(f"{path}?{ASKED[path][0]}&ruleset=cas") for path in ASKED]
    answers.append(visitor.post("/api/check?ruleset=cas", json={"words": []}))
    for answer in answers:
        assert error_of(answer) == (400, "find.unknown_parameter")
        assert '"ruleset"' in answer.json()["error"]["message"]


def test_inflect_gives_pythons_forms(visitor):
    answer = visitor.get("/api/inflect?headword=hradem&rules=cas").json()
    assert "a form of hrad" in answer["notes"][0]
    own = [asdict(form) | {"features": None} for form in public.inflect("hrad", "cas")]
    assert [form | {"features": None} for form in answer["forms"]] == own
    [form] = [form for form in answer["forms"] if form["form"] == "hradem"]
    assert form["features"] == [{"gender": "mi", "number": "sg", "case": 7}]
    assert error_of(visitor.get("/api/inflect")) == (400, "toolkit.no_headword")
    assert error_of(visitor.get("/api/inflect?headword=a&rules=../x")) == (400, "web.unknown_rules")


def test_inflect_is_counted_and_closed_as_the_finder_is(visitor, member, home, monkeypatch):
    def statuses():
        return [each.get("/api/inflect?headword=hrad").status_code for each in (visitor, member)]

    monkeypatch.setattr(allowance, "DAILY_WORDS", 1)
    ClosedLists(home).add("Blex", "cas", range(4, 6), ["hrad", "hrady"])
    assert statuses() == [429, 200]
    monkeypatch.setattr(ServerState, "why_lists_are_closed", lambda _: "web.lists_reserved")
    assert statuses() == [403, 200]


def test_another_games_list_is_counted_under_decide(visitor, home, monkeypatch):
    monkeypatch.setattr(allowance, "DAILY_WORDS", 0)
    ClosedLists(home).add("Blex", "cas", range(4, 5), ["hrad"])
    assert visitor.get("/api/find?pattern=hrad&decide=1").status_code == 429


def test_rulesets_are_those_that_a_check_takes(visitor, home):
    club(home, "klub", 'extends = "cas"\nid = "liga"\n')
    club(home, "broken", "extends = ")
    listed = visitor.get("/api/rulesets").json()["rulesets"]
    assert (listed[-1]["name"], listed[-1]["id"], len(listed)) == ("klub", "liga", 6)
    for each in listed:
        verdict = visitor.get("/api/check", params={"word": "hradem", "rules": each["name"]}).json()
        assert (verdict["ruleset"], verdict["fingerprint"]) == (each["id"], each["fingerprint"])
        assert verdict["rule"] in [rule["id"] for rule in each["rules"]]
