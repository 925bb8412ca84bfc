"""What the host does on the set-up page."""

import io
import zipfile
from contextlib import closing

import httpx
import pytest

from rules.games.board.layout import read_layout
from service.stores.games.boards import Boards
from service.stores.host.members import Members
from service.web.network import listening, phones
from tests.support.dictionary_pages import ssjc_not_found
from tests.support.dictionary_site import WELL_KNOWN_ARTICLES, Site
from tests.support.pages import PASSWORD, as_host
from tests.support.workbooks import xlsx, zipped

BOARD = read_layout("3S . . . 3S\n. . . . .\n. . 2S . .\n. . . . .\n3S . . . 3S\n", "small")


@pytest.fixture
def host(site):
    return as_host(site)


def send_list(host, content, file="blex.txt", **more):
    asked = {"rules": "cas", "lengths": "2-3", "file": file} | more
    return host.post("/api/setup/list", params=asked, content=content)


def restore(host, content, sure="1"):
    fields = {"csrftoken": host.cookies["ds_csrftoken"], "sure": sure}
    return host.post("/setup/restore", data=fields, files={"archive": ("záloha.zip", content)})


def test_phones_are_let_in_as_visitors_and_shut_out(host, monkeypatch):
    # A test listens on loopback only, so that stands for the hall's network.
    monkeypatch.setattr(phones, "EVERY_INTERFACE", "127.0.0.1")
    monkeypatch.setattr(listening, "is_local", lambda url: False)
    assert not host.page("/setup").xpath("//*[@id='phones']//svg")
    host.submit("/setup/phones", open="1")
    page = host.page("/setup")
    [address] = page.xpath("//*[@class='address']/text()")
    assert page.xpath("//*[@id='phones']//svg")
    assert host.page("/pocket").xpath("//a[@id='pocket-link']/@href")[0].startswith(address)
    with httpx.Client(base_url=address, trust_env=False) as phone:
        assert phone.get("/api/check?word=nesu").json()["verdict"] == "valid"
        assert phone.get("/setup").status_code == 403
        host.submit("/setup/phones")
        with pytest.raises(httpx.TransportError):
            phone.get("/")


@pytest.mark.parametrize(
    ("file", "content"),
    [
        ("blex.txt", "ťap\r\nčud\r\nžeň\r\n".encode("utf-16")),
        ("Můj blex.xlsx", xlsx(Slova=[["ŤAP"], ["ČUD"], ["ŽEŇ"]])),
    ],
)
def test_a_list_is_previewed_then_stored_then_removed(host, file, content):
    preview = send_list(host, content, file).json()
    assert "čud, ťap, žeň" in preview["report"]
    assert "--" not in preview["report"]
    assert host.verdict("ťap", "cas") != "valid"
    stored = send_list(host, content, file, store="1").json()["id"]
    assert (host.verdict("ťap", "cas"), host.verdict("pes", "cas")) == ("valid", "invalid")
    host.submit(f"/setup/lists/{stored}/remove")
    assert host.verdict("pes", "cas") == "valid"


def test_glosses_are_previewed_then_stored_then_removed(host):
    def send(content, **more):
        return host.post("/api/setup/glosses", params={"file": "p.txt"} | more, content=content)

    assert "pes: <b>hafan" in send("PES <b>hafan").json()["report"]
    assert "hafan" not in host.text("/", word="pes")
    stored = send("PES <b>hafan", store="1").json()["id"]
    assert "p, words: 1" in host.text("/setup", glossed=stored)
    assert "<b>hafan" in host.text("/", word="pes")
    assert "<b>hafan" in host.text("/find", pattern="pe?")
    assert send("pes\nles\n", store="1").status_code == 400
    host.submit(f"/setup/glosses/{stored}/remove")
    assert "hafan" not in host.text("/", word="pes")


def test_a_bad_list_is_refused_by_its_own_name(host):
    for content, more in [(b"", {}), (b"%PDF-1.4\n\0\0", {}), (b"pes", {"lengths": "5-2"})]:
        answer = send_list(host, content, store="1", **more)
        assert answer.status_code == 400
        assert "slovo-" not in answer.text  # the temporary folder
        assert "--" not in answer.text
    assert host.verdict("hrad", "cas") == "valid"


def test_the_next_step_follows_what_the_home_has(host):
    host.submit("/setup/defaults", rules="cas", kriskros="standard", scrabble="standard")
    assert "Get the Blex list" in host.text("/setup")
    send_list(host, "ťap", lengths="2-5", store="1")
    shown = host.text("/setup")
    assert "decides words of 2–5 letters" in shown
    assert "Set up a committee" in shown
    host.submit("/setup/members", name="Věra", password=PASSWORD, again=PASSWORD)
    assert "If you have internet" in host.text("/setup")


def test_the_dictionaries_are_asked_only_after_their_self_test(host, visitor, monkeypatch):
    def can_ask():
        return "Ask the dictionaries" in visitor.text("/", word="ťupec")

    assert "could not be reached" in host.submit("/setup/dictionaries", online="1").text
    with closing(Site(ssjc_not_found)) as ssjc:
        monkeypatch.setenv("SLOVO_SSJC_URL", ssjc.url)
        monkeypatch.setenv("SLOVO_SCRAPE_PAUSE", "0")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        assert "failed the self-test" in host.submit("/setup/dictionaries", online="1").text
        assert not can_ask()
        ssjc.add_articles(**WELL_KNOWN_ARTICLES)
        host.submit("/setup/dictionaries", online="1")
    assert can_ask()
    host.submit("/setup/dictionaries")
    assert not can_ask()


def test_a_member_is_added_and_a_slip_keeps_the_name(host, visitor, home):
    refused = host.submit("/setup/members", name="Věra", password=PASSWORD, again="jiné heslo")
    assert (refused.status_code, 'value="Věra"' in refused.text) == (400, True)
    assert Members(home).all() == []
    host.submit("/setup/members", name="Věra", password=PASSWORD, again=PASSWORD)
    visitor.submit("/-/login", username="Věra", password=PASSWORD)
    assert visitor.get("/proposals").status_code == 200


@pytest.mark.slow
def test_a_member_gets_a_new_password_and_is_removed(host, member, home):
    again = host.submit("/setup/members", name="JANA", password="jiné heslo", again="jiné heslo")
    assert (again.status_code, "slovo member" in again.text) == (400, False)
    host.submit("/setup/members/password", name="Jana", password="nové heslo", again="nové heslo")
    assert Members(home).verified("Jana", "nové heslo")
    assert member.get("/proposals").status_code == 403
    host.submit("/setup/members/remove", name="Jana")
    assert Members(home).all() == []


def test_a_double_click_adds_or_removes_a_member_with_no_error(host, home):
    for path, names in (("/setup/members", ["Věra"]), ("/setup/members/remove", [])):
        answers = [host.submit(path, name="Věra", password=PASSWORD, again=PASSWORD) for _ in "12"]
        assert [answer.status_code for answer in answers] == [200, 200]
        assert [member.name for member in Members(home).all()] == names


def test_removing_a_member_asks_first(host, jana):
    [button] = host.page("/setup").xpath("//button[@formaction='/setup/members/remove']")
    assert (button.getparent().tag, button.getparent().get("open")) == ("details", None)
    assert "Are you sure? Jana" in button.getparent().text_content()


def test_the_defaults_reach_the_judge_page_and_new_games(host, visitor, home):
    boards = Boards(home)
    boards.save("školní", BOARD)
    host.submit("/setup/defaults", rules="kriskros-school", kriskros="školní", scrabble="standard")
    chosen = visitor.page("/").xpath("//select[@name='rules']/option[@selected]/@value")
    assert chosen == ["kriskros-school"]
    assert '"ruleset": "kriskros-school"' in visitor.get("/games/new?game=kriskros").text
    assert '"ruleset": "cas"' in visitor.get("/games/new?game=scrabble").text
    assert (boards.default("kriskros"), boards.default("scrabble")) == ("školní", "standard")

    boards.save("scrabble", BOARD)
    boards.remove("školní")
    assert (boards.default("kriskros"), boards.default("scrabble")) == ("standard", "scrabble")


@pytest.mark.slow
def test_a_downloaded_backup_is_restored_by_the_page_or_the_command(host, slovo, tmp_path):
    stored = send_list(host, "ťap", store="1").json()["id"]
    archive = host.get("/setup/backup").content
    (tmp_path / "záloha.zip").write_bytes(archive)
    with zipfile.ZipFile(io.BytesIO(archive)) as parts:
        zipped_again = zipped({f"záloha/{name}": parts.read(name) for name in parts.namelist()})
    for put_back in (
        lambda: restore(host, archive),
        lambda: restore(host, zipped_again),
        lambda: slovo("restore", tmp_path / "záloha.zip", "--yes"),
    ):
        host.submit(f"/setup/lists/{stored}/remove")
        assert host.verdict("ťap", "cas") != "valid"
        put_back()
        assert host.verdict("ťap", "cas") == "valid"


def test_a_bad_or_unconfirmed_restore_changes_nothing(host):
    send_list(host, "čud", store="1")
    archive = host.get("/setup/backup").content
    send_list(host, "ťap", store="1")
    for content in (archive[:-200], b"ax", xlsx(Slova=[["ax"]])):
        answer = restore(host, content)
        assert (answer.status_code, "záloha.zip is not a backup" in answer.text) == (400, True)
    assert restore(host, archive, sure="").status_code == 400
    assert host.verdict("ťap", "cas") == "valid"
