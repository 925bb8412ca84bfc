"""Files that could lose a word or garble it, through `import list` and `check --file`."""

import re
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.support.errors import SlovoError
from service.committee.list_file import parse_list
from service.stores.host.members import Members
from service.stores.sources.lists import ClosedLists
from tests.support.pages import PASSWORD, InProcess
from tests.support.workbooks import ods, xlsx

FAULTS = Path(__file__).with_name("faults")
MIXED = "žena\nčáp\n".encode() + "kůň\nřeka\n".encode("cp1250")


@pytest.fixture
def imported(toy, slovo):
    """The result of an import, and the words that it stored."""

    def imported(content, *options, lengths="2-3"):
        command = ("import", "list", "-", "--rules", "cas", "--lengths", lengths, *options)
        result = slovo(*command, stdin=content)
        lists = ClosedLists(toy)
        return result, " ".join(word for one in lists.all() for word in lists.words(one.id))

    return imported


@pytest.fixture
def checked(toy, slovo):
    def checked(content, *options):
        result = slovo("check", "--file", "-", *options, stdin=content)
        return result, [line.split("\t")[0] for line in result.out.splitlines()]

    return checked


def parsed(content, lengths=range(2, 6)):
    return parse_list([content], "f", lengths)


@pytest.mark.parametrize(
    ("name", "lengths", "words"),
    [
        ("list-columns.csv", "2-3", "ač aga ale an ano až bál byt cep dub les"),
        ("list-numbered-columns.txt", "2-3", "buk dub kos les mák pes"),
        ("list-capitals-ch.txt", "2-3", "ač až do ch ke na od"),
        ("list-mixed-case.txt", "2-3", "bal bas bez bod bok cíl čáp dub les"),
        ("list-colons.txt", "2-3", "ač ale dub"),
        ("list.json", "5", "banka kočka lampa louka mouka sklep"),
    ],
)
def test_no_word_of_a_list_is_lost(imported, checked, name, lengths, words):
    content = (FAULTS / name).read_bytes()
    assert imported(content, lengths=lengths)[1] == words
    assert set(words.split()) <= {word.lower() for word in checked(content)[1]}


@pytest.mark.parametrize("content", ["ač\nach:\nale\n", "ač, ach:, ale, ano, až", "ač ach : ale"])
def test_a_word_with_a_colon_is_left_out_with_a_note(imported, content):
    result, words = imported(content, *(["--layout", "all"] * (" :" in content)))
    assert "ale" in words
    assert "ach" not in words
    assert "a colon in Blex" in result.out


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ((FAULTS / "list.dic").read_bytes(), "line 1: this is a hunspell dictionary"),
        ('[{"word": "les"}]', "array of words"),
        ("les;pes\nrak;dub\nkos;sůl\n", "line 1: .* --layout"),
        ("les\nrak\nkos\nsůl\nbuk\npes dub\nmák\n", "line 6: .* --layout"),
        (MIXED, "line 1: .* --encoding"),
        ("les\nkůň\nřeka\n".encode("cp852"), "line 2: .* --encoding"),
        ("les\nkůň\nřeka\n".encode("mac-latin2"), "line 2: .* --encoding"),
        ((FAULTS / "list-phrases.txt").read_bytes(), 'line 4: "fata morgána"'),
        ("slovo;význam\n", "only the header"),
        (xlsx(A=[["les"]], B=[["pes"]]), "--sheet"),
    ],
    ids=range(10),
)
def test_a_doubtful_list_is_refused_and_nothing_is_stored(imported, content, said):
    result, words = imported(content)
    assert (result.status, words) == (2, "")
    assert re.search(said, result.err)


@pytest.mark.parametrize(
    ("name", "count", "named"),
    [
        ("list-foreign-letters.txt", 21, ["judeţ", "pieça"]),
        ("list-typo-cp1250.txt", 20, ["běžět"]),
        ("list-apostrophes.txt", 8, ["chut'", "lod'"]),
    ],
)
def test_the_few_odd_words_of_a_list_are_named(imported, name, count, named):
    result, words = imported((FAULTS / name).read_bytes(), lengths="3-5")
    assert len(words.split()) == count
    assert re.findall(r"\(line \d+\): (\S+)\.", result.out) == named


def test_a_named_encoding_is_believed(imported):
    assert imported("zoë\n".encode("cp1250"), "--encoding", "cp1250")[1] == "zoë"


def test_a_file_with_only_a_header_is_not_checked_in_silence(checked):
    result, _ = checked("Slovo;Význam\n")
    assert (result.status, "only the header" in result.err) == (2, True)


def test_a_ruleset_bans_just_the_words_that_it_names(toy, slovo):
    ruleset = FAULTS / "ruleset-cp1250.toml"
    lines = slovo("check", "--rules", ruleset, "--file", "-", stdin="dům\ndým").out.splitlines()
    assert ["nase" in line for line in lines] == [True, False]
    refused = slovo("check", "--rules", FAULTS / "ruleset-one-string.toml", "les")
    assert (refused.status, '"les, hrad" is no word' in refused.err) == (2, True)


def test_every_line_that_is_left_out_is_shown(imported):
    result, _ = imported("".join(f"{letter}a\n{letter}o.\n{letter}u\n" for letter in "bcdfghjkl"))
    assert all(f": {letter}o.\n" in result.out for letter in "bcdfghjkl")


CELL = st.sampled_from(
    ["les", "PES", "Kos", "dub:", "CH", "slovo", "B", "7", "1.", "sůl.", "–", ""]
)
LINE = st.tuples(st.sampled_from([" ", ", ", ";", "\t"]), st.lists(CELL, max_size=4))


@given(st.lists(LINE.map(lambda line: line[0].join(line[1])), max_size=8))
def test_no_possible_word_is_dropped_unseen(lines):
    content = "\n".join(lines)
    try:
        found = parsed(content)
    except SlovoError:
        return
    seen = " ".join([*found.words, *found.others, *(note.text for note in found.notes)]).lower()
    lost = {word for word in re.findall(r"[^\W\d]{2,}", content.lower()) if word not in seen}
    assert not lost


@pytest.mark.parametrize(
    "content",
    [
        "ač – spojka; též ačkoli\nbál – ples\n",
        'význam;slovo;body\n"spojka;\ntéž ačkoli";ač;5\nples;bál;6\n',
        ods(A=[["Slovo", "Význam"], ["ač", "spojka; též ačkoli"], ["bál", "ples"]]),
    ],
    ids=range(3),
)
def test_glosses_are_kept(imported, toy, content):
    assert "Words with a gloss: 2" in imported(content)[0].out
    glosses = ClosedLists(toy).glosses.of(["ač", "bál", "les"])
    assert glosses == {"ač": "spojka; též ačkoli", "bál": "ples"}


def test_short_words_that_only_a_gloss_has_are_shown(imported):
    assert "not on the list: kos, pes\n" in imported("ač – pes, les\nles – kos v lese\n")[0].out


def test_a_column_of_yes_and_no_is_not_taken_for_glosses():
    with pytest.raises(SlovoError, match="--layout"):
        parsed("".join(f"{letter}a;ano\n{letter}o;ne\n" for letter in "bcdfgh"))


def test_a_garbled_ruleset_is_refused(toy, slovo, tmp_path):
    path = tmp_path / "klub.toml"
    path.write_bytes('extends = "cas"\ntitle = "žena čáp"\n# '.encode() + "kůň".encode("cp1250"))
    assert re.search("line 2: .* as UTF-8", slovo("check", "les", "--rules", path).err)


def test_the_other_words_of_a_page_are_shown():
    found = parsed("<html><p>Nově též kos</p><p>les, pes, rak</p><hr></html>")
    assert found.words == {"les", "pes", "rak"}
    assert found.notes == [("skipped", 0, "Nově též kos")]


def test_a_dry_run_reports_and_stores_nothing(imported, toy):
    result, _ = imported("Blex 2023\nač\nles\n", "--dry-run")
    assert result.status == 0
    assert "3 letters: 1 (les)" in result.out
    assert "(line 1): Blex 2023" in result.out
    assert not (toy / "lists.db").exists()


def test_all_sheets_of_a_workbook(imported, checked):
    content = xlsx(A=[["ač"], ["až"]], B=[["les"]])
    assert imported(content, "--sheet", "all")[1] == "ač až les"
    assert checked(content, "--sheet", "B")[1] == ["les"]


@pytest.mark.parametrize(
    ("content", "words", "note"),
    [
        ((FAULTS / "frequency.txt").read_bytes(), "to les", ""),
        ((FAULTS / "spaces.txt").read_bytes(), "nesu hrad žena", "--layout first"),
        ('sep=;\n# mine\n"nesu";\n;;\n hrad , žena\n'.encode("cp1250"), "nesu hrad žena", ""),
        ((FAULTS / "one-word-cp1250.txt").read_bytes(), "dům", ""),
        ((FAULTS / "quotes-and-stop.txt").read_bytes(), "kůň žena hrad", ""),
        ((FAULTS / "lettered.txt").read_bytes(), "kůň žena hrad", ""),
        ("les\nchut'\n", "les chut'", "háček"),
        ("açaí\n", "açaí", ""),
        ("slovo;význam\nles;strom\n", "les", "header"),
        ("les\ncrème\n", "les crème", "No Czech word is spelt so"),
    ],
    ids=range(10),
)
def test_check_reads_what_an_import_would(checked, content, words, note):
    result, found = checked(content)
    assert found == words.split()
    assert note in result.err


def test_an_expression_among_single_words_stays_one(checked):
    result, found = checked("les\npes\nbig beat\nhrad\nžena\n")
    assert found[2] == "big beat"
    assert "one expression (line 3)" in result.err


@pytest.mark.parametrize("content", [(FAULTS / "capitals-cp1250.txt").read_bytes(), MIXED])
def test_garbled_words_get_no_verdict(checked, content):
    result, found = checked(content)
    assert (result.status, found) == (2, [])
    assert "--encoding" in result.err


@pytest.mark.parametrize("language", ["cs", "en"])
def test_the_download_of_forms_reads_back(toy, imported, language):
    Members(toy).add("Jana", PASSWORD)
    with InProcess(toy) as site:
        member = site.client()
        member.submit("/-/login", username="Jana", password=PASSWORD)
        content = member.get(f"/committee/forms.csv?length=3&lang={language}").text
    forms = {line.split(";")[0] for line in content.splitlines()[1:]}
    assert "les" in forms
    assert set(imported(content)[1].split()) == forms


def test_an_export_with_many_foreign_words_reads_back(imported):
    words = ["".join(letters) for letters in product("abdeklmnoprstu", repeat=3)]
    result, stored = imported("\n".join(f"{word}ç" for word in words), lengths="4")
    assert len(stored.split()) == len(words)
    assert "Other words that are not spelt as Czech is: 2,714" in result.out
