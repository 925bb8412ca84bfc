"""`slovo scrape` and `slovo import pages`."""

import itertools
import quopri
import random
import sqlite3
import subprocess
import sys
import threading
import zlib
from contextlib import closing

import pytest

from scrapers.ssjc import page as ssjc_page
from service.stores.sources import dictionaries as store
from service.stores.sources.dictionaries import Dictionaries
from tests.support import dictionary_pages as made
from tests.support.dictionary_site import WELL_KNOWN_ENTRIES, Reply

VALID = ("valid", "dictionary")
WORDS = ["lampa", "lopata", "louka", "lebka", "lavina", "lilie"]


@pytest.fixture
def stocked(ssjc):
    ssjc.add_articles(**{word: f"<{word},> -y {{ž.}} /věc/" for word in WORDS})
    return ssjc


def stored_pages(home):
    with closing(sqlite3.connect(home / "dictionaries.db")) as connection:
        return [zlib.decompress(row[0]) for row in connection.execute("SELECT content FROM pages")]


@pytest.mark.slow
def test_from_scrape_to_build_to_a_dictionary_verdict(
    stocked, scrape, slovo, check, home, toy_manifest
):
    assert scrape("ssjc", "lampa", "dělat").status == 0
    assert slovo("build", "--sources", toy_manifest).status == 0
    (home / "dictionaries.db").unlink()  # the edition alone must now know
    assert check("lampy") == check("děláme") == VALID
    assert check("lampou") == ("invalid", "dictionary")


@pytest.mark.slow
def test_a_better_parser_needs_no_new_requests(
    ssjc, scrape, slovo, check, toy_manifest, monkeypatch
):
    with monkeypatch.context() as worse:
        parse = ssjc_page.parse
        worse.setattr(store, "parser_version", lambda: "older")
        worse.setattr(
            ssjc_page, "parse", lambda *a: (p := parse(*a))._replace(listings=p.listings[:1])
        )
        ssjc.add_articles(teta="<teta,> -y {ž.} /a;/ #→# <tetin> {příd.}")
        scrape("ssjc", "teta")
        slovo("build", "--sources", toy_manifest)
        assert check("tetin")[0] == "unknown"
    slovo("build", "--sources", toy_manifest)
    assert check("tetin") == VALID
    assert ssjc.asked == ["teta"]


@pytest.mark.parametrize(("answer", "status"), [("ano\n", 0), ("y\r\n", 0), ("ne\n", 2), ("", 2)])
def test_the_terms_come_first(stocked, slovo, tmp_path, answer, status):
    (tmp_path / "words").write_text("lampa", "utf-8")
    result = slovo("scrape", "ssjc", tmp_path / "words", stdin=answer)
    assert "only with its consent" in result.err
    assert (result.status, bool(stocked.requests)) == (status, status == 0)


def test_a_limit_progress_and_going_on(stocked, scrape):
    first = scrape("ssjc", *WORDS, options=["--limit", "2"])
    assert stocked.asked == WORDS[:2]
    assert "1 of 2 done, about" in first.err
    assert "left: 4" in first.out
    scrape("ssjc", *WORDS)
    scrape("ssjc", *WORDS)
    assert stocked.asked == WORDS


def test_homonyms_and_named_words_are_followed(toy, stocked, scrape, check):
    stocked.pages["kolej"] = made.ssjc_hits([(1, "kolej I"), (2, "kolej II")])
    stocked.pages["sti=1"] = made.ssjc_page("<†kolej I,> -e {ž.} /a/")
    stocked.pages["sti=2"] = made.ssjc_page("<kolej II,> -e {ž.} /b;/ #→# <lampa> {v. t.}")
    scrape("ssjc", "kolej")
    assert stocked.asked == ["kolej", "sti=1", "sti=2", "lampa"]
    assert check("koleje", "--rules", "cas") == check("lampy") == VALID


def test_a_bulk_run_establishes_absence(toy, trusted, scrape, check):
    scrape("ssjc", "hrad")
    assert check("hrady") == ("invalid", "dictionary")


def test_a_selection_is_followed_and_no_entry_is_fetched_twice(prirucka, scrape):
    prirucka.pages["pila"] = made.prirucka_selection("pila", "pila", "pila_1")
    prirucka.pages["pily"] = prirucka.pages["id=pila"] = made.prirucka_entry("pila", "rod: ž.")
    prirucka.pages["id=pila_1"] = made.prirucka_entry("pila", "rod: ž.", own="pila_1")
    scrape("prirucka", "pily", "pila")
    assert prirucka.asked == ["pily", "pila", "id=pila_1"]


def test_where_robots_forbid_searching_entries_are_opened_by_id(toy, prirucka, scrape, check):
    prirucka.pages["/robots.txt"] = "User-agent: *\nDisallow: /?slovo="
    prirucka.pages["id=matka"] = WELL_KNOWN_ENTRIES["matka"]
    scrape("prirucka", "matka")
    assert prirucka.asked == ["id=matka"]
    assert check("matky") == VALID


def test_where_robots_forbid_all_the_user_gets_links(ssjc, scrape):
    ssjc.pages["/robots.txt"] = "User-agent: *\nDisallow: /"
    result = scrape("ssjc", "lampa")
    assert (result.status, ssjc.asked) == (2, [])
    assert f"{ssjc.url}search.php?heslo=lampa" in result.err


def test_the_busy_page_is_waited_out_and_never_kept(prirucka, scrape, home):
    prirucka.pages["matka"] = [made.PRIRUCKA_BUSY, WELL_KNOWN_ENTRIES["matka"]]
    result = scrape("prirucka", "matka")
    assert (result.status, prirucka.asked) == (0, ["matka", "matka"])
    assert stored_pages(home) == [WELL_KNOWN_ENTRIES["matka"].encode()]
    assert "192.0.2.1" not in result.out + result.err
    assert not any("action=free" in request.path for request in prirucka.requests)


def test_changed_markup_stops_the_run_and_the_next_gets_past_it(stocked, scrape, home):
    for word in WORDS[:5]:
        stocked.pages[word] = stocked.pages[word].replace("entry", "lemma")
    result = scrape("ssjc", *WORDS)
    assert (result.status, stored_pages(home)) == (2, [])
    assert "heslo=lampa" in result.err
    assert "Stopped after 5 failures" in result.err
    scrape("ssjc", *WORDS)
    assert stocked.asked[5] == WORDS[5]


def scraper(file):
    command = [sys.executable, "-m", "service", "scrape", "ssjc", "--yes", "--file", file]
    return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


@pytest.mark.slow
def test_a_killed_run_resumes_without_asking_twice(toy, stocked, scrape, check, tmp_path):
    reached = threading.Event()
    stocked.pages["louka"] = [lambda: reached.set() or Reply(delay=60), stocked.pages["louka"]]
    (tmp_path / "words").write_text("\n".join(WORDS), "utf-8")
    with scraper(tmp_path / "words") as process:
        assert reached.wait(60)
        process.kill()
    assert check("lopaty") == VALID
    assert scrape("ssjc", *WORDS).status == 0
    assert stocked.asked == WORDS[:3] + WORDS[2:]  # only the one that was never answered


@pytest.mark.slow
def test_two_processes_never_overlap(stocked, tmp_path):
    for word in WORDS:
        stocked.pages[word] = Reply(stocked.pages[word], delay=0.15)
    for half in (0, 1):
        (tmp_path / str(half)).write_text("\n".join(WORDS[half::2]), "utf-8")
    with scraper(tmp_path / "0") as one, scraper(tmp_path / "1") as other:
        assert (one.wait(), other.wait()) == (0, 0)
    assert (sorted(stocked.asked), stocked.overlaps) == (sorted(WORDS), 0)


def test_a_file_of_headwords_as_people_save_it(stocked, slovo, tmp_path):
    (tmp_path / "words").write_bytes(
        "Moje hesla\r\nLAMPA\r\n\r\nsmát se\r\nl*\r\n".encode("cp1250")
    )
    result = slovo("scrape", "ssjc", tmp_path / "words", "--yes", "--encoding", "cp1250")
    assert stocked.asked == ["lampa", "smáti"]
    assert 'Skipping "l*"' in result.err


@pytest.mark.parametrize("site", ["ssjc", "prirucka"])
def test_the_self_test_tells_sound_markup_from_changed(ssjc, prirucka, sites, slovo, site):
    assert slovo("scrape", site, "--self-test").status == 0
    sites[site].pages["matka"] = "<html><body><main>matka</main></body></html>"
    result = slovo("scrape", site, "--self-test")
    assert result.status == 1
    assert "FAILED  matka" in result.out


def test_blex_is_fetched_as_a_closed_list(toy, sites, slovo, check):
    page = "<html><body>ač, žůžo, hrad<hr>\r\nnesu, ťuk<hr></body></html>"
    sites["cas"].pages["/pravidla/blex.htm"] = page.encode("cp1250")
    assert slovo("scrape", "cas").status == 0
    assert check("žůžo", "--rules", "cas") == ("valid", "closed-list")
    assert check("auto", "--rules", "cas") == ("invalid", "closed-list")


def test_a_part_of_blex_is_stored_only_when_confirmed(toy, sites, slovo, monkeypatch):
    monkeypatch.setattr("service.committee.completeness._SMALLEST_EDITION", 0)
    sites["cas"].pages["/pravidla/blex.htm"] = b"<html><body>les, hrad<hr></body></html>"
    assert (slovo("scrape", "cas").status, (toy / "lists.db").exists()) == (2, False)
    assert slovo("scrape", "cas", "--yes").status == 0


def test_a_missing_blex_imports_nothing(slovo, home):
    result = slovo("scrape", "cas")
    assert (result.status, (home / "lists.db").exists()) == (2, False)
    assert "404" in result.err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1250", "utf-16"])
def test_a_saved_page_counts_at_once(toy, slovo, check, tmp_path, encoding):
    (tmp_path / "page.htm").write_bytes(
        WELL_KNOWN_ENTRIES["matka"].encode(encoding, "xmlcharrefreplace")
    )
    assert slovo("import", "pages", tmp_path / "page.htm").status == 0
    assert check("matky") == VALID


def test_a_web_archive_has_lost_its_scripts(toy, slovo, check, tmp_path):
    page = WELL_KNOWN_ENTRIES["matka"].replace("onload=", "title=").replace("encodeURI", "")
    (tmp_path / "page.mhtml").write_bytes(
        b'Content-Type: multipart/related; boundary="b"\r\n\r\n--b\r\nContent-Type: text/html\r\n'
        b"Content-Transfer-Encoding: quoted-printable\r\n\r\n"
        + quopri.encodestring(page.encode())
        + b"\r\n--b--\r\n"
    )
    assert slovo("import", "pages", tmp_path / "page.mhtml").status == 0
    assert check("matky") == VALID


def test_bad_files_are_named_and_the_rest_is_imported(slovo, home, tmp_path):
    folder = tmp_path / "saved"
    folder.mkdir()
    good = made.ssjc_page("<lampa,> -y {ž.} /a/")
    for name, page in (("good", good), ("busy", made.PRIRUCKA_BUSY), ("news", "<p>Zprávy</p>")):
        (folder / f"{name}.html").write_text(page, "utf-8")
    result = slovo("import", "pages", folder, tmp_path / "missing.html")
    assert result.status == 2
    assert all(name in result.err for name in ("busy.html", "news.html", "missing.html"))
    assert stored_pages(home) == [good.encode()]


def test_a_saved_not_found_page_denies_nothing(toy, trusted, save, check):
    save(made.ssjc_not_found("hrad"))
    assert check("hrad") == ("valid", "open-data")


@pytest.mark.parametrize("status", [404, 410])
def test_a_missing_blex_says_how_to_import_it_and_its_menu_is_no_list(slovo, sites, toy, status):
    menu = "<html><body>úvod, klub, hry<hr></body></html>"
    sites["cas"].pages["/pravidla/blex.htm"] = Reply(menu, status)
    result = slovo("scrape", "cas")
    assert result.status == 2
    assert f"status {status}" in result.err
    assert "slovo import list blex.htm --rules cas --lengths 2-5" in result.err


@pytest.fixture
def saved(tmp_path):
    folder = tmp_path / "saved [1]"
    folder.mkdir()
    for word in ("lampa", "mapa", "kapa"):
        page = made.ssjc_page(f"<{word},> -y {{ž.}} /věc/")
        (folder / f"{word}.html").write_text(page, "utf-8")
    return folder


def test_a_pattern_that_the_shell_left_is_expanded(slovo, saved, home):
    assert slovo("import", "pages", saved / "*m*.html").status == 0
    with Dictionaries(home).reader() as reader:
        assert [bool(reader.about(w).listings) for w in ("lampa", "mapa", "kapa")] == [1, 1, 0]
    result = slovo("import", "pages", saved / "*.mht")
    assert (result.status, "*.mht" in result.err) == (2, True)


KILLED_AT_A_STATEMENT = """
import itertools, os, sqlite3, sys
from pathlib import Path
from lexicon.support.textfile import Decoder
from service.dictionaries.saved import import_pages

count, connect = itertools.count(), sqlite3.connect
def watched(*arguments, **options):
    connection = connect(*arguments, **options)
    connection.set_trace_callback(lambda sql: next(count) == int(sys.argv[1]) and os._exit(9))
    return connection
sqlite3.connect = watched
import_pages(Path(sys.argv[2]), [Path(sys.argv[3])], print, Decoder("utf-8"))
print(next(count))
"""


@pytest.mark.slow
def test_an_import_that_is_killed_stores_all_or_nothing(tmp_path, saved):
    words = ["".join(letters) + "a" for letters in itertools.product("bdklmpt", repeat=3)][:210]
    for word in words:
        (saved / f"{word}.html").write_text(made.ssjc_page(f"<{word},> -y {{ž.}} /věc/"), "utf-8")

    def run(point):
        home = tmp_path / str(point)
        command = [sys.executable, "-c", KILLED_AT_A_STATEMENT, str(point), home, saved]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        with Dictionaries(home).reader() as reader:
            return done, sum(bool(reader.about(word).listings) for word in words)

    whole, stored = run(-1)
    assert stored == len(words)
    statements = int(whole.stdout)
    for point in (*random.Random(1).sample(range(statements), 3), statements - 10):
        killed, stored = run(point)
        assert (killed.returncode, stored in (0, len(words))) == (9, True)
