"""What is asked of the released home, once of the release and now of this version."""

import dataclasses
import inspect
import json
from pathlib import Path

import slovo as public
from tests.support.reference import commands

HERE = Path(__file__).parent
PASSWORD = "released password"
GAMES = range(1, 7)
WORDS = "nesu hradem hrad kos kosy blog blogy lampa lampy pila pil osa les ach mobil xyzzy"
TABLES = "headwords forms rules sources rulings challenges lists disagreements challenged_words"
COMMANDS = [
    *(f"check --json --rules {rules} {WORDS}" for rules in ("kriskros", "cas", "klub")),
    *(f"game show {game} --json" for game in GAMES),
    "find --from kosa? --hooks --json",
    "ruling list --all --json",
    "ruling proposals --all --json",
    "lists --json",
    "game list --all --json",
    "game replay HERE/game.gcg --words --json",
    "diff kriskros klub --json",
    "info --json",
]
PLAIN_COMMANDS = [
    "export",
    "export --rules cas",
    "export --rules klub",
    "game board show stul",
    "game link 1",
]
PAGES = [
    "/api/check?word=hradem",
    "/api/check?word=xyzzy&rules=nothing",
    "/api/find?from=kosa&hooks=1",
    "/api/games",
    "/api/games/1",
    "/api/boards",
    "/api/ping",
    *(f"/committee/{table}.json" for table in [*TABLES.split(), "unknown_words"]),
]
# Texts, advice and the state of a running clock may change; only their keys must stay.
FREE = {
    *("explanation", "authority", "description", "clause", "notes", "message", "status", "label"),
    *("readings", "guesses", "spellings", "look_up", "links", "cause", "can", "clock", "stand_in"),
    *("path", "name", "combinations", "headwords", "word_classes"),
}


def objects(run, command):
    return [json.loads(line) for line in run(command).splitlines()]


def key_paths(value, path=""):
    if isinstance(value, list):
        return {found for item in value for found in key_paths(item, path)}
    if not isinstance(value, dict) or path.endswith((".combinations", ".features")):
        return {path}
    return {path}.union(*(key_paths(item, f"{path}.{key}") for key, item in value.items()))


def fixed(value):
    """Without what a later release is free to change."""
    if isinstance(value, dict):
        return {key: fixed(item) for key, item in value.items() if key not in FREE}
    return list(map(fixed, value)) if isinstance(value, list) else value


def command_line():
    return {
        context.command_path: [
            name if name.startswith("-") else "ARGUMENT"
            for param in command.params
            for name in (*param.opts, *param.secondary_opts)
        ]
        for command, context in commands()
    }


def python_names():
    names = {name: getattr(public, name) for name in public.__all__}
    return {
        name: [field.name for field in dataclasses.fields(value)]
        if dataclasses.is_dataclass(value)
        else list(inspect.signature(value).parameters)
        for name, value in names.items()
    }
