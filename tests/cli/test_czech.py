import json
import re

import pytest

from service.cli.help import page as help_page
from service.cli.help import translation
from tests.support.reference import commands


@pytest.fixture(scope="module")
def contexts():
    return [context for _, context in commands()]


@pytest.fixture
def czech(monkeypatch):
    monkeypatch.setenv("SLOVO_LANG", "cs")


def all_parameters(contexts):
    return [parameter for context in contexts for parameter in help_page.parameters(context)]


def english_paragraphs(contexts):
    texts = [parameter.help for parameter in all_parameters(contexts)]
    texts += [text for each in contexts for text in (each.command.help, each.command.short_help)]
    return dict.fromkeys(paragraph for text in texts for paragraph in translation.paragraphs(text))


def test_every_help_text_has_its_czech(contexts):
    known = translation.catalogue().texts
    missing = [text for text in english_paragraphs(contexts) if not known.get(text)]
    lines = "\n".join(f'{json.dumps(text, ensure_ascii=False)} = ""' for text in missing)
    assert not missing, f"Translate these under [texts] in data/help:\n{lines}"


def test_no_czech_is_left_of_a_text_that_is_gone(contexts):
    assert translation.catalogue().texts.keys() - english_paragraphs(contexts) == set()


def test_every_placeholder_and_value_has_its_czech(contexts):
    _, placeholders, values = translation.catalogue()
    missing = set()
    for parameter in all_parameters(contexts):
        flag, name = help_page.flag(parameter), help_page.english_placeholder(parameter)
        if choices := help_page.declared_choices(parameter):
            words = {choice for choice in choices if choice.islower() and len(choice) > 1}
            missing |= {f'[values."{flag}"] {x}' for x in words - values.get(flag, {}).keys()}
        elif placeholders.keys().isdisjoint({flag, name}) and name.isupper():
            missing |= set() if getattr(parameter, "is_flag", False) else {f"[placeholders] {name}"}
    assert missing == set()


def test_help_follows_the_language(slovo):
    page = " ".join(slovo("find", "--help", "--lang", "cs").out.split())
    assert page.startswith("Použití: slovo find [VOLBY] [VZOR] Najde platná slova")
    assert "--sort abeceda|délka|body|šance Řazení." in page
    assert "[výchozí: abeceda]" in page
    assert "-h, --help Vypíše tuto nápovědu." in page
    assert "--sort czech|length|points|probability" in slovo("find", "--help").out


def test_a_group_lists_its_commands_in_czech(slovo, czech):
    for arguments in (["game", "tiles"], ["game", "tiles", "--"]):
        result = slovo(*arguments)
        assert result.status == 2
        assert "remove Odstraní sadu kamenů." in " ".join(result.err.split())


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("chek", "Příkaz „chek“ neznáme. Nemysleli jste check?"),
        ("game start šachy", "Příkaz „šachy“ neznáme."),
        ("check --jsno", "Volbu --jsno tento příkaz nemá. Nemysleli jste --json?"),
        ("check -x", "Volbu -x tento příkaz nemá."),
        ("check pes -r", "Za volbou -r chybí hodnota."),
        ("check --json=ano", "Volba --json se píše bez hodnoty."),
        ("inflect", "V příkazu chybí HESLO."),
        ("ruling ban pes", "V příkazu chybí volba --reason."),
        ("inflect pes a kočka", "V příkazu přebývá „a kočka“. Text s mezerami dejte do uvozovek."),
        ("game show první", "Jako HRA zadejte celé číslo."),
        ("find a? --limit -1", "Jako --limit zadejte celé číslo, nejméně 0."),
    ],
)
def test_a_mistake_is_named_in_czech(slovo, czech, line, problem):
    status, out, err = slovo(*line.split())
    first, usage, hint = err.splitlines()
    assert (status, out, first) == (2, "", problem)
    assert usage.startswith("Použití: slovo ")
    assert hint.endswith(" --help")


@pytest.mark.parametrize("typed", ["sloveso", "SLOVESO", "5", "Verb"])
def test_a_value_is_taken_in_either_language(slovo, toy, typed):
    expected = slovo("find", "--pos", "verb", "--sort", "length").out
    assert expected != slovo("find", "--pos", "verb").out
    assert slovo("find", "--pos", typed, "--sort=delka").out == expected


def test_a_wrong_value_gets_the_choices_in_czech(slovo, czech):
    status, _, err = slovo("find", "a?", "--sort", "cena")
    assert status == 2
    choices = "abeceda, délka, body, šance"
    assert err == f"Hodnotu „cena“ u volby --sort neznáme. Vyberte z těchto: {choices}.\n"


@pytest.mark.parametrize("typed", ["probability", "šance"])
def test_words_are_sorted_by_probability_in_either_language(slovo, toy, typed):
    status, out, _ = slovo("find", "????", "--sort", typed)
    assert status == 0
    assert out != slovo("find", "????").out


def test_a_text_that_looks_like_a_value_stays_as_typed(slovo, toy):
    ruling = ["admit", "blog", "--headword", "--pos", "podstatné jméno", "--gender", "neživotný"]
    assert slovo("ruling", *ruling, "--reason", "--pos=sloveso").status == 0
    stored = json.loads(slovo("ruling", "list", "--json").out)
    assert (stored["reason"], stored["gender"]) == ("--pos=sloveso", "mi")


def test_a_verdict_reads_as_czech(slovo, toy, czech):
    slovo("ruling", "ban", "hrad", "--reason", "lehké", "--by", "Eva")
    assert re.search(r"\(Eva, \d+\.\s\d+\.\s\d{4}\): lehké", slovo("check", "hrad").out)
