import json

import pytest

from service.build import build
from tests.support import toy as toy_source
from tests.support.manifests import write_toy_manifest


def changes(slovo, *arguments):
    result = slovo("diff", "--json", *arguments)
    assert result.status == 0, result.err
    return {one["word"]: one for one in map(json.loads, result.out.splitlines())}


def test_two_rulesets_differ_by_their_exports_and_each_word_has_its_cause(toy, slovo):
    slovo("ruling", "admit", "mrak", "--rules", "cas-plus", "--reason", "a cloud")
    slovo("ruling", "ban", "les", "--rules", "cas-plus", "--reason", "too dark")
    old, new = (set(slovo("export", "-r", rules).out.split()) for rules in ("cas", "cas-plus"))
    found = changes(slovo, "cas", "cas-plus")
    assert {word for word in found if found[word]["change"] == "gained"} == new - old
    assert {word for word in found if found[word]["change"] == "lost"} == old - new == {"les"}
    refused = json.loads(slovo("check", "hradem", "-r", "cas", "--json").out)
    assert found["hradem"]["headword"] == "hrad"
    assert (found["hradem"]["ruleset"], found["hradem"]["rule"]) == ("cas", refused["rule"])
    assert "a cloud" in found["mrak"]["cause"]
    assert "too dark" in found["les"]["cause"]


def test_each_format_tells_the_same_changes(toy, slovo):
    question = ("cas", "cas-plus", "--lengths", "2-3")
    words = list(changes(slovo, *question))
    assert "os" in words
    assert max(map(len, words)) == 3
    lines = slovo("diff", *question).out.splitlines()
    assert [line.split("\t")[0] for line in lines] == [f"+ {word}" for word in words]
    table = slovo("diff", *question, "--csv").out.splitlines()
    assert [row.split(";")[0] for row in table] == ["\ufeffword", *words]
    assert f"Gained: {len(words)}. Lost: 0." in slovo("diff", *question, "--summary").out


def test_by_default_the_previous_edition_is_compared(toy, slovo, tmp_path, monkeypatch):
    assert "only one edition" in slovo("diff").err
    source = tmp_path / "changed"
    source.mkdir()
    for file in toy_source.TOY.iterdir():
        (source / file.name).write_bytes(file.read_bytes())
    words = (source / "majka.txt").read_text("utf-8").replace("adverb: tam", "adverb: včera")
    (source / "majka.txt").write_text(words, "utf-8")
    monkeypatch.setattr(toy_source, "TOY", source)
    build(toy, lambda message: None, manifest=write_toy_manifest(tmp_path / "sources"))

    found = changes(slovo, "--rules", "cas")
    assert {word: one["change"] for word, one in found.items()} == {
        "tam": "lost",
        "včera": "gained",
    }
    assert "not known before. Authority: open data (Majka" in found["včera"]["cause"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["cas"], "two rulesets, or two editions"),
        (["cas", "chess"], '"chess" is neither'),
        (["cas", "cas", "--csv", "--json"], "only one of"),
    ],
)
def test_a_bad_comparison_names_its_fault(toy, slovo, arguments, cause):
    result = slovo("diff", *arguments)
    assert result.status == 2
    assert cause in result.err
