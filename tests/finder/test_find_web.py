import pytest

from tests.support.browser import fits_the_screen


def test_the_api_pages_through_the_words_that_the_command_finds(server, slovo):
    question = {"from": "kostel?", "sort": "points", "rules": "cas-plus"}
    words = slovo("find", *(f"--{name}={value}" for name, value in question.items())).out.split()
    answer = server.http.get("/api/find", params=question | {"limit": 3, "offset": 2}).json()
    assert (answer["ruleset"], answer["total"]) == ("cas-plus", len(words))
    assert [found["word"] for found in answer["words"]] == words[2:5]

    for bad, code in [
        ("", "find.no_question"),
        ("form=abc&length=3", "find.unknown_parameter"),
        ("pattern=*&limit=1001", "find.bad_number"),
        ("pattern=*&offset=10000", "find.bad_number"),
        ("pattern=*&rules=pyproject.toml", "web.unknown_rules"),
    ]:
        refused = server.http.get(f"/api/find?{bad}")
        assert (refused.status_code, refused.json()["error"]["code"]) == (400, code)

    page = server.http.get("/find", params={"pattern": '"><script>x</script>'})
    assert page.status_code == 400
    assert "<script>x" not in page.text


def test_the_api_and_the_page_choose_words(server):
    def words(**asked):
        return server.http.get("/api/find", params={"pattern": "*", "limit": 1000, **asked}).json()

    assert 0 < words(common=1)["total"] < words(common=0)["total"] < words(decide=1)["total"]
    chances = [found["probability"] for found in words(sort="probability")["words"]]
    assert chances == sorted(chances, reverse=True)

    likely = next(found["word"] for found in words(decide=1)["words"] if found["unsure"])
    asked = {"pattern": likely, "sort": "probability", "lang": "cs"}
    assert "jen na požádání" in server.http.get("/find", params=asked).text
    page = server.http.get("/find", params=asked | {"decide": 1}).text
    assert '<span class="badge unknown">spíše platí</span>' in page
    assert "1\u00a0z\u00a0" in page


def test_a_visitor_cannot_collect_words_without_end(server):
    everything = "/api/find?pattern=*&limit=1000&rules=scracker"
    given = 0
    while (answer := server.http.get(everything)).status_code == 200 and given < 60_000:
        given += len(answer.json()["words"])
    assert answer.status_code == 429
    assert 29_000 <= given < 60_000


@pytest.mark.browser
def test_a_player_finds_an_anagram_on_a_phone(server, open_page):
    from playwright.sync_api import expect

    page = open_page(server.url + "/find", language="cs")
    page.get_by_label("Vaše písmena").fill("eu?")
    page.get_by_role("button", name="ž", exact=True).click()
    page.get_by_label("Použít všechna").check()
    page.get_by_label("Ukázat nástavby").check()
    page.get_by_role("button", name="Hledat").click()
    expect(page.get_by_role("row").filter(has_text="ženu")).to_contain_text("hnát")
    expect(page.get_by_label("Použít všechna")).to_be_checked()
    assert fits_the_screen(page)
    page.get_by_role("link", name="ženu").click()
    expect(page.locator("main")).to_contain_text("hnát")


@pytest.mark.browser
def test_pages_of_results_work_without_javascript(server, open_page, slovo):
    from playwright.sync_api import expect

    page = open_page(server.url + "/find?pattern=*", javascript=False)
    page.get_by_role("link", name="Next", exact=True).click()
    expect(page.locator("tbody a").first).to_have_text(slovo("export").out.split()[100])
