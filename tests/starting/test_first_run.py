"""From an empty home to a verdict, with no command but the one that a launcher runs."""

import shutil

import pytest

from tests.support.browser import fits_the_screen
from tests.support.manifests import write_toy_manifest
from tests.support.pages import PASSWORD
from tests.support.server import Server


@pytest.mark.browser
def test_from_an_empty_home_to_a_verdict_through_pages_alone(home, tmp_path, open_page):
    sources = tmp_path / "sources"
    sources.mkdir()
    manifest = shutil.copy(write_toy_manifest(sources), tmp_path)
    away = sources.rename(tmp_path / "away")  # as if the network were down
    (tmp_path / "blex.txt").write_text("ťap\nčud\n", "utf-8")

    with Server(home, "--sources", manifest) as server:
        page = open_page(server.host_link(), language="cs-CZ")
        page.get_by_text("Zkontrolujte připojení k internetu").wait_for(timeout=60_000)
        assert fits_the_screen(page)
        # A visitor learns neither the details nor how to start again.
        assert "/setup/retry" not in server.http.get("/").text
        assert server.http.get("/api/check?word=nesu").status_code == 503

        away.rename(sources)
        page.get_by_role("button", name="Zkusit znovu").tap()
        page.get_by_role("progressbar").wait_for()
        page.get_by_role("heading", name="Nastavení").wait_for(timeout=120_000)
        assert fits_the_screen(page)

        page.get_by_label("Výchozí pravidla").select_option("cas")
        page.get_by_role("button", name="Uložit").tap()
        form = page.locator("#list-form")
        form.get_by_label("Soubor", exact=True).set_input_files(tmp_path / "blex.txt")
        page.get_by_label("Délky slov").fill("2-3")
        form.get_by_role("button", name="Zkontrolovat soubor").tap()
        page.get_by_role("button", name="Použít tento seznam").tap()
        page.get_by_text("Seznam blex je nahrán").wait_for()
        page.locator("#name").fill("Věra")
        for field in ("#password", "#again"):
            page.locator(field).fill(PASSWORD)
        page.get_by_role("button", name="Přidat člena").tap()
        page.get_by_text("Věra je nyní členem komise").wait_for()
        with page.expect_download() as backup:
            page.get_by_role("link", name="Stáhnout zálohu").tap()
        assert backup.value.suggested_filename.startswith("slovo-zaloha-")

        page.get_by_role("link", name="Ověřit slovo").tap()
        page.get_by_label("Slovo nebo celý tah").fill("ťap")
        page.get_by_role("button", name="Ověřit").tap()
        assert page.text_content("#verdict h1") == "Platí"
        assert "blex" in page.inner_text(".reasons")


@pytest.mark.slow
def test_a_script_waits_for_the_first_build(home, toy_manifest):
    with Server(home, "--sources", toy_manifest) as server:
        assert server.http.get("/api/check?word=nesu").json()["verdict"] == "valid"
        assert server.http.get("/setup").status_code == 403
