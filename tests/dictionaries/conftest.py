import json

import pytest

from tests.support import dictionary_pages as made
from tests.support.dictionary_site import WELL_KNOWN_ARTICLES, WELL_KNOWN_ENTRIES, Site


@pytest.fixture(autouse=True)
def sites(monkeypatch):
    """Every site is on loopback, whether the test means to use it or not."""
    servers = {
        "ssjc": Site(made.ssjc_not_found),
        "prirucka": Site(made.prirucka_not_found),
        "cas": Site(str),
    }
    for name, site in servers.items():
        monkeypatch.setenv(f"SLOVO_{name.upper()}_URL", site.url)
    monkeypatch.setenv("SLOVO_SCRAPE_PAUSE", "0")
    monkeypatch.setenv("SLOVO_ONLINE_SECONDS", "60")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    yield servers
    for site in servers.values():
        site.close()


@pytest.fixture
def ssjc(sites):
    sites["ssjc"].add_articles(**WELL_KNOWN_ARTICLES)
    return sites["ssjc"]


@pytest.fixture
def prirucka(sites):
    sites["prirucka"].pages.update(WELL_KNOWN_ENTRIES)
    return sites["prirucka"]


@pytest.fixture
def trusted(ssjc, slovo):
    """SSJČ, once it has passed the self-test."""
    assert slovo("scrape", "ssjc", "--self-test").status == 0
    ssjc.requests.clear()
    return ssjc


@pytest.fixture
def check(slovo):
    """`check("nesu")` gives the verdict and its basis; `check.last` is the whole object."""

    def judged(word, *options):
        judged.last = json.loads(slovo("check", word, "--json", *options).out)
        return judged.last["verdict"], judged.last["basis"]

    return judged


@pytest.fixture
def scrape(slovo, tmp_path):
    def run(site, *words, options=()):
        file = tmp_path / "headwords.txt"
        file.write_text("\n".join(words), "utf-8")
        return slovo("scrape", site, "--file", file, "--accept-terms", *options)

    return run


@pytest.fixture
def save(slovo, tmp_path):
    """Import pages as if a browser had saved them."""

    def run(*pages):
        folder = tmp_path / "saved"
        folder.mkdir(exist_ok=True)
        for number, page in enumerate(pages):
            (folder / f"{number}.html").write_text(page, "utf-8")
        result = slovo("import", "pages", folder)
        assert result.status == 0, result.err
        return result

    return run
