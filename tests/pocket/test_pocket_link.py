"""The pocket judge as the server hands it out."""

from urllib.parse import urlsplit

import pytest

from service.stores.host.pocket_link import new_pocket_key
from tests.support.clubs import rule
from tests.support.pages import as_host


def handed_out(member):
    url = urlsplit(member.page("/pocket", rules="cas").xpath("//a[@id='pocket-link']/@href")[0])
    return f"{url.path}?{url.query}"


@pytest.mark.slow
def test_a_visitor_gets_it_only_by_the_link(member, visitor):
    for path in ("/pocket", "/pocket/file", "/pocket/guess/", "/pocket/guess/fingerprint.json"):
        answer = visitor.get(path)
        assert (answer.status_code, 'id="tables"' in answer.text) == (403, False)
    link = handed_out(member)
    assert 'id="tables"' in visitor.get(link).text
    assert handed_out(member) == link
    member.submit("/pocket/link")
    assert visitor.get(link).status_code == 403
    assert visitor.get(handed_out(member)).status_code == 200


def test_the_host_and_members_have_a_button(site, member, visitor):
    button = "//main//a[starts-with(@href, '/pocket')]/@href"
    assert not visitor.page("/").xpath(button)
    for client in (member, as_host(site)):
        assert "pocket-file" in client.get(client.page("/").xpath(button)[0]).text


def test_the_file_carries_the_credits_and_terms(member):
    answer = member.get("/pocket/file?rules=cas")
    assert "slovo-cas.html" in answer.headers["content-disposition"]
    for part in ("Majka", "CC BY-SA", "credit the makers", "do not publish"):
        assert part in answer.text


def test_a_folder_that_is_not_there_is_an_error(toy, slovo, tmp_path):
    result = slovo("pocket", "-o", tmp_path / "none" / "pocket.html")
    assert (result.status, "pocket.html" in result.err) == (2, True)


@pytest.mark.browser
def test_it_survives_a_reload_offline_and_takes_a_newer_fingerprint(home, server, open_page):
    page = open_page(f"{server.url}/pocket/{new_pocket_key(home)}/?rules=cas#word=nesu")
    page.wait_for_selector("text=stored on this device")
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    server.stop()
    page.reload()
    page.wait_for_selector("[data-verdict=valid]")
    assert page.is_hidden("#newer")

    rule(home, "cas", "nesu", "ban")
    server.start()
    page.reload()
    page.wait_for_selector("text=a newer fingerprint")
    assert page.get_attribute("#verdict", "data-verdict") == "valid"
    page.click("#update")
    page.wait_for_selector("[data-verdict=invalid]")
    server.stop()
    page.reload()
    page.wait_for_selector("[data-verdict=invalid]")


@pytest.mark.browser
def test_over_plain_http_it_opens_again_offline_and_updates(home, server, open_page):
    link = f"{server.url}/pocket/{new_pocket_key(home)}/?rules=cas&lang=en#word=nesu"
    page = open_page("about:blank")
    # Loopback counts as HTTPS, and a hall's network does not.
    page.add_init_script("delete Navigator.prototype.serviceWorker")

    def open_again(expected):
        page.goto("about:blank")
        page.goto(link)
        page.wait_for_selector(expected)

    open_again("[data-verdict=valid]")
    server.stop()
    open_again("[data-verdict=valid]")

    rule(home, "cas", "nesu", "ban")
    server.start()
    open_again("text=a newer fingerprint")
    page.click("#update")
    page.wait_for_selector("[data-verdict=invalid]")
    new_pocket_key(home)
    open_again("text=withdrawn this link")
    assert page.get_attribute("#verdict", "data-verdict") == "invalid"
