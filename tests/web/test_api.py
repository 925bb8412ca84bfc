import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.build import build
from service.web.http.language import preferred
from service.web.judge.api import MAX_BATCH
from tests.support.automaton import automaton, stored
from tests.support.manifests import hashes


def code(response):
    assert response.headers["content-type"].startswith("application/json")
    assert response.json()["error"]["message"]
    return response.status_code, response.json()["error"]["code"]


def test_a_check_answers_with_the_commands_object(visitor, slovo):
    for word in ("NESU", "hradem", "blemcavost", "zena", "a-b"):
        printed = json.loads(slovo("check", word, "--json", "--rules", "cas").out)
        assert visitor.get("/api/check", params={"word": word, "rules": "cas"}).json() == printed


def test_a_batch_keeps_its_order_and_gives_the_same_objects(visitor):
    words = ["hradem", "xyz", "nesu", "hradem"]
    results = visitor.post("/api/check", json={"words": words, "rules": "cas-plus"}).json()
    singly = [visitor.get(f"/api/check?rules=cas-plus&word={word}").json() for word in words]
    assert results == {"results": singly}
    assert [each["verdict"] for each in singly] == ["valid", "unknown", "valid", "valid"]


def test_checks_sent_together_each_get_their_own_answer(visitor):
    words = ["nesu", "", "hradem", "xyz"] * 15
    with ThreadPoolExecutor(20) as pool:
        answers = pool.map(lambda word: visitor.get("/api/check", params={"word": word}), words)
    assert [answer.json().get("word", "") for answer in answers] == words


def test_bad_requests_get_json_errors(visitor):
    for query, expected in {
        "": "web.no_word",
        "word=+": "web.no_word",
        "word=" + "a" * 101: "web.long_word",
        "word=k%F9%F2": "web.not_utf8",
        "word=nesu&rules=chess": "web.unknown_rules",
    }.items():
        assert code(visitor.get(f"/api/check?{query}")) == (400, expected)
    for body, expected in {
        b"{": "web.bad_json",
        b"\xff\xfe\xfd": "web.bad_json",
        b'{"words": ["\\ud800"]}': "web.bad_json",
        b"[" * 100_000: "web.bad_json",
        b"[]": "web.not_object",
        b'{"words": "nesu"}': "web.no_words",
        b'{"word": ["nesu"]}': "web.unknown_field",
        b'{"words": ["nesu", 5]}': "web.bad_item",
        b'{"words": [], "rules": {}}': "web.unknown_rules",
    }.items():
        assert code(visitor.post("/api/check", content=body)) == (400, expected)
    assert code(visitor.put("/api/check")) == (405, "web.bad_method")
    assert code(visitor.get("/api/nothing")) == (404, "web.not_found")


def test_the_stated_limits_hold(visitor):
    full = visitor.post("/api/check", json={"words": ["nesu"] * MAX_BATCH})
    assert len(full.json()["results"]) == MAX_BATCH
    over = visitor.post("/api/check", json={"words": ["nesu"] * (MAX_BATCH + 1)})
    assert code(over) == (413, "web.many_words")
    assert code(visitor.post("/api/check", content=b" " * 1_000_001)) == (413, "web.too_large")


def test_rules_name_a_clubs_file_in_the_home_and_never_a_path(visitor, home, tmp_path):
    content = 'extends = "kriskros"\ndrop = ["interjection"]\n'
    (home / "rulesets").mkdir()
    (home / "rulesets" / "klub.toml").write_text(content, "utf-8")
    (home / "rulesets" / "broken.toml").write_text("extends = ", "utf-8")
    (home / "outside.toml").write_text(content, "utf-8")
    assert (visitor.verdict("ach"), visitor.verdict("ach", "klub")) == ("invalid", "valid")
    for name in (str(home / "outside.toml"), "../outside", "klub.toml"):
        refused = visitor.get("/api/check", params={"word": "ach", "rules": name})
        assert code(refused) == (400, "web.unknown_rules")
    offered = visitor.page("/").xpath("//select[@name='rules']/option/@value")
    assert offered == ["kriskros", "cas", "cas-plus", "scracker", "kriskros-school", "klub"]


def test_the_language_follows_the_request(visitor):
    def explanation(query="", **headers):
        return visitor.get(f"/api/check?word=km{query}", headers=headers).json()["explanation"]

    czech = explanation("&lang=cs")
    assert czech != explanation()
    assert czech == explanation(**{"accept-language": "cs-CZ,en;q=0.5"})
    visitor.get("/language/cs")
    assert czech == explanation(**{"accept-language": "en"})


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("en-GB,en;q=0.9,cs;q=0.8", "en"),
        ("en;q=0.2, sk-SK", "cs"),
        ("de,cs;q=0.5", "cs"),
        ("de,cs;q=0", "en"),
        ("", "cs"),
        (";;q=x,*", "cs"),
    ],
)
def test_accept_language(header, language):
    assert preferred(header, "cs") == language


@given(st.text("csenk-;q=.,01 *") | st.text())
def test_any_accept_language_gives_a_language(header):
    assert preferred(header, "cs") in ("cs", "en")


@pytest.mark.slow
def test_the_api_and_the_tables_follow_a_rebuild(member, home, tmp_path):
    (tmp_path / "majka.w-lt").write_bytes(automaton([stored("kuk", "kuk", "k1gInSc1")]))
    files = {"majka.w-lt": tmp_path / "majka.w-lt"}
    manifest = tmp_path / "sources.toml"
    manifest.write_text(
        f'[majka]\nsha256 = {hashes(files)}\n[[majka.place]]\nfolder = "."\n', "utf-8"
    )
    assert member.verdict("kuk") == "unknown"
    assert member.rows("forms", _search="kuk") == []
    edition = build(home, lambda message: None, manifest=manifest)
    answer = member.get("/api/check?word=kuk").json()
    assert (answer["verdict"], answer["edition"]) == ("valid", edition)
    assert member.rows("forms", _search="kuk")[0]["kriskros"] == "valid"
