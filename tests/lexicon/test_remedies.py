"""No page and no answer of the API sends its reader to the terminal."""

import re
from pathlib import Path

from lexicon.support.messages import LANGUAGES, area_texts, areas

ROOT = Path(__file__).parents[2]
REFERENCE = (ROOT / "docs" / "cli.md").read_text("utf-8")
COMMANDS = set(re.findall(r"^#+ `?slovo ([a-z-]+)", REFERENCE, re.MULTILINE))
OPTION = re.compile(r"(?<![\w-])--[a-z]")
COMMAND = re.compile(rf"\bslovo ({'|'.join(COMMANDS)})\b")
# They are about the terminal itself: where the server's log is, and how to play without a browser.
ABOUT_THE_TERMINAL = {"web.internal", "page_games.needs_script"}


def keys_named_in(paths):
    sources = (path.read_text("utf-8") for path in paths if path.suffix in (".py", ".html", ".js"))
    return {key for source in sources for key in re.findall(r"""["'](\w+\.\w+)(?=["'])""", source)}


def sends_to_the_terminal(texts):
    """A page may say which command the host has to run, but it never names an option."""
    both = " ".join(str(texts[language]) for language in LANGUAGES)
    return OPTION.search(both) or (COMMAND.search(both) and not re.search(r"\bhost\b", both))


def test_the_commands_are_known():
    assert {"build", "check", "serve"} <= COMMANDS


def test_only_the_terminals_remedy_names_an_option_or_a_command():
    packages = ("lexicon", "rules", "scrapers", "scripts", "service")
    paths = {path for package in packages for path in (ROOT / package).rglob("*")}
    terminal = {*(ROOT / "service" / "cli").rglob("*"), *(ROOT / "scripts").rglob("*")}
    exempt = keys_named_in(terminal) - keys_named_in(paths - terminal) | ABOUT_THE_TERMINAL
    faulty = [
        f"{area}.{name}"
        for area in areas()
        for name, message in area_texts(area).items()
        for texts in (message, message.get("page"), message.get("list_form"))
        if texts and f"{area}.{name}" not in exempt and sends_to_the_terminal(texts)
    ]
    assert faulty == []
