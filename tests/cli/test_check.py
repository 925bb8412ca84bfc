import json
import os
import subprocess
import sys

import pytest

from service.judge.as_json import as_dict

pytestmark = pytest.mark.usefixtures("toy")


def process(*arguments, **environment):
    return subprocess.Popen(
        [sys.executable, "-X", "utf8", "-m", "service", *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | environment,
    )


def test_a_verdict_names_the_headword_form_rule_and_authority(slovo):
    result = slovo("check", "NESU", "hradem")
    assert result.status == 1
    nesu, hradem = result.out.split("HRADEM")
    assert nesu.startswith("NESU: valid (Kris Kros, provisional)\n  nést (verb): present, 1st")
    assert hradem.startswith(": invalid")
    for said in ("hrad (noun", "instrumental singular", "Only nominatives", "open data (Majka"):
        assert said in hradem


def test_czech_by_option_or_locale(slovo, monkeypatch):
    assert slovo("check", "nesu", "--lang", "cs").out.startswith("NESU: platí")
    monkeypatch.delenv("SLOVO_LANG")
    monkeypatch.setenv("LC_ALL", "cs_CZ.UTF-8")
    assert slovo("check", "nesu").out.startswith("NESU: platí")
    assert slovo("--lang=en", "check", "nesu").out.startswith("NESU: valid")


def test_json_has_the_contract_keys_in_input_order(slovo):
    result = slovo("check", "--json", "--file", "-", stdin="Nesu\n\nblemcavost\nkm\nnesu\n")
    lines = [json.loads(line) for line in result.out.splitlines()]
    assert [(line["word"], line["verdict"], line["rule"]) for line in lines] == [
        ("Nesu", "valid", "verb"),
        ("blemcavost", "unknown", "not-found"),
        ("km", "invalid", lines[2]["readings"][0]["word_class"]),
        ("nesu", "valid", "verb"),
    ]
    assert lines[0]["readings"][0]["lemma"] == "nést"
    assert {line["basis"] for line in lines} <= {"open-data", "dictionary"}
    assert lines[1]["readings"] == []
    assert "blemcavost" in [guess["headword"] for guess in lines[1]["guesses"]]


def test_bulk_json_is_what_the_api_would_say(slovo, toy):
    from service.judge import Judge

    words = [*slovo("export", "--rules", "scracker").out.split(), 'a"{0}', "xyz"]
    out = slovo("check", "--json", "--rules", "cas", "--file", "-", stdin="\n".join(words)).out
    expected = [as_dict(verdict, "en") for verdict in Judge(toy).check_many(words, "cas")]
    assert [json.loads(line) for line in out.splitlines()] == expected


def test_a_file_gets_a_line_a_word(slovo):
    result = slovo("check", "--file", "-", stdin="nesu\r\nŽENA\r\n".encode("cp1250"))
    assert result.status == 0
    assert result.out.splitlines() == [
        "nesu\tvalid\tverb\topen data, provisional\tnést",
        "ŽENA\tvalid\tnominative\topen data, provisional\tžena",
    ]


def test_an_unknown_word_links_to_the_dictionaries(slovo, monkeypatch):
    for site in ("SSJC", "PRIRUCKA"):
        monkeypatch.delenv(f"SLOVO_{site}_URL", raising=False)
    out = slovo("check", "žblabuň").out
    assert "ssjc.ujc.cas.cz/search.php?heslo=%C5%BEblabu%C5%88" in out
    assert out.count("https://") == 1  # more would bury the answer


def test_a_word_without_its_diacritics_is_offered_them(slovo):
    result = slovo("check", "ruze")
    assert result.status == 1
    assert "RUZE: likely invalid" in result.out
    assert result.out.splitlines()[1:] == ["  The diacritics look wrong. We know: růže."]


def test_scracker_is_advice_and_cas_defers_to_its_list(slovo):
    assert "only advice" in slovo("check", "hradem", "--rules", "scracker").out
    assert "has the last word" in slovo("check", "hrad", "-r", "cas").out
    assert "has the last word" not in slovo("check", "zelený", "--rules=cas").out


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["check"], "Give at least one word"),
        (["check", "pes", "--rules", "chess"], "Choose from: kriskros, cas"),
        (["check", "--file", "nowhere.txt"], "does not exist"),
        (["check", "pes", "--rules"], "requires an argument"),
        (["check", "pes", "--lang", "de"], "Use --lang cs"),
        (["check", "p\udce9s"], "UTF-8"),
    ],
)
def test_a_mistake_gets_a_message(slovo, arguments, said):
    result = slovo(*arguments)
    assert (result.status, result.out) == (2, "")
    assert said in result.err


def test_a_word_cannot_drive_the_terminal(slovo):
    assert "\x1b" not in slovo("check", "a\x1b[2J").out


def test_colours_only_on_a_terminal_without_no_color(slovo, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("WT_SESSION", "1")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "\x1b[1;32mPES" in slovo("check", "pes").out
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in slovo("check", "pes").out


@pytest.mark.parametrize("count", [50_000, 200_000])
def test_a_closed_pipe_is_quiet(tmp_path, count):
    (tmp_path / "words").write_text("nesu\n" * count, "utf-8")
    with process("check", "--file", str(tmp_path / "words")) as running:
        running.stdout.readline()
        running.stdout.close()
        assert running.stderr.read() == b""


def test_a_terminal_without_czech_letters_is_told_so():
    out, err = process("check", "být", PYTHONIOENCODING="ascii").communicate()
    assert out.startswith(b"BY'T: valid")
    assert b"Switch it to UTF-8" in err
    out, _ = process("check", "být", "--json", PYTHONIOENCODING="ascii").communicate()
    assert json.loads(out)["word"] == "být"


def test_version_and_completion(slovo):
    assert slovo("--version").out.startswith("slovo 0.")
    asked = {"COMP_WORDS": "slovo check --rules ca", "COMP_CWORD": "3"}
    out, _ = process(_SLOVO_COMPLETE="complete_bash", **asked).communicate()
    assert out.split() == [b"cas", b"cas-plus"]


def test_a_check_loads_no_heavy_library():
    script = (
        "from service.cli.main import run; import sys; run(['check', 'xyzzy']); print(*sys.modules)"
    )
    loaded = subprocess.check_output(
        [sys.executable, "-Xutf8", "-c", script], encoding="utf-8"
    ).split()
    assert {
        "typer",
        "requests",
        "lxml",
        "sqlite_utils",
        "numpy",
        "socket",
        "rich",
        "chardet",
    }.isdisjoint(loaded)
