"""The server's guide and the Czech quick start name only what the pages have."""

import re

import pytest

from lexicon.support.messages import area_texts
from lexicon.support.resources import DATA
from tests.support.pages import PASSWORD, as_host
from tests.support.server import ROOT


def labels(language):
    areas = (path.stem for path in (DATA / "messages").glob("*/*.toml") if path.stem != "guide")
    texts = (each[language] for area in areas for each in area_texts(area).values())
    return {area_texts("guide")["title"][language], *map(str, texts)}


@pytest.mark.parametrize(("language", "quoted"), [("cs", "„(.*?)“"), ("en", "“(.*?)”")])
def test_the_guide_quotes_real_labels(language, quoted):
    guide = " ".join(texts[language] for texts in area_texts("guide").values())
    named = set(re.findall(quoted, guide))
    assert named
    assert named - labels(language) == set()


def test_the_quick_start_names_real_labels_and_launchers():
    page = " ".join((ROOT / "docs/rychly-start.md").read_text("utf-8").split())
    assert set(re.findall(r"\*\*(.*?):?\*\*", page)) - labels("cs") == set()
    assert set(re.findall(r"`(start-.*?)`", page)) == {path.name for path in ROOT.glob("start-*")}


@pytest.mark.slow
def test_the_menu_leads_to_the_guide_and_its_links_open(site, visitor, jana):
    host = as_host(site)
    host.submit("/-/login", username="Jana", password=PASSWORD)
    assert visitor.page("/").xpath("//nav/a[@href='/guide']")
    assert "Pro komisi" in visitor.text("/guide", lang="cs")
    for client in (visitor, host):
        paths = client.page("/guide").xpath("//main//h3/a/@href")
        assert {client.get(path).status_code for path in paths} == {200}
