import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.support.errors import SlovoError
from service.committee.list_file import read_list

WORDS = ["ač", "áčko", "bál", "cíl", "čaj", "dům", "hrad", "chata", "kůň", "šíp", "ťuká", "žába"]
PLAIN = "\n".join(WORDS)
GLOSSES = ["spojka", "písmeno a, jeho název", "ples", "meta; konec", "nápoj", "stavba"] * 2


def glossed(template):
    return "\n".join(template.format(*pair) for pair in zip(WORDS, GLOSSES, strict=True))


def in_rows(separator, width, end=""):
    starts = range(0, len(WORDS), width)
    return "\n".join(separator.join(WORDS[start : start + width]) + end for start in starts)


@pytest.fixture
def read(tmp_path):
    def read(content, lengths=range(2, 6), layout=None):
        path = tmp_path / "list.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_list(path, lengths, layout)

    return read


WAYS = {
    "plain": PLAIN,
    "windows": PLAIN.replace("\n", "\r\n", 5).replace("ň\n", "ň\r").encode("cp1250"),
    "utf-16": PLAIN.encode("utf-16"),
    "bom": PLAIN.encode("utf-8-sig"),
    "capitals": PLAIN.upper(),
    "title case": PLAIN.title(),
    "decomposed": unicodedata.normalize("NFD", PLAIN),
    "decomposed by invisible marks": PLAIN.replace("hrad", "hr\u00adad"),
    "padded": "\n\n".join(f"  {word}\t" for word in WORDS),
    "title and footer": f"Blex 2023\nStav k 1. lednu\n\n{PLAIN}\n\nZdroj: klub\ncelkem 12 slov",
    "one-word title": f"Klub\n{PLAIN}",
    "title in capitals": f"BLEX\n{PLAIN.upper()}",
    "header": f"slovo\n{PLAIN}",
    "letter headings": PLAIN.replace("chata", "CH\nchata").replace("bál", "B\nbál"),
    "comments": f"# naše slova\n{PLAIN}",
    "one gloss": PLAIN.replace("áčko", "áčko – písmeno"),
    "unmarked glosses": glossed("{} {}"),
    "single quotes": ", ".join(f"'{word}'" for word in WORDS),
    "lettered": "\n".join(
        f"{letter}) {word}" for letter, word in zip("abcdefghijkl", WORDS, strict=True)
    ),
    "glosses with a title": "Malý přehled slov\n" + glossed("{} – {}"),
    "glosses after colons": glossed("{}: {}"),
    "spreadsheet": "slovo;význam\n" + glossed('"{}";"{}"'),
    "empty columns": "\n".join(f"{word};;" for word in WORDS),
    "points": "word,points\n" + "\n".join(f"{word},{len(word)}" for word in WORDS),
    "a total": "word,points\n" + "\n".join(f"{word},5" for word in WORDS) + "\nTotal,60",
    "pasted JSON": f"```json\n{json.dumps(WORDS)}\n```",
    "numbered": "\n".join(f"{number}. {word}" for number, word in enumerate(WORDS, 1)),
    "commas": in_rows(", ", 4, ","),
    "commas with a title": "Blex KLASIK\nslova o dvou až pěti písmenech\n" + in_rows(", ", 4),
    "commas with a row in capitals": in_rows(", ", 4).replace("čaj, dům", "ČAJ, DŮM"),
    "commas after headings": "Od A: " + in_rows(", ", 6).replace("\n", "\nDále: "),
    "commas after letters": "\n".join(
        f"{row[0].upper()}: {row}" for row in in_rows(", ", 2).split("\n")
    ),
    "dashes": in_rows(" – ", 3),
    "one sentence": ", ".join(WORDS) + ".",
    "one unsorted line": ";".join(reversed(WORDS)),
    "spaces": in_rows(" ", 6),
    "spaces with a title": "Naše nová slova\n" + in_rows(" ", 6),
    "pairs": in_rows("\t", 2),
}


@pytest.mark.parametrize("way", WAYS)
def test_every_way_of_holding_a_list_gives_its_words(read, way):
    assert read(WAYS[way]).words == set(WORDS)


@pytest.mark.parametrize(
    "words", [["slovo", "hrad"], ["Hrad", "les", "pes"], ["slova", "slovo"], ["pes", "LES", "Dům"]]
)
def test_a_short_list_loses_no_word_as_a_title(read, words):
    assert read("\n".join(words)).words == {word.lower() for word in words}


def test_what_is_left_out_is_counted_with_its_line(read):
    found = read("ač\nač\nhradem\natd.\nchata\nchatka\n")
    assert (found.words, found.repeated, found.other_lengths) == ({"ač", "chata"}, 1, 2)
    assert found.notes == [("skipped", 4, "atd.")]


def test_short_glosses_and_short_words_cannot_be_told_apart(read):
    content = "les strom\npes zvíře\nrak korýš\nsůl bílá\n"
    with pytest.raises(SlovoError, match=r"line 1.*--layout first"):
        read(content)
    assert read(content, layout="first").words == {"les", "pes", "rak", "sůl"}
    assert len(read(content, layout="all").words) == 8


@pytest.mark.parametrize(
    ("content", "layout"),
    [
        (PLAIN.replace("áčko", "áčko písmeno"), "first"),
        (
            "\n".join(f"{word};{word}ti" if word == "bál" else f"{word};{word}" for word in WORDS),
            "first",
        ),
        ("\n".join(f"{word};jméno" for word in WORDS), "first"),
        ("\n".join("\t".join(WORDS[row::3]) for row in range(3)), "all"),
        ("ač;bál;áčko;chata\n;cíl;hrad\n;čaj;ťuká\n;dům;žába\n;kůň\n;šíp", "all"),
    ],
    ids=[
        "a gloss or a phrase",
        "headwords",
        "labels",
        "columns read downwards",
        "a length a column",
    ],
)
def test_a_layout_that_nothing_marks_is_asked_for(read, content, layout):
    with pytest.raises(SlovoError, match=r"line \d.*--layout first"):
        read(content)
    assert read(content, layout=layout).words == set(WORDS)


def test_another_kind_of_file_is_refused(read):
    with pytest.raises(SlovoError, match="does not look like a word list"):
        read("12:30\n" * 20 + "konec\n")


@given(st.binary(max_size=80) | st.text("ačCH ,;.\n\r\t\"'*1<>br", max_size=60))
def test_any_file_gives_words_or_our_error(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "any-list.txt"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    try:
        found = read_list(path, range(2, 6))
    except SlovoError:
        return
    assert all(word.isalpha() and 2 <= len(word) <= 5 for word in found.words)


SHORT = ["ABÉ mnich", "AČ ačkoli", "AU au, to bolí", "BŮH nejvyšší", "CEP nástroj", "EX do dna"]


@pytest.mark.parametrize("change", [str, str.lower])
@pytest.mark.parametrize("title", ["", "Přehled dvou- a třípísmenných slov\r\n"])
def test_a_word_a_space_and_a_gloss_need_no_question(read, change, title):
    found = read(title + "\r\n".join(map(change, SHORT)), range(2, 4))
    assert found.words == {"abé", "ač", "au", "bůh", "cep", "ex"}
    assert found.glosses["ex"] == "do dna"


@pytest.mark.parametrize("place", [0, 3, 6])
@pytest.mark.parametrize("mark", [" ", " – "])
@pytest.mark.parametrize("gloss", ["nejvyšší", "1 z Trojice"])
def test_a_word_with_other_capitals_is_no_title(read, place, mark, gloss):
    lines = [line.replace(" ", mark, 1) for line in SHORT if "BŮH" not in line]
    lines.insert(place, f"Bůh{mark}{gloss}")
    assert read("\n".join(lines), range(2, 4)).glosses["bůh"] == gloss


@pytest.mark.parametrize(("mark", "layout"), [(" – ", None), (";", "first")])
def test_a_phrase_among_glossed_words_is_named_and_left_out(read, mark, layout):
    found = read(f"{glossed('{}' + mark + '{}')}\nfata morgána{mark}přelud", layout=layout)
    assert found.words == set(WORDS)
    assert ("phrase", 13, f"fata morgána{mark}přelud") in found.notes


def test_many_phrases_among_words_are_asked_about(read):
    with pytest.raises(SlovoError, match=r"fata morgána.* phrase"):
        read("dům\nfata morgána\nhrad\nsalto mortale\nžába\n")
