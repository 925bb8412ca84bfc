"""A user's script, in a folder of its own. SLOVO_TEST_INSTALLED names an installed wheel to use."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
INSTALLED = os.environ.get("SLOVO_TEST_INSTALLED")
RECIPES = re.findall(
    r"^```python\n(.*?)^```",
    (ROOT / "docs" / "python.md").read_text("utf-8").partition("## Recipes")[2],
    re.M | re.S,
)
DECLENSION = ["žena ženy", "ženy žen", "ženě ženám", "ženu ženy", "ženo ženy", "ženě ženách"]
PRINTED = [
    ["hrad nesu"],
    ["hrad"],
    [f"{case} {row}" for case, row in enumerate([*DECLENSION, "ženou ženami"], 1)],
]

pytestmark = pytest.mark.slow


@pytest.fixture
def run(tmp_path):
    def run(source, *tool):
        (tmp_path / "script.py").write_text(source, "utf-8")
        return subprocess.run(
            [sys.executable, *tool, "script.py"],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": INSTALLED or str(ROOT), "PYTHONUTF8": "1"},
            capture_output=True,
            encoding="utf-8",
            check=False,
        )

    return run


@pytest.mark.parametrize(
    ("recipe", "printed"), [*zip(RECIPES, PRINTED, strict=True)], ids=["filter", "slot", "table"]
)
def test_the_recipes(toy, run, recipe, printed):
    done = run(recipe)
    assert (done.stderr, done.stdout.splitlines()) == ("", printed)
    assert recipe.endswith(f"# {printed[-1]}\n")


def test_a_check_loads_nothing_heavy(toy, run):
    done = run(
        "import sys, slovo; slovo.check('nesu'); print(slovo.__file__, *sys.modules, sep='|')"
    )
    file, *modules = done.stdout.strip().split("|")
    assert Path(file).is_relative_to(INSTALLED or ROOT)
    assert not {"numpy", "typer", "datasette", "service.judge.paradigms"} & {*modules}


@pytest.mark.parametrize("own", ["rules.py", "data.py", "service/__init__.py"])
def test_a_file_that_hides_a_package_is_named_and_not_run(run, tmp_path, own):
    (tmp_path / own).parent.mkdir(exist_ok=True)
    (tmp_path / own).write_text("print('run')")
    done = run("import slovo")
    assert f"ImportError: {tmp_path / own.partition('/')[0]} hides" in done.stderr
    assert done.stdout == ""


def test_so_is_one_that_was_imported_first(run, tmp_path):
    (tmp_path / "lexicon.py").touch()
    assert f"{tmp_path / 'lexicon.py'} hides" in run("import lexicon, slovo").stderr


def test_a_folder_of_data_hides_nothing(toy, run, tmp_path):
    (tmp_path / "data").mkdir()
    assert run("import slovo; print(slovo.check('nesu').verdict)").stdout == "valid\n"


@pytest.mark.skipif(not INSTALLED, reason="needs an installed wheel; .ci/run makes one")
def test_a_type_checker_sees_the_types(run):
    source = """import slovo
reveal_type(next(slovo.find("a")).headwords)
reveal_type(slovo.inflect("a")[0].features[0].case)
reveal_type(slovo.SlovoError("a").text("cs"))
"""
    shown = run(source, "-m", "mypy", "--strict").stdout.replace("builtins.", "")
    assert re.findall(r'Revealed type is "(.*)"', shown) == ["list[str]", "int", "str"]
    assert "error" not in shown
