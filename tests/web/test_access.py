"""Each rule of who may see and do what."""

import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.committee.tables.cache import VerdictCache
from service.judge import Judge
from service.stores.committee.rulings import Rulings, draft
from service.stores.host.members import Members
from service.web.browser.mirror import Mirror
from service.web.browser.saved_queries import SAVED_QUERIES
from service.web.browser.tables import TABLES
from tests.support.pages import PASSWORD

RULING = {"word": "hradem", "rules": "kriskros", "decision": "admit", "reason": "test"}
SCRIPT = "<script>alert(1)</script>"


def sql(client, query):
    return client.get("/committee/sql.csv", params={"sql": query})


def test_there_is_no_default_password(visitor, home):
    assert "slovo member add" in visitor.text("/-/login")
    for name, password in [("", ""), ("root", ""), ("admin", "admin")]:
        assert visitor.submit("/-/login", username=name, password=password).status_code == 403
    assert Members(home).all() == []


def test_a_visitor_cannot_make_revoke_or_settle_anything(visitor, home):
    rulings = Rulings(home)
    stored = rulings.add(draft("cas", "nesu", "ban", reason="test", member="Jana"))
    rulings.propose("kriskros", "hradem")
    for path in ("/rulings/new", "/rulings/1/revoke", "/proposals/1/decline"):
        assert visitor.submit(path, **RULING).status_code == 403
    for path in ("/rulings/new", "/proposals", "/rulings.csv"):
        assert visitor.get(path).status_code == 403
    assert rulings.history() == [stored]
    assert len(rulings.queue()) == 1


def test_a_visitor_gets_one_page_of_a_word_list_and_no_export(visitor):
    first = visitor.get("/committee/forms.json").json()
    assert len(first["rows"]) == 100
    assert not visitor.page("/committee/forms").xpath("//a[@rel='next']")
    for path in (
        *(f"/committee/{table}.csv" for table, spec in TABLES.items() if spec.shown),
        "/committee/forms.csv?_stream=on",
        f"/committee/forms?_next={first['next']}",
        f"/committee/forms.json?_next={first['next']}",
        "/committee/headwords.json?_next=5",
        "/committee/disagreements.json?_next=a",
        "/committee/forms.json?_size=max",
        "/committee?sql=select+group_concat(form)+from+forms",
        "/committee/sql.csv?sql=select+1",
    ):
        assert visitor.get(path).status_code == 403, path
    for query in ("id__gt=100", "_sort_desc=id", "_fts_table=assets", "_where=1", "_facet=form"):
        assert visitor.get(f"/committee/forms.json?{query}").status_code == 400, query


@pytest.mark.slow
def test_only_a_member_reaches_datasettes_own_pages(visitor, member, slovo):
    paths = [
        *(f"/db/{table}{end}" for table in TABLES for end in ("", ".json", ".csv")),
        *("/db", "/db.json", "/db/", "/db/forms/1", "/db/forms/1.json", "/db/~66orms"),
        *("/db?sql=select+1", "/db.json?sql=select+1", "/db.csv?sql=select+1"),
        *(f"/db/{name}.json" for name in SAVED_QUERIES),
    ]
    for path in paths:
        refused = visitor.get(path)
        assert (refused.status_code, member.get(path).status_code) == (403, 200), path
        assert "hrad" not in refused.text
    assert visitor.head("/db/forms").status_code == 403
    assert "/-/login?next=%2Fdb%2Fforms" in visitor.get("/db/forms").text
    assert visitor.get("/~64b/forms").status_code == 404
    assert member.submit("/db/rulings_by_month").status_code == 405
    assert slovo("member", "remove", "Jana").status == 0
    assert member.get("/db/forms.json").status_code == 403


@pytest.mark.slow
def test_a_visitor_cannot_search_the_whole_list_out_page_by_page(visitor):
    statuses = (visitor.get("/committee/sources.json").status_code for _ in range(200))
    assert 429 in statuses
    assert visitor.verdict("nesu") == "valid"


def test_nobody_reaches_a_database_file_or_datasettes_inner_pages(visitor, member):
    for client in (visitor, member):
        for path in [
            "/committee.db",
            "/members.db",
            "/edition.db",
            "/committee.json",
            "/committee.csv",
            "/.json",
            "/_internal",
            "/_memory",
            "/-/metadata.json",
            "/-/databases.json",
            "/-/plugins",
            "/-/threads",
            "/-/password-tool",
            "/-/auth-token",
            "/-/permissions",
            "/committee/forms/1",
            "/committee/assets",
            "/committee/members",
            "/committee/sqlite_master.json",
            "/committee/forms.blob",
            "/static/..%2Fapp.py",
        ]:
            assert client.get(path).status_code == 404, path
    for path in ("/db.db", "/db/members", "/db/assets", "/db/sqlite_master", "/db/../_internal"):
        assert (visitor.get(path).status_code in (403, 404), member.get(path).status_code) == (
            True,
            404,
        ), path


@pytest.mark.slow
def test_even_a_members_sql_reaches_no_store_and_changes_nothing(member, home, monkeypatch):
    monkeypatch.setattr("service.web.browser.database._DOWNLOAD_SECONDS", 1)
    member.rule(**RULING)
    attached = sql(member, "select name, file from pragma_database_list").text
    assert not [store for store in home.glob("*.db") if store.name in attached]
    for query in (
        "select * from members",
        "select * from pages",
        "select * from games",
        "select * from proposals",
        f"attach '{home / 'members.db'}' as m",
        f"select 1; attach '{home / 'members.db'}' as m",
        "with x as (select 1) delete from ruled",
        "with x as (select 1) delete from amended",
        "select load_extension('x')",
        "select zeroblob(900000000)",
        "with recursive n(i) as (select 1 union all select i + 1 from n) select max(i) from n",
    ):
        assert sql(member, query).status_code == 400, query
        assert member.get("/db.json", params={"sql": query}).status_code == 400, query
    assert sql(member, "select word from rulings").text.split() == ["\ufeffword", "hradem"]


def test_the_connection_itself_refuses_to_attach(toy, jana):
    judge = Judge(toy)
    connection = Mirror(judge).connect(VerdictCache(judge))
    with pytest.raises(sqlite3.OperationalError, match="too many attached"):
        connection.execute("ATTACH ? AS m", [str(toy / "members.db")])


def test_forms_are_protected_against_other_sites(member, visitor, home):
    token = member.cookies["ds_csrftoken"]
    assert member.post("/rulings/new", data=RULING).status_code == 403
    assert "Reload" in member.post("/rulings/new", data=RULING | {"csrftoken": "ž"}).text
    bearer = {"authorization": "Bearer x"}
    assert member.post("/rulings/new", data=RULING, headers=bearer).status_code == 403
    for foreign in ({"origin": "http://other.example"}, {"sec-fetch-site": "same-site"}):
        signed = RULING | {"csrftoken": token}
        assert member.post("/rulings/new", data=signed, headers=foreign).status_code == 403
        for path in ("/", "/proposals", "/-/login", "/api/check"):
            refused = visitor.post(path, data=RULING, headers=foreign)
            assert "another site" in refused.text
    assert Rulings(home).history() == Rulings(home).queue() == []


def test_the_sign_in_cookie_is_hidden_from_scripts_and_leads_nowhere_else(visitor, jana):
    fields = {"username": " JANA", "password": PASSWORD, "next": "//other.example"}
    answer = visitor.post("/-/login", data=fields, follow_redirects=False)
    assert answer.headers["location"] == "/committee"
    assert "HttpOnly" in answer.headers["set-cookie"]
    assert visitor.get("/proposals").status_code == 200
    visitor.submit("/-/logout")
    assert visitor.get("/proposals").status_code == 403


@pytest.mark.parametrize("command", ["remove", "password"])
def test_removal_or_a_new_password_signs_a_member_out_at_once(member, slovo, command):
    assert member.get("/proposals").status_code == 200
    assert slovo("member", command, "jana", stdin="another password\n").status == 0
    assert member.get("/proposals").status_code == 403


def test_guessing_passwords_is_cut_short(visitor):
    statuses = [visitor.post("/-/login", data={"username": "x"}).status_code]
    statuses += [visitor.submit("/-/login", username="x").status_code for _ in range(10)]
    assert statuses == [403] * 10 + [429]


@pytest.mark.slow
def test_a_script_in_a_word_or_a_reason_stays_text(member):
    pages = [
        member.submit("/", word=SCRIPT).text,
        member.submit("/proposals", **RULING | {"reason": SCRIPT, "proposer": SCRIPT}).text,
        member.get("/proposals").text,
        member.get("/rulings/new?proposal=1").text,
        member.rule(**RULING | {"word": SCRIPT}).text,
        member.rule(**RULING | {"reason": SCRIPT}).text,
        member.get("/?word=hradem").text,
        member.get("/committee/why?word=hradem").text,
        member.submit("/rulings/1/revoke", reason=SCRIPT).text,
        *(member.get(f"/committee/{name}").text for name in ("rulings", "challenged_words")),
        member.get("/committee/challenges", params={"word": SCRIPT}).text,
        member.get("/committee/forms", params={"_search": f'">{SCRIPT}'}).text,
        member.get("/db", params={"sql": f"select '{SCRIPT}'"}).text,
        *(member.get(f"/db/{path}").text for path in ("rulings?_facet=reason", "rulings/1")),
        member.get("/db/challenged_words", params={"word": SCRIPT}).text,
        member.get("/db", params={"sql": f"select 1 as [{SCRIPT}]"}).text,
        member.get("/db/forms", params={"_sort": SCRIPT}).text,
        member.get("/headword", params={"word": SCRIPT}).text,
    ]
    assert not [page for page in pages if SCRIPT in page]
    assert sum("&lt;script&gt;" in page for page in pages) == len(pages) - 1  # the thanks


def test_every_page_credits_the_sources_and_may_load_nothing_from_outside(visitor):
    for path in ("/", "/committee/forms", "/about", "/nothing"):
        answer = visitor.get(path)
        assert "Majka (CC BY-SA 3.0)" in answer.text
        assert answer.headers["content-security-policy"].startswith("default-src 'self';")
    assert "Masaryk University" in visitor.text("/about")


def test_a_referee_is_served_while_every_query_thread_is_stuck(member, visitor, monkeypatch):
    member.get("/committee/rulings")
    stuck, release, connect = threading.Semaphore(0), threading.Event(), Mirror.connect

    def slowly(mirror, verdicts):
        connection = connect(mirror, verdicts)
        cursor = connection.execute("SELECT * FROM clauses")  # it holds its read lock
        stuck.release()
        release.wait(120)
        cursor.close()
        return connection

    monkeypatch.setattr(Mirror, "connect", slowly)
    with ThreadPoolExecutor(4) as pool:
        slow = [pool.submit(member.get, "/committee/challenges") for _ in range(4)]
        try:
            assert stuck.acquire(timeout=60) and stuck.acquire(timeout=60)
            assert visitor.verdict("nesu") == "valid"
            assert "could not be logged" not in visitor.submit("/", word="hradem").text
            assert member.rule(**RULING).status_code == 200
            assert visitor.verdict("hradem") == "valid"
            assert not any(query.done() for query in slow)
        finally:
            release.set()
    assert [query.result().status_code for query in slow] == [200] * 4
