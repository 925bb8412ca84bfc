import re
import shlex
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import slovo as public
from rules.words import load_ruleset
from rules.words.conditions import VOCABULARY
from service.stores.sources.editions import Editions
from tests.support.reference import PAGE, commands, reference

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MOST_WORDS = 26_000


def text(name):
    return (ROOT / name).read_text("utf-8")


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text(name), re.M | re.S)


def test_the_command_reference_is_current():
    assert PAGE.read_text("utf-8") == reference(), "run: python -m tests.support.reference"


def test_every_command_has_help():
    assert [context.command_path for command, context in commands() if not command.help] == []


@pytest.mark.real_data
def test_the_readme_examples_print_what_they_show(real, slovo):
    examples = re.split(r"^\$ slovo ", "".join(blocks("README.md", "console")), flags=re.M)[1:]
    assert examples
    for example in examples:
        command, shown = example.split("\n", 1)
        assert slovo(*shlex.split(command)).out == shown


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_python_example_prints_its_comment(toy, capsys, page):
    example = blocks(page, "python")[0]
    exec(example)
    assert capsys.readouterr().out == example.rpartition("# ")[2]


def test_every_public_name_is_documented():
    assert all(f"| `{name}" in text("docs/python.md") for name in public.__all__)


def test_the_house_rules_example_loads_and_the_vocabulary_is_listed(tmp_path):
    (tmp_path / "klub.toml").write_text(blocks("docs/rules.md", "toml")[0], "utf-8")
    assert load_ruleset(tmp_path / "klub.toml").rule("vocative").effect == "allow"
    names = [v for values in VOCABULARY.values() for v in values if v and isinstance(v, str)]
    assert [name for name in names if f"`{name}`" not in text("docs/rules.md")] == []


def test_the_sql_examples_answer(toy):
    with closing(sqlite3.connect(Editions(toy).open().path)) as db:
        for query in blocks("docs/architecture.md", "sql")[0].splitlines():
            assert db.execute(query).description


def test_ci_runs_the_readme_test_command():
    [command] = [block for block in blocks("README.md", "sh") if "pytest" in block]
    assert command in text(".ci/run")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in text("README.md")] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_paths_that_a_page_names_exist(page):
    folders = "benchmarks|data|docs|lexicon|rules|scrapers|scripts|service|tests|\\.ci"
    paths = re.findall(rf"`((?:{folders})/[^` ]*)`", page.read_text("utf-8"))
    # A placeholder such as NAME stands for any name.
    patterns = [re.sub(r"\b[A-Z]{2,}\b", "*", path).rstrip("/") for path in paths]
    assert [pattern for pattern in patterns if not any(ROOT.glob(pattern))] == []


def test_the_manual_stays_short():
    manual = [page for page in PAGES[1:] if page.name != PAGE.name]
    assert sum(len(page.read_text("utf-8").split()) for page in manual) < MOST_WORDS
