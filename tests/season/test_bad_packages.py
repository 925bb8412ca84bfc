"""A package that is damaged, oversized or made to do harm is refused, and writes nothing."""

import gzip
import json
import random

import pytest

from lexicon.support.errors import SlovoError
from service.committee.season.package import unpack


def everything(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def refusal(school, tmp_path):
    def refusal(packed):
        (tmp_path / "bad.slovo").write_bytes(packed)
        before = everything(tmp_path)
        result = school("season", "import", tmp_path / "bad.slovo", "--yes")
        assert result.status == 2
        assert everything(tmp_path) == before
        return result.err

    return refusal


@pytest.fixture
def content(send):
    return json.loads(gzip.decompress(send().read_bytes()))


def packed(content):
    return gzip.compress(json.dumps(content).encode(), 1)


def test_other_files_and_cut_ones(send, refusal):
    whole = send().read_bytes()
    for other in (b"", b"slovo;rozhodnuti\n", b"PK\x03\x04", packed([]), packed({"a": 1})):
        assert "is not a season's package" in refusal(other)
    for cut in (whole[:5], whole[: len(whole) // 2], whole[:-1], whole + b"more"):
        assert "damaged or cut short" in refusal(cut)


def test_no_changed_byte_changes_what_is_imported(send):
    whole, chance = send().read_bytes(), random.Random(16)
    package, _ = unpack(whole, "")
    refused = 0
    for place in range(len(whole)):
        changed = bytearray(whole)
        changed[place] ^= 1 << chance.randrange(8)
        try:
            assert unpack(bytes(changed), "")[0] == package
        except SlovoError:
            refused += 1
    assert refused > len(whole) - 15  # gzip's header has a date and a system's name


def test_oversized_ones(content, refusal):
    assert "5 MB" in refusal(b"\x1f\x8b" + bytes(5_000_000))
    for bomb in (b" " * 31_000_000, b"[" + b"[]," * 2_000_000 + b"[]]"):
        assert "too large" in refusal(gzip.compress(bomb, 1))
    assert "too large" in refusal(packed(content | {"rulings": [[]] * 100_001}))


def test_names_that_lead_out_of_their_place(content, refusal, tmp_path):
    files, text = content["files"], 'extends = "cas"'
    for name in (
        "../outside.toml",
        f"{tmp_path}/outside.toml",
        "rulesets/../../outside.toml",
        "rulesets/..\\outside.toml",
        "rulesets/c:outside.toml",
        "rulesets/nul.toml",
        "members.db",
        "rulesets/unasked.toml",
        "boards/standard.txt",
    ):
        assert "does not belong" in refusal(packed(content | {"files": files | {name: text}}))
    (tmp_path / "outside.toml").write_text(text)
    for parent in (f"{tmp_path}/outside.toml", "../../outside.toml", "absent.toml"):
        changed = files | {"rulesets/liga.toml": f"extends = {json.dumps(parent)}"}
        assert "lacks the file" in refusal(packed(content | {"files": changed}))
    for key in ("name", "board"):
        assert "lacks the file" in refusal(packed(content | {key: "../../outside"}))


def test_files_and_rulings_that_would_not_work(content, refusal):
    for name, text, cause in (
        ("rulesets/základ.toml", 'extends = "kriskros"\ndrop = ["nic"]', "základ.toml"),
        ("rulesets/základ.toml", 'extends = "liga.toml"', "extends"),
        ("tiles/krabice.toml", "blanks = 900", "blanks"),
        ("boards/kriskros.txt", ". .", "kriskros.txt"),
    ):
        told = refusal(packed(content | {"files": content["files"] | {name: text}}))
        assert cause in told.partition("cannot be used")[2]
        assert "/" not in told.partition("cannot be used")[2]
    first, *rest = content["rulings"]
    for place, value, cause in (
        (0, "cas", "another ruleset"),
        (2, "a b", "a b"),
        (6, "1", "damaged"),
    ):
        changed = [*first[:place], value, *first[place + 1 :]]
        assert cause in refusal(packed(content | {"rulings": [*rest, changed]}))
    assert "newer version" in refusal(packed(content | {"format": 2}))


def test_a_value_of_any_other_type_is_an_error_in_words(content):
    for key in content:
        for value in (None, 1.5, "\ud800", [None], [[1] * 7], {"a": 1}):
            with pytest.raises(SlovoError) as refused:
                unpack(packed(content | {key: value}), "bad.slovo")
            assert "bad.slovo" in refused.value.text("cs")
