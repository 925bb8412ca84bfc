"""Datasette's own pages, at /db."""

import csv
import io
import json
from collections import Counter
from urllib.parse import parse_qsl, urlsplit

import lxml.html
import pytest

from lexicon.alphabet import sort_key, split_ch
from service.judge import Judge
from service.stores.sources.dictionaries_runs import ChangedVerdict, Runs
from service.web.browser.saved_queries import SAVED_QUERIES
from service.web.browser.tables import TABLES
from tests.support.browser import fits_the_screen
from tests.support.clubs import club
from tests.support.pages import PASSWORD, InProcess, text_of
from tests.web.test_tables import decide_things, rule


@pytest.fixture
def patient(monkeypatch):
    """A thousand readings are judged for one page, and these tests are not about speed."""
    monkeypatch.setattr("service.web.server.app.TIME_LIMIT_MS", 20_000)


def report_a_run(home):
    runs, entry = Runs(home), ("teta", "http://127.0.0.1/teta")
    change = ChangedVerdict("tetin", "kriskros", "unknown", "valid", "possessive", "tetin", *entry)
    runs.report(runs.add("ssjc", "Jana", "", None).id, [change])


def page(client, table, **params):
    response = client.get(f"/db/{table}.json", params={"_shape": "objects", **params})
    assert response.status_code == 200, response.text
    return response.json()


def rows(client, table, **params):
    found = page(client, table, **{"_size": "max", **params})
    more = rows(client, table, **params | {"_next": found["next"]}) if found["next"] else []
    return found["rows"] + more


@pytest.mark.slow
def test_readings_are_the_judges_with_their_verdicts_and_clauses(member, home):
    rule(home, "cas", "hnát", "ban", scope="headword")
    found, judge = rows(member, "readings", form__in="ženu,hradem,pes,afrika,dělá"), Judge(home)
    for name in ("kriskros", "cas"):
        shown = [(r["form"], r["headword"], r[name], r[f"{name}_rule"]) for r in found]
        assert sorted(shown) == sorted(
            (reading.form, reading.lemma, outcome.verdict, outcome.rule)
            for form in {row["form"] for row in found}
            for reading, outcome in judge.check(form, name).judged()
        )
    [hradem] = rows(member, "readings", form="hradem")
    assert (hradem["grammatical_case"], hradem["number"], hradem["length"]) == (7, "sg", 6)
    assert ("hnát", "ruling") in {(row["headword"], row["cas_rule"]) for row in found}
    by_headword = rows(member, "readings", headword="žena")
    assert by_headword == rows(member, "readings", _where="+headword = 'žena'")
    assert by_headword == rows(member, "readings", headword="žena", _size=3)


def test_a_reading_has_the_verdict_on_its_form_beside_its_own(member, home):
    rule(home, "kriskros", "hradem", "admit")
    rule(home, "kriskros", "nesu", "ban")
    found = rows(member, "readings", form__in="ženu,hradem,nesu,hradu")
    assert {(row["form"], row["kriskros_form"]) for row in found} == {
        *(("ženu", "valid"), ("hradem", "valid"), ("nesu", "invalid"), ("hradu", "invalid"))
    }
    refused = rows(member, "readings", length=4, word_class="verb", kriskros_form="invalid")
    assert {"nesu", "ženu"} & {row["form"] for row in refused} == {"nesu"}
    shown = member.text("/db/readings", form="ženu", lang="cs")
    assert all(f"Kris Kros: {part}" in shown for part in ("slovo jako celek", "jen tento výklad"))


@pytest.mark.slow
def test_each_code_in_a_table_is_in_its_columns_menu(member, home):
    decide_things(home)
    member.submit("/", word="hradem xyzzy")
    menus = {}
    for table in TABLES:
        shown = member.page(f"/db/{table}", _size=1, lang="cs")
        menus[table] = json.loads(shown.get_element_by_id("menus").text)
        for row in page(member, table)["rows"]:
            for column, (choices, _) in menus[table].items():
                codes = str(row[column]).split(", ") if row[column] else []
                assert set(codes) <= set(dict(choices)), (table, column)
    assert ["verb", "sloveso"] in menus["readings"]["word_class"][0]
    assert {"kriskros_form", "cas_rule", "labels", "grammatical_case"} < set(menus["readings"])


@pytest.mark.browser
def test_a_filter_is_chosen_from_a_menu(site, jana, open_page):
    tab = open_page(f"{site.url}/-/login?next=/db/headwords")
    tab.fill("[name=username]", "Jana")
    tab.fill("[name=password]", PASSWORD)
    tab.press("[name=password]", "Enter")
    tab.select_option("[name=_filter_column]", "word_class")
    tab.select_option("[name=_filter_value]", label="verb")
    tab.click(".conditions button")
    assert tab.input_value("select[name=_filter_value_1]") == "verb"
    assert set(tab.locator("td.col-word_class").all_inner_texts()) == {"verb"}
    assert fits_the_screen(tab)
    tab.select_option("[name=_filter_column_1]", "headword")
    assert tab.input_value("input[name=_filter_value_1]") == ""


@pytest.mark.parametrize("column", ["form", "headword"])
@pytest.mark.slow
def test_readings_sort_in_czech_order_on_every_page_and_for_excel(member, column):
    asked = {"form__in": "čaj,chata,hrad,ženu,pes,dělá,řeka,afrika", "_size": 2}
    words = sorted((row[column] for row in rows(member, "readings", **asked)), key=sort_key)
    assert words != sorted(words)
    for way, expected in ("_sort", words), ("_sort_desc", words[::-1]):
        assert [r[column] for r in rows(member, "readings", **asked, **{way: column})] == expected
    shown = member.page("/db/readings", **asked, _sort=column)
    [link] = shown.xpath("//a[contains(@href, 'sql.csv')][not(@download)]/@href")
    table = csv.DictReader(io.StringIO(member.get(link).text.lstrip("\ufeff")), delimiter=";")
    assert [row[column] for row in table] == words


@pytest.mark.slow
def test_a_download_outlasts_the_time_limit_and_names_its_own(toy, jana, monkeypatch):
    monkeypatch.setattr("service.web.server.app.TIME_LIMIT_MS", 30)
    numbers = "with recursive n(i) as (select 1 union all select i + 1 from n) select i from n"
    with InProcess(toy) as site:
        member = site.client()
        member.submit("/-/login", username="Jana", password=PASSWORD)

        def download(sql):
            return member.get("/committee/sql.csv", params={"sql": sql})

        lines = download(f"{numbers} where i % 20 = 0 limit 47000").text.splitlines()
        assert (len(lines), lines[-1]) == (47_001, "940000")
        monkeypatch.setattr("service.web.browser.sql_export.MAX_ROWS", 100)
        assert "at most 100 rows" in download(numbers).text
        monkeypatch.setattr("service.web.browser.database._DOWNLOAD_SECONDS", 0)
        stopped = download(f"{numbers} where i = 0")
        assert (stopped.status_code, "took too long" in stopped.text) == (400, True)


def test_a_word_that_a_ruling_has_settled_no_longer_awaits_one(member, home):
    for rules in ("kriskros", "liga"):
        club(home, "liga", 'extends = "kriskros"\ninherit = true')
        member.submit("/", word="vlogy blemc xyzzy", rules=rules)
    rule(home, "kriskros", "vlog", "admit", scope="headword", word_class="noun", gender="mi")
    rule(home, "kriskros", "blemc", "ban")
    assert [row["word"] for row in page(member, "unknown_without_ruling")["rows"]] == ["xyzzy"] * 2


def test_a_committee_asks_which_neuter_plurals_rest_on_one_source(member):
    asked = {"word_class": "noun", "gender": "n", "number": "pl", "length": 5}
    plurals = rows(member, "readings", **asked)
    count = plurals[0]["sources"].count(",") + 1
    assert "města" in {row["form"] for row in plurals}
    assert plurals[0] in rows(member, "readings", **asked, source_count=count)
    lonely = {row["form"] for row in plurals if "," not in row["sources"]}
    saved = page(member, "plurals_on_one_source", length=5, gender="n")["rows"]
    assert [*dict.fromkeys(row["form"] for row in saved)] == sorted(lonely, key=sort_key)


@pytest.mark.slow
def test_filters_facets_and_counts_agree_with_the_rows(patient, member, home):
    decide_things(home)
    report_a_run(home)
    member.submit("/", word="hradem xyzzy")
    for table, spec in TABLES.items():
        everything = rows(member, table, **({"_search": "h"} if table == "readings" else {}))
        for column in spec.facets.split()[:2]:
            asked = {"_search": "h"} if table == "readings" else {}
            facet = page(member, table, _facet=column, **asked)["facet_results"][column]["results"]
            counted = Counter(row[column] for row in everything)
            assert {one["value"]: one["count"] for one in facet} == counted, (table, column)
            value = facet[0]["value"]
            chosen = page(member, table, **asked, **{column: value})
            assert chosen["filtered_table_rows_count"] == counted[value], (table, column)
    forms = rows(member, "forms")
    listed = page(member, "forms", cas_rule__exact="closed-list", cas="valid")
    assert listed["rows"] == [
        f for f in forms if (f["cas"], f["cas_rule"]) == ("valid", "closed-list")
    ]
    assert listed["filtered_table_rows_count"] == len(listed["rows"]) > 5
    assert rows(member, "forms", form="ťap") == [f for f in forms if f["form"] == "ťap"] != []
    assert rows(member, "forms", length__lte=3) == [f for f in forms if f["length"] <= 3]
    short = [f["form"] for f in forms if len(split_ch(f["form"])) <= 3]
    assert [row["form"] for row in rows(member, "short_words")] == short


@pytest.mark.slow
def test_sorting_is_czech_and_its_pages_skip_nothing(patient, member, home):
    decide_things(home)
    for table, column in (("forms", "form"), ("disagreements", "word"), ("short_words", "form")):
        asked = {"_size": 7} | ({"length": 3} if table == "forms" else {})
        up = [row[column] for row in rows(member, table, _sort=column, **asked)]
        down = [row[column] for row in rows(member, table, _sort_desc=column, **asked)]
        assert up == sorted(up, key=sort_key) == down[::-1] != []
    by_length = rows(member, "forms", _sort_desc="length", _search="c", _size=5)
    assert by_length == sorted(rows(member, "forms", _search="c"), key=lambda row: -row["length"])


@pytest.mark.slow
def test_every_kind_of_link_leads_somewhere(patient, member, home):
    decide_things(home)
    report_a_run(home)
    member.submit("/", word="hradem xyzzy", tournament="1")
    member.get("/language/cs")
    waiting, seen = ["/db"], set()
    while waiting:
        url = urlsplit(path := waiting.pop())
        parts, names = url.path.split("/"), [name for name, _ in parse_qsl(url.query)]
        kind = "".join(parts[2:3]), len(parts), *names[-1:]
        if kind in seen or len(names) > 3 or not url.path.startswith(("/db", "/committee/sql")):
            continue
        seen.add(kind)
        if url.path.endswith((".csv", ".json")):
            assert member.get(path).status_code == 200, path
        else:
            found = member.page(path)
            assert found.xpath("//header//a[@href='/committee']"), path
            waiting += reversed(found.xpath("//main//a/@href"))
    assert {kind[0] for kind in seen if kind[1] == 4} == set(TABLES)  # their rows' pages
    assert {kind[0] for kind in seen} > set(SAVED_QUERIES)


def test_a_row_leads_to_the_rows_that_point_to_it(member):
    [headword] = rows(member, "headwords", headword="hrad")
    [link] = member.page(f"/db/headwords/{headword['id']}").xpath("//a[contains(., 'Readings')]")
    readings = rows(member, "readings", **dict(parse_qsl(urlsplit(link.get("href")).query)))
    assert link.text == f"Readings ({len(readings)})"
    assert {row["headword"] for row in readings} == {"hrad"}


@pytest.mark.slow
def test_csv_is_whole_and_runs_no_formula(member, home):
    def exported(path):
        return list(csv.DictReader(io.StringIO(member.get(path).text)))

    rule(home, "cas", "pes", "ban", '=1+1;=2, "říká se"')
    [ruling] = exported("/db/rulings.csv")
    assert ruling["reason"] == "'=1+1;'=2, \"říká se\""
    assert exported("/db.csv?sql=select+-1+as+n,+'@x'+as+t") == [{"n": "-1", "t": "'@x"}]
    whole = exported("/db/forms.csv?_stream=on&_size=max")
    assert [row["form"] for row in whole] == [row["form"] for row in rows(member, "forms")]


@pytest.mark.slow
def test_mistakes_are_named_and_a_members_sql_is_handed_back(member):
    for query in ("_sort=x", "x=1", "_facet=x", "_next=a,b,c&_size=x", "_where=(", "_through=1"):
        for end in ("", ".json", ".csv"):
            assert member.get(f"/db/rulings{end}?{query}").status_code == 400, (query, end)
    for path in ("/db/nothing", "/db/nothing/1", "/db/rulings/9", "/db/ruled", "/db/ruled/1"):
        assert member.get(path).status_code == 404, path
    endless = "with recursive n(i) as (select 1 union all select i + 1 from n) select max(i) from n"
    for sql, cause in ((endless, "took too long"), ("select x", "no such column"), ("x", "SELECT")):
        answer = member.get("/db", params={"sql": sql})
        assert answer.status_code == 400
        shown = lxml.html.fromstring(answer.text)
        assert cause in text_of(shown.find(".//*[@role='alert']"))
        assert shown.findtext(".//textarea") == sql
    assert "Nic tu není" in member.text("/db", sql="select 1 where 0", lang="cs")
    assert "Nic tu není" in member.text("/db/rulings", lang="cs")
