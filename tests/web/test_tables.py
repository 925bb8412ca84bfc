"""The committee's browser says what the judge says."""

import csv
import io
import random
from urllib.parse import parse_qsl, urlsplit

import httpx
import pytest

from lexicon.alphabet import sort_key
from lexicon.support.errors import SlovoError
from rules.words import STORED
from service.committee.tables.columns import column_names
from service.judge import Judge
from service.stores.committee.rulings import Rulings, draft
from service.stores.sources.lists import ClosedLists
from service.web.browser.querying import table_page
from service.web.browser.tables import TABLES
from tests.support.clubs import club
from tests.support.lists import import_blex
from tests.support.pages import InProcess, text_of

LISTED = ["pes", "psa", "les", "řek", "ťap", "čáp", "cáp", "cap"]


def rule(home, ruleset, word, decision, reason="test", **more):
    return Rulings(home).add(draft(ruleset, word, decision, reason=reason, member="Jana", **more))


def decide_things(home):
    rule(home, "kriskros", "hradem", "admit")
    rule(home, "kriskros", "pes", "ban", scope="headword")
    rule(home, "cas-plus", "chlup", "admit", scope="headword", gender="mi")
    rule(home, "cas", "les", "ban")
    return ClosedLists(home).add("Blex", "cas", range(2, 4), LISTED)


def forms(client, **params):
    return [row["form"] for row in client.rows("forms", _size="max", **params)]


def assert_agrees_with_the_judge(member, home, names=STORED):
    rows, judge = member.rows("forms", _size="max"), Judge(home)
    words = [row["form"] for row in rows]
    assert words == sorted(set(words), key=sort_key)
    assert member.get("/committee/forms.json").json()["count"] == len(rows)
    for name, column in column_names(names).items():
        shown = [(row[column], row[f"{column}_rule"], row[f"{column}_basis"]) for row in rows]
        assert shown == [verdict.outcome[1:4] for verdict in judge.check_many(words, name)]
        assert forms(member, _rules=name, _verdict="valid") == list(judge.valid_words(name))
    return words


@pytest.mark.slow
def test_forms_follow_what_a_list_says_of_headwords(member, home):
    club(home, "klub", 'extends = "cas-plus"\ninherit = true\ndecide = true')
    names = (*STORED, "klub")
    before = assert_agrees_with_the_judge(member, home, names)
    closed = import_blex(home)
    assert "župou" in assert_agrees_with_the_judge(member, home, names)
    ClosedLists(home).remove(closed.id)
    assert assert_agrees_with_the_judge(member, home, names) == before


@pytest.mark.slow
def test_forms_follow_rulings_and_lists_as_they_come_and_go(member, home):
    before = assert_agrees_with_the_judge(member, home)
    closed = decide_things(home)
    assert {"chlupem", "řek"} < set(assert_agrees_with_the_judge(member, home)) - set(before)
    rule(home, "scracker", "chlupy", "ban")
    rule(home, "scracker", "chlupáč", "admit")
    assert_agrees_with_the_judge(member, home)
    for ruling in Rulings(home).history():
        Rulings(home).revoke(ruling.id, member="Jana")
    assert_agrees_with_the_judge(member, home)
    ClosedLists(home).remove(closed.id)
    assert assert_agrees_with_the_judge(member, home) == before


@pytest.mark.slow
def test_small_pages_skip_and_repeat_nothing(member, home):
    decide_things(home)
    paged = [row["form"] for row in member.rows("forms", _search="ch", _size=3)]
    assert paged == [word for word in forms(member) if word.startswith("ch")]


@pytest.mark.slow
def test_search_knows_czech(member):
    everything = forms(member)
    assert "byt" in forms(member, _search="BYT")
    assert "být" not in forms(member, _search="byt")
    assert forms(member, _search="b?t") == ["byt", "být"]
    assert forms(member, _search="*ŮŽE") == ["růže"]
    assert forms(member, _search="[a-z]") == forms(member, _search="%") == []
    chance = random.Random(6)
    for prefix in ["c", "hradec", "ž", *(w[: chance.randint(1, 6)] for w in everything[::97])]:
        assert forms(member, _search=prefix) == [w for w in everything if w.startswith(prefix)]
    assert [row["headword"] for row in member.rows("headwords", _search="afrik?")] == ["Afrika"]
    assert member.rows("headwords", _search="ŽEN")[0]["headword"] == "žena"


def test_small_tables_sort_in_czech_order(member, home):
    ordered = ["cena", "čaj", "dům", "hrad", "chata", "řeka", "zub"]
    for word in sorted(ordered):
        rule(home, "cas", word, "ban")
        member.submit("/", word=word)
    for table in ("rulings", "challenged_words"):
        assert [row["word"] for row in member.rows(table, _sort="word")] == ordered


@pytest.mark.slow
def test_a_clause_leads_to_the_forms_that_it_excludes(member, home):
    decide_things(home)
    page = member.page("/committee/rules", ruleset="kriskros")
    links = {link.get("href"): int(link.text.replace(",", "")) for link in page.xpath("//td/a")}
    found = {path: forms(member, **dict(parse_qsl(urlsplit(path).query))) for path in links}
    assert {path: len(words) for path, words in found.items()} == links
    oblique = found["/committee/forms?_rules=kriskros&_clause=oblique-case&_verdict=invalid"]
    assert "hradu" in oblique
    assert "hradem" not in oblique


def test_where_two_rulesets_differ(member, home):
    decide_things(home)
    judge, words = Judge(home), forms(member)
    pairs = zip(judge.check_many(words, "kriskros"), judge.check_many(words, "cas"), strict=True)
    expected = [one.form for one, other in pairs if one.verdict != other.verdict]
    assert forms(member, _rules="kriskros", _versus="cas") == expected
    assert {"hradem", "řek", "watt"} < set(expected)


def test_where_we_disagree_with_a_list(member, home):
    decide_things(home)
    found = {row["word"]: row["disagreement"] for row in member.rows("disagreements")}
    assert list(found) == sorted(found, key=sort_key)
    assert found["byt"] == "we-say-valid"
    assert found["psa"] == found["les"] == "we-say-invalid"
    assert found["ťap"] == "we-say-unknown"
    assert found.keys().isdisjoint({"pes", "psu", "hrad"})
    rule(home, "cas", "ťap", "admit")
    assert member.rows("disagreements", _search="ťap") == []


def test_the_most_challenged_and_the_unknown_words(visitor, home):
    for words in ("xyzzy nesu", "nesu", "NESU hradem", "xyzzy"):
        visitor.submit("/", word=words)
    counted = [(row["word"], row["challenges"]) for row in visitor.rows("challenged_words")]
    assert counted == [("nesu", 3), ("xyzzy", 2), ("hradem", 1)]
    ruling = rule(home, "kriskros", "xyzzy", "ban")
    unknown = [(row["word"], row["ruling"]) for row in visitor.rows("unknown_words")]
    assert unknown == [("xyzzy", ruling.id)]
    assert visitor.rows("challenges")[0]["word"] == "xyzzy"


def test_why_shows_each_ruleset_each_reading_and_the_rulings(visitor, home):
    rule(home, "cas", "hnát", "ban", "Kvůli zkoušce.", scope="headword")
    page = visitor.page("/committee/why", word="ŽENU")
    assert page.xpath("//h2/span/text()") == ["valid", "not valid", "valid", "valid", "valid"]
    for part in ("hnát (verb)", "žena (noun, feminine): accusative", "Kvůli zkoušce."):
        assert part in text_of(page)


def test_short_words_are_counted_in_the_games_tiles(visitor, home):
    rule(home, "kriskros", "chór", "admit")
    rule(home, "cas", "chór", "admit")

    def sheet(rules):
        page = visitor.page("/committee/short-words", rules=rules)
        return [" ".join(part.xpath(".//dd/text()")).split() for part in page.xpath("//section")]

    assert "chór" in sheet("kriskros")[1]
    assert sheet("cas") == [list(Judge(home).valid_words("cas", range(n, n + 1))) for n in (2, 3)]


@pytest.mark.slow
def test_csv_is_whole_opens_in_a_czech_excel_and_runs_no_formula(member, home):
    def exported(path):
        content = member.get(path).content.decode()
        assert content.startswith("\ufeff")
        return list(csv.DictReader(io.StringIO(content[1:]), delimiter=";"))

    rule(home, "cas", "pes", "ban", "=1+1; říká se")
    member.submit("/", word="@SUM(1)")
    (ruling,) = exported("/committee/rulings.csv?lang=cs")
    assert (ruling["Rozhodnutí"], ruling["Důvod"]) == ("zakázáno", "'=1+1; říká se")
    assert exported("/committee/challenges.csv")[0]["Word"] == "'@sum(1)"
    assert exported("/committee/sql.csv?sql=select+:a+as+x&a==2") == [{"x": "'=2"}]
    words = [row["Form"] for row in exported("/committee/forms.csv")]
    assert len(words) > 1000
    assert words == forms(member)


def test_an_export_that_fails_halfway_does_not_pass_for_the_whole(member, monkeypatch):
    async def first_page_only(visit, table, given):
        if given["_next"]:
            raise SlovoError("browse.too_slow")
        return await table_page(visit, table, given)

    monkeypatch.setattr("service.web.browser.export.table_page", first_page_only)
    with pytest.raises(httpx.RemoteProtocolError):
        member.get("/committee/forms.csv")


def test_bad_arguments_are_named(member):
    for query in (
        "_length=x",
        "_rules=x",
        "_size=-1",
        "_sort=x",
        "_search=*a*b*c*",
        "_where=(",
        "x=1",
    ):
        assert member.get(f"/committee/forms?{query}").status_code == 400, query
    assert member.get("/committee/rulings?_next=x").status_code == 400
    assert member.get("/committee/rules?_search=x").status_code == 400


@pytest.mark.slow
@pytest.mark.parametrize("language", ["cs", "en"])
def test_every_kind_of_link_leads_somewhere(member, home, language):
    decide_things(home)
    member.submit("/", word="hradem xyzzy", tournament="1")
    member.submit("/proposals", word="xyzzy", rules="cas")
    member.get(f"/language/{language}")
    waiting, seen = ["/committee"], set()
    while waiting:
        url = urlsplit(path := waiting.pop())
        kind = url.path, *(name for name, _ in parse_qsl(url.query))
        if kind in seen or not url.path.startswith(_OURS) or url.netloc:
            continue
        seen.add(kind)
        if url.path.endswith(".csv"):
            assert member.get(path).status_code == 200, path
        else:
            waiting += member.page(path).xpath("//a/@href")
    assert {kind[0] for kind in seen} > {
        f"/committee/{name}" for name, spec in TABLES.items() if spec.shown
    }


_OURS = ("/committee", "/rulings", "/proposals", "/headword", "/about")


@pytest.mark.real_data
def test_the_full_edition_is_searched_and_judged_rightly(real):
    judge = Judge(real)
    with InProcess(real) as site:
        visitor = site.client()
        for prefix in ("byt", "být", "c", "ch", "moc", "žž", "nejneobhospodař"):
            rows = visitor.get("/committee/forms.json", params={"_search": prefix}).json()["rows"]
            sql = "SELECT form FROM forms WHERE form GLOB ? ORDER BY id LIMIT 100"
            assert [(row["form"],) for row in rows] == judge.edition.query(sql, f"{prefix}*")
            assert all(row["cas"] == judge.check(row["form"], "cas").verdict for row in rows)
