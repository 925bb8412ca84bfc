import pytest

from tests.support import dictionary_pages as made
from tests.support.reference import commands

RECORD = "#player1 a Kůň\n#player2 b B\n>a: KŮŇ 8H KŮŇ +22 22\n"


def test_every_command_that_reads_a_file_takes_an_encoding():
    reading = {
        context.command_path: [option for param in command.params for option in param.opts]
        for command, context in commands()
        if {"file", "paths", "sources"} & {param.name for param in command.params}
        and "export" not in context.command_path
        and "season" not in context.command_path  # slovo itself writes a package, and gzips it
    }
    assert len(reading) >= 11
    assert [name for name, options in reading.items() if "--encoding" not in options] == []


@pytest.mark.parametrize("encoding", ["cp1250", "cp852", "mac-latin2"])
def test_a_named_encoding_reads_even_one_word(toy, slovo, encoding):
    result = slovo("check", "--file", "-", "--encoding", encoding, stdin="kůň".encode(encoding))
    assert result.out.startswith("kůň\t")


@pytest.mark.parametrize(
    ("command", "content", "then"),
    [
        ("import list - --rules cas --lengths 3", "kůň", "export --rules cas"),
        ("ruling import - --rules cas", "slovo;decision;reason\nkůň;ban;x", "ruling list"),
        ("game import - --game scrabble", RECORD, "game list"),
        ("import pages -", made.ssjc_page("<kůň>, koně {m.} /zvíře/"), "inflect kůň"),
    ],
)
def test_an_import_names_the_encoding_that_it_used(toy, slovo, command, content, then):
    result = slovo(*command.split(), "--encoding", "cp852", stdin=content.encode("cp852"))
    assert "Read as cp852" in result.err
    assert "kůň" in slovo(*then.split()).out.lower()
