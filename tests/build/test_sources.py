"""The manifest and its places, against a server on loopback."""

import hashlib
import os
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from lexicon.support.errors import SlovoError
from scrapers.fetch import Fetcher
from scrapers.manifest import load_manifest

PINNED, OLDER = b"pinned", b"older"


def hashes(content):
    digest = hashlib.sha256(content).hexdigest()
    return f'sha256 = {{ "cs_CZ.aff" = "{digest}", "cs_CZ.dic" = "{digest}" }}'


def put(folder, content):
    folder.mkdir(parents=True, exist_ok=True)
    for name in ("cs_CZ.aff", "cs_CZ.dic"):
        (folder / name).write_bytes(content)


@pytest.fixture
def site(tmp_path, monkeypatch):
    """Serves the makers' folder and a package index, which is the only one that pip knows."""
    index = tmp_path / "site" / "simple" / "carrier"
    index.mkdir(parents=True)
    with zipfile.ZipFile(index / "carrier-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("old/cs", OLDER)
        metadata = "Metadata-Version: 2.1\nName: carrier\nVersion: 1\nRequires-Dist: unwanted\n"
        wheel.writestr("carrier-1.dist-info/METADATA", metadata)
        wheel.writestr("carrier-1.dist-info/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any\n")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "site")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        address = f"http://127.0.0.1:{server.server_port}"
        for name in [name for name in os.environ if name.startswith("PIP_")]:
            monkeypatch.delenv(name)
        monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
        monkeypatch.setenv("PIP_INDEX_URL", f"{address}/simple")
        yield address
        server.shutdown()


@pytest.fixture
def fetch(tmp_path, site):
    manifest = tmp_path / "sources.toml"
    manifest.write_text(
        f"""
        [hunspell]
        version = "pinned"
        {hashes(PINNED)}
        [[hunspell.place]]
        folder = "installed"
        [[hunspell.place]]
        url = "{site}/makers"
        [[hunspell.place]]
        wheel = "carrier==1"
        version = "older"
        paths = {{ "cs_CZ.aff" = "old/cs", "cs_CZ.dic" = "old/cs" }}
        {hashes(OLDER)}
        """,
        "utf-8",
    )

    def fetched():
        said = []
        [(_, place, files)] = Fetcher(tmp_path / "cache", said.append).fetch_all(
            load_manifest(manifest)
        )
        return place.version, files["cs_CZ.dic"].read_bytes(), [message.key for message in said]

    return fetched


def test_an_installed_copy_comes_first(fetch, tmp_path):
    put(tmp_path / "installed", PINNED)
    assert fetch() == ("pinned", PINNED, [])


def test_then_the_makers_address_and_only_once(fetch, tmp_path):
    put(tmp_path / "installed", b"another version")
    put(tmp_path / "site" / "makers", PINNED)
    assert fetch() == ("pinned", PINNED, ["build.downloading"])
    assert fetch() == ("pinned", PINNED, [])


def test_then_the_carrier_of_the_older_edition(fetch):
    version, content, said = fetch()
    assert (version, content, said[-1]) == ("older", OLDER, "build.fallback")


def test_every_place_that_failed_is_named_with_its_cause(fetch, tmp_path):
    put(tmp_path / "installed", b"another version")
    next((tmp_path / "site").rglob("*.whl")).unlink()
    with pytest.raises(SlovoError) as raised:
        fetch()
    for said in ("has the SHA-256", "status 404", "pip could not", "--sources FILE"):
        assert said in str(raised.value)


def test_the_default_manifest_credits_and_pins_everything():
    sources = load_manifest()
    assert [source.id for source in sources] == ["majka", "hunspell", "morfflex"]
    assert all(len(h) == 64 for s in sources for place in s.places for h in place.sha256.values())
    assert "non-commercial" in sources[2].terms["en"]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("[aspell]", "key aspell: no such key"),
        ("[[majka.place]]\npath = 'x'", "key majka.place[1]: a place needs exactly one"),
        ("[majka]\nsha256 = { 'majka.w-lt' = 'abc' }", "64 hexadecimal digits"),
        ("[majka]\nplace = 'x'", "key majka.place: must be a list"),
        ("[[majka.place]]\nzip = 'sources.toml'", "the archive is damaged"),
        ("", "No source is left"),
    ],
)
def test_a_mistake_in_a_manifest(slovo, tmp_path, content, said):
    (tmp_path / "sources.toml").write_text(content, "utf-8")
    result = slovo("build", "--sources", tmp_path / "sources.toml")
    assert result.status == 2
    assert said in result.err


def test_without_takes_only_a_known_source(slovo):
    assert "These can be left out: majka" in slovo("build", "--without", "morflex").err
